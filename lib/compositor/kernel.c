#include "compositor/kernel.h"

const mon_kernels *mon_kernel_table(mon_kernel kernel)
{
#ifdef MON_HAS_SSE2
    if (kernel == MON_KERNEL_SSE2)
        return &mon_kernels_sse2;
#endif
#ifdef MON_HAS_AVX2
    if (kernel == MON_KERNEL_AVX2 && mon_processor_has_avx2())
        return &mon_kernels_avx2;
#endif
#ifdef MON_HAS_NEON
    if (kernel == MON_KERNEL_NEON)
        return &mon_kernels_neon;
#endif
    return kernel == MON_KERNEL_SCALAR ? &mon_kernels_scalar : NULL;
}

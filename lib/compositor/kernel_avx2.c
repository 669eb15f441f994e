#include "compositor/kernel.h"

#ifdef MON_HAS_AVX2
#include <cpuid.h>
#include <immintrin.h>

// __builtin_cpu_supports() would bring in a writable global from the compiler's own library.
__attribute__((target("xsave"))) bool mon_processor_has_avx2(void)
{
    enum { SSE_AND_AVX_STATE = 6 }; // which the system must save when it switches threads
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    return __get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE) &&
           (_xgetbv(0) & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}

typedef __m256i vector;
#define V(name) _mm256_##name
#define W(name) _mm256_##name##_si256
#define KERNEL __attribute__((target("avx2"))) static inline
#include "compositor/kernel_x86.h"

#define KERNELS mon_kernels_avx2
#include "compositor/kernel_vector.h"
#endif

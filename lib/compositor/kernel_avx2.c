#include "compositor/kernel.h"

#if MON_HAS_X86_KERNELS
#include <immintrin.h>

typedef __m256i vector;
#define V(name) _mm256_##name
#define W(name) _mm256_##name##_si256
#define KERNEL __attribute__((target("avx2"))) static inline
#define KERNELS mon_kernels_avx2
#include "compositor/kernel_vector.h"
#endif

#include "compositor/kernel.h"

#if MON_HAS_X86_KERNELS
#include <immintrin.h>

typedef __m128i vector;
#define V(name) _mm_##name
#define W(name) _mm_##name##_si128
#define KERNEL __attribute__((target("sse2"))) static inline
#define KERNELS mon_kernels_sse2
#include "compositor/kernel_vector.h"
#endif

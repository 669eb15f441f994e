#include "compositor/kernel.h"

#ifdef MON_HAS_SSE2
#include <emmintrin.h>

typedef __m128i vector;
#define V(name) _mm_##name
#define W(name) _mm_##name##_si128
#define KERNEL static inline
#include "compositor/kernel_x86.h"

#define KERNELS mon_kernels_sse2
#include "compositor/kernel_vector.h"
#endif

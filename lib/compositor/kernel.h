// The loops that touch every pixel, once for each instruction set.
#ifndef MON_COMPOSITOR_KERNEL_H
#define MON_COMPOSITOR_KERNEL_H

#include "compositor/texture.h"

// Every x86-64 has SSE2 and every 64-bit Arm has NEON, so those need only their intrinsics. AVX2
// needs GCC's way of compiling one function for a later processor.
#ifndef MON_PLAIN_C
#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__)
#define MON_HAS_SSE2
#define MON_HAS_AVX2
#elif defined(_MSC_VER) && defined(_M_X64) && !defined(_M_ARM64EC)
#define MON_HAS_SSE2
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define MON_HAS_NEON
#endif
#endif

// Where a cell lands: its pixel x, y is `pixels[start + y * stride + x]`. The cell's top left may
// lie above the target, which is why it is not a pointer.
typedef struct {
    mon_premul *pixels;
    ptrdiff_t start, stride;
} mon_landing;

static inline mon_premul *mon_landing_at(mon_landing landing, mon_block_place place)
{
    return landing.pixels + (landing.start + place.y * landing.stride + place.x);
}

typedef struct {
    void (*over)(mon_premul *to, const mon_premul *from, size_t count);
    // `to` may be `from`.
    void (*shade)(mon_premul *to, const mon_premul *from, size_t count, mon_shading shading);
    // A run of each kind, over what is there.
    void (*stamp)(mon_landing to, const mon_block_run runs[MON_BLOCK_KINDS]);
    void (*stamp_shaded)(mon_landing to, mon_block_run run, mon_shading shading);
} mon_kernels;

// NULL if this processor or build lacks it.
const mon_kernels *mon_kernel_table(mon_kernel kernel);

extern const mon_kernels mon_kernels_scalar;

// Each of these is defined only where its MON_HAS_* is.
extern const mon_kernels mon_kernels_sse2;
extern const mon_kernels mon_kernels_avx2;
extern const mon_kernels mon_kernels_neon;
bool mon_processor_has_avx2(void);

#endif

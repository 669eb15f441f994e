// The loops that touch every pixel, once for each instruction set.
#ifndef MON_COMPOSITOR_KERNEL_H
#define MON_COMPOSITOR_KERNEL_H

#include "compositor/texture.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(MON_PLAIN_C)
#define MON_HAS_X86_KERNELS 1
#else
#define MON_HAS_X86_KERNELS 0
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

extern const mon_kernels mon_kernels_scalar;
#if MON_HAS_X86_KERNELS
extern const mon_kernels mon_kernels_sse2;
extern const mon_kernels mon_kernels_avx2;
bool mon_processor_has_avx2(void);
#endif

#endif

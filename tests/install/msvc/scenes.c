// Prints a line for each kernel on offer: its number, and a hash of the random scenes that it drew.
#include <inttypes.h>
#include <stdio.h>

#include "../../consumers/expect.h"
#include "../../unit/compositor/random_scene.h"

enum { WIDTH = 90, HEIGHT = 50, SCENES = 150 };

int main(void)
{
    for (int kernel = MON_KERNEL_SCALAR; kernel <= MON_KERNEL_NEON; kernel++) {
        uint32_t hash = 2166136261U; // FNV-1a
        bool offered = true;
        for (uint32_t scene = 0; offered && scene < SCENES; scene++) {
            mon_premul pixels[WIDTH * HEIGHT] = {{0}};
            mon_compositor *compositor = mon_compositor_new(NULL);
            offered = mon_use_kernel(compositor, (mon_kernel)kernel);
            EXPECT(random_scene(compositor, scene, WIDTH, HEIGHT));
            EXPECT(mon_compose(compositor, (mon_surface){pixels, WIDTH, HEIGHT, 0}) == MON_OK);
            for (size_t i = 0; i < sizeof pixels; i++)
                hash = (hash ^ ((const uint8_t *)pixels)[i]) * 16777619U;
            mon_compositor_free(compositor);
        }
        if (offered)
            printf("%d %08" PRIx32 "\n", kernel, hash);
    }
    return 0;
}

// Prints the pixel that half-clear red makes over blue.
#include <cstdio>

#include <monster_assets/compositor.h>

int main()
{
    mon_compositor *compositor = mon_compositor_new(nullptr);
    mon_view_of(compositor)->background = {0, 0, 255, 255};
    mon_add_rect(mon_layer_add(compositor, "ground", 0), 0, 0, 1, 1, {255, 0, 0, 128});
    mon_premul pixel = {};
    mon_status status = mon_compose(compositor, {&pixel, 1, 1, 0});
    mon_compositor_free(compositor);
    std::printf("%d %d %d %d\n", pixel.r, pixel.g, pixel.b, pixel.a);
    return status;
}

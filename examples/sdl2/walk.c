// A brute walks across the screen.
#include <math.h>

#include "monster_frames.h"
#include "platform.h"

int main(int argc, char **argv)
{
    mon_compositor *compositor = platform_open(argc, argv);
    platform_load_sheets(compositor);
    mon_view_of(compositor)->background = (mon_color){88, 96, 112, 255};
    mon_layer *ground = mon_layer_add(compositor, "ground", 0.5F);

    for (double seconds = 0; platform_next_frame(&seconds);) {
        float x = (float)fmod(MonsterSpeed(MONSTER_ASSET_BRUTE_WALK) * seconds, SCREEN_WIDTH);
        mon_layer_clear(ground);
        mon_add_monster(ground, MONSTER_ASSET_BRUTE_WALK, MONSTER_DIR_E, seconds, x, 160);
        platform_show(compositor);
    }
    platform_close(compositor);
    return 0;
}

// Calls the examples of the two libraries. Each comes before any header that it does not include.
#include "host.h"

// clang-format off
#include "compositor_1.c"
#include "compositor_2.c"
#include "compositor_3.c"
#include "compositor_4.c"
#include "scenes_1.c"
#include "scenes_2.c"
#include "kits_1.c"
#include "effects_1.c"
// clang-format on

#include <assert.h>

static mon_premul screen_pixels[180][320];
static const mon_surface screen = {screen_pixels[0], 320, 180, 0};

static void play_clips(mon_compositor *compositor, mon_layer *ground)
{
    monster attacker = {ENEMY_KIND_BRUTE, ANIM_KIND_ATTACK, 2, MONSTER_DIR_N, 60, 120, -1, 0};
    monster dying = {ENEMY_KIND_BRUTE, ANIM_KIND_DEATH, 0, MONSTER_DIR_N, 160, 120, 0, 0};
    const double times[] = {2.7, 2.75};
    for (int i = 0; i < 2; i++) {
        mon_layer_clear(ground);
        add_monster(ground, &attacker, times[i]);
        add_monster(ground, &dying, times[i]);
        assert(draw_in_halves(compositor, screen) == MON_OK);
        your_display(screen_pixels, screen.width, screen.height);
    }
}

static mon_scene *open_file(mon_compositor *compositor, const char *path, char *folder)
{
    char json[4096] = "";
    FILE *file = fopen(path, "r");
    assert(file && fread(json, 1, sizeof json - 1, file) && fclose(file) == 0);
    return open_level(compositor, folder, json);
}

static void show_and_free(mon_scene *scene)
{
    assert(mon_scene_draw(scene, 0, screen) == MON_OK);
    your_display(screen_pixels, screen.width, screen.height);
    mon_scene_free(scene);
}

static void edit_scenes(mon_compositor *compositor)
{
    mon_scene *scene = open_file(compositor, "scenes_1.json", ".");
    FILE *file = fopen("saved.json", "w");
    assert(blur_layer(scene, "ground", NULL));
    assert(add_guard_and_save(compositor, scene, file) && fclose(file) == 0);
    show_and_free(scene);

    assert(!open_file(compositor, "kits_1.json", "nowhere"));
    scene = open_file(compositor, "kits_1.json", "art/scenes");
    assert(drop_hall(scene, 210, 45) == 2);
    show_and_free(scene);
}

void run_library_examples(void)
{
    mon_compositor *compositor = open_compositor();
    mon_layer *ground = mon_layer_add(compositor, "ground", 0.5F);
    assert(draw_frame(compositor, ground, 0.5) == MON_OK);
    play_clips(compositor, ground);
    mon_layer_remove(compositor, "ground");
    for (int asset = 0; asset < MONSTER_ASSET_COUNT; asset++)
        assert(load_passes(compositor, (MonsterAssetId)asset) == MON_OK);
    edit_scenes(compositor);
    mon_compositor_free(compositor);
}

// The five species walk, attack and die on two floors, and the camera follows the shambler up the
// stairs and down again. Everything is a function of the time, so any moment can be drawn.
#include <math.h>

#include "keep.h"
#include "monster_sprites.h"
#include "platform.h"

#define ROUND_SECONDS 36.0

// Each walks from `west` to `east` and attacks, walks back and attacks, is hit, and dies.
typedef struct {
    EnemyKind kind;
    float west, east, y;
    int floor; // or -1 for one that takes the stairs
    double head_start;
} actor;

static const actor cast[] = {
    {ENEMY_KIND_SHAMBLER, 220, 470, STAIRS_Y + 4, -1, 0},
    {ENEMY_KIND_RUSHER, 120, 470, 196, 0, 2},
    {ENEMY_KIND_SPITTER, 110, 230, 90, 0, 21},
    {ENEMY_KIND_BRUTE, 520, 630, 150, 1, 3},
    {ENEMY_KIND_LURKER, 520, 630, 96, 1, 24},
    {ENEMY_KIND_LURKER, 330, 560, 232, 0, 14},
};

typedef struct {
    AnimKind clip;
    double seconds; // into it
    float x, z, heading;
} pose;

static pose pose_at(const actor *who, double seconds)
{
    static const struct {
        double length;
        AnimKind clip;
        float from, to, heading; // 0 is the west end and 1 the east
    } script[] = {
        {14, ANIM_KIND_WALK, 0, 1, 1},  {2, ANIM_KIND_ATTACK, 1, 1, 1},
        {14, ANIM_KIND_WALK, 1, 0, -1}, {2, ANIM_KIND_ATTACK, 0, 0, -1},
        {1, ANIM_KIND_HIT, 0, 0, -1},   {3, ANIM_KIND_DEATH, 0, 0, -1},
    };
    double time = fmod(seconds + who->head_start, ROUND_SECONDS);
    size_t part = 0;
    while (part + 1 < sizeof script / sizeof *script && time >= script[part].length)
        time -= script[part++].length;
    float way = script[part].from +
                (script[part].to - script[part].from) * (float)(time / script[part].length);
    float x = roundf(who->west + (who->east - who->west) * way);
    float z = who->floor < 0 ? roundf(keep_height_at(x)) : (float)(who->floor * FLOOR_HEIGHT);
    return (pose){script[part].clip, script[part].clip == ANIM_KIND_ATTACK ? fmod(time, 1) : time,
                  x, z, script[part].heading};
}

static mon_texture *make_shadow(mon_compositor *compositor)
{
    enum { WIDTH = 30, HEIGHT = 12 };
    mon_color pixels[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            pixels[y][x] = (mon_color){
                10, 8, 20,
                hypot((2.0 * x + 1) / WIDTH - 1, (2.0 * y + 1) / HEIGHT - 1) < 1 ? 80 : 0};
    return mon_texture_new(compositor, pixels, WIDTH, HEIGHT, 0);
}

static void add_actor(mon_layer *world, const mon_texture *shadow, const actor *who, pose now)
{
    mon_element *under = mon_add_sprite(world, shadow, now.x, who->y);
    under->anchor_x = under->anchor_y = 0.5F;
    under->z = now.z;
    under->flat = true;
    MonsterDirection facing = MonsterDirectionFor(now.heading, now.clip == ANIM_KIND_WALK ? 0 : 1);
    mon_element *monster = mon_add_monster(world, MonsterAsset(who->kind, now.clip), facing,
                                           now.seconds, now.x, who->y);
    monster->z = now.z;
    monster->as.monster.shadowless = true; // its own would stay at the foot of the stairs
    monster->fogless = who->floor < 0;     // or it would darken with the floor that it is leaving
}

int main(int argc, char **argv)
{
    mon_compositor *compositor = platform_open(argc, argv);
    platform_load_sheets(compositor);
    mon_view *view = mon_view_of(compositor);
    view->background = (mon_color){18, 16, 28, 255};
    mon_texture *shadow = make_shadow(compositor);
    mon_layer *world = mon_layer_add(compositor, "world", 0.5F);
    mon_layer *caption = mon_layer_add(compositor, "caption", 0);
    require(shadow && world && caption, "Building the level");
    // With `rise` equal to `height`, the top of the stairs meets the floor above.
    world->floors.height = world->floors.rise = FLOOR_HEIGHT;
    world->floors.fade_start = 0.2F;
    world->floors.fade_end = 1.2F;
    world->floors.scale = 1.06F;
    world->floors.fog = 0.5F;
    caption->parallax = 0;
    mon_element *place = mon_add_text(caption, "", 8, 8, (mon_color){232, 226, 208, 255});

    for (double seconds = 0; platform_next_frame(&seconds);) {
        mon_layer_clear(world);
        keep_build(world);
        for (size_t i = 0; i < sizeof cast / sizeof *cast; i++)
            add_actor(world, shadow, &cast[i], pose_at(&cast[i], seconds));

        pose leader = pose_at(&cast[0], seconds);
        view->camera_x = leader.x - SCREEN_WIDTH / 2.0F;
        view->camera_y = cast[0].y - SCREEN_HEIGHT / 2.0F;
        view->camera_z = leader.z;
        place->as.text.text = leader.z < FLOOR_HEIGHT ? "THE HALL" : "THE GALLERY";
        platform_show(compositor);
    }
    platform_close(compositor);
    return 0;
}

#include "view.h"

#include <math.h>

enum { WALL_HEIGHT = 36, TILE = 40, PIP = 3 };

static const mon_color team_colors[TEAM_COUNT] = {{255, 84, 64, 255}, {84, 150, 255, 255}};
static const mon_color ink = {20, 14, 24, 255}, gold = {255, 224, 88, 255},
                       bile = {164, 245, 60, 255};

void view_start(mon_compositor *compositor)
{
    mon_layer *ground = mon_layer_add(compositor, "ground", 0.5F);
    mon_layer *fighters = mon_layer_add(compositor, "fighters", 0.5F);
    mon_layer *signs = mon_layer_add(compositor, "signs", 0.5F);
    require(ground && fighters && signs, "Adding layers");
    ground->sorted = signs->sorted = false;
    mon_view_of(compositor)->background = (mon_color){38, 34, 48, 255};
    const int depth = (int)lround(TILE * MONSTER_FLOOR_SQUASH);
    for (int y = WALL_HEIGHT; y < SCREEN_HEIGHT; y += depth) {
        for (int x = 0; x < SCREEN_WIDTH; x += TILE) {
            bool is_dark = (x / TILE + y / depth) % 2;
            mon_add_rect(ground, (float)x, (float)y, TILE, (float)depth,
                         is_dark ? (mon_color){150, 134, 108, 255}
                                 : (mon_color){160, 144, 116, 255});
        }
    }
    mon_add_rect(ground, 0, WALL_HEIGHT - 4, SCREEN_WIDTH, 4, (mon_color){74, 66, 84, 255});
    mon_add_rect(ground, 0, WALL_HEIGHT, SCREEN_WIDTH, 3, (mon_color){0, 0, 0, 70});
    mon_add_text(
        ground, "Click a monster to select it, and the floor to send it there.\nR reloads the art.",
        8, 8, (mon_color){208, 200, 216, 255});
}

static float screen_y(place at)
{
    return (float)(at.y * MONSTER_FLOOR_SQUASH);
}

static mon_element *add_dot(mon_layer *layer, place at, double height, float size, mon_color color)
{
    mon_element *dot = mon_add_rect(layer, (float)at.x, screen_y(at), size, size, color);
    dot->anchor_x = dot->anchor_y = 0.5F;
    dot->z = (float)height;
    return dot;
}

static void add_missiles(mon_layer *fighters, mon_layer *signs, const fighter *one)
{
    if (one->spit.seconds_left > 0) {
        mon_element *shadow = add_dot(fighters, one->spit.at, 0, 4, (mon_color){0, 0, 0, 96});
        shadow->flat = true;
        shadow->scale_y = (float)MONSTER_FLOOR_SQUASH;
        add_dot(fighters, one->spit.at, one->spit.height, 5, ink);
        add_dot(fighters, one->spit.at, one->spit.height, 3, bile);
    }
    float size = (float)(12 * one->spark.seconds_left / SPARK_SECONDS);
    for (int ray = 0; size > 0 && ray < 2; ray++) {
        mon_element *flash =
            add_dot(signs, one->spark.at, one->spark.height, size, (mon_color){255, 248, 200, 255});
        *(ray ? &flash->scale_x : &flash->scale_y) = 0.25F;
    }
}

static void add_signs(mon_layer *signs, const fighter *one, bool is_selected)
{
    float x = roundf((float)one->at.x), y = roundf(screen_y(one->at));
    mon_sheet_rect standing =
        MonsterBoxAt(MonsterAsset(one->kind, ANIM_KIND_WALK), MONSTER_BOX_BODY, one->facing, 0);
    float left = x - FULL_HEALTH * PIP / 2.0F, top = y + (float)standing.y - 7;
    mon_add_rect(signs, left - 1, top - 1, FULL_HEALTH * PIP + 1, 4, ink);
    for (int pip = 0; pip < one->health; pip++)
        mon_add_rect(signs, left + (float)(pip * PIP), top, PIP - 1, 2, team_colors[one->team]);
    mon_sheet_rect body = body_of(one);
    for (int corner = 0; is_selected && corner < 4; corner++) {
        float across = corner % 2 ? -1.0F : 1.0F, down = corner / 2 ? -1.0F : 1.0F;
        float corner_x = x + (float)(body.x + (corner % 2 ? body.width : 0)) - across;
        float corner_y = y + (float)(body.y + (corner / 2 ? body.height : 0)) - down;
        for (int arm = 0; arm < 2; arm++) {
            mon_element *line =
                mon_add_rect(signs, corner_x, corner_y, arm ? 1 : 5, arm ? 5 : 1, gold);
            line->scale_x = across;
            line->scale_y = down;
        }
    }
}

void view_update(mon_compositor *compositor, const battle *fight, const fighter *selected)
{
    mon_layer *fighters = mon_layer_find(compositor, "fighters");
    mon_layer *signs = mon_layer_find(compositor, "signs");
    mon_layer_clear(fighters);
    mon_layer_clear(signs);
    for (int i = 0; i < FIGHTER_COUNT; i++) {
        const fighter *one = &fight->fighters[i];
        mon_element *monster = mon_add_monster(fighters, asset_of(one), (int)one->facing,
                                               one->seconds, (float)one->at.x, screen_y(one->at));
        monster->as.monster.team = team_colors[one->team];
        monster->tag = one->health > 0 ? (uintptr_t)i + 1 : 0;
        add_missiles(fighters, signs, one);
        if (one->health > 0)
            add_signs(signs, one, one == selected);
    }
}

fighter *view_pick(mon_compositor *compositor, battle *fight, int x, int y)
{
    mon_draw_list list;
    require(mon_plan(compositor, SCREEN_WIDTH, SCREEN_HEIGHT, &list) == MON_OK, "Picking");
    const mon_draw *draw = mon_pick(&list, x, y, NULL);
    while (draw && !draw->tag)
        draw = mon_pick(&list, x, y, draw);
    return draw ? &fight->fighters[draw->tag - 1] : NULL;
}

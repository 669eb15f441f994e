// The rules. Every speed, reach and moment comes from the generated headers, so they follow the
// art.
#ifndef ARENA_BATTLE_H
#define ARENA_BATTLE_H

#include "monster_frames.h"

enum { TEAM_COUNT = 2, FIGHTER_COUNT = TEAM_COUNT * ENEMY_KIND_COUNT, FULL_HEALTH = 6 };
#define SPARK_SECONDS 0.15

// On the floor as seen from above, in pixels.
typedef struct {
    double x, y;
} place;

// A gob of spit in flight, or the spark of a blow.
typedef struct {
    double seconds_left; // 0 if there is none
    place at, velocity;
    double height, fall; // on the screen; the latter in a second
} missile;

typedef struct {
    EnemyKind kind;
    int team, health;
    place at;
    MonsterDirection facing;
    AnimKind clip;
    double seconds; // since the clip began
    int target;
    bool has_order;
    place order; // where the player has sent it
    missile spit, spark;
} fighter;

typedef struct {
    double seconds;
    double seconds_since_won;
    fighter fighters[FIGHTER_COUNT];
} battle;

extern const char *const team_names[TEAM_COUNT];

// The teams line up along the left and right sides of a field.
void battle_start(battle *fight, place first_corner, place last_corner);
// It prints each blow and each spit.
void battle_advance(battle *fight, double seconds);

static inline MonsterAssetId asset_of(const fighter *one)
{
    return MonsterAsset(one->kind, one->clip);
}

static inline mon_sheet_rect body_of(const fighter *one)
{
    MonsterAssetId asset = asset_of(one);
    return MonsterBoxAt(asset, MONSTER_BOX_BODY, one->facing, MonsterFrameAt(asset, one->seconds));
}

#endif

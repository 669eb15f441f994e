#include "battle.h"

#include <math.h>
#include <stdio.h>

#define SPIT_RANGE (4.5 * MONSTER_PIXELS_PER_METER)
#define SPIT_SPEED (7 * MONSTER_PIXELS_PER_METER)

const char *const team_names[TEAM_COUNT] = {"red", "blue"};

void battle_start(battle *fight, place first_corner, place last_corner)
{
    *fight = (battle){.seconds = fight->seconds};
    for (int i = 0; i < FIGHTER_COUNT; i++) {
        int team = i % TEAM_COUNT, rank = i / TEAM_COUNT;
        double depth = (rank + 0.3 * team) / ENEMY_KIND_COUNT;
        double behind = (rank % 2) * 2 * MONSTER_PIXELS_PER_METER;
        fight->fighters[i] = (fighter){
            .kind = (EnemyKind)((rank + 2 * team) % ENEMY_KIND_COUNT),
            .team = team,
            .health = FULL_HEALTH,
            .at = {team ? last_corner.x + behind : first_corner.x - behind,
                   first_corner.y + depth * (last_corner.y - first_corner.y)},
            .facing = team ? MONSTER_DIR_W : MONSTER_DIR_E,
            .clip = ANIM_KIND_WALK,
        };
    }
}

static double distance(place a, place b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

static double length_of(MonsterAssetId asset)
{
    return MonsterFrameStart(asset, MonsterSheet(asset)->frames);
}

// A point of the frame on which the fighter's attack lands.
static MonsterPoint at_impact(const fighter *one, MonsterPointId point, MonsterDirection facing)
{
    MonsterAssetId attack = MonsterAsset(one->kind, ANIM_KIND_ATTACK);
    return MonsterPointAt(attack, point, facing, MonsterEventFrame(attack, MONSTER_EVENT_IMPACT));
}

static double reach_of(const fighter *one, const fighter *target)
{
    if (at_impact(one, MONSTER_POINT_MOUTH, MONSTER_DIR_E).present)
        return SPIT_RANGE;
    mon_sheet_rect body = MonsterBoxAt(MonsterAsset(target->kind, ANIM_KIND_WALK), MONSTER_BOX_BODY,
                                       MONSTER_DIR_W, 0);
    return (double)at_impact(one, MONSTER_POINT_STRIKE, MONSTER_DIR_E).x - body.x;
}

static missile missile_at(const fighter *one, MonsterPoint point, double seconds)
{
    place under = {one->at.x + point.x,
                   one->at.y + (point.y + point.height) / MONSTER_FLOOR_SQUASH};
    return (missile){.seconds_left = seconds, .at = under, .height = point.height};
}

static void play(fighter *one, AnimKind clip)
{
    one->clip = clip;
    one->seconds = 0;
}

static void wound(fighter *target)
{
    if (target->health == 0)
        return;
    if (--target->health == 0)
        play(target, ANIM_KIND_DEATH);
    else if (target->clip == ANIM_KIND_WALK)
        play(target, ANIM_KIND_HIT);
}

static void report(const battle *fight, const fighter *one, const char *deed, missile from)
{
    printf("%.3f %s %s %s on frame %d, from %.1f,%.1f\n", fight->seconds, team_names[one->team],
           MonsterSheet(asset_of(one))->id, deed, MonsterFrameAt(asset_of(one), one->seconds),
           from.at.x, from.at.y * MONSTER_FLOOR_SQUASH - from.height);
}

static void land_attack(battle *fight, fighter *one)
{
    fighter *target = &fight->fighters[one->target];
    MonsterPoint mouth = at_impact(one, MONSTER_POINT_MOUTH, one->facing);
    if (!mouth.present) {
        one->spark =
            missile_at(one, at_impact(one, MONSTER_POINT_STRIKE, one->facing), SPARK_SECONDS);
        report(fight, one, "strikes", one->spark);
        wound(target);
        return;
    }
    missile spit = missile_at(one, mouth, 0);
    spit.seconds_left = fmax(distance(spit.at, target->at), 1) / SPIT_SPEED;
    spit.velocity = (place){(target->at.x - spit.at.x) / spit.seconds_left,
                            (target->at.y - spit.at.y) / spit.seconds_left};
    mon_sheet_rect body = body_of(target);
    spit.fall = (spit.height + body.y + body.height / 2.0) / spit.seconds_left;
    one->spit = spit;
    report(fight, one, "spits", spit);
}

// Returns whether it has just arrived.
static bool fly(missile *shot, double seconds)
{
    if (shot->seconds_left <= 0)
        return false;
    shot->at =
        (place){shot->at.x + shot->velocity.x * seconds, shot->at.y + shot->velocity.y * seconds};
    shot->height -= shot->fall * seconds;
    shot->seconds_left = fmax(shot->seconds_left - seconds, 0);
    return shot->seconds_left <= 0;
}

// Or -1.
static int nearest_enemy(const battle *fight, const fighter *one)
{
    int nearest = -1;
    for (int i = 0; i < FIGHTER_COUNT; i++) {
        const fighter *other = &fight->fighters[i];
        if (other->team != one->team && other->health > 0 &&
            (nearest < 0 ||
             distance(one->at, other->at) < distance(one->at, fight->fighters[nearest].at)))
            nearest = i;
    }
    return nearest;
}

// It goes the way that it faces, at the speed of its feet, so that they do not slide.
static void walk(fighter *one, place goal, double seconds)
{
    MonsterAssetId asset = asset_of(one);
    // It turns twice a cycle at most, or it would flicker between two directions.
    double half = length_of(asset) / 2;
    if (one->seconds <= seconds ||
        floor(one->seconds / half) != floor((one->seconds - seconds) / half))
        one->facing = MonsterDirectionFor(goal.x - one->at.x, goal.y - one->at.y);
    double angle = MonsterSheet(asset)->compass[one->facing] * atan(1);
    one->at.x -= sin(angle) * MonsterSpeed(asset) * seconds;
    one->at.y += cos(angle) * MonsterSpeed(asset) * seconds;
}

static void seek(battle *fight, fighter *one, double seconds)
{
    int enemy = nearest_enemy(fight, one);
    const fighter *target = enemy < 0 ? NULL : &fight->fighters[enemy];
    one->has_order &=
        distance(one->at, one->order) > MonsterSpeed(asset_of(one)) * length_of(asset_of(one)) / 2;
    if (one->has_order) {
        walk(one, one->order, seconds);
    } else if (!target) {
        walk(one, one->at, seconds); // which is south, to take a bow
    } else if (distance(one->at, target->at) > reach_of(one, target)) {
        walk(one, target->at, seconds);
    } else {
        one->target = enemy;
        one->facing = MonsterDirectionFor(target->at.x - one->at.x, target->at.y - one->at.y);
        play(one, ANIM_KIND_ATTACK);
    }
}

void battle_advance(battle *fight, double seconds)
{
    fight->seconds += seconds;
    bool stands[TEAM_COUNT] = {false};
    for (fighter *one = fight->fighters; one < fight->fighters + FIGHTER_COUNT; one++) {
        fly(&one->spark, seconds);
        if (fly(&one->spit, seconds))
            wound(&fight->fighters[one->target]);
        double before = one->seconds;
        one->seconds += seconds;
        if (MonsterEventCount(asset_of(one), MONSTER_EVENT_IMPACT, before, one->seconds))
            land_attack(fight, one);
        if (one->clip == ANIM_KIND_WALK)
            seek(fight, one, seconds);
        else if (one->health > 0 && one->seconds >= length_of(asset_of(one)))
            play(one, ANIM_KIND_WALK);
        stands[one->team] |= one->health > 0;
    }
    if (!stands[0] || !stands[1])
        fight->seconds_since_won += seconds;
}

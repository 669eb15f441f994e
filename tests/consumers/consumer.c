// A C99 game's view of the header for catalog.yaml.
#include "generated/monster_sprites.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "expect.h"

#if MONSTER_CELL_WIDTH != 48 || MONSTER_CELL_HEIGHT != 56 || MONSTER_PIVOT_X != 24 ||              \
    MONSTER_PIVOT_Y != 47
#error "the cell and pivot are not the defaults"
#endif

static void constants_count_from_zero_in_catalog_order(void)
{
    EXPECT(MONSTER_ASSET_NONE == -1 && MONSTER_ASSET_SHAMBLER_WALK == 0);
    EXPECT(MONSTER_ASSET_CAVE_BAT_SWOOP == 5 && MONSTER_ASSET_COUNT == 9);
    EXPECT(ENEMY_KIND_SHAMBLER == 0 && ENEMY_KIND_CAVE_BAT == 1 && ENEMY_KIND_COUNT == 3);
    EXPECT(ANIM_KIND_WALK == 0 && ANIM_KIND_SWOOP == 3 && ANIM_KIND_COUNT == 4);
    EXPECT(MONSTER_DIR_S == 0 && MONSTER_DIR_SE == 7 && MONSTER_DIR_COUNT == 8);
}

static void every_kind_and_clip_finds_its_asset_or_none(void)
{
    const int expected[3][4] = {{0, 1, 2, -1}, {3, 4, -1, 5}, {6, 7, 8, -1}};
    for (int kind = 0; kind < 3; kind++) {
        for (int clip = 0; clip < 4; clip++)
            EXPECT(MonsterAsset((EnemyKind)kind, (AnimKind)clip) == expected[kind][clip]);
    }
    EXPECT(MonsterAsset(ENEMY_KIND_COUNT, ANIM_KIND_WALK) == MONSTER_ASSET_NONE);
    EXPECT(MonsterAsset(ENEMY_KIND_SHAMBLER, ANIM_KIND_COUNT) == MONSTER_ASSET_NONE);
    EXPECT(MonsterAsset((EnemyKind)-1, (AnimKind)INT_MAX) == MONSTER_ASSET_NONE);
}

static void the_table_describes_each_sheet(void)
{
    const mon_sheet_desc *sheet = MonsterSheet(MONSTER_ASSET_CAVE_BAT_SWOOP);
    EXPECT(sheet == &MONSTER_SHEETS[5]);
    EXPECT(strcmp(sheet->id, "cave_bat_swoop") == 0);
    EXPECT(strcmp(sheet->file, "cave_bat_swoop.png") == 0);
    EXPECT(sheet->layout == MON_SHEET_COLUMN);
    EXPECT(sheet->frame_width == 48 && sheet->frame_height == 56);
    EXPECT(sheet->pivot_x == 24 && sheet->pivot_y == 47);
    EXPECT(sheet->directions == 8 && sheet->compass[MONSTER_DIR_NE] == MON_COMPASS_NE);
    EXPECT(sheet->frames == 3 && sheet->fps == 7.5 && !sheet->loop);
    EXPECT(MONSTER_SHEETS[0].fps == 8 && MONSTER_SHEETS[0].loop);
    EXPECT(!MonsterSheet(MONSTER_ASSET_NONE) && !MonsterSheet(MONSTER_ASSET_COUNT));
}

static void a_saved_hash_finds_its_asset(void)
{
    EXPECT(MonsterAssetFromHash(MONSTER_HASH_SHAMBLER_WALK) == MONSTER_ASSET_SHAMBLER_WALK);
    EXPECT(MonsterAssetFromHash(MONSTER_HASH_BRUTE_HIT) == MONSTER_ASSET_BRUTE_HIT);
    EXPECT(MonsterAssetFromHash(0) == MONSTER_ASSET_NONE);
}

static void frames_change_exactly_on_their_boundaries(void)
{
    const MonsterAssetId walk = MONSTER_ASSET_BRUTE_WALK;
    double summed = 0;
    for (int tenths = 0; tenths < 1000; tenths++) {
        EXPECT(MonsterFrameAt(walk, tenths / 10.0) == tenths % 8);
        EXPECT(MonsterFrameAt(walk, (double)((float)tenths / 10)) == tenths % 8);
        EXPECT(MonsterFrameAt(walk, summed) == tenths % 8);
        EXPECT(MonsterFrameAt(walk, tenths / 10.0 + 0.0999) == tenths % 8);
        summed += 0.1;
    }
    EXPECT(MonsterFrameAt(walk, 1e9 + 0.35) == 3);
}

static void a_clip_that_does_not_loop_holds_its_last_frame(void)
{
    EXPECT(MonsterFrameAt(MONSTER_ASSET_BRUTE_ATTACK, 0.4) == 4);
    EXPECT(MonsterFrameAt(MONSTER_ASSET_BRUTE_ATTACK, 0.5) == 5);
    EXPECT(MonsterFrameAt(MONSTER_ASSET_BRUTE_ATTACK, DBL_MAX) == 5);
    EXPECT(MonsterFrameAt(MONSTER_ASSET_BRUTE_ATTACK, HUGE_VAL) == 5);
}

static void senseless_times_give_the_first_frame(void)
{
    const double times[] = {-0.25, -HUGE_VAL, (double)NAN, 1e300, HUGE_VAL};
    for (size_t i = 0; i < sizeof times / sizeof times[0]; i++)
        EXPECT(MonsterFrameAt(MONSTER_ASSET_BRUTE_WALK, times[i]) == 0);
    EXPECT(MonsterFrameAt(MONSTER_ASSET_BRUTE_ATTACK, (double)NAN) == 0);
    EXPECT(MonsterFrameAt(MONSTER_ASSET_NONE, 0.25) == 0);
}

static void a_rectangle_is_one_cell_or_empty(void)
{
    const MonsterAssetId hit = MONSTER_ASSET_BRUTE_HIT;
    const mon_sheet_rect cell = MonsterFrameRect(hit, MONSTER_DIR_W, 3);
    EXPECT(cell.x == 0 && cell.y == 616 && cell.width == 48 && cell.height == 56);
    EXPECT(MonsterFrameRect(hit, MONSTER_DIR_W, 4).width == 0);
    EXPECT(MonsterFrameRect(hit, MONSTER_DIR_W, -1).width == 0);
    EXPECT(MonsterFrameRect(hit, MONSTER_DIR_COUNT, 0).width == 0);
    EXPECT(MonsterFrameRect(MONSTER_ASSET_NONE, MONSTER_DIR_W, 0).width == 0);
}

static void a_heading_of_any_length_has_a_direction(void)
{
    EXPECT(MonsterDirectionFor(0, -1) == MONSTER_DIR_N);
    EXPECT(MonsterDirectionFor(-1e-300, 1e-300) == MONSTER_DIR_SW);
    EXPECT(MonsterDirectionFor(DBL_MAX, -DBL_MAX) == MONSTER_DIR_NE);
    EXPECT(MonsterDirectionFor(0, 0) == MONSTER_DIR_S);
    EXPECT(MonsterDirectionFor((double)NAN, -1) == MONSTER_DIR_S);
    EXPECT(MonsterDirectionFor(HUGE_VAL, -1) == MONSTER_DIR_S);
}

int main(void)
{
    constants_count_from_zero_in_catalog_order();
    every_kind_and_clip_finds_its_asset_or_none();
    the_table_describes_each_sheet();
    a_saved_hash_finds_its_asset();
    frames_change_exactly_on_their_boundaries();
    a_clip_that_does_not_loop_holds_its_last_frame();
    senseless_times_give_the_first_frame();
    a_rectangle_is_one_cell_or_empty();
    a_heading_of_any_length_has_a_direction();
    return EXIT_SUCCESS;
}

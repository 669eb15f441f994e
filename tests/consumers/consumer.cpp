// A C++11 game's view of the header for catalog.yaml.
#include "generated/monster_sprites.h"

#include <climits>
#include <cstring>
#include <initializer_list>
#include <type_traits>

#include "expect.h"

static_assert(MONSTER_ASSET_BRUTE_HIT == 8 && MONSTER_ASSET_COUNT == 9, "assets in catalog order");
static_assert(MONSTER_HASH_BRUTE_HIT != MONSTER_HASH_BRUTE_WALK, "hashes are constants");
static_assert(std::is_same<std::underlying_type<EnemyKind>::type, int>::value, "holds any int");
static_assert(!std::is_convertible<AnimKind, EnemyKind>::value, "swapped arguments do not compile");

static void a_monster_is_drawn_from_its_kind_heading_and_time()
{
    const MonsterAssetId asset = MonsterAsset(ENEMY_KIND_SHAMBLER, ANIM_KIND_WALK);
    EXPECT(std::strcmp(MONSTER_SHEETS[asset].file, "shambler_walk.png") == 0);
    EXPECT(MonsterAssetFromHash(MonsterSheet(asset)->id_hash) == asset);
    const mon_sheet_rect cell =
        MonsterFrameRect(asset, MonsterDirectionFor(-3, 2), MonsterFrameAt(asset, 1.25));
    EXPECT(cell.x == 0 && cell.y == 560 && cell.width == 48 && cell.height == 56);
}

// Under -fsanitize=enum, these would stop the program if the enums had no fixed type.
static void values_outside_the_enums_are_refused()
{
    for (const int value : {INT_MIN, -2, 9, 1000, INT_MAX}) {
        const auto asset = static_cast<MonsterAssetId>(value);
        const auto direction = static_cast<MonsterDirection>(value);
        EXPECT(MonsterAsset(static_cast<EnemyKind>(value), ANIM_KIND_HIT) == MONSTER_ASSET_NONE);
        EXPECT(MonsterAsset(ENEMY_KIND_BRUTE, static_cast<AnimKind>(value)) == MONSTER_ASSET_NONE);
        EXPECT(MonsterSheet(asset) == nullptr);
        EXPECT(MonsterFrameAt(asset, 0.25) == 0);
        EXPECT(MonsterFrameRect(MONSTER_ASSET_BRUTE_WALK, direction, 0).width == 0);
    }
}

int main()
{
    a_monster_is_drawn_from_its_kind_heading_and_time();
    values_outside_the_enums_are_refused();
    return EXIT_SUCCESS;
}

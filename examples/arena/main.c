// Two teams fight it out. No number here is copied from the art.
#include <stdio.h>

#include "monster_atlas.h"
#include "view.h"

#define STEP_SECONDS (1.0 / 120)
#define SECONDS_TO_NEXT_BATTLE 3

static void load_atlas(mon_compositor *compositor)
{
    int first_page = mon_atlas_add(compositor, 0, &MONSTER_ATLAS);
    require(first_page >= 0, "Adding the atlas");
    for (int page = 0; page < MONSTER_ATLAS_PAGE_COUNT; page++) {
        for (int pass = MON_PASS_COLOR; pass <= MON_PASS_MASK; pass++) {
            const char *name = MONSTER_ATLAS_PAGES[page].files[pass];
            if (!name)
                continue;
            platform_image image = platform_load_png(ASSETS "/generated", name);
            require(mon_page_load(compositor, first_page + page, pass, image.rgba, image.width,
                                  image.height, 0) == MON_OK,
                    name);
            free(image.rgba);
        }
    }
}

// Takes up what `monster-assets watch` has written since, whatever its frames and cells now are.
static void reload_art(mon_compositor *compositor)
{
    static char manifest[1 << 20];
    FILE *file = fopen(ASSETS "/manifests/monsters.generated.yaml", "rb");
    require(file, "Opening the manifest");
    manifest[fread(manifest, 1, sizeof manifest - 1, file)] = '\0';
    fclose(file);
    for (int asset = 0; asset < MONSTER_ASSET_COUNT; asset++) {
        platform_image sheet = platform_load_png(SHEETS, MONSTER_SHEETS[asset].file);
        require(mon_sheet_reload_from_manifest(compositor, asset, manifest, sheet.rgba, sheet.width,
                                               sheet.height, 0) == MON_OK,
                MONSTER_SHEETS[asset].file);
        free(sheet.rgba);
    }
    platform_load_sheets(compositor); // for the other passes
}

static void start(battle *fight)
{
    battle_start(fight, floor_at(0.28 * SCREEN_WIDTH, 0.36 * SCREEN_HEIGHT),
                 floor_at(0.72 * SCREEN_WIDTH, SCREEN_HEIGHT));
}

// Returns what is selected afterwards.
static fighter *click(mon_compositor *compositor, battle *fight, fighter *selected, int x, int y)
{
    fighter *picked = view_pick(compositor, fight, x, y);
    if (picked) {
        printf("%.3f %s %s is selected\n", fight->seconds, team_names[picked->team],
               MonsterSheet(asset_of(picked))->id);
        return picked;
    }
    if (selected && selected->clip == ANIM_KIND_WALK)
        selected->facing =
            MonsterDirectionOnScreen(x - selected->at.x, y - selected->at.y * MONSTER_FLOOR_SQUASH);
    if (selected) {
        selected->has_order = true;
        selected->order = floor_at(x, y);
    }
    return selected;
}

int main(int argc, char **argv)
{
    mon_compositor *compositor = platform_open(argc, argv);
    load_atlas(compositor);
    view_start(compositor);
    battle fight = {0};
    start(&fight);
    fighter *selected = NULL;

    for (double seconds = 0; platform_next_frame(&seconds);) {
        while (fight.seconds + STEP_SECONDS / 2 < seconds) {
            battle_advance(&fight, STEP_SECONDS);
            if (fight.seconds_since_won > SECONDS_TO_NEXT_BATTLE)
                start(&fight);
        }
        platform_input input = platform_last_input();
        if (input.key == 'r')
            reload_art(compositor);
        if (input.clicked) {
            view_update(compositor, &fight, selected);
            selected = click(compositor, &fight, selected, input.x, input.y);
        }
        view_update(compositor, &fight, selected);
        platform_show(compositor);
    }
    platform_close(compositor);
    return 0;
}

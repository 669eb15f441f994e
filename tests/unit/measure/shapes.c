#include "shapes.h"

static mon_asset asset;
static const mon_species species = {.reference = &asset};
static mon_asset asset = {
    .species = &species, .timeline = {.frames = FRAMES}, .alpha_threshold = 128};
static mon_rgba pixels[MON_DIRECTION_COUNT * FRAMES * 56 * 48];
static const mon_image sheet = {
    .width = 48, .height = MON_DIRECTION_COUNT * FRAMES * 56, .pixels = pixels};

void paint(int direction, int frame, mon_rect rect, mon_rgba colour)
{
    for (int cell = 0; cell < MON_DIRECTION_COUNT * FRAMES; cell++) {
        if ((direction != EVERY && direction != cell / FRAMES) ||
            (frame != EVERY && frame != cell % FRAMES))
            continue;
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                *mon_image_at(&sheet, x, cell * 56 + y) = colour;
    }
}

const mon_profile *finish_clip(void)
{
    static mon_profile profile;
    mon_profile_free(&profile);
    asset.geometry = mon_default_geometry;
    mon_sheet cut = mon_sheet_of_image(mon_asset_shape(&asset), &sheet, (mon_point){0, 0});
    profile = mon_profile_make(&asset, &cut, 0);
    mon_sheet_free(&cut);
    paint(EVERY, EVERY, (mon_rect){0, 0, 48, 56}, (mon_rgba){0});
    return &profile;
}

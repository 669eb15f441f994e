#include "pack/overhang.h"

#include "base/text.h"

// What `edge-clearance` asks for by default.
#define CLEARANCE_PX 1

void mon_overhang_note(mon_overhang *overhang, const mon_asset *asset, const mon_placing *placing,
                       mon_point at)
{
    mon_size cell = asset->geometry.cell;
    mon_rect area = placing->frame.area;
    int past[MON_EDGE_COUNT] = {0};
    for (int y = 0; y < area.height; y++) {
        const mon_rgba *row = mon_image_at(placing->image, area.x, area.y + y);
        for (int x = 0; x < area.width; x++) {
            if (row[x].a < asset->alpha_threshold)
                continue;
            past[MON_LEFT_EDGE] = MON_MAX(past[MON_LEFT_EDGE], -at.x - x);
            past[MON_RIGHT_EDGE] = MON_MAX(past[MON_RIGHT_EDGE], at.x + x + 1 - cell.width);
            past[MON_TOP_EDGE] = MON_MAX(past[MON_TOP_EDGE], -at.y - y);
            past[MON_BOTTOM_EDGE] = MON_MAX(past[MON_BOTTOM_EDGE], at.y + y + 1 - cell.height);
        }
    }
    for (int edge = 0; edge < MON_EDGE_COUNT; edge++) {
        overhang->most_past_px[edge] = MON_MAX(overhang->most_past_px[edge], past[edge]);
        if (past[edge] > 0 && !overhang->past_px) {
            overhang->first = *placing;
            overhang->edge = edge;
            overhang->past_px = past[edge];
        }
    }
}

// Whether each frame has the cell's size and scale, and its origin on the pivot.
static bool frames_are_cells(const mon_asset *asset)
{
    const mon_framing *framing = &asset->source.framing;
    const mon_geometry *geometry = &asset->geometry;
    return !framing->any_size && !framing->origin_in_file && framing->downscale == 1 &&
           mon_size_equal(framing->size, geometry->cell) &&
           framing->origin.x == geometry->pivot.x && framing->origin.y == geometry->pivot.y;
}

static bool advise_cell(mon_arena *arena, const mon_overhang *overhang, const mon_asset *asset,
                        mon_error *error)
{
    const mon_geometry *geometry = &asset->geometry;
    const mon_framing *framing = &asset->source.framing;
    int more[MON_EDGE_COUNT];
    for (int edge = 0; edge < MON_EDGE_COUNT; edge++)
        more[edge] = overhang->most_past_px[edge] ? overhang->most_past_px[edge] + CLEARANCE_PX : 0;
    mon_size cell = {geometry->cell.width + more[MON_LEFT_EDGE] + more[MON_RIGHT_EDGE],
                     geometry->cell.height + more[MON_TOP_EDGE] + more[MON_BOTTOM_EDGE]};

    const char *check = "check `source.origin`, which lands on the pivot, and `source.downscale`";
    if (frames_are_cells(asset))
        check = overhang->first.offset.x || overhang->first.offset.y
                    ? "make `source.offset` smaller (x counts to the right, and y down)"
                    : "check `pivot`, since `mirror` flips the art around it";
    if (MON_MAX(cell.width, cell.height) > MON_MAX_CELL_SIDE)
        return MON_HINT(error, "%s", check);

    // Left out, these two follow the cell and the pivot, and would no longer describe the art.
    const char *pinned = mon_text_format(
        arena,
        ", with `frame_size: {width: %d, height: %d}` and `origin: {x: %d, y: %d}` in `source`",
        framing->size.width, framing->size.height, framing->origin.x, framing->origin.y);
    return MON_HINT(error,
                    "%s; or else all of this clip fits `cell: {width: %d, height: %d}` and "
                    "`pivot: {x: %d, y: %d}`%s",
                    check, cell.width, cell.height, geometry->pivot.x + more[MON_LEFT_EDGE],
                    geometry->pivot.y + more[MON_TOP_EDGE],
                    framing->has_size || framing->any_size ? "" : pinned);
}

bool mon_overhang_check(const mon_overhang *overhang, const mon_asset *asset, mon_error *error)
{
    static const char *const edges[MON_EDGE_COUNT] = {"left", "right", "top", "bottom"};
    if (!overhang->past_px)
        return true;
    const mon_placing *cut = &overhang->first;
    mon_direction direction = cut->frame.direction;
    mon_point origin = cut->source.origin;
    mon_arena arena = {0};
    const char *causes[3];
    size_t count = 0;
    if (!frames_are_cells(asset))
        causes[count++] =
            mon_text_format(&arena, "an origin of {x: %d, y: %d}", origin.x, origin.y);
    if (cut->reflected)
        causes[count++] = mon_text_format(&arena, "reflecting %s",
                                          mon_direction_labels[mon_direction_mirror(direction)]);
    if (cut->offset.x || cut->offset.y)
        causes[count++] =
            mon_text_format(&arena, "an offset of {x: %d, y: %d}", cut->offset.x, cut->offset.y);
    mon_error_set(error, MON_ERROR_SOURCE, cut->path, (mon_mark){0},
                  "%s %s %s facing %s, frame %d, %d px past the %s edge of its cell",
                  mon_text_join(&arena, causes, count, " and "), count > 1 ? "push" : "pushes",
                  asset->id, mon_direction_labels[direction], cut->frame.number, overhang->past_px,
                  edges[overhang->edge]);
    advise_cell(&arena, overhang, asset, error);
    mon_arena_free(&arena);
    return false;
}

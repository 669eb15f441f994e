#include "pack/cutter.h"

#include "base/text.h"
#include "catalog/read/framing.h"
#include "image/transform.h"

// What `edge-clearance` asks for by default.
#define CLEARANCE_PX 1

mon_cutter mon_cutter_start(const mon_catalog *catalog, const mon_asset *asset,
                            const mon_source_files *source)
{
    mon_cutter cutter = {.catalog = catalog, .asset = asset};
    const mon_placement *placement = &asset->source.placement;
    for (const mon_source_file *file = source->files; file < source->files + source->count;
         file++) {
        if (file->direction != MON_DIRECTION_NONE) {
            cutter.drawn[file->direction] = true;
            continue;
        }
        for (int slot = 0; slot < placement->labels.count; slot++)
            cutter.drawn[placement->faces[placement->labels.order[slot]]] = true;
    }
    return cutter;
}

// `at` is where the frame's corner lands in its cell.
static void measure_overhang(const mon_catalog *catalog, mon_source_frame frame, mon_point at,
                             int past[MON_EDGE_COUNT])
{
    for (int y = 0; y < frame.area.height; y++) {
        const mon_rgba *row = mon_image_at(frame.art, frame.area.x, frame.area.y + y);
        for (int x = 0; x < frame.area.width; x++) {
            if (row[x].a < catalog->alpha_threshold)
                continue;
            mon_point to = {at.x + x, at.y + y};
            past[MON_LEFT_EDGE] = MON_MAX(past[MON_LEFT_EDGE], -to.x);
            past[MON_RIGHT_EDGE] =
                MON_MAX(past[MON_RIGHT_EDGE], to.x + 1 - catalog->geometry.cell.width);
            past[MON_TOP_EDGE] = MON_MAX(past[MON_TOP_EDGE], -to.y);
            past[MON_BOTTOM_EDGE] =
                MON_MAX(past[MON_BOTTOM_EDGE], to.y + 1 - catalog->geometry.cell.height);
        }
    }
}

static void note_overhang(mon_cutter *cutter, mon_source_frame frame, mon_point at,
                          mon_point offset)
{
    int past[MON_EDGE_COUNT] = {0};
    measure_overhang(cutter->catalog, frame, at, past);
    for (int edge = 0; edge < MON_EDGE_COUNT; edge++) {
        cutter->most_past_px[edge] = MON_MAX(cutter->most_past_px[edge], past[edge]);
        if (past[edge] > 0 && !cutter->first.path)
            cutter->first = (mon_overhang){.path = frame.path,
                                           .direction = frame.direction,
                                           .frame = frame.number,
                                           .reflected = !cutter->drawn[frame.direction],
                                           .offset = offset,
                                           .edge = edge,
                                           .past_px = past[edge]};
    }
}

// The frame is at the cell's scale. `shared` is its part of the offset of all frames.
static void place(mon_cutter *cutter, mon_source_frame frame, mon_point origin, mon_point shared)
{
    const mon_catalog *catalog = cutter->catalog;
    mon_point own = cutter->asset->source.placement.offsets_of[frame.direction];
    mon_point offset = {shared.x + own.x, shared.y + own.y};
    mon_point at = {catalog->geometry.pivot.x - origin.x + offset.x,
                    catalog->geometry.pivot.y - origin.y + offset.y};
    mon_point first = {MON_MAX(at.x, 0), MON_MAX(at.y, 0)};
    mon_rect kept = {frame.area.x + first.x - at.x, frame.area.y + first.y - at.y,
                     MON_MIN(at.x + frame.area.width, catalog->geometry.cell.width) - first.x,
                     MON_MIN(at.y + frame.area.height, catalog->geometry.cell.height) - first.y};
    if (kept.width < frame.area.width || kept.height < frame.area.height)
        note_overhang(cutter, frame, at, offset);

    mon_sheet_shape shape = mon_asset_shape(cutter->asset);
    if (!cutter->sheet.pixels)
        cutter->sheet = mon_image_new(mon_sheet_size(shape));
    mon_rect cell = mon_sheet_cell(
        shape, mon_rose_slot(&catalog->geometry.directions, frame.direction), frame.number);
    if (kept.width > 0 && kept.height > 0)
        mon_image_copy(&cutter->sheet, (mon_point){cell.x + first.x, cell.y + first.y}, frame.art,
                       kept);
}

static void show_all_of(mon_source_frame *frame, const mon_image *art)
{
    frame->art = art;
    frame->area = (mon_rect){0, 0, art->width, art->height};
}

// The offset of all frames says where the art stands, so it is reflected with the art.
static void place_reflection(mon_cutter *cutter, mon_source_frame frame, mon_point origin)
{
    mon_point shared = cutter->asset->source.placement.offset;
    mon_image reflection = mon_image_reflect(frame.art, frame.area);
    show_all_of(&frame, &reflection);
    frame.direction = mon_direction_mirror(frame.direction);
    place(cutter, frame, (mon_point){reflection.width - origin.x, origin.y},
          (mon_point){-shared.x, shared.y});
    mon_image_free(&reflection);
}

// How far before 0 a row of blocks must start for one of them to start at `origin`.
static int lead_to(int origin, int block)
{
    return (block - origin % block) % block;
}

void mon_cutter_add(mon_cutter *cutter, mon_source_frame frame)
{
    const mon_source *source = &cutter->asset->source;
    const mon_rose *rose = &cutter->catalog->geometry.directions;
    mon_direction partner = mon_direction_mirror(frame.direction);
    bool as_drawn = mon_rose_slot(rose, frame.direction) >= 0;
    bool reflected = source->mirror && !cutter->drawn[partner] && mon_rose_slot(rose, partner) >= 0;
    if (!as_drawn && !reflected)
        return;

    mon_point origin = source->framing.origin;
    int factor = source->framing.downscale;
    mon_image reduced = {0};
    if (factor > 1) {
        mon_point lead = {lead_to(origin.x, factor), lead_to(origin.y, factor)};
        reduced = mon_image_downscale(frame.art, frame.area, factor, lead);
        show_all_of(&frame, &reduced);
        origin = (mon_point){(origin.x + lead.x) / factor, (origin.y + lead.y) / factor};
    }
    if (as_drawn)
        place(cutter, frame, origin, source->placement.offset);
    if (reflected)
        place_reflection(cutter, frame, origin);
    mon_image_free(&reduced);
}

static bool advise_cell(const mon_cutter *cutter, mon_error *error)
{
    const mon_catalog *catalog = cutter->catalog;
    const mon_framing *framing = &cutter->asset->source.framing;
    int more[MON_EDGE_COUNT];
    for (int edge = 0; edge < MON_EDGE_COUNT; edge++)
        more[edge] = cutter->most_past_px[edge] ? cutter->most_past_px[edge] + CLEARANCE_PX : 0;
    mon_size cell = {catalog->geometry.cell.width + more[MON_LEFT_EDGE] + more[MON_RIGHT_EDGE],
                     catalog->geometry.cell.height + more[MON_TOP_EDGE] + more[MON_BOTTOM_EDGE]};

    const char *check = "check `source.origin`, which lands on the pivot, and `source.downscale`";
    if (mon_framing_gives_cells(framing, catalog))
        check = cutter->first.offset.x || cutter->first.offset.y
                    ? "make `source.offset` smaller (x counts to the right, and y down)"
                    : "check `pivot`, about which art is reflected";
    if (MON_MAX(cell.width, cell.height) > MON_MAX_CELL_SIDE)
        return MON_HINT(error, "%s", check);

    mon_arena arena = {0};
    // Left out, these two follow the cell and the pivot, and would no longer describe the art.
    const char *pinned =
        framing->has_size
            ? ""
            : mon_text_format(&arena,
                              ", with `frame_size: {width: %d, height: %d}` and `origin: {x: %d, "
                              "y: %d}` in `source`",
                              framing->size.width, framing->size.height, framing->origin.x,
                              framing->origin.y);
    mon_error_set_hint(error,
                       "%s; or else all of this clip fits `cell: {width: %d, height: %d}` and "
                       "`pivot: {x: %d, y: %d}`%s",
                       check, cell.width, cell.height,
                       catalog->geometry.pivot.x + more[MON_LEFT_EDGE],
                       catalog->geometry.pivot.y + more[MON_TOP_EDGE], pinned);
    mon_arena_free(&arena);
    return false;
}

bool mon_cutter_check(const mon_cutter *cutter, mon_error *error)
{
    static const char *const edges[MON_EDGE_COUNT] = {"left", "right", "top", "bottom"};
    const mon_overhang *cut = &cutter->first;
    if (!cut->path)
        return true;
    mon_arena arena = {0};
    mon_point origin = cutter->asset->source.framing.origin;
    const char *causes[3];
    size_t count = 0;
    if (!mon_framing_gives_cells(&cutter->asset->source.framing, cutter->catalog))
        causes[count++] =
            mon_text_format(&arena, "an origin of {x: %d, y: %d}", origin.x, origin.y);
    if (cut->reflected)
        causes[count++] = mon_text_format(
            &arena, "reflecting %s", mon_direction_labels[mon_direction_mirror(cut->direction)]);
    if (cut->offset.x || cut->offset.y)
        causes[count++] =
            mon_text_format(&arena, "an offset of {x: %d, y: %d}", cut->offset.x, cut->offset.y);
    mon_error_set(error, MON_ERROR_SOURCE, cut->path, (mon_mark){0},
                  "%s %s %s facing %s, frame %d, %d px past the %s edge of its cell",
                  mon_text_join(&arena, causes, count, " and "), count > 1 ? "push" : "pushes",
                  cutter->asset->id, mon_direction_labels[cut->direction], cut->frame, cut->past_px,
                  edges[cut->edge]);
    mon_arena_free(&arena);
    return advise_cell(cutter, error);
}

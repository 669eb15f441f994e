#include "measure/frame_edge.h"

#include <stdlib.h>

#include "measure/colour_histogram.h"

// A colour belongs inside the outline if it is this many times as common there as on the rim.
#define INSIDE_RATIO 10.0
// A soft rim serves as an outline, so pixels fainter than this count as other colours.
#define SOLID_ALPHA 250

// Where a direction's frames lie in their cells. It has no padding, so it can be hashed.
typedef struct {
    mon_rect drawn;
    mon_rect
        reflected; // the same, unless the direction may be a reflection of one that is left out
    int slack;
} frame_place;

// A cut in a reflected direction shows in its drawn partner as well, if the asset has that.
static frame_place place_of(const mon_asset *asset, mon_direction direction)
{
    const mon_source *source = &asset->source;
    mon_point shared = source->placement.offset;
    mon_point own = source->placement.offsets_of[direction];
    mon_rect area = asset->frame_area;
    // After `downscale`, the outermost pixels may be only partly in the frame, and so too faint.
    frame_place place = {area, area, source->framing.downscale > 1};
    place.drawn.x += shared.x + own.x;
    place.drawn.y += shared.y + own.y;
    place.reflected = place.drawn;
    if (source->mirror &&
        mon_rose_slot(&asset->geometry.directions, mon_direction_mirror(direction)) < 0)
        place.reflected.x = 2 * asset->geometry.pivot.x - area.x - area.width - shared.x + own.x;
    return place;
}

mon_hash mon_frame_edges_hash(mon_hash hash, const mon_asset *asset)
{
    for (int slot = 0; slot < asset->geometry.directions.count; slot++) {
        frame_place place = place_of(asset, asset->geometry.directions.order[slot]);
        hash = mon_hash_more(hash, &place, sizeof place);
    }
    return hash;
}

bool mon_fills_frame(const mon_asset *asset, const mon_mask_stats *stats)
{
    mon_size cell = asset->geometry.cell;
    mon_rect frame = asset->frame_area;
    return stats->area == cell.width * cell.height ||
           (stats->area && stats->area == frame.width * frame.height);
}

static int padding_of(mon_rect area, mon_size cell, mon_frame_edge edge)
{
    const int paddings[MON_FRAME_EDGES] = {area.x, cell.width - area.x - area.width, area.y};
    return paddings[edge];
}

static bool reaches(mon_rect bounds, mon_rect frame, int slack, mon_size cell, mon_frame_edge edge)
{
    int padding = padding_of(frame, cell, edge);
    int gap = padding_of(bounds, cell, edge) - padding;
    return bounds.width && frame.width && padding > 0 && gap >= 0 && gap <= slack;
}

typedef struct {
    mon_mask mask;
    mon_rect bounds;
    mon_image image; // while it is being looked at
    bool meets[MON_FRAME_EDGES];
} sheet_cell;

static bool is_set(const sheet_cell *cell, int x, int y)
{
    return x >= 0 && y >= 0 && x < cell->mask.size.width && y < cell->mask.size.height &&
           mon_mask_has(cell->mask, x, y);
}

static int neighbours_of(const sheet_cell *cell, int x, int y)
{
    return is_set(cell, x - 1, y) + is_set(cell, x + 1, y) + is_set(cell, x, y - 1) +
           is_set(cell, x, y + 1);
}

static int colour_at(const sheet_cell *cell, int x, int y)
{
    mon_rgba pixel = *mon_image_at(&cell->image, x, y);
    return 2 * mon_colour_bin(pixel) + (pixel.a >= SOLID_ALPHA);
}

// How many pixels of each colour are enclosed by others, and how many are not.
typedef struct {
    int64_t inner[2 * MON_COLOUR_BINS], rim[2 * MON_COLOUR_BINS];
    int64_t all_inner, all_rim;
} colour_places;

// The pixels on the frame's edges are the ones in doubt, so they have no say.
static void count_colours(colour_places *colours, const sheet_cell *cell)
{
    mon_rect box = cell->bounds;
    int right = box.x + box.width - cell->meets[MON_FRAME_RIGHT];
    for (int y = box.y + cell->meets[MON_FRAME_TOP]; y < box.y + box.height; y++) {
        for (int x = box.x + cell->meets[MON_FRAME_LEFT]; x < right; x++) {
            if (!mon_mask_has(cell->mask, x, y))
                continue;
            bool enclosed = neighbours_of(cell, x, y) == 4;
            (enclosed ? colours->inner : colours->rim)[colour_at(cell, x, y)]++;
            colours->all_inner += enclosed;
            colours->all_rim += !enclosed;
        }
    }
}

static bool belongs_inside(const colour_places *colours, int colour)
{
    return (double)colours->inner[colour] * (double)colours->all_rim >
           INSIDE_RATIO * (double)colours->rim[colour] * (double)colours->all_inner;
}

static bool is_outlined(const colour_places *colours)
{
    int64_t inside = 0;
    for (int colour = 0; colour < 2 * MON_COLOUR_BINS; colour++)
        inside += belongs_inside(colours, colour) ? colours->inner[colour] : 0;
    return 2 * inside > colours->all_inner;
}

static mon_edge_contact contact_of(const sheet_cell *cell, const colour_places *colours)
{
    mon_edge_contact contact = {0};
    mon_rect box = cell->bounds;
    for (mon_frame_edge edge = 0; edge < MON_FRAME_EDGES; edge++) {
        bool across = edge == MON_FRAME_TOP;
        int first_x = edge == MON_FRAME_RIGHT ? box.x + box.width - 1 : box.x;
        for (int i = 0; cell->meets[edge] && i < (across ? box.width : box.height); i++) {
            int x = first_x + (across ? i : 0);
            int y = box.y + (across ? 0 : i);
            if (!mon_mask_has(cell->mask, x, y))
                continue;
            contact.run_px[edge]++;
            contact.bare_px[edge] +=
                neighbours_of(cell, x, y) == 3 && belongs_inside(colours, colour_at(cell, x, y));
        }
    }
    return contact;
}

mon_edge_contacts mon_edge_contacts_find(const mon_asset *asset, const mon_sheet *sheet,
                                         mon_mask masks, const mon_mask_stats *stats)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    int count = shape.directions * shape.frames;
    sheet_cell *cells = mon_alloc((size_t)count, sizeof *cells);
    bool any = false;
    for (int i = 0; i < count; i++) {
        frame_place place = place_of(asset, asset->geometry.directions.order[i / shape.frames]);
        mon_rect box = stats[i].bounds;
        cells[i] = (sheet_cell){
            .mask = mon_mask_rows(masks, i * shape.cell.height, shape.cell.height), .bounds = box};
        for (mon_frame_edge edge = 0; edge < MON_FRAME_EDGES; edge++) {
            cells[i].meets[edge] = reaches(box, place.drawn, place.slack, shape.cell, edge) ||
                                   reaches(box, place.reflected, place.slack, shape.cell, edge);
            any |= cells[i].meets[edge];
        }
    }
    mon_edge_contacts contacts = {0};
    if (any) {
        colour_places colours = {0};
        for (int i = 0; i < count; i++) {
            cells[i].image = mon_cells_view(sheet->cells, i);
            count_colours(&colours, &cells[i]);
        }
        contacts.outlined = is_outlined(&colours);
        contacts.of_cell = mon_alloc((size_t)count, sizeof *contacts.of_cell);
        for (int i = 0; i < count; i++) {
            cells[i].image = mon_cells_view(sheet->cells, i);
            contacts.of_cell[i] = contact_of(&cells[i], &colours);
        }
    }
    free(cells);
    return contacts;
}

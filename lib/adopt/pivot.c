// Frames of one size are taken to come from one camera, so their species share an origin, and one
// that stands high in them is flying. Frames of another size have an origin and a cell of their
// own.
#include <math.h>

#include "adopt/steps.h"
#include "measure/silhouette.h"
#include "validate/rules/floor_line.h"

#define HOVER_PX (mon_rule_floor_line.schema.limits[MON_FLOOR_HOVER].standard)
#define SUNK_PX (mon_rule_floor_line.schema.limits[MON_FLOOR_SUNK].standard)
// Up to here floor-line only warns, and the artist should decide.
#define FLYING_PX (mon_floor_error_factor * HOVER_PX)
// Flying is common and sinking is a fault, so two species above the floor are better than one below
// it.
#define COST_OF_SINKING 3
// Artists centre their frames, so an axis measured this near the centre counts as centred.
#define CENTRED_PX 0.75

typedef struct {
    mon_art_position *species;
    size_t count;
    mon_size size;
} same_size_species;

// Combines the species' clips that have frames of `size`. If any are grounded, only those count.
static mon_art_position position_of_species(const mon_inventory *art, mon_art_series *first,
                                            mon_size size)
{
    const mon_art_series *end = mon_inventory_species_end(art, first);
    mon_art_position all = {NAN, NAN, NAN, NAN, NAN};
    for (int pass = 0, axes = 0; pass < 2 && isnan(all.lowest); pass++) {
        for (const mon_art_series *s = first; s < end; s++) {
            if (!mon_size_equal(s->frame_size, size) || isnan(s->position.lowest) ||
                (pass == 0 && !s->grounded))
                continue;
            if (!isnan(s->position.axis))
                all.axis =
                    axes++ ? all.axis + (s->position.axis - all.axis) / axes : s->position.axis;
            all.lowest = fmin(all.lowest, s->position.lowest);
            all.footing = fmin(all.footing, s->position.footing);
            all.floor = fmin(all.floor, s->position.floor);
            if (isnan(all.scale) || mon_text_equal(s->clip, "walk"))
                all.scale = s->position.scale;
        }
    }
    return all;
}

static same_size_species same_size_species_of(const mon_inventory *art, mon_arena *scratch,
                                              mon_size size)
{
    same_size_species all = {.size = size};
    for (mon_art_series *s = art->series; s < art->series + art->series_count;
         s = mon_inventory_species_end(art, s)) {
        mon_art_position position = position_of_species(art, s, size);
        if (!isnan(position.lowest))
            *MON_PUSH(scratch, all.species, all.count) = position;
    }
    return all;
}

typedef struct {
    int misfits;
    double distance; // from the floors of those that fit
} floor_cost;

static floor_cost cost_of(same_size_species all, int floor)
{
    floor_cost cost = {0};
    for (const mon_art_position *s = all.species; s < all.species + all.count; s++) {
        if (s->footing - floor > s->scale * SUNK_PX)
            cost.misfits += COST_OF_SINKING;
        else if (floor - s->lowest > s->scale * HOVER_PX)
            cost.misfits++;
        else
            cost.distance += fabs(s->floor - floor);
    }
    return cost;
}

static int floor_of(same_size_species all)
{
    int best = all.size.height;
    floor_cost least = cost_of(all, best);
    for (int floor = best - 1; floor >= 0; floor--) {
        floor_cost cost = cost_of(all, floor);
        if (cost.misfits < least.misfits ||
            (cost.misfits == least.misfits && cost.distance < least.distance)) {
            best = floor;
            least = cost;
        }
    }
    bool usual = mon_size_equal(all.size, mon_default_geometry.cell) &&
                 cost_of(all, mon_default_geometry.pivot.y).misfits <= least.misfits;
    return usual ? mon_default_geometry.pivot.y : best;
}

// The column that the fewest species are far from, so that one which is off centre is the one
// blamed.
static int axis_of(same_size_species all)
{
    int best = all.size.width / 2;
    double least = INFINITY;
    for (int x = 0; x <= all.size.width; x++) {
        double cost = 0;
        for (const mon_art_position *s = all.species; s < all.species + all.count; s++) {
            double distance = fabs((isnan(s->axis) ? all.size.width / 2.0 : s->axis) - x);
            cost += 2 * x == all.size.width && distance <= CENTRED_PX ? 0 : distance;
        }
        if (cost < least) {
            best = x;
            least = cost;
        }
    }
    return all.count ? best : all.size.width / 2;
}

static mon_point origin_for(const mon_inventory *art, mon_size size, bool is_only_size)
{
    const mon_adopt_options *given = art->options;
    if (given->has_pivot && (given->cell.width ? mon_size_equal(size, given->cell) : is_only_size))
        return given->pivot;
    mon_arena scratch = {0};
    same_size_species all = same_size_species_of(art, &scratch, size);
    mon_point origin = {axis_of(all), floor_of(all)};
    mon_arena_free(&scratch);
    return origin;
}

// One view does not show how far the feet reach under the pivot, but the species' other clips do.
static void line_up_single_views(const mon_inventory *art, mon_art_series *first)
{
    const mon_art_series *end = mon_inventory_species_end(art, first);
    const mon_art_series *turning = first;
    while (turning < end && (turning->drawn.count == 1 || !turning->grounded))
        turning++;
    for (mon_art_series *s = first; s < end && turning < end; s++) {
        double floor = s->position.lowest - turning->position.lowest + turning->origin.y;
        if (s->drawn.count == 1 && s->grounded && !s->has_own_origins && !isnan(floor) &&
            !mon_size_equal(s->frame_size, turning->frame_size) &&
            !mon_size_equal(s->frame_size, art->options->cell))
            s->origin.y = (int)lround(floor);
    }
}

static void find_origins(mon_inventory *art)
{
    mon_art_series *end = art->series + art->series_count;
    bool one_size = true;
    // Those with origins of their own were measured from there, and count as one size.
    for (mon_art_series *s = art->series; s < end; s++) {
        s->frame_size = s->has_own_origins ? (mon_size){0} : s->frame_size;
        one_size &= mon_size_equal(s->frame_size, art->series->frame_size);
    }
    for (mon_art_series *s = art->series; s < end; s++) {
        const mon_art_series *twin = art->series;
        while (!mon_size_equal(twin->frame_size, s->frame_size))
            twin++;
        if (!s->has_own_origins)
            s->origin = twin < s ? twin->origin : origin_for(art, s->frame_size, one_size);
    }
    for (mon_art_series *s = art->series; s < end; s = mon_inventory_species_end(art, s))
        line_up_single_views(art, s);
    if (!one_size)
        MON_DOUBT(
            art, "origin",
            "the frames are of several sizes, or only some files give a pivot, so the other pivots "
            "are guessed from where the feet are; look at a preview, and adjust `pivot` or "
            "`origin`, or set `flying`");
}

static void find_flyers(mon_inventory *art)
{
    for (mon_art_series *s = art->series; s < art->series + art->series_count;
         s = mon_inventory_species_end(art, s)) {
        mon_art_position position = position_of_species(art, s, s->frame_size);
        double height = s->origin.y - position.lowest;
        s->flying = height >= position.scale * FLYING_PX;
        if (s->flying)
            MON_CONCLUDE(art, "flying", "%s, %.0f px above the floor", s->kind, height);
    }
}

// The frame, and more where a silhouette or its reflection would touch the edge.
static void enclose_frames(const mon_inventory *art, mon_art_series *series)
{
    mon_size size = series->frame_size;
    mon_reach room = {0, size.width, 0, size.height};
    int fold = 2 * series->origin.x;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (!mon_size_equal(s->frame_size, size))
            continue;
        mon_reach drawn = s->reach;
        mon_reach_add(&room, drawn, 1);
        if (s->mirror)
            mon_reach_add(
                &room, (mon_reach){drawn.right - fold, drawn.left + fold, drawn.up, drawn.down}, 1);
    }
    series->cell = (mon_size){room.left + room.right, room.up + room.down};
    series->pivot = (mon_point){room.left + series->origin.x, room.up + series->origin.y};
}

static mon_point pivot_in(const mon_inventory *art, mon_size cell)
{
    if (art->options->has_pivot)
        return art->options->pivot;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        if (mon_size_equal(s->frame_size, cell))
            return s->origin;
    double share = (double)mon_default_geometry.pivot.y / mon_default_geometry.cell.height;
    return (mon_point){cell.width / 2, (int)lround(share * cell.height)};
}

// --cell is the size of the frames where it cuts them from strips and sheets. Whole frames of
// another size are cut or padded to it.
static void choose_cells(const mon_inventory *art, mon_art_series *first, mon_art_series *end)
{
    mon_size given = art->options->cell;
    bool varies = first->has_own_origins;
    for (const mon_art_series *s = first; s < end; s++)
        varies |= !mon_size_equal(s->frame_size, first->frame_size);
    for (mon_art_series *s = first; s < end; s++) {
        bool is_whole = mon_series_has_frame_files(s) || art->format != MON_SOURCE_IMAGE;
        if (given.width && is_whole && !mon_size_equal(s->frame_size, given)) {
            s->cell = given;
            s->pivot = pivot_in(art, given);
        } else if (!varies || (given.width && is_whole)) {
            enclose_frames(art, s);
        }
    }
}

typedef struct {
    const char **items;
    size_t count;
} texts;

static void add_once(mon_arena *arena, texts *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++)
        if (mon_text_equal(list->items[i], text))
            return;
    *MON_PUSH(arena, list->items, list->count) = text;
}

static const char *describe_cell(const mon_inventory *art, const mon_art_series *s)
{
    mon_size frame = s->frame_size;
    if (!s->cell.width)
        return "auto";
    if (mon_size_equal(s->cell, frame) || mon_size_equal(s->cell, art->options->cell))
        return mon_text_format(art->arena, "%dx%d", s->cell.width, s->cell.height);
    return mon_text_format(art->arena, "%dx%d, since the art reaches the edge of its %dx%d frames",
                           s->cell.width, s->cell.height, frame.width, frame.height);
}

static const char *describe_pivot(mon_arena *arena, const mon_art_series *s)
{
    if (s->has_own_origins)
        return "read from the files";
    if (s->cell.width)
        return mon_text_format(arena, "%d,%d", s->pivot.x, s->pivot.y);
    return mon_text_format(arena, "%d,%d of a %dx%d frame", s->origin.x, s->origin.y,
                           s->frame_size.width, s->frame_size.height);
}

static void report(mon_inventory *art)
{
    texts cells = {0};
    texts pivots = {0};
    bool has_axis = false;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        has_axis |= s->has_own_origins || s->drawn.count > 1;
        add_once(art->arena, &cells, describe_cell(art, s));
        add_once(art->arena, &pivots, describe_pivot(art->arena, s));
    }
    MON_CONCLUDE(art, "cell", "%s", mon_text_join(art->arena, cells.items, cells.count, "; "));
    MON_CONCLUDE(art, "pivot", "%s", mon_text_join(art->arena, pivots.items, pivots.count, "; "));
    if (!art->options->has_pivot && !has_axis)
        MON_DOUBT(art, "pivot",
                  "art with one direction does not show the point that the creature turns around, "
                  "so the pivot is put under the feet, in the middle of the frame; if it belongs "
                  "elsewhere, give --pivot X,Y");
}

void mon_adopt_place_pivot(mon_inventory *art)
{
    find_origins(art);
    for (mon_art_series *s = art->series; s < art->series + art->series_count;
         s = mon_inventory_species_end(art, s))
        choose_cells(art, s, mon_inventory_species_end(art, s));
    report(art);
    find_flyers(art);
}

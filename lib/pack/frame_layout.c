#include "pack/frame_layout.h"

#include "base/text.h"

// The shapes that a file may have: the same frames in each of the allowed layouts.
typedef struct {
    mon_sheet_shape shapes[MON_LAYOUT_COUNT];
    size_t count;
} choices;

static bool fits(mon_sheet_shape shape, mon_size size)
{
    mon_size wanted = mon_sheet_size(shape);
    return wanted.width == size.width && wanted.height == size.height;
}

static const mon_sheet_shape *first_fit(const choices *among, mon_size size)
{
    for (size_t i = 0; i < among->count; i++) {
        if (fits(among->shapes[i], size))
            return &among->shapes[i];
    }
    return NULL;
}

// Two layouts have the same size only when they put every frame in the same place, as a grid and a
// row do for one direction. So size alone decides, and such twins are left out.
static choices every_layout(mon_sheet_shape shape)
{
    choices all = {0};
    for (int layout = 0; layout < MON_LAYOUT_COUNT; layout++) {
        shape.layout = (mon_layout)layout;
        if (!first_fit(&all, mon_sheet_size(shape)))
            all.shapes[all.count++] = shape;
    }
    return all;
}

static const char *describe_sizes(mon_arena *arena, const choices *allowed)
{
    const char *sizes[MON_LAYOUT_COUNT];
    for (size_t i = 0; i < allowed->count; i++) {
        mon_size size = mon_sheet_size(allowed->shapes[i]);
        sizes[i] = mon_text_format(arena, "%dx%d as a %s", size.width, size.height,
                                   mon_layout_names[allowed->shapes[i].layout]);
    }
    return mon_text_join(arena, sizes, allowed->count, " or ");
}

static const char *describe_need(mon_arena *arena, const mon_source_file *file,
                                 const choices *allowed)
{
    mon_sheet_shape shape = allowed->shapes[0];
    const char *cell = mon_text_format(arena, "%dx%d", shape.cell.width, shape.cell.height);
    if (file->frame != MON_ALL_FRAMES)
        return cell;
    const char *directions =
        shape.directions == 1 ? "" : mon_text_format(arena, "%d directions of ", shape.directions);
    return mon_text_format(arena, "%s (%s%d frame%s, each %s)", describe_sizes(arena, allowed),
                           directions, shape.frames, mon_plural((size_t)shape.frames), cell);
}

// Each of these gives a reading of `size` that differs from the catalog in one way, or NULL.

static const char *as_other_layout(mon_arena *arena, const choices *all, mon_size size)
{
    const mon_sheet_shape *shape = first_fit(all, size);
    if (shape)
        return mon_text_format(arena, "that size fits `layout: %s`; set it, or leave `layout` out",
                               mon_layout_names[shape->layout]);
    mon_sheet_shape turned = all->shapes[0];
    turned = (mon_sheet_shape){MON_LAYOUT_GRID, turned.cell, turned.frames, turned.directions};
    if (fits(turned, size))
        return "that size fits a grid with a column for each direction; export a row for each";
    return NULL;
}

static const char *as_other_count(mon_arena *arena, mon_sheet_shape shape, mon_size size)
{
    int rows = size.height / shape.cell.height;
    int cells = rows * (size.width / shape.cell.width);
    shape.frames = cells / shape.directions;
    if (shape.frames < 1 || shape.frames > MON_MAX_FRAMES)
        return NULL;
    choices all = every_layout(shape);
    const mon_sheet_shape *fit = first_fit(&all, size);
    if (!fit)
        return NULL;
    return mon_text_format(arena,
                           "that size fits %d frame%s as a %s; set `frames: %d` for this clip, or "
                           "export it again",
                           fit->frames, mon_plural((size_t)fit->frames),
                           mon_layout_names[fit->layout], fit->frames);
}

static const char *as_other_rose(mon_arena *arena, mon_sheet_shape shape, mon_size size)
{
    int rows = size.height / shape.cell.height;
    if (rows != 4 && rows != MON_DIRECTION_COUNT)
        return NULL;
    if (!fits((mon_sheet_shape){MON_LAYOUT_GRID, shape.cell, rows, shape.frames}, size))
        return NULL;
    return mon_text_format(arena,
                           "that size fits a grid of %d directions; list them in order as "
                           "`source.directions`, or change the catalog's `directions`",
                           rows);
}

static const char *as_other_cell(mon_arena *arena, const choices *allowed, mon_size size)
{
    for (size_t i = 0; i < allowed->count; i++) {
        mon_sheet_shape shape = allowed->shapes[i];
        shape.cell = (mon_size){1, 1};
        mon_size cells = mon_sheet_size(shape);
        shape.cell = (mon_size){size.width / cells.width, size.height / cells.height};
        // Any long image divides into slivers, which nobody meant for frames.
        bool sliver = MON_MAX(shape.cell.width, shape.cell.height) >
                      2 * MON_MIN(shape.cell.width, shape.cell.height);
        if (!sliver && fits(shape, size))
            return mon_text_format(arena,
                                   "that size fits frames of %dx%d; export them at the cell's "
                                   "size, or change `cell` and `pivot`",
                                   shape.cell.width, shape.cell.height);
    }
    return NULL;
}

static const char *explain(mon_arena *arena, const mon_source_file *file, const choices *allowed,
                           mon_size size)
{
    mon_sheet_shape shape = allowed->shapes[0];
    const char *hint = NULL;
    if (file->frame == MON_ALL_FRAMES) {
        choices all = every_layout(shape);
        hint = as_other_layout(arena, &all, size);
        if (!hint && file->direction == MON_DIRECTION_NONE && shape.frames > 1)
            hint = as_other_rose(arena, shape, size);
        if (!hint)
            hint = as_other_count(arena, shape, size);
    }
    if (!hint)
        hint = as_other_cell(arena, allowed, size);
    return hint ? hint : "export it at the size given, with no trimming, padding or scaling";
}

bool mon_frame_layout(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_size size, mon_sheet_shape *shape,
                      mon_error *error)
{
    bool is_sheet = file->direction == MON_DIRECTION_NONE;
    mon_sheet_shape wanted = {
        .layout = asset->source.layout,
        .cell = catalog->cell,
        .directions = is_sheet ? asset->source.placement.labels.count : 1,
        .frames = file->frame == MON_ALL_FRAMES ? asset->frames : 1,
    };
    choices allowed = {.count = 1};
    allowed.shapes[0] = wanted;
    if (!is_sheet || !asset->source.has_layout)
        allowed = every_layout(wanted);
    const mon_sheet_shape *fit = first_fit(&allowed, size);
    if (fit) {
        *shape = *fit;
        return true;
    }
    mon_arena arena = {0};
    mon_error_set(error, MON_ERROR_SOURCE, file->path, (mon_mark){0},
                  "the image is %dx%d, but %s needs %s", size.width, size.height, asset->id,
                  describe_need(&arena, file, &allowed));
    mon_error_set_hint(error, "%s", explain(&arena, file, &allowed, size));
    mon_arena_free(&arena);
    return false;
}

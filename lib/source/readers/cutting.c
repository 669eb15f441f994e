#include "source/readers/cutting.h"

#include "base/text.h"
#include "source/play_order.h"
#include "source/readers/size_advice.h"

static mon_frame_grids allowed_grids(const mon_source *source, const mon_rose *labels, int frames)
{
    mon_frame_grid wanted = {
        .shape = {.layout = source->layout,
                  .cell = source->framing.size,
                  .directions = labels ? labels->count : 1,
                  .frames = frames},
        .by_columns = source->by_columns,
        .columns = source->framing.columns,
        .margin = source->framing.margin,
        .spacing = source->framing.spacing,
    };
    if (labels && source->has_layout && !wanted.columns)
        return (mon_frame_grids){{wanted}, 1};
    return mon_frame_grid_layouts(wanted);
}

// No two layouts have exactly the same size, but gaps as large as a frame can let two fit.
static mon_frame_grids best_fits(const mon_frame_grids *allowed, mon_size size)
{
    mon_frame_grids fits = {0};
    for (size_t i = 0; i < allowed->count; i++) {
        if (mon_frame_grid_is_exactly(allowed->grids[i], size))
            return (mon_frame_grids){{allowed->grids[i]}, 1};
        if (mon_frame_grid_fits(allowed->grids[i], size))
            fits.grids[fits.count++] = allowed->grids[i];
    }
    return fits;
}

// With no number of `frames`, the most that fit: the last row of a wrapped strip may be full.
static mon_frame_grids fits_of(const mon_source *source, const mon_rose *labels, int frames,
                               mon_size size)
{
    mon_frame_grids loose = {0};
    for (int count = frames ? frames : MON_MAX_FRAMES; count >= MON_MAX(frames, 1); count--) {
        mon_frame_grids allowed = allowed_grids(source, labels, count);
        mon_frame_grids fits = best_fits(&allowed, size);
        if (fits.count && mon_frame_grid_is_exactly(fits.grids[0], size))
            return fits;
        if (!loose.count)
            loose = fits;
    }
    return loose;
}

static const char *describe_sizes(mon_arena *arena, const mon_frame_grids *allowed)
{
    const char *sizes[MON_COUNT_OF(allowed->grids)];
    for (size_t i = 0; i < allowed->count; i++) {
        mon_size size = mon_frame_grid_size(allowed->grids[i]);
        int columns = allowed->grids[i].columns;
        sizes[i] = columns ? mon_text_format(arena, "%dx%d in %d columns", size.width, size.height,
                                             columns)
                           : mon_text_format(arena, "%dx%d as a %s", size.width, size.height,
                                             mon_frame_grid_name(allowed->grids[i]));
    }
    return mon_text_join(arena, sizes, allowed->count, " or ");
}

static const char *describe_gap(mon_arena *arena, const char *key, mon_point gap)
{
    if (gap.x != gap.y)
        return mon_text_format(arena, ", %s {x: %d, y: %d}", key, gap.x, gap.y);
    return gap.x ? mon_text_format(arena, ", %s %d", key, gap.x) : "";
}

static const char *describe_need(mon_arena *arena, const mon_source_file *file,
                                 const mon_frame_grids *allowed)
{
    const mon_frame_grid *grid = &allowed->grids[0];
    mon_sheet_shape shape = grid->shape;
    const char *frame = mon_text_format(arena, "%dx%d", shape.cell.width, shape.cell.height);
    if (file->frame != MON_ALL_FRAMES)
        return frame;
    const char *directions =
        shape.directions == 1 ? "" : mon_text_format(arena, "%d directions of ", shape.directions);
    return mon_text_format(arena, "%s (%s%d frame%s, each %s%s%s)", describe_sizes(arena, allowed),
                           directions, shape.frames, mon_plural((size_t)shape.frames), frame,
                           describe_gap(arena, "margin", grid->margin),
                           describe_gap(arena, "spacing", grid->spacing));
}

static bool fail_ambiguous(const mon_source_file *file, const mon_frame_grids *fits, mon_size size,
                           mon_error *error)
{
    mon_error_set(error, MON_ERROR_SOURCE, file->path, (mon_mark){0},
                  "the image is %dx%d, which with this margin and spacing is ambiguous: it fits "
                  "both a %s and a %s",
                  size.width, size.height, mon_frame_grid_name(fits->grids[0]),
                  mon_frame_grid_name(fits->grids[1]));
    return MON_HINT(error, "%sexport it with the margin on every side",
                    file->direction == MON_DIRECTION_NONE ? "set `source.layout`, or " : "");
}

static const char *noun_of(const mon_reading *reading)
{
    return reading->asset->source.framing.region.width ? "region" : "image";
}

// The error says what the size would fit.
static bool fail_misfit(const mon_reading *reading, const mon_frame_grids *allowed, mon_size size,
                        mon_error *error)
{
    mon_arena *arena = reading->arena;
    mon_misfit misfit = {arena, reading->asset, reading->file, allowed, size};
    int drawn = mon_misfit_unnamed_directions(&misfit);
    mon_error_set(error, MON_ERROR_SOURCE, reading->file->path, (mon_mark){0},
                  "the %s is %dx%d, but %s needs %s%s", noun_of(reading), size.width, size.height,
                  reading->asset->id, describe_need(arena, reading->file, allowed),
                  drawn ? mon_text_format(
                              arena,
                              "; it holds %d directions to mirror, but it is ambiguous which ones",
                              drawn)
                        : "");
    return MON_HINT(error, "%s", mon_misfit_advice(&misfit));
}

static bool fail_uncountable(const mon_reading *reading, mon_frame_grid grid, mon_size size,
                             mon_error *error)
{
    mon_arena *arena = reading->arena;
    int directions = grid.shape.directions;
    mon_error_set(
        error, MON_ERROR_SOURCE, reading->file->path, (mon_mark){0},
        "the %s is %dx%d, but %s needs %s of 1 to %d frames%s, each %dx%d%s%s", noun_of(reading),
        size.width, size.height, reading->asset->id,
        directions == 1 ? "a strip" : mon_text_format(arena, "%d directions", directions),
        MON_MAX_FRAMES, grid.columns ? mon_text_format(arena, " in %d columns", grid.columns) : "",
        grid.shape.cell.width, grid.shape.cell.height, describe_gap(arena, "margin", grid.margin),
        describe_gap(arena, "spacing", grid.spacing));
    mon_size frame = grid.shape.cell;
    if (size.width % frame.width || size.height % frame.height)
        return MON_HINT(error, "check `frame_size`, `margin` and `spacing` in `source`");
    return MON_HINT(
        error,
        "in frames, that is %d across and %d down; set `columns` in `source` if a strip wraps, "
        "`region` if it holds other clips too, or `directions` if it has other directions",
        size.width / frame.width, size.height / frame.height);
}

// `*labels` is those of a sheet, and otherwise NULL.
static bool find_grid(const mon_reading *reading, int frames, mon_size size,
                      const mon_rose **labels, mon_frame_grid *grid, mon_error *error)
{
    const mon_source *source = &reading->asset->source;
    mon_frame_grids fits = fits_of(source, *labels, frames, size);
    if (*labels && source->needed_labels.count) {
        mon_frame_grids fewer = fits_of(source, &source->needed_labels, frames, size);
        if (fits.count && fewer.count)
            return mon_reading_fail_two_roses(reading, error);
        if (fewer.count) {
            *labels = &source->needed_labels;
            fits = fewer;
        }
    }
    *grid = fits.grids[0];
    if (fits.count > 0)
        return fits.count == 1 || fail_ambiguous(reading->file, &fits, size, error);
    mon_frame_grids allowed = allowed_grids(source, *labels, MON_MAX(frames, 1));
    return frames ? fail_misfit(reading, &allowed, size, error)
                  : fail_uncountable(reading, allowed.grids[0], size, error);
}

static bool is_blank(const mon_image *image, mon_rect area, mon_rgba key)
{
    for (int y = 0; y < area.height; y++) {
        const mon_rgba *row = mon_image_at(image, area.x, area.y + y);
        for (int x = 0; x < area.width; x++)
            if (row[x].a && !(key.a && row[x].r == key.r && row[x].g == key.g && row[x].b == key.b))
                return false;
    }
    return true;
}

// The last row of a wrapped strip is filled up with blank cells, which are no frames.
static int count_drawn(const mon_reading *reading, const mon_image *image, mon_frame_grid grid,
                       int slot)
{
    int count = grid.shape.frames;
    while (grid.columns && (count - 1) % grid.columns &&
           is_blank(image, mon_frame_grid_area(grid, slot, count - 1),
                    reading->asset->source.framing.color_key))
        count--;
    return count;
}

static bool count_frames(const mon_reading *reading, const mon_image *image, mon_frame_grid grid,
                         const mon_rose *labels, int *count, mon_error *error)
{
    *count = count_drawn(reading, image, grid, 0);
    for (int slot = 1; labels && slot < labels->count; slot++) {
        int other = count_drawn(reading, image, grid, slot);
        if (other != *count)
            return mon_fail_uneven_frames(reading->asset, reading->file->path, labels->order[slot],
                                          other, labels->order[0], *count, error);
    }
    return true;
}

bool mon_cut_image(const mon_reading *reading, const mon_point *own, mon_frame_set *set,
                   mon_error *error)
{
    const mon_source *source = &reading->asset->source;
    const mon_source_file *file = reading->file;
    const mon_rose *labels =
        file->direction == MON_DIRECTION_NONE ? &source->placement.labels : NULL;
    mon_size size = {set->image.width, set->image.height};
    mon_frame_grid grid = {.shape = {.cell = size, .directions = 1, .frames = 1}};
    int frames = 1;
    if (!source->framing.any_size) {
        frames = file->frame == MON_ALL_FRAMES ? mon_source_frame_count(reading->asset) : 1;
        if (!find_grid(reading, frames, size, &labels, &grid, error) ||
            (!frames && !count_frames(reading, &set->image, grid, labels, &frames, error)))
            return false;
    }
    mon_point origin;
    if (!mon_reading_origin(reading, grid.shape.cell, own, &origin, error))
        return false;
    for (int slot = 0; slot < grid.shape.directions; slot++)
        for (int i = 0; i < frames; i++) {
            mon_rect area = mon_frame_grid_area(grid, slot, i);
            *MON_PUSH(reading->arena, set->frames, set->count) = (mon_frame){
                .direction =
                    labels ? source->placement.faces[labels->order[slot]] : file->direction,
                .number = file->frame == MON_ALL_FRAMES ? i : file->frame,
                .area = area,
                .origin = origin,
                .stored = slot * frames + i,
                .corner = {source->framing.region.x + area.x, source->framing.region.y + area.y}};
        }
    return true;
}

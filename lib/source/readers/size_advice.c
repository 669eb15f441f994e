#include "source/readers/size_advice.h"

#include "base/text.h"
#include "image/transform.h"

// Wider gaps are rare, and some pair of them would explain almost any size.
#define MAX_GUESSED_GAP 16

static bool find_layout(mon_frame_grid *grid, mon_size size)
{
    mon_frame_grids all = mon_frame_grid_layouts(*grid);
    for (size_t i = 0; i < all.count; i++) {
        if (mon_frame_grid_fits(all.grids[i], size)) {
            *grid = all.grids[i];
            return true;
        }
    }
    return false;
}

// The catalog's directions, without those east of south that a reflection can give.
static mon_rose western_half(const mon_rose *rose)
{
    mon_rose half = {0};
    for (int slot = 0; slot < rose->count; slot++) {
        mon_direction direction = rose->order[slot];
        if (direction <= MON_N || mon_rose_slot(rose, mon_direction_mirror(direction)) < 0)
            half.order[half.count++] = direction;
    }
    return half;
}

// Other layouts are tried only where `mirror` says to expect fewer directions: a row or a column of
// them is more often one of fewer frames.
static bool holds_half(const mon_misfit *misfit)
{
    mon_frame_grid grid = misfit->allowed->grids[0];
    int half = western_half(&misfit->asset->geometry.directions).count;
    if (misfit->file->direction != MON_DIRECTION_NONE || half >= grid.shape.directions)
        return false;
    grid.shape.directions = half;
    grid.shape.layout = MON_LAYOUT_GRID;
    grid.by_columns = false;
    return misfit->asset->source.mirror ? find_layout(&grid, misfit->size)
                                        : mon_frame_grid_fits(grid, misfit->size);
}

int mon_misfit_unnamed_directions(const mon_misfit *misfit)
{
    bool unnamed = misfit->asset->source.mirror && holds_half(misfit);
    return unnamed ? western_half(&misfit->asset->geometry.directions).count : 0;
}

// Each of these gives a hint, or NULL if its reading does not fit.

static const char *as_other_layout(const mon_misfit *misfit)
{
    mon_frame_grid grid = misfit->allowed->grids[0];
    if (!find_layout(&grid, misfit->size))
        return NULL;
    return mon_text_format(
        misfit->arena, "that size fits `layout: %s`%s; set it, or leave `layout` out",
        mon_frame_grid_name(grid), grid.by_columns ? ", a column for each direction" : "");
}

static const char *as_half(const mon_misfit *misfit)
{
    if (!holds_half(misfit))
        return NULL;
    mon_rose half = western_half(&misfit->asset->geometry.directions);
    return mon_text_format(misfit->arena,
                           "that size fits %d directions; %slist them in order in `source`, as in "
                           "`directions: [%s]`",
                           half.count,
                           misfit->asset->source.mirror ? "" : "set `mirror: true` and ",
                           mon_rose_text(misfit->arena, &half, ", "));
}

static const char *as_other_rose(const mon_misfit *misfit)
{
    mon_frame_grid grid = misfit->allowed->grids[0];
    if (misfit->file->direction != MON_DIRECTION_NONE || grid.shape.frames == 1)
        return NULL;
    grid.shape.layout = MON_LAYOUT_GRID;
    grid.by_columns = false;
    for (int rows = 4; rows <= MON_DIRECTION_COUNT; rows += 4) {
        grid.shape.directions = rows;
        if (mon_frame_grid_fits(grid, misfit->size))
            return mon_text_format(misfit->arena,
                                   "that size fits a grid of %d directions; list them in order as "
                                   "`source.directions`, or change the catalog's `directions`",
                                   rows);
    }
    return NULL;
}

// One direction's frames in several rows.
static const char *as_wrapped(const mon_misfit *misfit)
{
    mon_frame_grid grid = misfit->allowed->grids[0];
    for (grid.columns = 2; grid.columns < grid.shape.frames; grid.columns++)
        if (mon_frame_grid_fits(grid, misfit->size))
            return mon_text_format(misfit->arena, "that size fits `columns: %d` in `source`",
                                   grid.columns);
    return NULL;
}

static const char *as_other_count(const mon_misfit *misfit)
{
    mon_frame_grid grid = misfit->allowed->grids[0];
    for (int frames = 1; misfit->file->frame == MON_ALL_FRAMES && frames <= MON_MAX_FRAMES;
         frames++) {
        grid.shape.frames = frames;
        if (find_layout(&grid, misfit->size))
            return mon_text_format(misfit->arena,
                                   "that size fits %d frame%s as a %s; set `frames: %d` for this "
                                   "clip, or export it again",
                                   frames, mon_plural((size_t)frames), mon_frame_grid_name(grid),
                                   frames);
    }
    return NULL;
}

// The size that each frame would have in `grid`, or zeroes if they do not divide the image.
static mon_size frame_size_in(mon_frame_grid grid, mon_size size)
{
    grid.shape.cell = (mon_size){0};
    mon_size gaps = mon_frame_grid_size(grid);
    grid.shape.cell = (mon_size){1, 1};
    mon_size unit = mon_frame_grid_size(grid);
    grid.shape.cell = (mon_size){(size.width - gaps.width) / (unit.width - gaps.width),
                                 (size.height - gaps.height) / (unit.height - gaps.height)};
    mon_size frame = grid.shape.cell;
    bool divides = frame.width > 0 && frame.height > 0 &&
                   MON_MAX(frame.width, frame.height) <= MON_MAX_FRAME_SIDE &&
                   mon_frame_grid_is_exactly(grid, size);
    return divides ? frame : (mon_size){0};
}

static const char *as_other_scale(const mon_misfit *misfit)
{
    mon_size cell = misfit->asset->geometry.cell;
    for (size_t i = 0; !misfit->asset->source.framing.has_size && i < misfit->allowed->count; i++) {
        mon_size frame = frame_size_in(misfit->allowed->grids[i], misfit->size);
        int scale = frame.width / cell.width;
        if (scale >= 1 && scale <= MON_MAX_DOWNSCALE && frame.width == scale * cell.width &&
            frame.height == scale * cell.height)
            return mon_text_format(misfit->arena,
                                   "that size fits frames of %dx%d; set `downscale: %d` in "
                                   "`source`, or `frame_size` if they are at the cell's scale",
                                   frame.width, frame.height, scale);
    }
    return NULL;
}

static const char *other_frame_size(const mon_misfit *misfit)
{
    for (size_t i = 0; i < misfit->allowed->count; i++) {
        mon_size frame = frame_size_in(misfit->allowed->grids[i], misfit->size);
        // Any long image divides into slivers, which nobody meant for frames.
        bool sliver = misfit->file->frame == MON_ALL_FRAMES &&
                      MON_MAX(frame.width, frame.height) > 2 * MON_MIN(frame.width, frame.height);
        if (!frame.width || sliver)
            continue;
        const char *size =
            mon_text_format(misfit->arena, "{width: %d, height: %d}", frame.width, frame.height);
        const mon_framing *framing = &misfit->asset->source.framing;
        bool could_be_cell = !framing->has_size && !framing->has_origin &&
                             framing->downscale == 1 && !misfit->asset->open.cell &&
                             MON_MAX(frame.width, frame.height) <= MON_MAX_CELL_SIDE;
        return mon_text_format(
            misfit->arena,
            "frames of %dx%d; if all have that size, %sset `frame_size: %s` in `source`, and "
            "`origin` to the point that they stand on",
            frame.width, frame.height,
            could_be_cell
                ? mon_text_format(misfit->arena,
                                  "set `cell: %s` and its `pivot`; or, to keep the cell, ", size)
                : "",
            size);
    }
    return NULL;
}

static const char *other_gaps(const mon_misfit *misfit)
{
    for (size_t i = 0; misfit->file->frame == MON_ALL_FRAMES && i < misfit->allowed->count; i++) {
        mon_frame_grid grid = misfit->allowed->grids[i];
        for (int margin = 0; margin <= MAX_GUESSED_GAP; margin++) {
            for (int spacing = 0; spacing <= MAX_GUESSED_GAP; spacing++) {
                grid.margin = (mon_point){margin, margin};
                grid.spacing = (mon_point){spacing, spacing};
                if (mon_frame_grid_is_exactly(grid, misfit->size))
                    return mon_text_format(misfit->arena,
                                           "`margin: %d` and `spacing: %d` in `source`", margin,
                                           spacing);
            }
        }
    }
    return NULL;
}

// A border around each frame and a larger frame give the same size, so both may be offered.
static const char *as_other_frames(const mon_misfit *misfit)
{
    const char *gaps = other_gaps(misfit);
    const char *frames = other_frame_size(misfit);
    if (gaps && frames)
        return mon_text_format(misfit->arena, "that size fits %s, or else %s", gaps, frames);
    return gaps || frames
               ? mon_text_format(misfit->arena, "that size fits %s", gaps ? gaps : frames)
               : NULL;
}

// A region that is right one way was most likely mistyped the other way.
static const char *other_region(const mon_misfit *misfit)
{
    for (size_t i = 0; misfit->asset->source.framing.region.width && i < misfit->allowed->count;
         i++) {
        mon_frame_grid grid = misfit->allowed->grids[i];
        mon_size needed = mon_frame_grid_size(grid);
        if (mon_frame_grid_fits(grid, (mon_size){needed.width, misfit->size.height}))
            return mon_text_format(misfit->arena, "set the region's `width` to %d", needed.width);
        if (mon_frame_grid_fits(grid, (mon_size){misfit->size.width, needed.height}))
            return mon_text_format(misfit->arena, "set the region's `height` to %d", needed.height);
    }
    return NULL;
}

const char *mon_misfit_advice(const mon_misfit *misfit)
{
    const char *region = other_region(misfit);
    static const char *(*const readings[])(const mon_misfit *) = {
        as_other_layout, as_half,    as_other_rose,  as_other_scale,
        as_other_count,  as_wrapped, as_other_frames};
    for (size_t i = 0; i < MON_COUNT_OF(readings); i++) {
        const char *hint = readings[i](misfit);
        if (hint && region)
            return mon_text_format(misfit->arena, "%s; or, if the region is right, %s", region,
                                   hint);
        // The keys hold for every file of the clip, and this may be the only odd one.
        if (hint && misfit->file->direction != MON_DIRECTION_NONE)
            return mon_text_format(
                misfit->arena,
                "export it at the size that is needed; or, if all the clip's files are like it, %s",
                hint);
        if (hint)
            return hint;
    }
    if (region)
        return region;
    return "export it at the size that is needed, with no trimming, or describe it in `source` "
           "with `frame_size`, `margin`, `spacing`, `region` or `origin: file`";
}

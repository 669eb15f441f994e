#include "source/frame_layout.h"

#include "base/text.h"
#include "source/size_advice.h"

static mon_frame_grids allowed_grids(const mon_asset *asset, const mon_source_file *file)
{
    const mon_source *source = &asset->source;
    bool is_sheet = file->direction == MON_DIRECTION_NONE;
    mon_frame_grid wanted = {
        .shape = {.layout = source->layout,
                  .cell = source->framing.size,
                  .directions = is_sheet ? source->placement.labels.count : 1,
                  .frames = file->frame == MON_ALL_FRAMES ? asset->timeline.frames : 1},
        .by_columns = source->by_columns,
        .margin = source->framing.margin,
        .spacing = source->framing.spacing,
    };
    if (is_sheet && source->has_layout)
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

static const char *describe_sizes(mon_arena *arena, const mon_frame_grids *allowed)
{
    const char *sizes[MON_COUNT_OF(allowed->grids)];
    for (size_t i = 0; i < allowed->count; i++) {
        mon_size size = mon_frame_grid_size(allowed->grids[i]);
        sizes[i] = mon_text_format(arena, "%dx%d as a %s", size.width, size.height,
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

bool mon_frame_layout(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_size size, mon_frame_grid *grid,
                      mon_error *error)
{
    mon_frame_grids allowed = allowed_grids(asset, file);
    mon_frame_grids fits = best_fits(&allowed, size);
    *grid = fits.grids[0];
    if (fits.count > 0)
        return fits.count == 1 || fail_ambiguous(file, &fits, size, error);

    mon_arena arena = {0};
    mon_misfit misfit = {&arena, catalog, asset, file, &allowed, size};
    int drawn = mon_misfit_unnamed_directions(&misfit);
    mon_error_set(error, MON_ERROR_SOURCE, file->path, (mon_mark){0},
                  "the image is %dx%d, but %s needs %s%s", size.width, size.height, asset->id,
                  describe_need(&arena, file, &allowed),
                  drawn ? mon_text_format(&arena,
                                          "; it holds %d directions to mirror, and which they are "
                                          "is ambiguous",
                                          drawn)
                        : "");
    mon_error_set_hint(error, "%s", mon_misfit_advice(&misfit));
    mon_arena_free(&arena);
    return false;
}

// A plain image: one frame, a strip or a sheet. Its layout is told from its size.
#include "base/text.h"
#include "image/decode.h"
#include "source/reader.h"
#include "source/readers/size_advice.h"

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

// If `size` is wrong, the error says what it would fit.
static bool find_grid(mon_arena *arena, const mon_asset *asset, const mon_source_file *file,
                      mon_size size, mon_frame_grid *grid, mon_error *error)
{
    mon_frame_grids allowed = allowed_grids(asset, file);
    mon_frame_grids fits = best_fits(&allowed, size);
    *grid = fits.grids[0];
    if (fits.count > 0)
        return fits.count == 1 || fail_ambiguous(file, &fits, size, error);

    mon_misfit misfit = {arena, asset, file, &allowed, size};
    int drawn = mon_misfit_unnamed_directions(&misfit);
    mon_error_set(error, MON_ERROR_SOURCE, file->path, (mon_mark){0},
                  "the image is %dx%d, but %s needs %s%s", size.width, size.height, asset->id,
                  describe_need(arena, file, &allowed),
                  drawn ? mon_text_format(arena,
                                          "; it holds %d directions to mirror, and which they are "
                                          "is ambiguous",
                                          drawn)
                        : "");
    return MON_HINT(error, "%s", mon_misfit_advice(&misfit));
}

static bool read_image(mon_arena *arena, const mon_asset *asset, const mon_source_file *file,
                       mon_frame_set *set, mon_error *error)
{
    mon_frame_grid grid;
    if (!mon_image_decode(file->contents, file->path, &set->image, error) ||
        !find_grid(arena, asset, file, (mon_size){set->image.width, set->image.height}, &grid,
                   error))
        return false;
    const mon_placement *placement = &asset->source.placement;
    bool is_sheet = file->direction == MON_DIRECTION_NONE;
    for (int slot = 0; slot < grid.shape.directions; slot++)
        for (int i = 0; i < grid.shape.frames; i++)
            *MON_PUSH(arena, set->frames, set->count) =
                (mon_frame){.direction = is_sheet ? placement->faces[placement->labels.order[slot]]
                                                  : file->direction,
                            .number = file->frame == MON_ALL_FRAMES ? i : file->frame,
                            .area = mon_frame_grid_area(grid, slot, i),
                            .origin = asset->source.framing.origin};
    return true;
}

const mon_source_reader mon_image_reader = {.read = read_image};

#include "render/fit.h"

#include <math.h>

#include "base/decimal.h"
#include "base/median.h"
#include "base/text.h"
#include "render/model_line.h"

// A model that could be this many times larger in its cell was made in other units.
#define SPECK_GROWTH 20
// So was one that is this many times taller than its cell.
#define GIANT_RATIO 2
// A quarter of a pixel is too little to be opaque.
#define UNSEEN_PX 0.25
// With `cell: auto`, the art has this much room to be retouched in. Packing trims it.
#define SPARE_PX 2
// The default cell suits a creature of this share of its height.
#define USUAL_HEIGHT_SHARE (40.0 / 56)

static const char *const edge_names[MON_EDGE_COUNT] = {"left", "right", "top", "bottom"};

double mon_pose_height(const mon_model *model, double elevation_deg, const mon_pose *pose)
{
    double heights[MON_DIRECTION_COUNT];
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        mon_projection view = mon_projection_of(model, elevation_deg, 1, (mon_direction)d);
        mon_extent extent = mon_pose_extent(&view, pose);
        heights[d] = extent.to[MON_EDGE_TOP] + extent.to[MON_EDGE_BOTTOM];
    }
    return fmax(mon_median(heights, MON_DIRECTION_COUNT), 0);
}

// At one pixel to a unit, toward each edge.
typedef struct {
    double to[MON_EDGE_COUNT];
    int frames[MON_EDGE_COUNT]; // that go furthest
} clip_reach;

typedef mon_projection projector(const mon_model *, double, double, mon_direction);

// Widens `reach` to take in the clip.
static clip_reach widened(clip_reach reach, const mon_posed_species *posed, size_t clip,
                          projector *project)
{
    const mon_rose *rose = &posed->species->assets[clip].geometry.directions;
    for (int slot = 0; slot < rose->count; slot++) {
        mon_projection view = project(&posed->species->model, posed->catalog->camera.elevation_deg,
                                      1, rose->order[slot]);
        for (int frame = 0; frame < posed->clips[clip]->frame_count; frame++) {
            mon_extent extent = mon_pose_extent(&view, &posed->clips[clip]->frames[frame]);
            for (int edge = 0; edge < MON_EDGE_COUNT; edge++) {
                if (extent.to[edge] > reach.to[edge]) {
                    reach.to[edge] = extent.to[edge];
                    reach.frames[edge] = frame;
                }
            }
        }
    }
    return reach;
}

static clip_reach reach_of(const mon_posed_species *posed, size_t clip)
{
    return widened((clip_reach){0}, posed, clip, mon_projection_of);
}

// The least cell that has `blank_px` around the outline. It may be past the limit, but is an int.
static mon_geometry cell_for(const mon_model *model, const clip_reach *reach, double px_per_unit,
                             int blank_px)
{
    int room[MON_EDGE_COUNT];
    for (int edge = 0; edge < MON_EDGE_COUNT; edge++)
        room[edge] = (int)fmin(ceil(reach->to[edge] * px_per_unit - UNSEEN_PX), 1e8) +
                     model->outline + blank_px;
    int half = MON_MAX(room[MON_EDGE_LEFT], room[MON_EDGE_RIGHT]);
    return (mon_geometry){.cell = {2 * half, room[MON_EDGE_TOP] + room[MON_EDGE_BOTTOM]},
                          .pivot = {half, room[MON_EDGE_TOP]}};
}

typedef struct {
    double growth; // how much larger the model could be and still keep inside that edge
    const mon_asset *asset;
    int frame, edge;
    clip_reach of_all;
} tightest_fit;

// Of the clips that have a cell of a set size.
static tightest_fit tightest(const mon_posed_species *posed, bool only_wanted)
{
    tightest_fit worst = {.growth = INFINITY};
    double margin = 1 + posed->species->model.outline - UNSEEN_PX;
    for (size_t i = 0; i < posed->species->asset_count; i++) {
        const mon_asset *asset = &posed->species->assets[i];
        if (asset->open.cell || !posed->clips[i] || (only_wanted && !posed->wanted[i]))
            continue;
        mon_size cell = asset->geometry.cell;
        mon_point pivot = asset->geometry.pivot;
        const int rooms[] = {pivot.x, cell.width - pivot.x, pivot.y, cell.height - pivot.y};
        clip_reach reach = reach_of(posed, i);
        for (int edge = 0; edge < MON_EDGE_COUNT; edge++) {
            worst.of_all.to[edge] = fmax(worst.of_all.to[edge], reach.to[edge]);
            double reach_px = reach.to[edge] * posed->px_per_unit;
            double growth = reach_px > 0 ? fmax(rooms[edge] - margin, 0) / reach_px : INFINITY;
            if (growth < worst.growth)
                worst = (tightest_fit){growth, asset, reach.frames[edge], edge, worst.of_all};
        }
    }
    return worst;
}

static bool suits(const tightest_fit *found)
{
    return !found->asset || (found->growth >= 1 && found->growth < SPECK_GROWTH);
}

static double standing_height(const mon_posed_species *posed)
{
    const mon_posed_clip *clip = posed->clips[posed->species->reference - posed->species->assets];
    return mon_pose_height(&posed->species->model, posed->catalog->camera.elevation_deg,
                           clip ? clip->frames : &posed->poses->rest);
}

static double px_per_unit_at(const mon_posed_species *posed, int height_px)
{
    return (height_px - 2 * posed->species->model.outline) / standing_height(posed);
}

// The model with its size times `growth`, rounded down.
static mon_model grown(mon_model model, double growth)
{
    int outline_px = 2 * model.outline;
    double unit = mon_decimal_unit(model.scale * growth, 3);
    if (model.height_px)
        model.height_px = outline_px + (int)((model.height_px - outline_px) * growth);
    else
        model.scale = floor(model.scale * growth / unit) * unit;
    return model;
}

// The settings that keep the model's size or, if that is absurd, give it a usual one.
static const char *larger_cell(mon_arena *arena, const mon_posed_species *posed,
                               const tightest_fit *worst)
{
    const mon_model *model = &posed->species->model;
    double px_per_unit = posed->px_per_unit;
    double height_px = standing_height(posed) * px_per_unit;
    int cell_height = worst->asset->geometry.cell.height;
    int usual = MON_MAX((int)lround(cell_height * USUAL_HEIGHT_SHARE), MON_LEAST_HEIGHT_PX);
    const char *resize = "";
    if (!model->height_px && height_px > 0 &&
        (worst->growth >= 1 || height_px > GIANT_RATIO * cell_height)) {
        px_per_unit = px_per_unit_at(posed, usual);
        resize = mon_text_format(arena,
                                 "it stands %.*f px tall, so give `model` `height_px: %d` "
                                 "in place of `scale`, and ",
                                 height_px < 10 ? 2 : 0, height_px, usual);
    }
    mon_geometry fits = cell_for(model, &worst->of_all, px_per_unit, 1);
    return mon_text_format(arena,
                           "%sgive the species `cell: auto`, or `cell: {width: %d, height: %d}` "
                           "and `pivot: {x: %d, y: %d}`",
                           resize, fits.cell.width, fits.cell.height, fits.pivot.x, fits.pivot.y);
}

static bool travels(const mon_posed_species *posed, const tightest_fit *worst)
{
    const double *travel = posed->clips[worst->asset - posed->species->assets]->travel;
    return !posed->species->model.in_place && worst->asset->timeline.loop &&
           hypot(travel[0], travel[1]) * posed->px_per_unit > 1;
}

static bool refuse(mon_arena *arena, const mon_posed_species *posed, const tightest_fit *worst,
                   mon_error *error)
{
    const mon_model *model = &posed->species->model;
    mon_model resized = grown(*model, fmax(worst->growth, 1e-30));
    bool can_resize = worst->growth > 0 && resized.scale >= 1e-6 &&
                      (!model->height_px || resized.height_px >= MON_LEAST_HEIGHT_PX);
    const char *size = model->height_px ? mon_text_format(arena, "height_px: %d", resized.height_px)
                                        : mon_text_format(arena, "scale: %g", resized.scale);
    if (worst->growth >= 1)
        mon_error_set(error, MON_ERROR_BLENDER, model->path, (mon_mark){0},
                      "the model is a speck in the cell; it would fill the cell at `%s`", size);
    else
        mon_error_set(
            error, MON_ERROR_BLENDER, model->path, (mon_mark){0},
            "the model does not fit the cell: frame %d of %s crosses the cell's %s edge%s",
            worst->frame, worst->asset->clip->name, edge_names[worst->edge],
            can_resize ? mon_text_format(arena, "; it would fit at `%s`", size) : "");
    return MON_HINT(
        error, "%s%s%s%s",
        travels(posed, worst)
            ? "the model moves across the floor in this clip, so set `in_place: true`; or "
            : "",
        larger_cell(arena, posed, worst), can_resize ? "; or keep the cell, and write " : "",
        can_resize ? mon_model_line(arena, posed->catalog, posed->species, &resized, NULL) : "");
}

static bool check_set_cells(mon_arena *arena, const mon_posed_species *posed, mon_error *error)
{
    tightest_fit worst = tightest(posed, true);
    if (suits(&worst))
        return true;
    // The wanted clips may merely have larger cells than the rest.
    worst = tightest(posed, false);
    return suits(&worst) || refuse(arena, posed, &worst, error);
}

static bool find_canvas(const mon_posed_species *posed, size_t clip, mon_error *error)
{
    mon_asset asset = posed->species->assets[clip];
    const mon_model *model = &posed->species->model;
    // With room for a shadow, so that adding one leaves the colour as it is.
    clip_reach reach = widened(reach_of(posed, clip), posed, clip, mon_shadow_projection);
    mon_geometry canvas = cell_for(model, &reach, posed->px_per_unit, SPARE_PX);
    canvas.directions = asset.geometry.directions;
    asset.geometry = posed->canvases[clip] = canvas;
    asset.layout = MON_LAYOUT_GRID; // `output.max_side` binds the cell, and not this larger canvas
    double height_px = standing_height(posed) * posed->px_per_unit;
    if (!model->height_px && height_px < 2)
        return MON_FAIL(error, MON_ERROR_BLENDER, model->path,
                        "the model is a speck: it stands %.2g px tall", height_px) ||
               MON_HINT(error, "give `model` a `height_px`, such as 40, in place of `scale`");
    bool is_possible =
        MON_MAX(canvas.cell.width, canvas.cell.height) <= MON_MAX_CELL_SIDE
            ? mon_asset_check_size(&asset, posed->catalog->path, error)
            : MON_FAIL(error, MON_ERROR_LIMIT, model->path,
                       "`cell: auto` needs %dx%d for %s, past the limit of %d a side",
                       canvas.cell.width, canvas.cell.height, asset.id, MON_MAX_CELL_SIDE);
    return is_possible ||
           MON_HINT(error,
                    "the model stands %.0f px tall; set its height with `height_px`, keep it on "
                    "the spot with `in_place`, or say where it stands with `origin`",
                    height_px);
}

bool mon_fit(mon_arena *arena, mon_posed_species *posed, mon_error *error)
{
    const mon_species *species = posed->species;
    const mon_model *model = &species->model;
    if (model->height_px && !(standing_height(posed) > 0))
        return MON_FAIL(error, MON_ERROR_BLENDER, model->path,
                        "the model has no height in the first frame of %s",
                        species->reference->clip->name) ||
               MON_HINT(error, "set `reference: true` on a clip in which the model stands upright");
    posed->px_per_unit = model->height_px ? px_per_unit_at(posed, model->height_px)
                                          : model->scale * posed->catalog->camera.pixels_per_meter;
    posed->canvases = MON_NEW(arena, mon_geometry, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++) {
        posed->canvases[i] = species->assets[i].geometry;
        const mon_framing *recorded = &species->assets[i].source.framing;
        if (posed->keeps_color[i] && species->assets[i].open.cell) {
            posed->canvases[i].cell = recorded->size;
            posed->canvases[i].pivot = recorded->origin;
        }
        if (posed->wanted[i] && species->assets[i].open.cell && !find_canvas(posed, i, error))
            return false;
    }
    return check_set_cells(arena, posed, error);
}

mon_sheet_shape mon_art_shape(const mon_posed_species *posed, size_t clip)
{
    const mon_asset *asset = &posed->species->assets[clip];
    return (mon_sheet_shape){asset->source.has_layout ? asset->source.layout : MON_LAYOUT_GRID,
                             posed->canvases[clip].cell, asset->geometry.directions.count,
                             .frames = asset->timeline.frames};
}

#include <limits.h>
#include <math.h>

#include "validate/blemish_report.h"
#include "validate/cell_tally.h"
#include "validate/check.h"

enum { CLEARANCE };

// A disc that has lost a tenth of its width ends in a run of 0.7 times the root of its area.
#define CUT_RUN 0.67
// With one or two directions the frame may be fitted to a side view, whose back can be straight.
// This is about what a disc shows that has lost a sixth.
#define CUT_RUN_OF_FEW_VIEWS 0.9
// Rounding to pixels gives a small disc a run this long, with nothing cut off.
#define ROUND_RUN_PX 7

static const mon_gauge flat_run = {"flat side on the frame's edge", " px", MON_AT_MOST};
static const mon_gauge outline_gap = {"gap in the outline at the frame edge", " px", MON_AT_MOST};

typedef struct {
    int pixels;
    const char *edge;
    const char *away;
} gap;

static gap narrowest_gap(mon_rect bounds, mon_size cell)
{
    const gap gaps[] = {
        {bounds.x, "left", "right"},
        {cell.width - bounds.x - bounds.width, "right", "left"},
        {bounds.y, "top", "down"},
        {cell.height - bounds.y - bounds.height, "bottom", "up"},
    };
    gap narrowest = gaps[0];
    for (size_t i = 1; i < MON_COUNT_OF(gaps); i++)
        if (gaps[i].pixels < narrowest.pixels)
            narrowest = gaps[i];
    return narrowest;
}

// A region that is out of place cuts most frames. This is the start of a hint, or "".
static const char *region_advice(const mon_asset *asset, const mon_cell_tally *faulty)
{
    bool most = 2 * faulty->count > asset->geometry.directions.count * asset->timeline.frames;
    return most && asset->source.framing.region.width
               ? "check the `x` and `y` of `region`; if they are right, "
               : "";
}

static void check_cell_edges(mon_check *check, const mon_asset *asset, const mon_profile *profile)
{
    mon_cell_tally close = {0};
    gap worst = {.pixels = INT_MAX};
    mon_direction worst_direction = MON_DIRECTION_NONE;
    int worst_frame = MON_NO_FRAME;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        for (int frame = 0; frame < profile->frames; frame++) {
            const mon_mask_stats *stats = mon_profile_stats(profile, direction, frame);
            if (!stats->area)
                continue;
            gap here =
                narrowest_gap(mon_unreported_bounds(check, asset, direction, frame), profile->cell);
            if (here.pixels < mon_check_limit(check, asset, CLEARANCE))
                mon_cell_tally_add(&close, direction, frame);
            if (here.pixels < worst.pixels) {
                worst = here;
                worst_direction = direction;
                worst_frame = frame;
            }
        }
    }
    if (!worst.edge)
        return;
    mon_measure measure = mon_check_measure(check, asset, CLEARANCE, worst.pixels);
    if (!measure.failed)
        return;

    const char *others = "";
    if (close.count > 1)
        others = mon_text_format(check->scratch, "; %d cells are too close: %s", close.count,
                                 mon_cell_tally_describe(check->scratch, &close, profile));
    mon_finding *finding =
        mon_check_report(check, asset, "the silhouette %s the %s edge of its cell%s%s",
                         worst.pixels ? "nears" : "touches", worst.edge,
                         worst.pixels ? "" : " and may be cut off", others);
    finding->direction = worst_direction;
    finding->frame = worst_frame;
    finding->measure = measure;
    const mon_mask_stats *stats = mon_profile_stats(profile, worst_direction, worst_frame);
    finding->hint =
        stats->area == profile->cell.width * profile->cell.height
            ? "the whole cell is opaque: export the art with a transparent background, or hide its "
              "background layer"
            : MON_SAY(
                  check,
                  "%sbring that part of the pose %s, scale the creature down, or enlarge `cell`",
                  region_advice(asset, &close), worst.away);
}

// The largest frame gives the creature's size, as others may hold only a part of it.
static double longest_whole_run(const mon_profile *profile, mon_direction direction)
{
    int area = 0;
    for (int frame = 0; frame < profile->frames; frame++)
        area = MON_MAX(area, mon_profile_stats(profile, direction, frame)->area);
    double share = profile->directions.count > 2 ? CUT_RUN : CUT_RUN_OF_FEW_VIEWS;
    return fmax(ROUND_RUN_PX, floor(share * sqrt(area)));
}

typedef struct {
    mon_direction direction;
    int frame;
    mon_frame_edge edge;
    double value, limit;
} contact;

static void report_cut(mon_check *check, const mon_asset *asset, const contact *worst,
                       mon_measure measure, const mon_cell_tally *cut)
{
    static const char *const edges[MON_FRAME_EDGES] = {"left", "right", "top"};
    const mon_profile *profile = mon_check_profile(check, asset);
    const char *others = "";
    if (cut->count > 1)
        others = mon_text_format(check->scratch, "; %d frames look cut: %s", cut->count,
                                 mon_cell_tally_describe(check->scratch, cut, profile));
    mon_finding *finding =
        mon_check_report(check, asset, "the art looks cut off at the %s edge of its source frame%s",
                         edges[worst->edge], others);
    mon_finding_soften(finding);
    finding->check = "cut";
    finding->direction = worst->direction;
    finding->frame = worst->frame;
    finding->measure = measure;
    finding->hint =
        mon_fills_frame(asset, mon_profile_stats(profile, worst->direction, worst->frame))
            ? "the whole frame is opaque: export the art with a transparent background, or hide "
              "its background layer"
            : MON_SAY(check,
                      "%sexport the art on a larger canvas, or check `source.frame_size`; a larger "
                      "`cell` does not bring back what is missing",
                      region_advice(asset, cut));
}

// An outline settles it: a cut breaks it, however thin the limb, and a flat side that was drawn so
// does not. Without one, only the length of the run tells.
static void check_frame_edges(mon_check *check, const mon_asset *asset, const mon_profile *profile)
{
    bool outlined = profile->contacts.outlined;
    const mon_edge_contact *cell = profile->contacts.of_cell;
    mon_cell_tally cut = {0};
    contact worst = {.limit = 1};
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        double limit = outlined ? 1 : longest_whole_run(profile, direction);
        for (int frame = 0; frame < profile->frames; frame++, cell++) {
            const uint16_t *lengths = outlined ? cell->bare_px : cell->run_px;
            mon_frame_edge edge = MON_FRAME_LEFT;
            for (mon_frame_edge other = edge; other < MON_FRAME_EDGES; other++)
                edge = lengths[other] > lengths[edge] ? other : edge;
            if (lengths[edge] > limit)
                mon_cell_tally_add(&cut, direction, frame);
            if (lengths[edge] / limit > worst.value / worst.limit)
                worst = (contact){direction, frame, edge, lengths[edge], limit};
        }
    }
    mon_measure measure = mon_check_measure_to(check, asset, outlined ? &outline_gap : &flat_run,
                                               worst.value, worst.limit);
    if (measure.failed)
        report_cut(check, asset, &worst, measure, &cut);
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    check_cell_edges(check, asset, profile);
    if (profile->contacts.of_cell)
        check_frame_edges(check, asset, profile);
}

const mon_rule mon_rule_edge_clearance = {
    // One blank pixel proves that nothing was cut off in a cell of any size, so it does not scale.
    .schema = {"edge-clearance", MON_ERROR,
               .limits = {[CLEARANCE] = {"limit", 1, 0, MON_MAX_CELL_SIDE, 0}}},
    .gauges = {[CLEARANCE] = {"clearance", " px", MON_AT_LEAST}},
    .summary = "No silhouette touches the edge of its cell",
    .measures = "Counts the blank pixels between the silhouette and the nearest edge of its cell. "
                "Every cell needs at least `limit`. If the source frames are smaller than the "
                "cell, the rule also warns of art that looks cut off at a frame's top or sides.",
    .matters = "Art that reaches the edge was probably cut off, which leaves a weapon or a limb "
               "with a flat end. With texture filtering, it also bleeds into the next cell.",
    .mending = "Redraw the pose further from the edge, scale the creature down, or enlarge `cell` "
               "and move `pivot` to match. If the whole cell is opaque, export the art with a "
               "transparent background.",
    .check_clip = check_clip,
};

#include "base/text.h"
#include "os/path.h"
#include "review/report/art.h"
#include "review/report/report.h"
#include "validate/diagnose/diagnosis.h"
#include "validate/formats/json.h"
#include "validate/formats/text.h"
#include "validate/rules/palette.h"

static void add_point(cJSON *parent, const char *key, mon_point point)
{
    cJSON *item = mon_json_add_object(parent, key);
    mon_json_add_number(item, "x", point.x);
    mon_json_add_number(item, "y", point.y);
}

static void add_geometry(cJSON *item, const mon_asset *asset)
{
    cJSON *cell = mon_json_add_object(item, "cell");
    mon_json_add_number(cell, "width", asset->geometry.cell.width);
    mon_json_add_number(cell, "height", asset->geometry.cell.height);
    add_point(cell, "pivot", asset->geometry.pivot);
    mon_rose_add_json(item, "directions", &asset->geometry.directions);
    mon_json_add_number(item, "threshold", asset->alpha_threshold);
}

// Appends a list of numbers, or null.
static void add_tuple(cJSON *list, bool present, const double *numbers, size_t count)
{
    cJSON *item = present ? mon_json_add_array(list, NULL) : mon_json_add_text(list, NULL, NULL);
    for (size_t i = 0; present && i < count; i++)
        mon_json_add_number(item, NULL, numbers[i]);
}

static cJSON *add_track(cJSON *list, const char *name)
{
    cJSON *item = mon_json_add_object(list, NULL);
    mon_json_add_text(item, "name", name);
    return mon_json_add_array(item, "cells");
}

static void add_tracks(cJSON *item, const mon_asset *asset, const mon_report_extras *found)
{
    const mon_tracks *tracks = &found->tracks;
    int count = mon_sheet_cell_count(mon_asset_shape(asset));
    cJSON *points = mon_json_add_array(item, "points");
    for (size_t i = 0; i < tracks->point_count; i++) {
        cJSON *cells = add_track(points, tracks->points[i].name);
        const mon_frame_point *all = tracks->points[i].points;
        for (const mon_frame_point *point = all; point < all + count; point++)
            add_tuple(cells, point->present, (double[]){point->x, point->y}, 2);
    }
    cJSON *boxes = mon_json_add_array(item, "boxes");
    for (size_t i = 1; i < tracks->box_count; i++) { // the first is the body
        cJSON *cells = add_track(boxes, tracks->boxes[i].name);
        const mon_rect *all = tracks->boxes[i].boxes;
        for (const mon_rect *box = all; box < all + count; box++)
            add_tuple(cells, box->width > 0, (double[]){box->x, box->y, box->width, box->height},
                      4);
    }
    if (found->track_trouble)
        mon_json_add_text(item, "track_trouble", found->track_trouble);
}

static void add_clip(cJSON *clips, const mon_asset *asset, const mon_report_content *content)
{
    cJSON *item = mon_json_add_object(clips, NULL);
    mon_json_add_text(item, "id", asset->id);
    mon_json_add_text(item, "name", asset->clip->name);
    mon_json_add_number(item, "frames", asset->timeline.frames);
    mon_json_add_number(item, "fps", asset->timeline.fps);
    mon_json_add_bool(item, "loop", asset->timeline.loop);
    mon_timeline_add_durations(&asset->timeline, item, "durations_ms");
    mon_timeline_add_events(&asset->timeline, item, "events");
    mon_json_add_bool(item, "grounded", asset->grounded);
    add_geometry(item, asset);
    mon_json_add_number(item, "shift_step",
                        mon_scaled_px(content->profiles[asset->index].scale, 1));
    const mon_report_extras *extras = &content->extras[asset->index];
    add_tracks(item, asset, extras);
    mon_report_describe_art(item, asset, extras->pass_troubles);
}

// A species has one finding at most, but the matrix shows each of its pairs.
static void add_accepted_twins(cJSON *item, const mon_asset *reference,
                               const mon_report_content *content)
{
    cJSON *twins = mon_json_add_array(item, "accepted_twins");
    const mon_acceptance_list *list = &content->acceptances->of_asset[reference->index];
    for (size_t i = 0; i < list->count; i++) {
        const mon_acceptance *one = list->items[i];
        if (one->twin && one->twin != reference && one->twin == one->twin->species->reference &&
            mon_acceptance_holds(one, content->profiles))
            mon_json_add_text(twins, NULL, one->twin->species->name);
    }
}

static void add_species(cJSON *list, const mon_species *species, bool is_subject,
                        const mon_report_content *content)
{
    cJSON *item = mon_json_add_object(list, NULL);
    mon_json_add_text(item, "name", species->name);
    mon_json_add_bool(item, "subject", is_subject);
    mon_json_add_text(item, "original", species->original->name);
    mon_json_add_text(item, "reference", species->reference->id);
    mon_json_add_bool(item, "flying", species->flying);
    for (int i = 0; i < MON_RULE_MAX_LIMITS && mon_rule_silhouette_iou.schema.limits[i].key; i++)
        mon_json_add_number(item, mon_rule_silhouette_iou.schema.limits[i].key,
                            mon_asset_limit(species->reference, MON_RULE_SILHOUETTE_IOU, i, 1));
    add_accepted_twins(item, species->reference, content);
    cJSON *clips = mon_json_add_array(item, "clips");
    for (size_t i = 0; i < species->asset_count; i++)
        if (is_subject || &species->assets[i] == species->reference)
            add_clip(clips, &species->assets[i], content);
}

// For each view that has the same pixels as another, the first such other.
static void add_copies(cJSON *item, const mon_profile *profile)
{
    cJSON *copies = mon_json_add_object(item, "copies");
    const mon_rose *rose = &profile->directions;
    for (const mon_direction *view = rose->order; view < rose->order + rose->count; view++) {
        for (const mon_direction *other = rose->order; other < rose->order + rose->count; other++) {
            if (other != view && profile->view_hashes[*view] == profile->view_hashes[*other]) {
                mon_json_add_text(copies, mon_direction_names[*view], mon_direction_names[*other]);
                break;
            }
        }
    }
}

// As 0xRRGGBB. Each stands for the colours that colour_census.h counts with it.
static void add_strays(cJSON *item, const mon_asset *asset, const mon_profile *profile)
{
    mon_arena scratch = {0};
    mon_colour_census strays = mon_colours_off_palette(&scratch, asset, profile);
    cJSON *list = mon_json_add_array(item, "strays");
    for (uint32_t i = 0; i < strays.count; i++) {
        mon_rgba colour = strays.items[i].colour;
        mon_json_add_number(list, NULL, colour.r << 16 | colour.g << 8 | colour.b);
    }
    mon_arena_free(&scratch);
}

// The catalog's lines, and what they would do to each view.
static void add_fix(cJSON *item, const mon_finding *finding)
{
    const mon_fix *fix = &finding->fix;
    mon_buffer lines = {0};
    mon_fix_write(fix, finding->asset, "", &lines);
    mon_json_add_text(item, "lines", lines.data);
    mon_buffer_free(&lines);
    mon_json_add_text(item, "doubt", mon_fix_doubt(fix));
    cJSON *faces = mon_json_add_object(item, "faces");
    cJSON *moves = mon_json_add_object(item, "moves");
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (fix->reorders && fix->order.view_at[d] != d)
            mon_json_add_text(faces, mon_direction_names[fix->order.view_at[d]],
                              mon_direction_names[d]);
        if (fix->moves_of[d].x || fix->moves_of[d].y)
            add_point(moves, mon_direction_names[d], fix->moves_of[d]);
    }
}

// Whether it measures what that gauge of its rule does. A finding from the cache has a copy.
static bool has_gauge(const mon_finding *finding, int gauge)
{
    return finding->measure.gauge && mon_text_equal(finding->measure.gauge->name,
                                                    mon_rules[finding->rule]->gauges[gauge].name);
}

// Adds what the page needs to a finding as `--format json` has it.
static void extend_finding(cJSON *item, const mon_finding *finding,
                           const mon_report_content *content)
{
    mon_arena scratch = {0};
    const mon_measure *measure = &finding->measure;
    // From the catalog's folder, so that the page is the same wherever it was made.
    cJSON_DeleteItemFromObjectCaseSensitive(item, "file");
    mon_json_add_text(item, "file",
                      mon_path_relative(&scratch, content->catalog->folder, finding->file));
    if (measure->gauge)
        mon_json_add_text(item, "measure",
                          mon_text_format(&scratch, "%s: %g%s; limit: %s", measure->gauge->name,
                                          measure->value, measure->gauge->unit,
                                          mon_format_limit(&scratch, measure)));
    if (finding->twin) {
        mon_json_add_text(item, "twin", finding->twin->name);
        mon_json_add_bool(item, "resized", !has_gauge(finding, 0) && !has_gauge(finding, 1));
    }
    if (finding->rule == MON_RULE_MIRROR_PAIRS)
        mon_json_add_bool(item, "lopsided", has_gauge(finding, MON_MIRROR_LIKENESS));
    if (finding->rule == MON_RULE_EDGE_CLEARANCE)
        mon_json_add_bool(item, "cut", measure->gauge && !has_gauge(finding, 0));
    if (finding->rule == MON_RULE_PALETTE)
        add_strays(item, finding->asset, &content->profiles[finding->asset->index]);
    if (finding->rule == MON_RULE_DUPLICATE_DIRECTION)
        add_copies(item, &content->profiles[finding->asset->index]);
    if (mon_fix_exists(&finding->fix))
        add_fix(item, finding);
    mon_arena_free(&scratch);
}

cJSON *mon_report_data(const mon_report_content *content)
{
    cJSON *data = mon_json_new();
    mon_format_json(data, content->findings);
    cJSON *item = cJSON_GetObjectItemCaseSensitive(data, "findings")->child;
    for (size_t i = 0; item; item = item->next, i++)
        extend_finding(item, content->findings->items[i], content);
    item = cJSON_GetObjectItemCaseSensitive(data, "accepted")->child;
    for (size_t i = 0; item; item = item->next, i++)
        extend_finding(item, content->findings->accepted[i], content);
    mon_report_add_matrix(data, content);
    cJSON *species = mon_json_add_array(data, "species");
    for (size_t i = 0; i < content->species_count; i++)
        add_species(species, content->species[i], i < content->subject_count, content);
    mon_json_add_number(data, "species_in_catalog", (double)content->catalog->species_count);
    mon_json_add_text(data, "catalog", mon_path_name(content->catalog->path));
    return data;
}

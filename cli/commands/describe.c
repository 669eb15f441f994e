#include "asset_facts.h"
#include "base/text.h"
#include "catalog/selection.h"
#include "emit/header/names.h"
#include "model_facts.h"
#include "project/check/run.h"
#include "project/settle.h"
#include "source/find/files.h"
#include "steps.h"
#include "validate/formats/text.h"

// The box that holds all of a direction's frames, and their smallest and largest areas.
typedef struct {
    mon_point first, last;
    int min_area, max_area;
} extent;

static extent extent_of(const mon_profile *profile, mon_direction direction)
{
    extent all = {{profile->cell.width, profile->cell.height},
                  {-1, -1},
                  profile->cell.width * profile->cell.height,
                  0};
    for (int frame = 0; frame < profile->frames; frame++) {
        const mon_mask_stats *stats = mon_profile_stats(profile, direction, frame);
        all.min_area = MON_MIN(all.min_area, stats->area);
        all.max_area = MON_MAX(all.max_area, stats->area);
        if (!stats->area)
            continue;
        mon_rect box = mon_profile_drawn_bounds(profile, direction, frame);
        all.first = (mon_point){MON_MIN(all.first.x, box.x), MON_MIN(all.first.y, box.y)};
        all.last = (mon_point){MON_MAX(all.last.x, box.x + box.width - 1),
                               MON_MAX(all.last.y, box.y + box.height - 1)};
    }
    return all;
}

static void show_names(mon_arena *arena, const char *label, mon_listing list, mon_buffer *text)
{
    if (list.count)
        mon_buffer_printf(text, "  %-9s %s\n", label,
                          mon_text_join(arena, list.names, list.count, ", "));
}

static void show_facts(mon_project *project, const mon_asset *asset, const mon_source_files *source,
                       mon_buffer *text)
{
    const mon_catalog *catalog = &project->catalog;
    mon_arena *arena = &project->arena;
    mon_size size = project->profiles[asset->index].sheet_size;
    mon_buffer_printf(text, "%s\n  constant  %s\n", asset->id,
                      mon_header_constant(arena, catalog, asset));
    mon_buffer_printf(text, "  source    %s", mon_text_printable(arena, source->files[0].path));
    if (source->count > 1)
        mon_buffer_printf(text, " and %zu more", source->count - 1);
    mon_buffer_printf(text, "\n  sheet     %s, a %s of %dx%d\n",
                      mon_text_printable(arena, asset->sheet_path), mon_layout_noun(asset->layout),
                      size.width, size.height);
    if (asset->layout == MON_LAYOUT_WRAP)
        mon_buffer_printf(text, "  columns   %d\n", mon_sheet_columns(mon_asset_shape(asset)));
    mon_buffer_printf(text, "  cell      %dx%d, pivot %d,%d\n", asset->geometry.cell.width,
                      asset->geometry.cell.height, asset->geometry.pivot.x,
                      asset->geometry.pivot.y);
    mon_buffer_printf(text, "  timing    %d frame%s at %g fps, %.3g s, %s\n",
                      asset->timeline.frames, mon_plural((size_t)asset->timeline.frames),
                      asset->timeline.fps, asset->timeline.frames / asset->timeline.fps,
                      asset->timeline.loop ? "loops" : "plays once");
    if (asset->timeline.durations_ms)
        mon_buffer_printf(text, "  durations %s ms\n",
                          mon_timeline_durations_text(arena, &asset->timeline));
    if (asset->timeline.event_count)
        mon_buffer_printf(text, "  events    %s\n",
                          mon_timeline_events_text(arena, &asset->timeline));
    show_names(arena, "points", cli_point_names(arena, asset), text);
    show_names(arena, "passes", cli_pass_names(arena, asset), text);
    const char *stance = asset->grounded ? "grounded" : "not grounded";
    mon_buffer_printf(text, "  stance    %s\n", asset->species->flying ? "flying" : stance);
    const mon_asset *reference = asset->species->reference;
    mon_buffer_printf(text, "  reference %s%s\n", reference->clip->name,
                      reference == asset ? " (this clip)" : "");
}

static void show_extents(mon_arena *arena, const mon_profile *profile, mon_buffer *text)
{
    mon_buffer_puts(text, "\n  DIRECTION  COLUMNS     ROWS        PIXELS A FRAME\n");
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        extent all = extent_of(profile, direction);
        mon_buffer_printf(text, "  %-9s  ", mon_direction_names[direction]);
        if (all.max_area)
            mon_buffer_printf(text, "%-11s %-11s %d to %d\n",
                              mon_text_format(arena, "%2d to %d", all.first.x, all.last.x),
                              mon_text_format(arena, "%2d to %d", all.first.y, all.last.y),
                              all.min_area, all.max_area);
        else
            mon_buffer_puts(text, "empty\n");
    }
}

static const char *result_of(const mon_findings *findings, const mon_measure *measure)
{
    if (!measure->failed)
        return "ok";
    for (size_t i = 0; i < findings->accepted_count; i++)
        if (findings->accepted[i]->measure.gauge == measure->gauge)
            return "accepted";
    return "FAILS";
}

static void show_measures(mon_findings *findings, mon_buffer *text)
{
    static const char row[] = "  %-19s  %-36s  %-10s  %-17s  %s\n";
    mon_buffer_puts(text, "\n");
    mon_buffer_printf(text, row, "RULE", "MEASURE", "VALUE", "LIMIT", "RESULT");
    for (const mon_measure *m = findings->measures;
         m < findings->measures + findings->measure_count; m++)
        mon_buffer_printf(text, row, mon_rules[m->rule]->schema.id, m->gauge->name,
                          mon_text_format(&findings->arena, "%g%s", m->value, m->gauge->unit),
                          mon_format_limit(&findings->arena, m), result_of(findings, m));
    if (findings->count || findings->accepted_count || findings->skip_count)
        mon_buffer_puts(text, "\n");
}

static void add_details(cJSON *document, const mon_source_files *source,
                        const mon_findings *findings)
{
    cJSON *sources = mon_json_add_array(document, "sources");
    for (size_t i = 0; i < source->count; i++)
        mon_json_add_text(sources, NULL, source->files[i].path);
    cJSON *measures = mon_json_add_array(document, "measures");
    for (size_t i = 0; i < findings->measure_count; i++) {
        const mon_measure *measure = &findings->measures[i];
        cJSON *item = mon_json_add_object(measures, NULL);
        mon_json_add_text(item, "rule", mon_rules[measure->rule]->schema.id);
        mon_json_add_text(item, "name", measure->gauge->name);
        mon_json_add_number(item, "value", measure->value);
        mon_json_add_number(item, "limit", measure->limit);
        mon_json_add_bool(item, "ok", !measure->failed);
    }
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    if (!arguments->needs_project)
        return cli_describe_model_file(arguments, &project->arena, console, error);
    const mon_catalog *catalog = &project->catalog;
    const mon_asset *asset = NULL;
    mon_source_files source;
    mon_findings findings = {0};
    if (!mon_select_id(catalog, arguments->operands[0], &asset, error) ||
        !mon_settle_from_art(project, (mon_selection){asset, 1}, error) ||
        !mon_source_find(&project->arena, project->store, catalog, asset, &source, error) ||
        !mon_check_sources(project, (mon_selection){asset, 1}, &findings, error))
        return false;

    if (console->json) {
        cli_add_asset(console->json, catalog, asset);
        add_details(console->json, &source, &findings);
        cli_show_model_of(arguments, project, asset, console);
    } else {
        show_facts(project, asset, &source, &console->text);
        cli_show_model_of(arguments, project, asset, console);
        show_extents(&project->arena, &project->profiles[asset->index], &console->text);
        show_measures(&findings, &console->text);
    }
    console->verbose = true; // one asset has few accepted findings
    cli_show_findings(&findings, console);
    mon_findings_free(&findings);
    return true;
}

const cli_command cli_describe = {
    .name = "describe",
    .operands = "ID|MODEL",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_BLENDER),
    .takes_model_file = true,
    .summary = "show an asset's settings and measurements, or what a model holds",
    .description =
        "Shows an asset's settings, where its pixels lie in the cell, and what each rule\n"
        "measured beside the rule's limit. It reads the source art, so you need not run\n"
        "`sync` first. Findings do not make it fail.\n"
        "\n"
        "Given the file of a 3D model, it lists the actions and parts of the model, and\n"
        "what `init --from` would guess about it.",
    .examples = "monster-assets describe brute_attack\n"
                "monster-assets describe models/Knight.glb",
    .run = run,
};

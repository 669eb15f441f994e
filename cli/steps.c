#include "steps.h"

#include "base/text.h"
#include "emit/header.h"
#include "project/audit.h"
#include "validate/formats/json.h"
#include "validate/formats/text.h"

cli_status cli_step_sync(mon_project *project, const mon_sync_options *options,
                         cli_console *console, mon_error *error)
{
    mon_sync_result result;
    if (!mon_sync(project, options, &result, error))
        return CLI_FAILED;

    cJSON *written = console->json ? mon_json_add_array(console->json, "written") : NULL;
    for (size_t i = 0; i < result.written_count; i++) {
        if (written)
            mon_json_add_text(written, NULL, result.written[i]);
        else if (console->verbose)
            mon_buffer_printf(&console->text, "wrote %s\n",
                              mon_text_printable(&project->arena, result.written[i]));
    }
    if (result.written_count)
        cli_summarise(console, "wrote %zu of %zu file%s", result.written_count, result.output_count,
                      mon_plural(result.output_count));
    else
        cli_summarise(console, "%zu file%s up to date", result.output_count,
                      mon_plural(result.output_count));
    return CLI_FINE;
}

void cli_show_report(const mon_report *report, cli_console *console)
{
    if (console->json) {
        mon_format_json(console->json, report);
        return;
    }
    for (size_t i = 0; i < report->finding_count; i++)
        if (report->findings[i]->severity > MON_NOTE || !console->quiet)
            mon_format_finding(&console->text, report->findings[i], console->color);
    for (size_t i = 0; i < report->skip_count && !console->quiet; i++)
        mon_buffer_printf(&console->text, "skipped %s: %s\n",
                          mon_rules[report->skips[i].rule]->schema.id, report->skips[i].reason);
}

cli_status cli_step_validate(const cli_arguments *arguments, mon_project *project,
                             mon_selection selection, cli_console *console, mon_error *error)
{
    mon_report report = {0};
    if (!mon_audit_outputs(project, selection, &report, error))
        return CLI_FAILED;

    cli_show_report(&report, console);
    size_t errors = mon_report_count(&report, MON_ERROR);
    size_t warnings = mon_report_count(&report, MON_WARNING);
    size_t notes = mon_report_count(&report, MON_NOTE);
    bool passed = mon_report_passes(&report, arguments->options[OPTION_STRICT] != NULL);
    cli_summarise(console, "checked %zu asset%s: %zu error%s, %zu warning%s%s%s", selection.count,
                  mon_plural(selection.count), errors, mon_plural(errors), warnings,
                  mon_plural(warnings), passed || errors ? "" : " (which --strict does not allow)",
                  notes ? mon_text_format(&report.arena, ", %zu note%s", notes, mon_plural(notes))
                        : "");
    mon_report_free(&report);
    return passed ? CLI_FINE : CLI_FINDINGS;
}

void cli_add_asset(cJSON *item, const mon_catalog *catalog, const mon_asset *asset)
{
    mon_arena scratch = {0};
    mon_json_add_text(item, "id", asset->id);
    mon_json_add_text(item, "kind", asset->species->name);
    mon_json_add_text(item, "animation", asset->clip->name);
    mon_json_add_text(item, "constant", mon_header_constant(&scratch, catalog, asset));
    mon_json_add_text(item, "sheet", asset->sheet_path);
    mon_json_add_text(item, "layout", mon_layout_names[catalog->output.layout]);
    mon_json_add_number(item, "frame_width", catalog->cell.width);
    mon_json_add_number(item, "frame_height", catalog->cell.height);
    mon_json_add_number(item, "pivot_x", catalog->pivot.x);
    mon_json_add_number(item, "pivot_y", catalog->pivot.y);
    cJSON *directions = mon_json_add_array(item, "directions");
    for (int slot = 0; slot < catalog->directions.count; slot++)
        mon_json_add_text(directions, NULL, mon_direction_names[catalog->directions.order[slot]]);
    mon_json_add_number(item, "frames", asset->frames);
    mon_json_add_number(item, "fps", asset->fps);
    mon_json_add_bool(item, "loop", asset->loop);
    mon_json_add_bool(item, "grounded", asset->grounded);
    mon_json_add_bool(item, "flying", asset->species->flying);
    mon_arena_free(&scratch);
}

#include "steps.h"

#include "base/text.h"
#include "os/path.h"
#include "project/check/run.h"
#include "project/render/job.h"
#include "validate/formats/json.h"
#include "validate/formats/text.h"

void cli_show_written(cli_console *console, mon_listing paths)
{
    mon_arena scratch = {0};
    cJSON *written = console->json ? mon_json_add_array(console->json, "written") : NULL;
    for (size_t i = 0; i < paths.count; i++) {
        if (written)
            mon_json_add_text(written, NULL, paths.names[i]);
        else if (!console->quiet)
            mon_buffer_printf(&console->text, "wrote %s\n",
                              mon_text_printable(&scratch, paths.names[i]));
    }
    mon_arena_free(&scratch);
}

void cli_show_output(cli_console *console, const char *path)
{
    cJSON *written = console->json ? mon_json_add_array(console->json, "written") : NULL;
    if (!path)
        return;
    mon_arena scratch = {0};
    path = mon_path_resolve(&scratch, path);
    if (written)
        mon_json_add_text(written, NULL, path);
    cli_summarise(console, "wrote %s", mon_text_printable(&scratch, path));
    mon_arena_free(&scratch);
}

void cli_show_notes(mon_arena *arena, cli_console *console, const char *key, const char *prefix,
                    mon_notes notes)
{
    cJSON *list = console->json ? mon_json_add_array(console->json, key) : NULL;
    for (const mon_note *note = notes.items; note && note < notes.items + notes.count; note++) {
        if (list) {
            cJSON *item = mon_json_add_object(list, NULL);
            mon_json_add_text(item, "subject", note->subject);
            mon_json_add_text(item, "message", note->text);
        } else if (prefix) {
            mon_buffer_printf(&console->text, "%s%s: %s\n", prefix,
                              mon_text_printable(arena, note->subject),
                              mon_text_printable(arena, note->text));
        }
    }
}

static void show_clip(mon_arena *arena, const mon_asset *asset, const mon_clip_plan *clip,
                      cli_console *console)
{
    bool kept = clip->action == MON_CLIP_KEEP;
    const char *reason = mon_text_printable(arena, clip->reason);
    if (console->json) {
        cJSON *item = mon_json_add_object(
            cJSON_GetObjectItemCaseSensitive(console->json, kept ? "kept" : "rendered"), NULL);
        mon_json_add_text(item, "asset", asset->id);
        mon_json_add_text(item, "file", clip->art);
        mon_json_add_text(item, "reason", clip->reason);
    } else if (kept) {
        mon_format_place(&console->text, clip->art, (mon_mark){0}, MON_WARNING, console->color);
        mon_buffer_printf(&console->text, "%s was not rendered: %s\n", asset->id, reason);
        mon_format_hint(&console->text,
                        mon_text_format(arena,
                                        "`monster-assets render %s %s --force` overwrites it",
                                        asset->species->name, asset->clip->name),
                        console->color);
    } else if (console->verbose) {
        mon_buffer_printf(&console->text, "rendered %s: %s\n", mon_text_printable(arena, clip->art),
                          reason);
    }
}

bool cli_step_render(const cli_arguments *arguments, mon_project *project, mon_selection selection,
                     cli_console *console, mon_error *error)
{
    mon_render_options options = {
        .selection = selection,
        .blender = arguments->options[OPTION_BLENDER],
        .force = arguments->options[OPTION_FORCE] != NULL,
    };
    mon_render_result result;
    if (!mon_render(project, &options, &result, error))
        return false;

    if (console->json) {
        mon_json_add_array(console->json, "rendered");
        mon_json_add_array(console->json, "kept");
    }
    size_t modelled = 0;
    size_t rendered = 0;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        const mon_clip_plan *clip = &result.clips[asset->index];
        modelled += clip->action != MON_CLIP_UNMODELLED;
        rendered += clip->action == MON_CLIP_RENDER;
        if (clip->reason)
            show_clip(&project->arena, asset, clip, console);
    }
    cli_summarise(console, "rendered %zu of %zu clip%s", rendered, modelled, mon_plural(modelled));
    return true;
}

static void summarise_current(const mon_sync_result *result, cli_console *console)
{
    cli_summarise(console, "%zu file%s up to date", result->output_count,
                  mon_plural(result->output_count));
}

// Returns how many outputs are out of date.
static size_t show_out_of_date(mon_arena *arena, const mon_sync_result *result,
                               cli_console *console)
{
    cJSON *list = console->json ? mon_json_add_array(console->json, "out_of_date") : NULL;
    size_t count = 0;
    for (const mon_output_change *change = result->changes;
         change && change < result->changes + result->change_count; change++) {
        if (change->fate == MON_OUTPUT_CONFIRMED)
            continue;
        count++;
        mon_buffer_printf(&console->text, "%s: %s\n", mon_text_printable(arena, change->path),
                          change->reason);
        if (list) {
            cJSON *item = mon_json_add_object(list, NULL);
            mon_json_add_text(item, "file", change->path);
            mon_json_add_text(item, "reason", change->reason);
        }
    }
    if (count)
        cli_summarise(console, "%zu file%s out of date; run `monster-assets sync`", count,
                      mon_plural(count));
    else
        summarise_current(result, console);
    return count;
}

static void show_changes(mon_arena *arena, const mon_sync_result *result, cli_console *console)
{
    static const char *const verbs[] = {[MON_OUTPUT_WRITTEN] = "wrote",
                                        [MON_OUTPUT_REMOVED] = "removed",
                                        [MON_OUTPUT_CONFIRMED] = "kept"};
    cJSON *lists[MON_COUNT_OF(verbs)] = {0};
    size_t counts[MON_COUNT_OF(verbs)] = {0};
    if (console->json) {
        lists[MON_OUTPUT_WRITTEN] = mon_json_add_array(console->json, "written");
        lists[MON_OUTPUT_REMOVED] = mon_json_add_array(console->json, "removed");
    }
    for (size_t i = 0; i < result->change_count; i++) {
        const mon_output_change *change = &result->changes[i];
        counts[change->fate]++;
        if (lists[change->fate])
            mon_json_add_text(lists[change->fate], NULL, change->path);
        if (console->verbose)
            mon_buffer_printf(&console->text, "%s %s: %s%s\n", verbs[change->fate],
                              mon_text_printable(arena, change->path), change->reason,
                              change->fate == MON_OUTPUT_CONFIRMED ? ", but its pixels are right"
                                                                   : "");
    }
    if (counts[MON_OUTPUT_WRITTEN])
        cli_summarise(console, "wrote %zu of %zu file%s", counts[MON_OUTPUT_WRITTEN],
                      result->output_count, mon_plural(result->output_count));
    else
        summarise_current(result, console);
    if (counts[MON_OUTPUT_REMOVED])
        cli_summarise(console, "removed %zu", counts[MON_OUTPUT_REMOVED]);
}

bool cli_step_sync(mon_project *project, const mon_sync_options *options, cli_console *console,
                   mon_error *error)
{
    mon_sync_result result;
    if (!mon_sync(project, options, &result, error))
        return false;

    if (options->check_only)
        console->has_faults = show_out_of_date(&project->arena, &result, console) > 0;
    else
        show_changes(&project->arena, &result, console);
    return true;
}

static void show_accepted(const mon_findings *findings, cli_console *console)
{
    // Old art may have hundreds, which would bury the findings that need work.
    enum { FEW = 5 };
    if (!console->quiet)
        mon_format_accepted(&console->text, findings, console->verbose ? SIZE_MAX : FEW);
}

void cli_show_findings(const mon_findings *findings, cli_console *console)
{
    if (console->json) {
        mon_format_json(console->json, findings);
        return;
    }
    show_accepted(findings, console);
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i]->severity > MON_NOTE || !console->quiet)
            mon_format_finding(&console->text, findings->items[i], console->color);
    if (!console->quiet)
        mon_format_skips(&console->text, findings);
}

bool cli_step_validate(mon_project *project, mon_selection selection, cli_console *console,
                       mon_error *error)
{
    mon_findings *findings = &console->outcome.findings;
    console->outcome.selection = selection;
    if (!mon_check_outputs(project, selection, findings, error))
        return false;

    // `validate` says the same with and without a cache.
    bool explains = console->verbose && console->format == MON_FORMAT_TEXT && project->saves_cache;
    for (size_t i = 0; explains && i < findings->judged_count; i++)
        mon_buffer_printf(&console->text,
                          "judged %s: the cache has no verdict for this art and these settings\n",
                          findings->judged[i]->name);
    if (console->json || console->format == MON_FORMAT_TEXT)
        cli_show_findings(findings, console);
    else if (console->format == MON_FORMAT_GITHUB)
        show_accepted(findings, console);
    cli_judge_findings(console);
    return true;
}

void cli_judge_findings(cli_console *console)
{
    mon_findings *findings = &console->outcome.findings;
    mon_selection selection = console->outcome.selection;
    size_t errors = mon_findings_count(findings, MON_ERROR);
    size_t warnings = mon_findings_count(findings, MON_WARNING);
    size_t notes = mon_findings_count(findings, MON_NOTE);
    bool passed = mon_findings_pass(findings, console->outcome.strict);
    cli_summarise(
        console, "checked %zu asset%s: %zu error%s, %zu warning%s%s%s", selection.count,
        mon_plural(selection.count), errors, mon_plural(errors), warnings, mon_plural(warnings),
        passed || errors ? "" : " (which --strict does not allow)",
        notes ? mon_text_format(&findings->arena, ", %zu note%s", notes, mon_plural(notes)) : "");
    if (findings->accepted_count)
        mon_buffer_printf(&console->summary, ", %zu accepted", findings->accepted_count);
    console->has_faults = !passed;
}

bool cli_project_options(const cli_arguments *arguments, cli_console *console,
                         mon_project_options *options, mon_error *error)
{
    *options = (mon_project_options){
        .catalog_path = arguments->options[OPTION_CATALOG],
        .output = {.catalog = arguments->options[OPTION_CATALOG],
                   .root = arguments->options[OPTION_OUT],
                   .default_paths = arguments->options[OPTION_DEFAULT_PATHS] != NULL},
        .on_progress = console->shows_progress ? cli_show_progress : NULL,
        .progress_context = console,
    };
    return cli_option_number(arguments, OPTION_JOBS, 1, CLI_MAX_JOBS, &options->jobs, error) &&
           cli_option_number(arguments, OPTION_MEMORY, 1, MON_MAX_MEMORY_MB, &options->memory_mb,
                             error);
}

#include <math.h>

#include "base/line_diff.h"
#include "base/text.h"
#include "os/path.h"
#include "project/check/run.h"
#include "project/fix/job.h"
#include "steps.h"

static void show_applied(mon_fix_result *result, cli_console *console)
{
    cJSON *list = console->json ? mon_json_add_array(console->json, "applied") : NULL;
    for (size_t i = 0; i < result->count; i++) {
        const mon_applied_fix *applied = &result->applied[i];
        const char *rule = mon_rules[applied->rule]->schema.id;
        if (list) {
            cJSON *item = mon_json_add_object(list, NULL);
            mon_json_add_text(item, "rule", rule);
            mon_json_add_text(item, "asset", applied->asset);
            cJSON_AddItemToObjectCS(item, "fix", mon_allocated(cJSON_Parse(applied->values)));
            mon_json_add_text(item, "fix_scope", applied->fix.whole_species ? "species" : "clip");
            mon_json_add_bool(item, "fix_safe", applied->fix.verdict == MON_FIX_SAFE);
            mon_json_add_number(item, "fix_frames",
                                applied->frames ? (double)applied->frames : NAN);
        } else if (!console->quiet && !console->text_is_patch) {
            mon_buffer_printf(&console->text, "fixed %s [%s]\n",
                              mon_text_printable(&result->arena, applied->statement), rule);
        }
    }
}

static void show_left(cli_console *console)
{
    const mon_findings *findings = &console->outcome.findings;
    size_t left = 0;
    for (size_t i = 0; i < findings->count; i++)
        left += mon_fix_is_within(findings->items[i], console->outcome.selection) &&
                findings->items[i]->fix.verdict != MON_FIX_SAFE;
    if (console->json)
        mon_json_add_number(console->json, "left_for_unsafe", (double)left);
    if (left)
        cli_summarise(console, "%zu fix%s left for --unsafe", left, left == 1 ? "" : "es");

    size_t skipped = 0;
    for (size_t i = 0; i < findings->accepted_count; i++)
        skipped += mon_fix_is_within(findings->accepted[i], console->outcome.selection);
    if (skipped)
        cli_summarise(console,
                      "skipped %zu accepted finding%s (to fix one, first delete its entry "
                      "from " MON_ACCEPTED_NAME ")",
                      skipped, mon_plural(skipped));
}

static bool build(mon_project *project, mon_selection selection, const mon_fix_result *result,
                  cli_console *console, mon_error *error)
{
    mon_sync_options options = {
        .selection = mon_selection_all(&project->catalog),
        .profile = true,
        .replaced_catalog = result->count ? result->original : (mon_bytes){0},
    };
    return mon_check_read_code(project, selection, error) &&
           cli_step_sync(project, &options, console, error) &&
           cli_step_validate(project, selection, console, error);
}

static bool show_diff(mon_project *project, mon_selection selection, const mon_fix_result *result,
                      cli_console *console, mon_error *error)
{
    console->outcome.selection = selection;
    if (!mon_check_sources(project, selection, &console->outcome.findings, error))
        return false;
    // `patch` does not follow a link.
    mon_line_diff(result->original, project->catalog_text,
                  mon_path_resolve(&project->arena, project->catalog.path), &console->text);
    if (console->json) {
        mon_json_add_text(console->json, "diff", console->text.size ? console->text.data : "");
        cli_show_findings(&console->outcome.findings, console);
    }
    cli_judge_findings(console);
    return true;
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_fix_options options = {arguments->operands[0], arguments->operands[1],
                               arguments->options[OPTION_UNSAFE] != NULL};
    bool dry_run = arguments->options[OPTION_DRY_RUN] != NULL;
    mon_fix_result result = {0};
    mon_selection selection;
    console->text_is_patch = dry_run;
    bool ok = mon_fix_catalog(project, &options, &result, error) &&
              mon_select(&project->catalog, options.kind, options.clip, &selection, error);
    if (ok) {
        show_applied(&result, console);
        cli_summarise(console, "%s %zu fix%s", dry_run ? "would apply" : "applied", result.count,
                      result.count == 1 ? "" : "es");
        ok = (dry_run ? show_diff : build)(project, selection, &result, console, error);
    }
    if (ok)
        show_left(console);
    mon_arena_free(&result.arena);
    return ok;
}

const cli_command cli_fix = {
    .name = "fix",
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .options = OPTIONS_OF_FINDINGS | OPTION_BIT(OPTION_DRY_RUN) | OPTION_BIT(OPTION_UNSAFE),
    .summary = "mend the faults that a catalog edit can mend, then build",
    .description =
        "Mends faults by editing the catalog, then builds and reports what remains. The\n"
        "catalog keeps its comments and layout, and your art files are never changed.\n"
        "\n"
        "Without --unsafe, only safe fixes are applied. A fix is safe if the evidence for\n"
        "it is strong, it cuts off no pixel, and it leaves fewer findings and no new one.",
    .examples = "monster-assets fix --dry-run\n"
                "monster-assets fix hound attack --unsafe",
    .run = run,
};

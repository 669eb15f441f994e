#include "project/check/accept.h"
#include "base/text.h"
#include "steps.h"
#include "validate/formats/json.h"
#include "validate/formats/text.h"

static bool read_request(const cli_arguments *arguments, const mon_catalog *catalog,
                         mon_accept_request *request, mon_error *error)
{
    *request = (mon_accept_request){.reason = arguments->options[OPTION_REASON],
                                    .dry_run = arguments->options[OPTION_DRY_RUN] != NULL};
    if (!mon_select(catalog, arguments->operands[0], arguments->operands[1], &request->selection,
                    error) ||
        !cli_option_rule(arguments, OPTION_RULE, &request->rule, error))
        return false;
    return !request->rule || mon_rule_judges_art(request->rule) ||
           CLI_MISUSE(error, "%s is not about art, so its findings cannot be accepted",
                      request->rule->schema.id) ||
           MON_HINT(error,
                    "`monster-assets validate --explain %s` says how to mend the fault or relax "
                    "the rule",
                    request->rule->schema.id);
}

static const char *describe_change(mon_arena *arena, const mon_entry_change *change)
{
    const mon_accepted_entry *entry = &change->entry;
    const mon_finding *finding = change->finding;
    if (!finding)
        return mon_text_format(arena, "%s%s%s", entry->asset, *entry->twin ? " and " : "",
                               entry->twin);
    if (mon_text_equal(entry->asset, finding->asset->id))
        return mon_format_statement(arena, finding);
    return mon_text_format(arena, "%s: part of the finding on %s", entry->asset,
                           finding->asset->id);
}

static void show_changes(mon_arena *arena, const char *verb, const mon_entry_change *changes,
                         size_t count, cli_console *console)
{
    cJSON *list = console->json ? mon_json_add_array(console->json, verb) : NULL;
    for (size_t i = 0; i < count; i++) {
        const mon_entry_change *change = &changes[i];
        const mon_accepted_entry *entry = &change->entry;
        if (list) {
            cJSON *item = mon_json_add_object(list, NULL);
            mon_json_add_text(item, "asset", entry->asset);
            mon_json_add_text(item, "rule", entry->rule);
            mon_json_add_text(item, "twin", *entry->twin ? entry->twin : NULL);
            if (change->finding)
                mon_json_add_bool(item, "renewed", change->renewed);
        } else if (!console->quiet) {
            mon_buffer_printf(&console->text, "%s %s: %s\n", change->renewed ? "renewed" : verb,
                              entry->rule,
                              mon_text_printable(arena, describe_change(arena, change)));
        }
    }
}

// Such as "3 findings WHAT: coverage, string-id".
static void show_remaining(mon_findings *findings, bool about_art, const char *what,
                           cli_console *console)
{
    const char *rules[MON_RULE_COUNT];
    size_t rule_count = 0;
    size_t count = 0;
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++) {
        // A sheet of the wrong size is reported as out of date, and `accept` needs no missing one.
        if (id == MON_RULE_SHEET_SIZE)
            continue;
        size_t before = count;
        for (size_t i = 0; i < findings->count; i++)
            count +=
                findings->items[i]->rule == id && mon_rule_judges_art(mon_rules[id]) == about_art;
        if (count > before)
            rules[rule_count++] = mon_rules[id]->schema.id;
    }
    if (count)
        mon_buffer_printf(&console->text, "%zu finding%s %s: %s\n", count, mon_plural(count), what,
                          mon_text_join(&findings->arena, rules, rule_count, ", "));
}

static void show_result(mon_arena *arena, const mon_accept_request *request,
                        mon_accept_result *result, cli_console *console)
{
    const mon_revision *revision = &result->revision;
    mon_findings *findings = &result->findings;
    show_changes(arena, "added", revision->added, revision->added_count, console);
    show_changes(arena, "dropped", revision->dropped, revision->dropped_count, console);
    if (console->json)
        mon_format_json(console->json, findings);
    if (request->reason && !revision->added_count && findings->accepted_count && !console->quiet)
        mon_buffer_puts(&console->text,
                        "--reason is for new entries, and there are none; to change "
                        "a reason, edit " MON_ACCEPTED_NAME "\n");
    show_remaining(findings, true, "of other rules not accepted", console);
    show_remaining(findings, false, "not about art, which cannot be accepted", console);
    if (result->outputs_stale)
        mon_buffer_puts(&console->text, "the sheets are out of date; run `monster-assets build`\n");
    cli_show_output(console, result->written);
    if (!revision->added_count && !revision->dropped_count)
        cli_summarise(console, "nothing to add or drop");
    else if (request->dry_run)
        cli_summarise(console, "wrote nothing");
    cli_summarise(console, "%zu finding%s %saccepted", findings->accepted_count,
                  mon_plural(findings->accepted_count), request->dry_run ? "would be " : "");
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_accept_request request;
    mon_accept_result result;
    if (!read_request(arguments, &project->catalog, &request, error))
        return false;
    bool ok = mon_accept(project, &request, &result, error);
    if (ok)
        show_result(&project->arena, &request, &result, console);
    mon_accept_result_free(&result);
    return ok;
}

const cli_command cli_accept = {
    .name = "accept",
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .options = OPTION_BIT(OPTION_RULE) | OPTION_BIT(OPTION_REASON) | OPTION_BIT(OPTION_DRY_RUN),
    .summary = "accept the art's current faults, so that they stop failing the build",
    .description =
        "Records the current findings about the art in accepted.yaml, beside the catalog,\n"
        "and removes entries that no longer apply. An accepted finding does not fail the\n"
        "build, until the pixels of that clip change. This command reads the source art,\n"
        "so you need not run `sync` first.",
    .examples = "monster-assets accept --dry-run\n"
                "monster-assets accept --reason \"drawn before the checks\"\n"
                "monster-assets accept brute attack --rule edge-clearance",
    .run = run,
};

#include "catalog/selection.h"
#include "steps.h"
#include "validate/formats/explanation.h"

// Like the help, it needs no catalog.
static bool explain(const cli_arguments *arguments, cli_console *console, mon_error *error)
{
    if (arguments->operands[0])
        return CLI_MISUSE(error, "`%s` is one argument too many for --explain",
                          arguments->operands[0]);
    const mon_rule *rule = NULL;
    if (!cli_option_rule(arguments, OPTION_EXPLAIN, &rule, error))
        return false;
    if (console->json)
        mon_explain_as_json(console->json, rule);
    else
        mon_explain_as_text(&console->text, rule);
    return true;
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    if (arguments->options[OPTION_EXPLAIN])
        return explain(arguments, console, error);
    mon_selection selection;
    return mon_select(&project->catalog, arguments->operands[0], arguments->operands[1], &selection,
                      error) &&
           cli_step_validate(project, selection, console, error);
}

const cli_command cli_validate = {
    .name = "validate",
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .options = OPTIONS_OF_FINDINGS | OPTION_BIT(OPTION_EXPLAIN),
    .summary = "check the built sheets, manifest and header for faults",
    .description =
        "Checks the sprite sheets, the manifest and the C header that `sync` wrote, and\n"
        "changes none of them. Each fault is reported as a finding, with a hint on how to\n"
        "mend it. Errors make the command fail, warnings do so only with --strict, and\n"
        "notes never do.",
    .examples = "monster-assets validate --strict\n"
                "monster-assets validate --explain floor-line\n"
                "monster-assets validate brute attack --format json",
    .run = run,
};

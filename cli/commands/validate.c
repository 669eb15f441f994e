#include "catalog/selection.h"
#include "steps.h"

static cli_status run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                      mon_error *error)
{
    mon_selection selection;
    if (!mon_select(&project->catalog, arguments->operands[0], arguments->operands[1], &selection,
                    error))
        return CLI_FAILED;
    return cli_step_validate(project, selection, console, error);
}

const cli_command cli_validate = {
    .name = "validate",
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .options = OPTIONS_OF_FINDINGS | OPTION_BIT(OPTION_EXPLAIN),
    .summary = "check the sheets, the manifest and the header on disk",
    .description =
        "Checks the sheets, the manifest and the header on disk, and says how to mend each\n"
        "fault. It changes none of them. Errors fail; notes never do.",
    .examples = "monster-assets validate --strict\n"
                "monster-assets validate --explain floor-line\n"
                "monster-assets validate brute attack --format json",
    .run = run,
};

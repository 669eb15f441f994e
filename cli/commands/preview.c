#include "project/review/preview.h"

#include "catalog/selection.h"
#include "review/zoom.h"
#include "steps.h"

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    const char *id = arguments->operands[0];
    mon_preview_options options = {
        .path = arguments->options[OPTION_OUTPUT],
        .animate = arguments->options[OPTION_ANIMATE] != NULL,
    };
    if (!options.path)
        return CLI_MISUSE(error, "preview needs -o FILE") ||
               MON_HINT(error, "name the picture, as in `-o %s.png`", id ? id : "species");
    if ((id && !mon_select_id(&project->catalog, id, &options.asset, error)) ||
        !cli_option_number(arguments, OPTION_ZOOM, 1, MON_MAX_ZOOM, &options.zoom, error) ||
        !mon_preview(project, &options, error))
        return false;
    cli_show_output(console, options.path);
    return true;
}

const cli_command cli_preview = {
    .name = "preview",
    .operands = "[ID] -o FILE",
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_ZOOM) | OPTION_BIT(OPTION_ANIMATE),
    .summary = "draw an asset, or every species, as a picture",
    .description =
        "Draws the source art as a PNG. With an ID, it draws a contact sheet of all that\n"
        "asset's frames; add --animate to see the clip play in every direction. With no\n"
        "ID, it draws all the species side by side; add --animate to see them walk and\n"
        "turn. Unless you give --zoom, small art is enlarged and large art is scaled\n"
        "down.",
    .examples = "monster-assets preview brute_attack -o attack.png --zoom 6\n"
                "monster-assets preview brute_attack -o attack.png --animate\n"
                "monster-assets preview -o species.png --animate",
    .run = run,
};

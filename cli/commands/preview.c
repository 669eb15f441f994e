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
        "Draws source art as a PNG. With an ID it is a contact sheet of every cell, or with\n"
        "--animate the clip playing round a compass. With no ID it is a line-up of every\n"
        "species, or with --animate a banner in which they walk and turn. With no --zoom,\n"
        "small art is enlarged and large art is reduced.",
    .examples = "monster-assets preview brute_attack -o attack.png --zoom 6\n"
                "monster-assets preview brute_attack -o attack.png --animate\n"
                "monster-assets preview -o species.png --animate",
    .run = run,
};

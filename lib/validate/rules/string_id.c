#include "emit/header/names.h"
#include "validate/check.h"

static void check_outputs(mon_check *check)
{
    const mon_output_files *outputs = check->evidence->outputs;
    for (size_t i = 0; i < outputs->id_literals.count; i++) {
        const mon_id_literal *literal = &outputs->id_literals.items[i];
        if (!mon_check_applies(check, literal->asset))
            continue;
        mon_finding *finding = mon_check_report(
            check, literal->asset, "the ID is written as the string \"%s\"", literal->asset->id);
        mon_check_place(
            finding, literal->file, literal->mark,
            MON_SAY(check, "use %s, which the compiler checks",
                    mon_header_constant(check->scratch, check->catalog, literal->asset)));
    }
}

const mon_rule mon_rule_string_id = {
    .schema = {.id = "string-id", .severity = MON_ERROR, .takes_paths = true},
    .summary = "The game's code names assets by their constants, not by strings",
    .measures = "Searches the C, C++ and Objective-C files under `paths` for string literals that "
                "equal an asset's ID. It skips comments, longer strings, hidden folders and the "
                "generated header. The rule does nothing until you set `paths` to a file, a folder "
                "or a list of them, relative to the catalog: `string-id: {paths: [../src]}`.",
    .matters = "A string still compiles after its species or clip is renamed or removed, and fails "
               "only when that monster appears in play. A constant stops the build at the line to "
               "change.",
    .mending = "Use the constant from the generated header. If you need the ID as text, take it "
               "from the header's table. To allow strings in some code, leave that code out of "
               "`paths`.",
    .check_outputs = check_outputs,
};

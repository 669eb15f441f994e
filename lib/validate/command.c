#include "validate/command.h"

#include "base/buffer.h"
#include "os/shell.h"

const char *mon_suggested_command(mon_arena *arena, const char *verb, const mon_asset *asset,
                                  bool whole_species, bool builds)
{
    const mon_output_overrides *given = &asset->species->overrides;
    mon_buffer text = {0};
    mon_buffer_printf(&text, "monster-assets %s %s", verb, asset->species->name);
    if (!whole_species)
        mon_buffer_printf(&text, " %s", asset->clip->name);
    if (given->catalog)
        mon_buffer_printf(&text, " --catalog %s", mon_shell_path(arena, given->catalog));
    if (builds && given->root)
        mon_buffer_printf(&text, " --out %s", mon_shell_path(arena, given->root));
    if (builds && given->default_paths)
        mon_buffer_puts(&text, " --default-paths");
    return mon_buffer_to_arena(arena, &text);
}

#include "command.h"

#include "base/text.h"

#define ROW(name) &cli_##name,
const cli_command *const cli_commands[] = {CLI_COMMANDS(ROW) NULL};

static bool is_called(const cli_command *command, const char *name)
{
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases); i++)
        if (command->aliases[i] && mon_text_equal(name, command->aliases[i]))
            return true;
    return mon_text_equal(name, command->name);
}

bool cli_find_command(const char *name, const cli_command **command, mon_error *error)
{
    const char *names[MON_COUNT_OF(cli_commands)];
    size_t count = 0;
    for (; cli_commands[count]; count++) {
        names[count] = cli_commands[count]->name;
        if (is_called(cli_commands[count], name)) {
            *command = cli_commands[count];
            return true;
        }
    }
    const char *nearest = mon_text_nearest(name, names, count);
    return CLI_MISUSE(error, "there is no command `%s`", name) ||
           (nearest && MON_HINT(error, "did you mean `%s`?", nearest));
}

#include <string.h>

#include "os/shell.h"

// cmd.exe knows only double quotes, but PowerShell acts on $ and ` inside them.
mon_shell_quotes mon_shell_quotes_for(const char *word)
{
    return strpbrk(word, "$`") ? (mon_shell_quotes){"'", "''"} : (mon_shell_quotes){"\"", "\"\""};
}

#include "os/shell.h"

mon_shell_quotes mon_shell_quotes_for(const char *word)
{
    (void)word;
    return (mon_shell_quotes){"'", "'\\''"};
}

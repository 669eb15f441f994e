// A console's mode outlasts the program, so it is put back at exit and on Ctrl-C.
#ifndef MON_OS_WINDOWS_CONSOLE_H
#define MON_OS_WINDOWS_CONSOLE_H

// Makes the streams binary, and asks their consoles to take escape sequences. Call it before libuv:
// the first handler of Ctrl-C is asked last, and so only when the program is about to end.
void mon_console_prepare(void);

#endif

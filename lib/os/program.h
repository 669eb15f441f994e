// What a program asks of the system for itself as a whole, so that main() is the same everywhere.
#ifndef MON_OS_PROGRAM_H
#define MON_OS_PROGRAM_H

// Call it first. It returns the arguments in UTF-8, and they last as long as the program.
char **mon_program_start(int *argc, char **argv);

// From now on, writing to a reader that has left is a failed write like any other.
void mon_program_outlive_readers(void);

#endif

// Ctrl-C and its like, turned into a flag, for jobs that have children or files to clear away.
#ifndef MON_OS_INTERRUPT_H
#define MON_OS_INTERRUPT_H

#include <stdbool.h>

// Between these two, such a signal no longer ends the process. They nest, on one thread.
void mon_interrupt_defer(void);
void mon_interrupt_restore(void);

// Whether one has come. Any thread may ask.
bool mon_interrupted(void);

#endif

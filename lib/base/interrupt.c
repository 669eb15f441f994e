#include "base/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

#include "base/memory.h"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
static void (*handlers_before[MON_COUNT_OF(signals)])(int);
static int depth;
static atomic_bool interrupted;

static void on_signal(int number)
{
    (void)number;
    interrupted = true;
}

void mon_interrupt_defer(void)
{
    for (size_t i = 0; i < MON_COUNT_OF(signals) && !depth; i++) {
        handlers_before[i] = signal(signals[i], on_signal);
        if (signals[i] == SIGHUP && handlers_before[i] == SIG_IGN) // under nohup
            (void)signal(SIGHUP, SIG_IGN);
    }
    depth++;
}

void mon_interrupt_restore(void)
{
    depth--;
    for (size_t i = 0; i < MON_COUNT_OF(signals) && !depth; i++)
        (void)signal(signals[i], handlers_before[i]);
}

bool mon_interrupted(void)
{
    return interrupted;
}

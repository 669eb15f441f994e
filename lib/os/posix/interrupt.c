#include "os/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

#include "base/memory.h"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
static struct sigaction before[MON_COUNT_OF(signals)];
static int depth;
static atomic_bool interrupted;

static void on_signal(int number)
{
    (void)number;
    interrupted = true;
}

void mon_interrupt_defer(void)
{
    // Not signal(), whose handler may last for one signal only: people press Ctrl-C twice.
    struct sigaction deferral = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&deferral.sa_mask);
    for (size_t i = 0; i < MON_COUNT_OF(signals) && !depth; i++) {
        sigaction(signals[i], NULL, &before[i]);
        if (signals[i] != SIGHUP || before[i].sa_handler != SIG_IGN) // as it is under nohup
            sigaction(signals[i], &deferral, NULL);
    }
    depth++;
}

void mon_interrupt_restore(void)
{
    depth--;
    for (size_t i = 0; i < MON_COUNT_OF(signals) && !depth; i++)
        sigaction(signals[i], &before[i], NULL);
}

bool mon_interrupted(void)
{
    return interrupted;
}

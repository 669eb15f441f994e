// The typical one of several values, which a few wild ones do not move.
#ifndef MON_BASE_MEDIAN_H
#define MON_BASE_MEDIAN_H

#include <stddef.h>

// Sorts `values`, none of which is NAN. It is NAN if there are none.
double mon_median(double *values, size_t count);

// Adds `value` to `count` sorted ones. For a few dozen values this is faster than sorting them.
static inline void mon_insert_sorted(double *values, size_t count, double value)
{
    for (; count && values[count - 1] > value; count--)
        values[count] = values[count - 1];
    values[count] = value;
}

#endif

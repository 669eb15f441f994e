#include "base/median.h"

#include <math.h>
#include <stdlib.h>

#include "base/sort.h"

static int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double mon_median(double *values, size_t count)
{
    mon_stable_sort(values, count, sizeof *values, compare_values);
    return count ? (values[(count - 1) / 2] + values[count / 2]) / 2 : NAN;
}

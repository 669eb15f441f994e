#include "base/decimal.h"

#include <math.h>

double mon_decimal_unit(double value, int digits)
{
    double exponent = floor(log10(value)) - (digits - 1);
    double power = pow(10, fabs(exponent)); // exact, up to 1e22
    return exponent < 0 ? 1 / power : power;
}

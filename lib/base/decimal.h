// MinGW's pow(10, n) is a little off for a negative n, which is enough to round a number the other
// way.
#ifndef MON_BASE_DECIMAL_H
#define MON_BASE_DECIMAL_H

// What the last of the first `digits` digits of a positive number is worth: 0.01 for 4.567 and 3.
double mon_decimal_unit(double value, int digits);

#endif

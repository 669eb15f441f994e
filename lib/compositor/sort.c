#include "compositor/sort.h"

enum { PLACE_DIGITS = 8, DIGITS = PLACE_DIGITS + 4, RADIX = 256 };

// The least significant first.
static unsigned digit_of(const mon_sort_key *key, int digit)
{
    return (unsigned)((digit < PLACE_DIGITS ? key->place >> 8 * digit
                                            : key->group >> 8 * (digit - PLACE_DIGITS)) %
                      RADIX);
}

const mon_sort_key *mon_sort(mon_sort_key *keys, mon_sort_key *spare, size_t count)
{
    // Most digits are the same in every key, and take no pass.
    mon_sort_key varying = {0};
    for (size_t i = 1; i < count; i++) {
        varying.place |= keys[i].place ^ keys[0].place;
        varying.group |= keys[i].group ^ keys[0].group;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        if (!digit_of(&varying, digit))
            continue;
        uint32_t starts[RADIX + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[digit_of(&keys[i], digit) + 1]++;
        for (int value = 1; value < RADIX; value++)
            starts[value] += starts[value - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[digit_of(&keys[i], digit)]++] = keys[i];
        mon_sort_key *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}

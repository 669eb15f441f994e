#include "validate/centring.h"

#include "validate/views.h"

bool mon_rose_is_balanced(const mon_rose *rose)
{
    for (int slot = 0; slot < rose->count; slot++)
        if (mon_rose_slot(rose, mon_direction_turn(rose->order[slot], 4)) < 0)
            return false;
    return true;
}

double mon_axis_offset(const mon_profile *profile, mon_point pivot)
{
    double sum = 0;
    for (int slot = 0; slot < profile->directions.count; slot++)
        sum += mon_view_centre(profile, pivot, profile->directions.order[slot]).x;
    return sum / profile->directions.count;
}

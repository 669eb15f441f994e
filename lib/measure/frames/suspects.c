#include "measure/frames/suspects.h"

#include <math.h>

mon_slip *mon_suspects_add(mon_suspects *suspects, const mon_footage *footage, int view, int frame,
                           double score)
{
    mon_slip *slip = MON_PUSH(&suspects->arena, suspects->items, suspects->count);
    *slip = (mon_slip){.score = round(score * 1000) / 1000,
                       .direction = footage->rose.order[view],
                       .twin = footage->rose.order[footage->twins[view]],
                       .frame = frame,
                       .faces = MON_DIRECTION_NONE,
                       .other_frame = frame};
    return slip;
}

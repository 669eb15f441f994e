#include "measure/frames/motion.h"

#include <math.h>
#include <stdlib.h>

#include "measure/frames/suspects.h"

static bool is_played_again(const mon_footage *footage, const mon_slip *slip, const mon_slip *kept)
{
    return (slip->direction == kept->direction || slip->direction == kept->twin) &&
           mon_footage_repeats(footage, mon_rose_slot(&footage->rose, slip->direction), slip->frame,
                               kept->frame);
}

// A slip casts suspicion on what is near it, so of those only the likeliest is kept.
static void keep_likeliest(mon_suspects *suspects, const mon_footage *footage, mon_slip *kept)
{
    mon_slip *end = suspects->items + suspects->count;
    for (int i = 0; i < MON_MAX_SLIPS; i++) {
        for (const mon_slip *slip = suspects->items; slip < end; slip++)
            if (slip->score > kept[i].score)
                kept[i] = *slip;
        for (mon_slip *slip = suspects->items; slip < end; slip++)
            if (mon_slips_are_near(slip, &kept[i], footage->frames) ||
                is_played_again(footage, slip, &kept[i]))
                slip->score = 0;
    }
}

mon_motion mon_motion_measure(const mon_asset *asset, const mon_sheet *sheet,
                              const mon_mask_stats *stats)
{
    static void (*const searches[MON_SLIP_KIND_COUNT])(const mon_footage *, mon_suspects *) = {
        [MON_JITTER] = mon_find_jitter,
        [MON_FACING] = mon_find_wrong_facings,
        [MON_EXCHANGE] = mon_find_exchanges,
    };
    mon_motion motion = {0};
    if (asset->timeline.frames < 2)
        return motion;
    mon_footage footage = mon_footage_make(asset, sheet, stats);
    for (int kind = 0; kind < MON_SLIP_KIND_COUNT; kind++) {
        mon_suspects suspects = {0};
        searches[kind](&footage, &suspects);
        if (suspects.count)
            keep_likeliest(&suspects, &footage, motion.slips[kind]);
        mon_arena_free(&suspects.arena);
    }
    motion.seam = mon_seam_measure(&footage);
    mon_footage_free(&footage);
    return motion;
}

static bool is_within(const mon_slip *slip, const mon_rose *rose, int frames)
{
    return mon_rose_slot(rose, slip->direction) >= 0 && mon_rose_slot(rose, slip->twin) >= 0 &&
           (slip->faces == MON_DIRECTION_NONE || mon_rose_slot(rose, slip->faces) >= 0) &&
           slip->frame >= 0 && slip->frame <= slip->other_frame && slip->other_frame < frames;
}

void mon_motion_read(mon_reader *reader, const mon_rose *rose, int frames, mon_motion *motion)
{
    MON_READ(reader, *motion);
    for (int kind = 0; kind < MON_SLIP_KIND_COUNT; kind++)
        for (const mon_slip *slip = motion->slips[kind]; slip < motion->slips[kind] + MON_MAX_SLIPS;
             slip++)
            reader->failed |= slip->score != 0 && !is_within(slip, rose, frames);
}

#include "validate/cell_tally.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

void mon_cell_tally_add(mon_cell_tally *tally, mon_direction direction, int frame)
{
    tally->count++;
    tally->of_direction[direction]++;
    tally->has[direction][frame] = true;
}

static void append_frames(mon_buffer *text, const mon_cell_tally *tally, mon_direction direction,
                          int frames)
{
    const bool *has = tally->has[direction];
    mon_buffer_printf(text, "frame%s", mon_plural((size_t)tally->of_direction[direction]));
    const char *separator = " ";
    for (int frame = 0; frame < frames; frame++) {
        if (!has[frame])
            continue;
        int first = frame;
        while (frame + 1 < frames && has[frame + 1])
            frame++;
        mon_buffer_printf(text, "%s%d", separator, first);
        if (frame > first)
            mon_buffer_printf(text, "-%d", frame);
        separator = ", ";
    }
}

const char *mon_cell_tally_describe(mon_arena *arena, const mon_cell_tally *tally,
                                    const mon_profile *profile)
{
    const mon_rose *rose = &profile->directions;
    bool same_in_all = rose->count > 1;
    for (int slot = 1; slot < rose->count; slot++)
        same_in_all &= !memcmp(tally->has[rose->order[slot]], tally->has[rose->order[0]],
                               sizeof tally->has[0]);
    mon_buffer text = {0};
    if (same_in_all) {
        append_frames(&text, tally, rose->order[0], profile->frames);
        mon_buffer_puts(&text, " of every direction");
    }
    for (int slot = 0; slot < rose->count && !same_in_all; slot++) {
        mon_direction direction = rose->order[slot];
        if (!tally->of_direction[direction])
            continue;
        mon_buffer_printf(&text, "%s%s ", text.size ? "; " : "", mon_direction_labels[direction]);
        append_frames(&text, tally, direction, profile->frames);
    }
    const char *description = mon_arena_copy(arena, text.data, text.size);
    mon_buffer_free(&text);
    return description;
}

#include "review/diff/text.h"

#include <string.h>

#include "base/text.h"

// The frames of one direction that had one kind of change.
typedef struct {
    bool has[MON_MAX_FRAMES + 1]; // the last ends every range
    size_t count;
    size_t pixels;
} frame_set;

static void put_ranges(const frame_set *set, mon_buffer *text)
{
    const char *separator = " ";
    mon_buffer_printf(text, "frame%s", mon_plural(set->count));
    for (int frame = 0; frame < MON_MAX_FRAMES; frame++) {
        if (!set->has[frame])
            continue;
        if (frame == 0 || !set->has[frame - 1])
            mon_buffer_printf(text, "%s%d", separator, frame);
        else if (!set->has[frame + 1])
            mon_buffer_printf(text, "-%d", frame);
        separator = ", ";
    }
}

// A line for `first` and the later directions that are like it, whose sets it empties.
static void put_group(frame_set *sets, int first, mon_change change, mon_buffer *text)
{
    const frame_set model = sets[first];
    const char *labels[MON_DIRECTION_COUNT];
    size_t count = 0;
    size_t pixels = 0;
    for (int direction = first; direction < MON_DIRECTION_COUNT; direction++) {
        if (memcmp(sets[direction].has, model.has, sizeof model.has) != 0)
            continue;
        labels[count++] = mon_direction_labels[direction];
        pixels += sets[direction].pixels;
        sets[direction] = (frame_set){0};
    }
    mon_arena scratch = {0};
    mon_buffer_printf(text, "  %s ",
                      count == MON_DIRECTION_COUNT ? "all directions,"
                                                   : mon_text_join(&scratch, labels, count, ", "));
    mon_arena_free(&scratch);
    put_ranges(&model, text);
    if (change == MON_CHANGED)
        mon_buffer_printf(text, ": %zu pixel%s\n", pixels, mon_plural(pixels));
    else
        mon_buffer_printf(text, ": %s\n", mon_change_names[change]);
}

static void put_frames(const mon_asset_change *asset, mon_change change, mon_buffer *text)
{
    frame_set sets[MON_DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < asset->frame_count; i++) {
        const mon_frame_change *frame = &asset->frames[i];
        if (frame->change != change)
            continue;
        frame_set *set = &sets[frame->direction];
        set->has[frame->frame] = true;
        set->count++;
        set->pixels += (size_t)mon_changed_pixels(frame);
    }
    for (int direction = 0; direction < MON_DIRECTION_COUNT; direction++)
        if (sets[direction].count)
            put_group(sets, direction, change, text);
}

void mon_change_text(const mon_asset_change *asset, mon_buffer *text)
{
    mon_arena scratch = {0};
    mon_buffer_printf(text, "%s: %s\n", mon_text_printable(&scratch, asset->id),
                      mon_change_names[asset->change]);
    for (int setting = 0; setting < MON_SETTING_COUNT; setting++) {
        const char *line = mon_setting_change(&scratch, asset, (mon_setting)setting);
        if (line)
            mon_buffer_printf(text, "  %s\n", line);
    }
    mon_arena_free(&scratch);
    if (asset->change == MON_CHANGED)
        for (int change = MON_CHANGED; change < MON_CHANGE_COUNT; change++)
            put_frames(asset, (mon_change)change, text);
}

#include "source/play_order.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

int mon_source_frame_count(const mon_asset *asset)
{
    const mon_play_order *order = &asset->source.order;
    bool plays_each_once = !order->frames && order->playback != MON_PLAY_PING_PONG;
    return plays_each_once && !asset->open.frames ? asset->timeline.frames : 0;
}

bool mon_fail_uneven_frames(const mon_asset *asset, const char *path, mon_direction odd,
                            int odd_count, mon_direction first, int first_count, mon_error *error)
{
    return MON_FAIL(error, MON_ERROR_SOURCE, path,
                    "%s facing %s has %d frame%s, but facing %s it has %d", asset->id,
                    mon_direction_labels[odd], odd_count, mon_plural((size_t)odd_count),
                    mon_direction_labels[first], first_count) ||
           MON_HINT(error, "give every direction the same number of frames");
}

static bool play_list(const mon_play_order *order, mon_stored_run run, mon_played *played,
                      mon_error *error)
{
    for (int i = 0; i < order->count; i++)
        if (order->frames[i] >= run.count)
            return MON_FAIL(
                       error, MON_ERROR_SOURCE, run.path,
                       "`source.order` plays frame %d, but %s has %d frame%s, so the last is %d",
                       order->frames[i], run.subject, run.count, mon_plural((size_t)run.count),
                       run.count - 1) ||
                   MON_HINT(error, "`order` counts the source's frames from 0");
    played->count = order->count;
    memcpy(played->frames, order->frames, (size_t)order->count * sizeof(int));
    return true;
}

bool mon_play(const mon_asset *asset, mon_stored_run run, mon_played *played, mon_error *error)
{
    const mon_play_order *order = &asset->source.order;
    if (order->frames)
        return play_list(order, run, played, error);
    mon_playback playback = order->is_set ? order->playback : run.playback;
    bool comes_back = playback >= MON_PLAY_PING_PONG && run.count > 2;
    int count = comes_back ? 2 * run.count - 2 : run.count;
    char as_played[64] = "";
    if (comes_back)
        (void)snprintf(as_played, sizeof as_played, ", which play as %d in a ping-pong", count);
    if (count > MON_MAX_FRAMES)
        return MON_FAIL(error, MON_ERROR_LIMIT, run.path,
                        "%s has %d frames%s, past the limit of %d", run.subject, run.count,
                        as_played, MON_MAX_FRAMES) ||
               MON_HINT(error, "split the clip, or pick frames with `source.order`");
    if (count != asset->timeline.frames && !(asset->open.frames && asset->unsettled))
        return MON_FAIL(error, MON_ERROR_SOURCE, run.path,
                        "%s has %d frame%s%s, but the catalog calls for %d", run.subject, run.count,
                        mon_plural((size_t)run.count), as_played, asset->timeline.frames) ||
               MON_HINT(error, "set `frames: %d` or `frames: auto` for %s", count, asset->id);

    bool starts_at_end = playback == MON_PLAY_REVERSE || playback == MON_PLAY_PING_PONG_REVERSE;
    played->count = count;
    for (int i = 0; i < count; i++) {
        int step = i < run.count ? i : count - i;
        played->frames[i] = starts_at_end ? run.count - 1 - step : step;
    }
    return true;
}

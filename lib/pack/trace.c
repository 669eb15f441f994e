#include "pack/trace.h"

#include "base/text.h"
#include "pack/placing.h"
#include "source/reader.h"

typedef struct {
    const mon_reading *reading;
    mon_spot spot;
    mon_source_place place;
} tracer;

// Reducing and reflecting both leave the frame's origin where it is.
static void trace(void *context, const mon_placing *placing)
{
    tracer *t = context;
    if (placing->frame.direction != t->spot.direction || placing->frame.number != t->spot.frame)
        return;
    const mon_asset *asset = t->reading->asset;
    const mon_frame *source = &placing->source;
    int factor = asset->source.framing.downscale;
    mon_rect area = t->spot.area;
    area.x -= asset->geometry.pivot.x + placing->offset.x;
    area.y -= asset->geometry.pivot.y + placing->offset.y;
    if (placing->reflected)
        area.x = -(area.x + area.width);
    int left = MON_MAX(source->origin.x + factor * area.x, 0);
    int top = MON_MAX(source->origin.y + factor * area.y, 0);
    int right = MON_MIN(source->origin.x + factor * (area.x + area.width), source->area.width);
    int bottom = MON_MIN(source->origin.y + factor * (area.y + area.height), source->area.height);
    if (left < right && top < bottom)
        t->place = (mon_source_place){
            {source->corner.x + left, source->corner.y + top, right - left, bottom - top},
            mon_source_frame_name(t->reading, source)};
}

mon_source_place mon_trace_spot(mon_arena *arena, mon_source_store *store, const mon_asset *asset,
                                const mon_source_files *source, mon_spot spot)
{
    mon_arena scratch = {0};
    const mon_source_file *file = mon_source_file_of(source, spot.direction, spot.frame);
    mon_reading reading = {&scratch, store, asset, file, NULL};
    tracer t = {.reading = &reading, .spot = spot};
    mon_error unreadable;
    mon_place_file(&(mon_placer){source, trace, &t, true}, &reading, &unreadable);
    if (t.place.frame_name)
        t.place.frame_name = mon_text_copy(arena, t.place.frame_name);
    mon_arena_free(&scratch);
    return t.place;
}

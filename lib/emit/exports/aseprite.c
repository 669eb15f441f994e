// Aseprite's JSON: numbered frames with durations, and a tag for each animation.
#include <math.h>

#include "base/name_table.h"
#include "base/text.h"
#include "emit/exports/export.h"

// "impact:3 step:0,4"
static const char *events_text(mon_arena *arena, const mon_timeline *timeline)
{
    mon_buffer text = {0};
    for (size_t i = 0; i < timeline->event_count; i++) {
        const mon_cue *event = &timeline->events[i];
        mon_buffer_printf(&text, "%s%s", i ? " " : "", event->name);
        for (int k = 0; k < event->count; k++)
            mon_buffer_printf(&text, "%c%d", k ? ',' : ':', event->frames[k]);
    }
    return mon_buffer_to_arena(arena, &text);
}

static void add_tag(mon_arena *arena, cJSON *tags, const char *name, const mon_asset *asset,
                    int first)
{
    cJSON *tag = mon_json_add_object(tags, NULL);
    mon_json_add_text(tag, "name", name);
    mon_json_add_number(tag, "from", first);
    mon_json_add_number(tag, "to", first + asset->timeline.frames - 1);
    mon_json_add_text(tag, "direction", "forward");
    if (!asset->timeline.loop)
        mon_json_add_text(tag, "repeat", "1");
    if (asset->timeline.event_count)
        mon_json_add_text(tag, "data", events_text(arena, &asset->timeline));
}

// Returns the list of its keys.
static cJSON *add_slice(cJSON *slices, const char *name)
{
    cJSON *slice = mon_json_add_object(slices, NULL);
    mon_json_add_text(slice, "name", name);
    // Some readers refuse a slice without one. This is the blue that Aseprite gives a new slice.
    mon_json_add_text(slice, "color", "#0000ffff");
    return mon_json_add_array(slice, "keys");
}

// It holds from `frame` until the next key. Empty bounds hide the slice.
static cJSON *add_key(cJSON *keys, int frame, mon_rect bounds)
{
    cJSON *key = mon_json_add_object(keys, NULL);
    mon_json_add_number(key, "frame", frame);
    mon_export_add_rect(key, "bounds", bounds);
    return key;
}

// A slice is where Aseprite's own importers look for a pivot.
static void add_pivot_key(cJSON *keys, int frame, const mon_geometry *geometry)
{
    cJSON *key =
        add_key(keys, frame, (mon_rect){0, 0, geometry->cell.width, geometry->cell.height});
    cJSON *pivot = mon_json_add_object(key, "pivot");
    mon_json_add_number(pivot, "x", geometry->pivot.x);
    mon_json_add_number(pivot, "y", geometry->pivot.y);
}

// The slices that stand for boxes and points.
typedef struct {
    mon_arena *arena;
    cJSON *slices;
    mon_name_table keys; // by a slice's name
    cJSON **shown;       // the keys of those that the last frame had
    size_t shown_count;
} slice_list;

// `box` is from the pivot.
static void show(slice_list *list, const char *name, int frame, mon_rect box, mon_point pivot)
{
    const void **keys = mon_name_table_at(list->arena, &list->keys, name);
    if (!*keys)
        *keys = add_slice(list->slices, name);
    add_key((cJSON *)*keys, frame,
            (mon_rect){box.x + pivot.x, box.y + pivot.y, box.width, box.height});
    *MON_PUSH(list->arena, list->shown, list->shown_count) = (cJSON *)*keys;
}

static void add_tracks(slice_list *list, const mon_tracks *tracks, int cell, int frame,
                       mon_point pivot)
{
    slice_list before = *list;
    list->shown = NULL;
    list->shown_count = 0;
    for (size_t i = 0; i < tracks->box_count; i++)
        if (tracks->boxes[i].boxes[cell].width)
            show(list, tracks->boxes[i].name, frame, tracks->boxes[i].boxes[cell], pivot);
    for (size_t i = 0; i < tracks->point_count; i++) {
        mon_frame_point point = tracks->points[i].points[cell];
        if (point.present)
            show(list, mon_text_format(list->arena, "point:%s", tracks->points[i].name), frame,
                 (mon_rect){(int)floor(point.x), (int)floor(point.y), 1, 1}, pivot);
    }
    for (size_t i = 0; i < before.shown_count; i++) {
        bool goes_on = false;
        for (size_t k = 0; k < list->shown_count; k++)
            goes_on |= list->shown[k] == before.shown[i];
        if (!goes_on)
            add_key(before.shown[i], frame, (mon_rect){0});
    }
}

static bool same_cell_and_pivot(const mon_geometry *a, const mon_geometry *b)
{
    return mon_size_equal(a->cell, b->cell) && a->pivot.x == b->pivot.x && a->pivot.y == b->pivot.y;
}

static void describe(const mon_export_job *job, size_t index, mon_buffer *text)
{
    const mon_page *page = &job->atlas->pages[index];
    cJSON *document = mon_json_new();
    cJSON *frames = mon_json_add_object(document, "frames");
    cJSON *meta = mon_export_add_meta(document, job, index);
    cJSON *tags = mon_json_add_array(meta, "frameTags");
    slice_list slices = {.arena = job->arena, .slices = mon_json_add_array(meta, "slices")};
    cJSON *keys = add_slice(slices.slices, "pivot");
    int number = 0;
    for (const mon_atlas_animation *animation = page->animations;
         animation < page->animations + page->animation_count; animation++) {
        const char *name = mon_animation_name(job->arena, animation);
        add_tag(job->arena, tags, name, animation->asset, number);
        const mon_geometry *geometry = &animation->asset->geometry;
        if (number == 0 || !same_cell_and_pivot(geometry, &animation[-1].asset->geometry))
            add_pivot_key(keys, number, geometry);
        for (int frame = 0; frame < animation->asset->timeline.frames; frame++) {
            if (job->tracks)
                add_tracks(&slices, &job->tracks[animation->asset->index],
                           animation->slot * animation->asset->timeline.frames + frame, number,
                           geometry->pivot);
            // Phaser looks a tag's frames up by these keys.
            cJSON *item = mon_export_add_frame(frames, mon_text_format(job->arena, "%d", number++),
                                               geometry, &animation->frames[frame]);
            mon_json_add_number(item, "duration", mon_export_duration_ms(animation->asset, frame));
        }
    }
    mon_json_finish(document, text);
}

const mon_export_format mon_export_aseprite = {.signature = MON_JSON_SIGNATURE,
                                               .describe = describe};

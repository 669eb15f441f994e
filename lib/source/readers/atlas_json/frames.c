// Where each frame lies, and its origin.
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "source/readers/atlas_json/steps.h"

#define MAX_COORDINATE 65535
#define MAX_DURATION_MS 3600000
// A pivot may lie outside its frame, but one that is further off was written in pixels.
#define MAX_SHARE 4

#define RECT_EXAMPLE "{\"x\": 0, \"y\": 0, \"w\": 32, \"h\": 32}"

// Reads those of x, y, w and h that `keys` lists. `least` is the least x and y.
static bool read_rect(const mon_field *parent, const char *key, const char *keys, int least,
                      mon_rect *rect)
{
    mon_field field = mon_field_get(parent, key);
    return !mon_field_is_set(&field) ||
           (mon_field_mapping(&field, RECT_EXAMPLE) &&
            (!strchr(keys, 'x') ||
             (mon_atlas_json_int(&field, "x", least, MAX_COORDINATE, &rect->x) &&
              mon_atlas_json_int(&field, "y", least, MAX_COORDINATE, &rect->y))) &&
            (!strchr(keys, 'w') ||
             (mon_atlas_json_int(&field, "w", 0, MAX_COORDINATE, &rect->width) &&
              mon_atlas_json_int(&field, "h", 0, MAX_COORDINATE, &rect->height))));
}

// Leaves `area` upright.
static bool read_rectangles(const mon_field *item, mon_atlas_json_frame *frame)
{
    mon_rect *area = &frame->area;
    if (!mon_field_require(item, "frame", RECT_EXAMPLE) ||
        !read_rect(item, "frame", "xywh", 0, area))
        return false;
    mon_rect kept = {0, 0, area->width, area->height};
    bool trimmed = mon_field_has(item, "spriteSourceSize") || mon_field_has(item, "sourceSize");
    if (!read_rect(item, "spriteSourceSize", "xywh", 0, &kept) ||
        !mon_field_bool(item, "trimmed", &trimmed))
        return false;
    // Aseprite counts its inner padding in `frame` alone. It leaves extrusion out of both.
    int padding = (area->width - kept.width) / 2;
    if (padding > 0 && area->width == kept.width + 2 * padding &&
        area->height == kept.height + 2 * padding)
        *area = (mon_rect){area->x + padding, area->y + padding, kept.width, kept.height};
    frame->size = (mon_size){area->width, area->height};
    // Like the engines, trust a frame that says that it is not trimmed.
    if (!trimmed && area->width > 0 && area->height > 0)
        return true;
    mon_rect whole = {0};
    if (!mon_field_require(item, "sourceSize", "{\"w\": 32, \"h\": 32}") ||
        !read_rect(item, "sourceSize", "wh", 0, &whole))
        return false;
    frame->size = (mon_size){whole.width, whole.height};
    if (whole.width == 0 || whole.height == 0)
        return MON_FIELD_FAIL(item, "", "has a 'sourceSize' of %dx%d", whole.width, whole.height);
    if (area->width == 0 || area->height == 0) {
        *area = (mon_rect){0};
        return true;
    }
    // Some packers repeat `sourceSize` there.
    if ((kept.width != area->width || kept.height != area->height) &&
        (kept.width != whole.width || kept.height != whole.height))
        return MON_FIELD_FAIL(item, "both give the size of the upright, trimmed frame",
                              "is %dx%d in 'frame', but %dx%d in 'spriteSourceSize'", area->width,
                              area->height, kept.width, kept.height);
    frame->corner = (mon_point){kept.x, kept.y};
    return (kept.x + area->width <= whole.width && kept.y + area->height <= whole.height) ||
           MON_FIELD_FAIL(item, "", "has %dx%d pixels at %d,%d, past its 'sourceSize' of %dx%d",
                          area->width, area->height, kept.x, kept.y, whole.width, whole.height);
}

// A half goes down, so that 0.5 of an odd side is the same pixel corner as `side / 2`.
static bool read_share(const mon_field *pivot, const char *key, int side, int *place)
{
    double share = 0;
    if (!mon_field_require(pivot, key, "0.5"))
        return false;
    if (!mon_field_number(pivot, key, -MAX_SHARE, MAX_SHARE, &share))
        return MON_HINT(pivot->error, "it is a fraction of the frame's size: 0.5 is the middle");
    *place = (int)ceil(share * side - 0.5);
    return true;
}

static bool read_frame(const mon_field *item, mon_atlas_json_frame *frame)
{
    if (mon_field_has(item, "vertices") || mon_field_has(item, "triangles"))
        return MON_FIELD_FAIL(item,
                              "export it again with rectangles: in TexturePacker, set Algorithm to "
                              "MaxRects, and Trim mode to Trim or None",
                              "is packed as a polygon, so its rectangle may hold other frames");
    if (!mon_field_mapping(item, "{\"frame\": " RECT_EXAMPLE "}") ||
        !read_rectangles(item, frame) || !mon_field_bool(item, "rotated", &frame->rotated) ||
        !mon_field_int(item, "duration", 0, MAX_DURATION_MS, &frame->duration_ms))
        return false;
    mon_rect area = frame->area;
    if (frame->rotated)
        frame->area = (mon_rect){area.x, area.y, area.height, area.width};
    mon_field pivot = mon_field_get(item, mon_field_has(item, "anchor") ? "anchor" : "pivot");
    frame->has_origin = mon_field_is_set(&pivot);
    return !frame->has_origin || (mon_field_mapping(&pivot, "{\"x\": 0.5, \"y\": 1}") &&
                                  read_share(&pivot, "x", frame->size.width, &frame->origin.x) &&
                                  read_share(&pivot, "y", frame->size.height, &frame->origin.y));
}

bool mon_atlas_json_read_frames(mon_arena *arena, const mon_field *frames, mon_atlas_json *atlas)
{
    bool is_list = frames->node->type == MON_YAML_LIST;
    if (!is_list && frames->node->type != MON_YAML_MAPPING)
        return mon_field_reject(frames, "a mapping or a list", "");
    if (frames->node->count > MON_ATLAS_JSON_MAX_FRAMES - atlas->frame_count)
        return MON_FIELD_PAST_LIMIT(frames, "", "takes the atlas past the limit of %d frames",
                                    MON_ATLAS_JSON_MAX_FRAMES);
    for (size_t i = 0; i < frames->node->count; i++) {
        mon_field item =
            is_list ? mon_atlas_json_item(frames, i, "filename") : mon_field_entry(frames, i);
        mon_atlas_json_frame *frame = MON_PUSH(arena, atlas->frames, atlas->frame_count);
        frame->name = mon_text_copy(arena, item.key);
        frame->page = atlas->images.count - 1;
        if (!read_frame(&item, frame))
            return false;
    }
    return true;
}

static bool has_pivot(const mon_field *slice)
{
    mon_field keys = mon_field_get(slice, "keys");
    for (size_t i = 0; i < mon_field_length(&keys); i++) {
        mon_field key = mon_field_item(&keys, i);
        if (mon_field_has(&key, "pivot"))
            return true;
    }
    return false;
}

// Of the slices that have a pivot, the one named so, or else the only one.
static bool choose_slice(const mon_field *slices, mon_field *chosen)
{
    size_t count = 0;
    for (size_t i = 0; i < mon_field_length(slices); i++) {
        mon_field slice = mon_atlas_json_item(slices, i, "name");
        if (!has_pivot(&slice))
            continue;
        *chosen = slice;
        count++;
        if (mon_text_equal_nocase(slice.key, "pivot") || mon_text_equal_nocase(slice.key, "origin"))
            return true;
    }
    return count == 1;
}

typedef struct {
    bool is_key, has_pivot;
    mon_point pivot;
} slice_key;

// A key's pivot counts from the corner of its bounds. Empty bounds end the slice.
static bool read_key(const mon_field *item, size_t frame_count, slice_key *by_frame)
{
    int frame = 0;
    mon_rect bounds = {0};
    mon_rect pivot = {0};
    if (!mon_atlas_json_int(item, "frame", 0, MON_ATLAS_JSON_MAX_FRAMES, &frame) ||
        !mon_field_require(item, "bounds", RECT_EXAMPLE) ||
        !read_rect(item, "bounds", "xywh", -MAX_COORDINATE, &bounds) ||
        !read_rect(item, "pivot", "xy", -MAX_COORDINATE, &pivot))
        return false;
    bool has_pivot = mon_field_has(item, "pivot") && bounds.width > 0 && bounds.height > 0;
    if ((size_t)frame < frame_count)
        by_frame[frame] = (slice_key){true, has_pivot, {bounds.x + pivot.x, bounds.y + pivot.y}};
    return true;
}

bool mon_atlas_json_read_slices(const mon_atlas_json_file *file, mon_atlas_json *atlas)
{
    mon_field slices = mon_field_get(&file->meta, "slices");
    mon_field slice;
    if (!choose_slice(&slices, &slice))
        return mon_field_list(&slices);
    mon_field keys = mon_field_get(&slice, "keys");
    slice_key *by_frame = MON_NEW(slices.arena, slice_key, file->count);
    for (size_t i = 0; i < mon_field_length(&keys); i++) {
        mon_field item = mon_field_item(&keys, i);
        if (!read_key(&item, file->count, by_frame))
            return false;
    }
    // A key holds until the next.
    slice_key key = {0};
    for (size_t i = 0; i < file->count; i++) {
        mon_atlas_json_frame *frame = &atlas->frames[file->first + i];
        if (by_frame[i].is_key)
            key = by_frame[i];
        if (key.has_pivot && !frame->has_origin) {
            frame->has_origin = true;
            frame->origin = key.pivot;
        }
    }
    return true;
}

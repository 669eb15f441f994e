#include "pack/tracks.h"

#include <math.h>

#include "base/text.h"
#include "pack/placing.h"
#include "source/reader.h"

typedef struct {
    const mon_packed_art *art;
    const mon_aseprite *aseprite; // of the file in hand, or NULL
    mon_tracks *tracks;
    bool *reflected;
} tracking;

static size_t cell_count(const mon_asset *asset)
{
    return (size_t)asset->geometry.directions.count * (size_t)asset->timeline.frames;
}

static mon_rect *boxes_named(const tracking *t, const char *name)
{
    mon_tracks *tracks = t->tracks;
    for (size_t i = 0; i < tracks->box_count; i++)
        if (mon_text_equal(tracks->boxes[i].name, name))
            return tracks->boxes[i].boxes;
    mon_box_track track = {name, MON_NEW(t->art->arena, mon_rect, cell_count(t->art->asset))};
    *MON_PUSH(t->art->arena, tracks->boxes, tracks->box_count) = track;
    return track.boxes;
}

// A slice can have any name, and a box needs one that C can spell: "Hit Box" gives hit_box.
static const char *box_name(mon_arena *arena, const char *slice)
{
    mon_buffer name = {0};
    bool after_gap = false;
    for (const char *at = mon_text_valid_utf8(arena, slice); *at;) {
        uint32_t code = 0;
        at += mon_text_decode(at, &code);
        code += code >= 'A' && code <= 'Z' ? 'a' - 'A' : 0;
        bool is_plain = (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
        if (is_plain || code > INT8_MAX)
            mon_buffer_printf(&name, is_plain ? "%s%c" : "%su%04x",
                              after_gap && name.size ? "_" : "", code);
        after_gap = !is_plain;
    }
    mon_buffer_puts(&name, name.size ? "" : "slice");
    const char *text = mon_buffer_to_arena(arena, &name);
    bool is_taken = mon_text_equal(text, MON_BODY_BOX) || mon_text_equal(text, "count");
    return is_taken ? mon_text_format(arena, "%s_slice", text) : text;
}

// From the canvas to the pivot, as the frame's pixels go.
static mon_frame_point placed(const tracking *t, const mon_placing *placing, double x, double y)
{
    const mon_frame *frame = &placing->source;
    double factor = t->art->asset->source.framing.downscale;
    x = (x - frame->corner.x - frame->origin.x) / factor;
    y = (y - frame->corner.y - frame->origin.y) / factor;
    return (mon_frame_point){true, (placing->reflected ? -x : x) + placing->offset.x,
                             y + placing->offset.y, 0};
}

static mon_rect placed_box(const tracking *t, const mon_placing *placing, mon_rect box)
{
    mon_frame_point a = placed(t, placing, box.x, box.y);
    mon_frame_point b = placed(t, placing, box.x + box.width, box.y + box.height);
    mon_point first = {(int)floor(fmin(a.x, b.x)), (int)floor(a.y)};
    return (mon_rect){first.x, first.y, (int)ceil(fmax(a.x, b.x)) - first.x,
                      (int)ceil(b.y) - first.y};
}

// Where a canvas holds several frames or creatures, a slice belongs to those that it touches.
static bool belongs(const tracking *t, const mon_frame *frame, mon_rect box)
{
    mon_size size = {frame->area.width, frame->area.height};
    return mon_size_equal(size, t->aseprite->size) ||
           (box.x < frame->corner.x + size.width && box.x + box.width > frame->corner.x &&
            box.y < frame->corner.y + size.height && box.y + box.height > frame->corner.y);
}

static void track_frame(void *context, const mon_placing *placing)
{
    const tracking *t = context;
    const mon_asset *asset = t->art->asset;
    int slot = mon_rose_slot(&asset->geometry.directions, placing->frame.direction);
    int cell = slot * asset->timeline.frames + placing->frame.number;
    t->reflected[slot] = placing->reflected;
    for (size_t i = 0; t->aseprite && i < mon_aseprite_slice_count(t->aseprite); i++) {
        mon_aseprite_slice slice = mon_aseprite_slice_at(t->aseprite, i, placing->source.stored);
        mon_rect box = slice.bounds;
        if (!box.width || !belongs(t, &placing->source, box))
            continue;
        if (!slice.is_origin)
            boxes_named(t, box_name(t->art->arena, slice.name))[cell] = placed_box(t, placing, box);
        for (size_t k = 0; k < asset->point_count; k++)
            if (asset->points[k].slice && mon_text_equal_nocase(asset->points[k].slice, slice.name))
                t->tracks->points[k].points[cell] =
                    slice.has_pivot
                        ? placed(t, placing, slice.pivot.x, slice.pivot.y)
                        : placed(t, placing, box.x + box.width / 2.0, box.y + box.height / 2.0);
    }
}

static bool check_slice(const tracking *t, const mon_point_settings *point, mon_error *error)
{
    mon_arena *arena = t->art->arena;
    size_t count = mon_aseprite_slice_count(t->aseprite);
    const char **names = MON_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        const char *name = mon_aseprite_slice_at(t->aseprite, i, 0).name;
        if (mon_text_equal_nocase(name, point->slice))
            return true;
        names[i] = mon_text_format(arena, "'%s'", mon_text_printable(arena, name));
    }
    return MON_FAIL_AT(error, MON_ERROR_CATALOG, t->art->catalog_path, point->cue.mark,
                       "point '%s' of %s is at the slice '%s', which %s does not have; it has %s",
                       point->cue.name, t->art->asset->id, point->slice, t->aseprite->path,
                       count ? mon_text_join(arena, names, count, ", ") : "no slices") ||
           MON_HINT(error,
                    "add the slice, or remove the point from that species or clip with points: "
                    "{%s: null}",
                    point->cue.name);
}

static bool track_file(tracking *t, const mon_source_file *file, mon_error *error)
{
    const mon_packed_art *art = t->art;
    const mon_asset *asset = art->asset;
    t->aseprite = asset->source.format == MON_SOURCE_ASEPRITE ? &file->document->aseprite : NULL;
    for (size_t i = 0; i < asset->point_count; i++)
        if (asset->points[i].slice && !check_slice(t, &asset->points[i], error))
            return false;
    if (!(t->aseprite && mon_aseprite_slice_count(t->aseprite)) &&
        !(asset->source.mirror && asset->point_count))
        return true;
    mon_arena scratch = {0};
    bool read = mon_place_file(&(mon_placer){art->source, track_frame, t, true},
                               &(mon_reading){&scratch, art->store, asset, file, NULL}, error);
    mon_arena_free(&scratch);
    return read;
}

bool mon_tracks_need_source(const mon_asset *asset)
{
    return asset->source.format == MON_SOURCE_ASEPRITE ||
           (asset->source.mirror && asset->point_count);
}

bool mon_track_art(const mon_packed_art *art, mon_tracks *tracks,
                   bool reflected[MON_DIRECTION_COUNT], mon_error *error)
{
    const mon_asset *asset = art->asset;
    tracking t = {.art = art, .tracks = tracks};
    t.reflected = reflected;
    *tracks = (mon_tracks){.points = MON_NEW(art->arena, mon_point_track, asset->point_count),
                           .point_count = asset->point_count};
    for (size_t i = 0; i < asset->point_count; i++)
        tracks->points[i] = (mon_point_track){
            asset->points[i].cue.name, MON_NEW(art->arena, mon_frame_point, cell_count(asset))};
    mon_rect *bodies = boxes_named(&t, MON_BODY_BOX);
    mon_point pivot = asset->geometry.pivot;
    for (size_t i = 0; i < cell_count(asset); i++) {
        mon_rect body = art->extents[i].body;
        if (body.width)
            bodies[i] = (mon_rect){body.x - pivot.x, body.y - pivot.y, body.width, body.height};
    }
    for (size_t i = 0; i < art->source->count; i++)
        if (!track_file(&t, &art->source->files[i], error))
            return false;
    return true;
}

#include "emit/exports/export.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "os/path.h"

#define FORMAT(name, id) &mon_export_##name,
const mon_export_format *const mon_export_formats[] = {MON_EXPORT_FORMATS(FORMAT)};

#define NAME(name, id) id,
const char *const mon_export_format_names[] = {MON_EXPORT_FORMATS(NAME)};

const size_t mon_export_format_count = MON_COUNT_OF(mon_export_format_names);

unsigned mon_export_formats_with_tracks(void)
{
    unsigned bits = 0;
    for (size_t i = 0; i < mon_export_format_count; i++)
        bits |= (unsigned)mon_export_formats[i]->needs_tracks << i;
    return bits;
}

const char *mon_page_path(mon_arena *arena, const mon_export *export, size_t page,
                          const char *extension)
{
    return page ? mon_text_format(arena, "%s-%zu%s", export->stem, page, extension)
                : mon_text_format(arena, "%s%s", export->stem, extension);
}

const char *mon_page_image_path(mon_arena *arena, const mon_export *export, size_t page, int pass)
{
    return mon_page_path(arena, export, page,
                         pass ? mon_text_format(arena, ".%s.png", mon_pass_names[pass]) : ".png");
}

const char *mon_page_image_name(const mon_export_job *job, size_t page, int pass)
{
    return mon_catalog_has_pass(job->catalog, pass)
               ? mon_path_name(mon_page_image_path(job->arena, job->export, page, pass))
               : NULL;
}

int mon_export_duration_ms(const mon_asset *asset, int frame)
{
    return (int)fmin(fmax(1, round(mon_frame_start_ms(&asset->timeline, frame + 1)) -
                                 round(mon_frame_start_ms(&asset->timeline, frame))),
                     INT32_MAX);
}

const char *mon_animation_name(mon_arena *arena, const mon_atlas_animation *animation)
{
    return mon_text_format(arena, "%s_%s", animation->asset->id,
                           mon_direction_names[animation->direction]);
}

static void add_size(cJSON *object, mon_size size)
{
    mon_json_add_number(object, "w", size.width);
    mon_json_add_number(object, "h", size.height);
}

void mon_export_add_rect(cJSON *parent, const char *key, mon_rect rect)
{
    cJSON *object = mon_json_add_object(parent, key);
    mon_json_add_number(object, "x", rect.x);
    mon_json_add_number(object, "y", rect.y);
    add_size(object, (mon_size){rect.width, rect.height});
}

// An engine multiplies it by `size` again and may round down, so the product must not fall short,
// as 1.0 / 49 * 49 does. cJSON would settle for digits that are only close.
static void add_share(cJSON *anchor, const char *key, int pivot, int size)
{
    double share = (double)pivot / size;
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%.15g", share);
    if (strtod(digits, NULL) * size != pivot)
        (void)snprintf(digits, sizeof digits, "%.17g",
                       share * size < pivot ? nextafter(share, INFINITY) : share);
    mon_allocated(cJSON_AddRawToObject(anchor, key, digits));
}

cJSON *mon_export_add_frame(cJSON *frames, const char *key, const mon_geometry *geometry,
                            const mon_atlas_frame *frame)
{
    mon_rect area = frame->area;
    mon_size cell = geometry->cell;
    cJSON *item = mon_json_add_object(frames, key);
    mon_export_add_rect(item, "frame", area);
    mon_json_add_bool(item, "rotated", false);
    mon_json_add_bool(item, "trimmed", area.width != cell.width || area.height != cell.height);
    mon_export_add_rect(
        item, "spriteSourceSize",
        (mon_rect){frame->cutout->corner.x, frame->cutout->corner.y, area.width, area.height});
    add_size(mon_json_add_object(item, "sourceSize"), cell);
    cJSON *anchor = mon_json_add_object(item, "anchor");
    add_share(anchor, "x", geometry->pivot.x, cell.width);
    add_share(anchor, "y", geometry->pivot.y, cell.height);
    return item;
}

cJSON *mon_export_add_meta(cJSON *document, const mon_export_job *job, size_t page)
{
    cJSON *meta = mon_json_add_object(document, "meta");
    mon_json_add_text(meta, "app", "monster-assets");
    // Aseprite always writes one. It is the description's, so that a new release changes no output.
    mon_json_add_text(meta, "version", "1.0");
    mon_json_add_text(meta, "image", mon_page_image_name(job, page, MON_PASS_COLOR));
    mon_json_add_text(meta, "format", "RGBA8888");
    add_size(mon_json_add_object(meta, "size"), job->atlas->pages[page].size);
    mon_json_add_text(meta, "scale", "1");
    mon_json_add_bool(meta, "premultipliedAlpha", job->export->atlas.premultiply);
    cJSON *passes = NULL;
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        const char *name = mon_page_image_name(job, page, pass);
        if (!name)
            continue;
        // TexturePacker's key, which is where other tools look.
        if (pass == MON_PASS_NORMAL)
            mon_json_add_text(meta, "normalMap", name);
        passes = passes ? passes : mon_json_add_object(meta, "passes");
        mon_json_add_text(passes, mon_pass_names[pass], name);
    }
    mon_export_add_camera(meta, job);
    return meta;
}

void mon_export_add_playback(cJSON *object, const mon_export_job *job, const mon_asset *asset)
{
    mon_timeline_add_durations(&asset->timeline, object, "durations_ms");
    // Always lists, so that a player has one case to handle.
    cJSON *events = asset->timeline.event_count ? mon_json_add_object(object, "events") : NULL;
    for (size_t i = 0; i < asset->timeline.event_count; i++) {
        const mon_cue *event = &asset->timeline.events[i];
        cJSON *frames = mon_json_add_array(events, event->name);
        for (int k = 0; k < event->count; k++)
            mon_json_add_number(frames, NULL, event->frames[k]);
    }
    if (job->tracks && job->tracks[asset->index].speed > 0)
        mon_json_add_number(object, "speed", job->tracks[asset->index].speed);
}

void mon_export_add_tracks(cJSON *object, const mon_export_job *job,
                           const mon_atlas_animation *animation, int frame)
{
    if (!job->tracks)
        return;
    const mon_tracks *tracks = &job->tracks[animation->asset->index];
    int cell = animation->slot * animation->asset->timeline.frames + frame;
    cJSON *points = mon_json_add_object(object, "points");
    for (size_t i = 0; i < tracks->point_count; i++) {
        mon_frame_point point = tracks->points[i].points[cell];
        if (!point.present)
            continue;
        cJSON *item = mon_json_add_object(points, tracks->points[i].name);
        mon_json_add_number(item, "x", point.x);
        mon_json_add_number(item, "y", point.y);
        mon_json_add_number(item, "height", point.height);
    }
    cJSON *boxes = mon_json_add_object(object, "boxes");
    for (size_t i = 0; i < tracks->box_count; i++)
        if (tracks->boxes[i].boxes[cell].width)
            mon_export_add_rect(boxes, tracks->boxes[i].name, tracks->boxes[i].boxes[cell]);
}

void mon_export_add_camera(cJSON *object, const mon_export_job *job)
{
    if (!job->tracks)
        return;
    cJSON *camera = mon_json_add_object(object, "camera");
    mon_json_add_number(camera, "elevation_deg", job->catalog->camera.elevation_deg);
    mon_json_add_number(camera, "pixels_per_meter", job->catalog->camera.pixels_per_meter);
}

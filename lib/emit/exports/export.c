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

const char *mon_page_path(mon_arena *arena, const mon_export *export, size_t page,
                          const char *extension)
{
    return page ? mon_text_format(arena, "%s-%zu%s", export->stem, page, extension)
                : mon_text_format(arena, "%s%s", export->stem, extension);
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
    mon_json_add_text(meta, "image",
                      mon_path_name(mon_page_path(job->arena, job->export, page, ".png")));
    mon_json_add_text(meta, "format", "RGBA8888");
    add_size(mon_json_add_object(meta, "size"), job->atlas->pages[page].size);
    mon_json_add_text(meta, "scale", "1");
    mon_json_add_bool(meta, "premultipliedAlpha", job->export->atlas.premultiply);
    return meta;
}

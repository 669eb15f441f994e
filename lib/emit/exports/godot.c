// A Godot 4 SpriteFrames resource, as text.
#include <limits.h>

#include "base/text.h"
#include "emit/exports/export.h"
#include "emit/float_text.h"

enum { DIGITS = 6 }; // of a duration or a speed

// The smallest box that holds every asset's cell, with all their pivots at 0,0. SpriteFrames has no
// pivot and a node has one offset, so every frame is given this size.
static mon_rect shared_cell(const mon_atlas *atlas)
{
    mon_point first = {INT_MAX, INT_MAX};
    mon_point end = {INT_MIN, INT_MIN};
    for (const mon_page *page = atlas->pages; page < atlas->pages + atlas->page_count; page++) {
        for (size_t i = 0; i < page->animation_count; i++) {
            mon_size cell = page->animations[i].asset->geometry.cell;
            mon_point pivot = page->animations[i].asset->geometry.pivot;
            first = (mon_point){MON_MIN(first.x, -pivot.x), MON_MIN(first.y, -pivot.y)};
            end = (mon_point){MON_MAX(end.x, cell.width - pivot.x),
                              MON_MAX(end.y, cell.height - pivot.y)};
        }
    }
    return (mon_rect){first.x, first.y, end.x - first.x, end.y - first.y};
}

static bool is_lit(const mon_export_job *job)
{
    return mon_catalog_has_pass(job->catalog, MON_PASS_NORMAL);
}

static const char *image_id(const mon_export_job *job, size_t page, int pass)
{
    return mon_text_format(job->arena, "%s_%zu", pass ? mon_pass_names[pass] : "page", page);
}

// Godot takes a path without res:// from the resource's own folder. Returns how many there are.
static size_t write_images(const mon_export_job *job, mon_buffer *text)
{
    size_t count = 0;
    for (size_t page = 0; page < job->atlas->page_count; page++) {
        for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
            const char *name = mon_page_image_name(job, page, pass);
            if (name)
                mon_buffer_printf(text, "[ext_resource type=\"Texture2D\" path=%s id=\"%s\"]\n",
                                  mon_text_quoted(job->arena, name), image_id(job, page, pass));
            count += name != NULL;
        }
    }
    // Godot's 2D lights find a normal map in a CanvasTexture.
    for (size_t page = 0; is_lit(job) && page < job->atlas->page_count; page++, count++)
        mon_buffer_printf(text,
                          "\n[sub_resource type=\"CanvasTexture\" id=\"lit_%zu\"]\n"
                          "diffuse_texture = ExtResource(\"page_%zu\")\n"
                          "normal_texture = ExtResource(\"normal_%zu\")\n",
                          page, page, page);
    return count;
}

static const char *texture_of(const mon_export_job *job, size_t page)
{
    return mon_text_format(
        job->arena, is_lit(job) ? "SubResource(\"lit_%zu\")" : "ExtResource(\"page_%zu\")", page);
}

// A texture for each frame, whose margin makes it up to `cell`.
static void write_textures(const mon_export_job *job, const mon_atlas_animation *animation,
                           size_t page, mon_rect cell, mon_buffer *text)
{
    mon_point pivot = animation->asset->geometry.pivot;
    for (int i = 0; i < animation->asset->timeline.frames; i++) {
        mon_rect area = animation->frames[i].area;
        mon_point corner = animation->frames[i].cutout->corner;
        corner = (mon_point){corner.x - pivot.x - cell.x, corner.y - pivot.y - cell.y};
        mon_buffer_printf(text,
                          "\n[sub_resource type=\"AtlasTexture\" id=\"%s_%d\"]\n"
                          "atlas = %s\n"
                          "region = Rect2(%d, %d, %d, %d)\n"
                          "margin = Rect2(%d, %d, %d, %d)\n",
                          mon_animation_name(job->arena, animation), i, texture_of(job, page),
                          area.x, area.y, area.width, area.height, corner.x, corner.y,
                          cell.width - area.width, cell.height - area.height);
    }
}

static void write_animation(const mon_export_job *job, const mon_atlas_animation *animation,
                            mon_buffer *text)
{
    const char *name = mon_animation_name(job->arena, animation);
    mon_buffer_printf(text, "%s{\n\"frames\": [", text->size ? ", " : "");
    const mon_timeline *timeline = &animation->asset->timeline;
    for (int i = 0; i < timeline->frames; i++) {
        // A frame's duration counts in frames of the animation's speed.
        double duration =
            timeline->durations_ms ? timeline->durations_ms[i] * timeline->fps / 1000 : 1;
        mon_buffer_printf(text, "%s{\n\"duration\": %s,\n\"texture\": SubResource(\"%s_%d\")\n}",
                          i ? ", " : "", mon_float_text(job->arena, duration, DIGITS), name, i);
    }
    mon_buffer_printf(text, "],\n\"loop\": %s,\n\"name\": &\"%s\",\n\"speed\": %s\n}",
                      timeline->loop ? "true" : "false", name,
                      mon_float_text(job->arena, timeline->fps, DIGITS));
}

static void add_playback(cJSON *animations, const mon_export_job *job,
                         const mon_atlas_animation *animation, size_t page)
{
    cJSON *item = mon_json_add_object(animations, mon_animation_name(job->arena, animation));
    mon_json_add_number(item, "page", (double)page);
    mon_export_add_playback(item, job, animation->asset);
    cJSON *frames = job->tracks ? mon_json_add_array(item, "frames") : NULL;
    for (int i = 0; frames && i < animation->asset->timeline.frames; i++)
        mon_export_add_tracks(mon_json_add_object(frames, NULL), job, animation, i);
}

// What SpriteFrames has no place for. Godot reads JSON as its own dictionaries and arrays.
static void write_metadata(const mon_export_job *job, mon_buffer *text)
{
    const mon_atlas *atlas = job->atlas;
    if (!job->tracks && !job->catalog->event_count && !mon_catalog_has_passes(job->catalog))
        return;
    cJSON *all = mon_json_new();
    cJSON *animations = mon_json_add_object(all, "animations");
    for (size_t page = 0; page < atlas->page_count; page++)
        for (size_t i = 0; i < atlas->pages[page].animation_count; i++)
            add_playback(animations, job, &atlas->pages[page].animations[i], page);
    mon_export_add_camera(all, job);
    for (const cJSON *item = all->child; item; item = item->next) {
        char *json = mon_allocated(cJSON_PrintUnformatted(item));
        mon_buffer_printf(text, "metadata/%s = %s\n", item->string, json);
        cJSON_free(json);
    }
    cJSON_Delete(all);
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        if (!mon_catalog_has_pass(job->catalog, pass))
            continue;
        mon_buffer_printf(text, "metadata/%s = [", mon_pass_names[pass]);
        for (size_t page = 0; page < atlas->page_count; page++)
            mon_buffer_printf(text, "%sExtResource(\"%s\")", page ? ", " : "",
                              image_id(job, page, pass));
        mon_buffer_puts(text, "]\n");
    }
}

static void describe(const mon_export_job *job, size_t first_page, mon_buffer *text)
{
    const mon_atlas *atlas = job->atlas;
    mon_buffer resources = {0}, animations = {0};
    size_t steps = 1 + write_images(job, &resources);
    mon_rect cell = shared_cell(atlas);
    for (size_t page = first_page; page < atlas->page_count; page++) {
        for (size_t i = 0; i < atlas->pages[page].animation_count; i++) {
            const mon_atlas_animation *animation = &atlas->pages[page].animations[i];
            write_textures(job, animation, page, cell, &resources);
            write_animation(job, animation, &animations);
            steps += (size_t)animation->asset->timeline.frames;
        }
    }
    mon_buffer_printf(text, "[gd_resource type=\"SpriteFrames\" load_steps=%zu format=3]\n\n%s",
                      steps, resources.data);
    // This is the `offset` of a node that is not `centered`.
    mon_buffer_printf(text, "\n[resource]\nanimations = [%s]\nmetadata/offset = Vector2(%d, %d)\n",
                      animations.data, cell.x, cell.y);
    write_metadata(job, text);
    mon_buffer_free(&resources);
    mon_buffer_free(&animations);
}

// Godot itself makes IDs of another form, such as "1_k3x7a".
const mon_export_format mon_export_godot = {
    .signature = "id=\"page_0\"]", .describes_all_pages = true, .describe = describe};

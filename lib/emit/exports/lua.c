// A Lua module, for LÖVE. Pages and frames count from 1, as Lua's tables do.
#include "base/text.h"
#include "emit/exports/export.h"
#include "emit/manifest.h"

// A frame is this deep in its asset's table, and has one line.
enum { DEEPEST_LINE = 4 };

// Names of the catalog may be Lua's keywords, and those of slices may start with a digit.
static void write_key(mon_arena *arena, const char *key, mon_buffer *text)
{
    static const char *const keywords[] = {"and",   "break", "do",       "else", "elseif", "end",
                                           "false", "for",   "function", "goto", "if",     "in",
                                           "local", "nil",   "not",      "or",   "repeat", "return",
                                           "then",  "true",  "until",    "while"};
    bool is_plain = *key > '9';
    for (size_t i = 0; i < MON_COUNT_OF(keywords); i++)
        is_plain &= !mon_text_equal(key, keywords[i]);
    mon_buffer_printf(text,
                      is_plain ? "%s = " : "[%s] = ", is_plain ? key : mon_text_quoted(arena, key));
}

static const char *scalar_text(mon_arena *arena, const cJSON *value)
{
    if (cJSON_IsNumber(value))
        return mon_text_format(arena, "%.15g", value->valuedouble);
    if (cJSON_IsString(value))
        return mon_text_quoted(arena, value->valuestring);
    return cJSON_IsTrue(value) ? "true" : "false";
}

static void write_value(mon_arena *arena, const cJSON *value, int depth, mon_buffer *text)
{
    if (!cJSON_IsObject(value) && !cJSON_IsArray(value)) {
        mon_buffer_puts(text, scalar_text(arena, value));
        return;
    }
    bool has_lines = false;
    for (const cJSON *item = value->child; item; item = item->next)
        has_lines |= depth < DEEPEST_LINE && item->child;
    mon_buffer_puts(text, "{");
    for (const cJSON *item = value->child; item; item = item->next) {
        if (has_lines)
            mon_buffer_printf(text, "\n%*s", 2 * depth + 2, "");
        if (item->string)
            write_key(arena, item->string, text);
        write_value(arena, item, depth + 1, text);
        mon_buffer_puts(text, has_lines ? "," : item->next ? ", " : "");
    }
    mon_buffer_printf(text, "%s%*s}", has_lines ? "\n" : "", has_lines ? 2 * depth : 0, "");
}

static void add_frame(cJSON *frames, const mon_export_job *job,
                      const mon_atlas_animation *animation, int frame)
{
    cJSON *item = mon_json_add_object(frames, NULL);
    mon_rect area = animation->frames[frame].area;
    mon_point pivot = mon_atlas_pivot(animation, frame);
    mon_json_add_number(item, "x", area.x);
    mon_json_add_number(item, "y", area.y);
    mon_json_add_number(item, "w", area.width);
    mon_json_add_number(item, "h", area.height);
    mon_json_add_number(item, "pivot_x", pivot.x);
    mon_json_add_number(item, "pivot_y", pivot.y);
    mon_export_add_tracks(item, job, animation, frame);
}

// Every asset has every field, so that a game needs no test for nil.
static cJSON *new_asset(const mon_export_job *job, const mon_asset *asset)
{
    const mon_timeline *timeline = &asset->timeline;
    cJSON *item = mon_json_new();
    mon_json_add_bool(item, "loop", timeline->loop);
    mon_json_add_number(item, "speed", job->tracks ? job->tracks[asset->index].speed : 0);
    cJSON *durations = mon_json_add_array(item, "durations_ms");
    for (int i = 0; i < timeline->frames; i++)
        cJSON_AddItemToArray(durations,
                             mon_allocated(cJSON_CreateNumber(mon_frame_duration_ms(timeline, i))));
    cJSON *events = mon_json_add_object(item, "events");
    for (size_t i = 0; i < timeline->event_count; i++) {
        cJSON *frames = mon_json_add_array(events, timeline->events[i].name);
        for (int k = 0; k < timeline->events[i].count; k++)
            mon_json_add_number(frames, NULL, timeline->events[i].frames[k] + 1);
    }
    cJSON *nearest = mon_json_add_object(item, "nearest");
    const mon_rose *own = &asset->geometry.directions;
    for (mon_direction direction = MON_S; direction < MON_DIRECTION_COUNT; direction++)
        mon_json_add_text(nearest, mon_direction_names[direction],
                          mon_direction_names[own->order[mon_rose_nearest_slot(own, direction)]]);
    mon_json_add_object(item, "directions");
    return item;
}

// Each is a function of its own, since LuaJIT allows one only 65,536 constants.
static void finish_asset(const mon_export_job *job, const mon_asset *asset, cJSON *item,
                         mon_buffer *text)
{
    mon_buffer_printf(text, "\natlas.assets.%s = (function() return ", asset->id);
    write_value(job->arena, item, 0, text);
    mon_buffer_puts(text, " end)()\n");
    cJSON_Delete(item);
}

static void write_top(const mon_export_job *job, mon_buffer *text)
{
    cJSON *top = mon_json_new();
    mon_json_add_bool(top, "premultiplied", job->export->atlas.premultiply);
    mon_export_add_camera(top, job);
    cJSON *pages = mon_json_add_array(top, "pages");
    for (size_t page = 0; page < job->atlas->page_count; page++) {
        cJSON *item = mon_json_add_object(pages, NULL);
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            if (mon_catalog_has_pass(job->catalog, pass))
                mon_json_add_text(item, mon_pass_names[pass], mon_page_image_name(job, page, pass));
        mon_json_add_number(item, "w", job->atlas->pages[page].size.width);
        mon_json_add_number(item, "h", job->atlas->pages[page].size.height);
    }
    mon_json_add_object(top, "assets");
    mon_buffer_puts(text, "-- " MON_BANNER ": change the catalog and run `monster-assets sync`.\n"
                          "local atlas = ");
    write_value(job->arena, top, 0, text);
    mon_buffer_puts(text, "\n");
    cJSON_Delete(top);
}

static void describe(const mon_export_job *job, size_t first_page, mon_buffer *text)
{
    write_top(job, text);
    cJSON *asset = NULL;
    for (size_t page = first_page; page < job->atlas->page_count; page++) {
        for (size_t i = 0; i < job->atlas->pages[page].animation_count; i++) {
            const mon_atlas_animation *animation = &job->atlas->pages[page].animations[i];
            asset = asset ? asset : new_asset(job, animation->asset);
            cJSON *item = mon_json_add_object(cJSON_GetObjectItemCaseSensitive(asset, "directions"),
                                              mon_direction_names[animation->direction]);
            mon_json_add_number(item, "page", (double)page + 1);
            cJSON *frames = mon_json_add_array(item, "frames");
            for (int frame = 0; frame < animation->asset->timeline.frames; frame++)
                add_frame(frames, job, animation, frame);
            if (animation->slot + 1 == animation->asset->geometry.directions.count) {
                finish_asset(job, animation->asset, asset, text);
                asset = NULL;
            }
        }
    }
    cJSON_Delete(asset);
    mon_buffer_puts(text, "\nreturn atlas\n");
}

const mon_export_format mon_export_lua = {.signature = MON_BANNER,
                                          .describes_all_pages = true,
                                          .needs_tracks = true,
                                          .describe = describe};

// The table of atlas descriptions. It drives the catalog's `format` key, so a new one is a file in
// this folder and a row here.
#ifndef MON_EMIT_EXPORTS_EXPORT_H
#define MON_EMIT_EXPORTS_EXPORT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/json.h"
#include "pack/atlas/atlas.h"

// X(name, "id") is the format that <name>.c defines as mon_export_<name>.
#define MON_EXPORT_FORMATS(X) X(json_hash, "json-hash") X(aseprite, "aseprite") X(godot, "godot")

typedef struct {
    mon_arena *arena; // for whatever need not outlast the description
    const mon_export *export;
    const mon_atlas *atlas;
} mon_export_job;

typedef struct {
    // Text that every description has, white space aside, and another tool's would not.
    const char *signature;
    bool describes_all_pages; // in one file; otherwise each page has its own
    void (*describe)(const mon_export_job *job, size_t page, mon_buffer *text);
} mon_export_format;

#define MON_EXPORT_DECLARATION(name, id) extern const mon_export_format mon_export_##name;
MON_EXPORT_FORMATS(MON_EXPORT_DECLARATION)
#undef MON_EXPORT_DECLARATION

extern const mon_export_format *const mon_export_formats[];
extern const char *const mon_export_format_names[];
extern const size_t mon_export_format_count;

// "atlas.png" for the first page, then "atlas-1.png" and so on; likewise with another extension.
const char *mon_page_path(mon_arena *arena, const mon_export *export, size_t page,
                          const char *extension);

// "<id>_<direction>"
const char *mon_animation_name(mon_arena *arena, const mon_atlas_animation *animation);

#define MON_JSON_SIGNATURE "\"app\": \"monster-assets\""

// What the two JSON formats share: a frame's rectangles and anchor, and the `meta` of a page.
cJSON *mon_export_add_frame(cJSON *frames, const char *key, const mon_geometry *geometry,
                            const mon_atlas_frame *frame);
cJSON *mon_export_add_meta(cJSON *document, const mon_export_job *job, size_t page);
void mon_export_add_rect(cJSON *parent, const char *key, mon_rect rect);

#endif

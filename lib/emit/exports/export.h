// The table of atlas descriptions. It drives the catalog's `format` key, so a new one is a file in
// this folder and a row here.
#ifndef MON_EMIT_EXPORTS_EXPORT_H
#define MON_EMIT_EXPORTS_EXPORT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/json.h"
#include "pack/atlas/atlas.h"
#include "sprite/tracks.h"

// X(name, "id") is the format that <name>.c defines as mon_export_<name>.
#define MON_EXPORT_FORMATS(X)                                                                      \
    X(json_hash, "json-hash")                                                                      \
    X(aseprite, "aseprite") X(godot, "godot") X(c, "c") X(lua, "lua") X(libgdx, "libgdx")

typedef struct {
    mon_arena *arena; // for whatever need not outlast the description
    const mon_export *export;
    const mon_atlas *atlas;
    const mon_catalog *catalog;
    const mon_tracks *tracks; // by asset; NULL unless the catalog needs them
} mon_export_job;

typedef struct {
    // Text that every description has, white space aside, and another tool's would not.
    const char *signature;
    bool describes_all_pages; // in one file; otherwise each page has its own
    bool needs_tracks;        // other formats include them only if some output needs them
    void (*describe)(const mon_export_job *job, size_t page, mon_buffer *text);
} mon_export_format;

#define MON_EXPORT_DECLARATION(name, id) extern const mon_export_format mon_export_##name;
MON_EXPORT_FORMATS(MON_EXPORT_DECLARATION)
#undef MON_EXPORT_DECLARATION

extern const mon_export_format *const mon_export_formats[];
extern const char *const mon_export_format_names[];
extern const size_t mon_export_format_count;
// A bit for each format that `needs_tracks`.
unsigned mon_export_formats_with_tracks(void);

// "atlas.png" for the first page, then "atlas-1.png" and so on; likewise with another extension.
const char *mon_page_path(mon_arena *arena, const mon_export *export, size_t page,
                          const char *extension);

// "atlas.png", "atlas-1.normal.png" and so on.
const char *mon_page_image_path(mon_arena *arena, const mon_export *export, size_t page, int pass);
// Its name alone, or NULL if no asset has that pass.
const char *mon_page_image_name(const mon_export_job *job, size_t page, int pass);

// Whole milliseconds, rounded so that the error does not add up over the clip.
int mon_export_duration_ms(const mon_asset *asset, int frame);

// "<id>_<direction>"
const char *mon_animation_name(mon_arena *arena, const mon_atlas_animation *animation);

#define MON_JSON_SIGNATURE "\"app\": \"monster-assets\""

// What the two JSON formats share: a frame's rectangles and anchor, and the `meta` of a page.
cJSON *mon_export_add_frame(cJSON *frames, const char *key, const mon_geometry *geometry,
                            const mon_atlas_frame *frame);
cJSON *mon_export_add_meta(cJSON *document, const mon_export_job *job, size_t page);
void mon_export_add_rect(cJSON *parent, const char *key, mon_rect rect);

// These add what a game needs to an object, if there is any. For a clip, that is `durations_ms`,
// `events` and `speed`; for a frame, `points` and `boxes`; for all, `camera`.
void mon_export_add_playback(cJSON *object, const mon_export_job *job, const mon_asset *asset);
void mon_export_add_tracks(cJSON *object, const mon_export_job *job,
                           const mon_atlas_animation *animation, int frame);
void mon_export_add_camera(cJSON *object, const mon_export_job *job);

#endif

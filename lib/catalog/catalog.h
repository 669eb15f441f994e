// The catalog, checked and resolved: inheritance is applied, defaults are filled in and paths are
// ready to open, so no later stage looks at YAML. Only mon_asset_settle() changes it once it is
// loaded, and at all other times threads share it freely.
#ifndef MON_CATALOG_CATALOG_H
#define MON_CATALOG_CATALOG_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"
#include "catalog/rule_setting.h"
#include "catalog/source_settings.h"
#include "image/image.h"
#include "sprite/geometry.h"
#include "sprite/pass.h"
#include "sprite/sheet.h"
#include "sprite/timeline.h"

#define MON_CATALOG_VERSION 1
#define MON_MAX_SPECIES 10000
#define MON_LEAST_HEIGHT_PX 4
#define MON_MAX_NAME_LENGTH 64
#define MON_DEFAULT_MAX_SIDE 8192
#define MON_LARGEST_MAX_SIDE 65536
#define MON_CATALOG_NAME "catalog.yaml"
#define MON_DEFAULT_SHEETS "generated/sheets"
#define MON_DEFAULT_MANIFEST "manifests/monsters.generated.yaml"
#define MON_DEFAULT_FRAMES_HEADER "generated/monster_frames.h"
#define MON_DEFAULT_ATLAS_HEADER "generated/monster_atlas.h"
#define MON_CACHE_FOLDER ".monster-assets" // under the output root

typedef enum { MON_LOOK_TOON, MON_LOOK_LIT, MON_LOOK_COUNT } mon_look;

// The axis, as Blender shows it, along which a model faces. Each is a quarter turn from the last.
typedef enum {
    MON_FACING_MINUS_Y,
    MON_FACING_MINUS_X,
    MON_FACING_PLUS_Y,
    MON_FACING_PLUS_X,
    MON_FACING_COUNT
} mon_facing;

extern const char *const mon_look_names[MON_LOOK_COUNT];
extern const char *const mon_facing_names[MON_FACING_COUNT];

typedef struct {
    const char *path; // NULL if the species has no model
    double scale;
    int height_px;           // in place of `scale`, unless 0
    double origin[3];        // the point of it that lands on the pivot, in its own units
    const char *const *hide; // patterns of the names of parts
    size_t hide_count;
    mon_facing facing;
    mon_look look;
    bool is_script; // a rig in Python
    bool in_place;
    bool outline;
} mon_model;

// What a model does in a clip.
typedef struct {
    const char *name; // NULL leaves the choice to the file
    const char *path; // of the file that has it, or NULL for the model's own
} mon_action;

// A name that several species share: a clip's, or an event's.
typedef struct {
    const char *name;
    mon_mark mark;
} mon_clip;

// An offset from where a creature stands, in the creature's own directions.
typedef struct {
    double forward, left, up;
} mon_body_place;

// It is at a bone, at a slice, or else at `place_m`.
typedef struct {
    mon_cue cue; // with no frames, it is on all
    const char *bone, *slice;
    bool at_tail; // of the bone
    mon_body_place place_m;
} mon_point_settings;

// Where the art of a pass comes from. All else is as for the colour.
typedef struct {
    mon_mark mark;
    mon_pattern path;
    const char *const *layers; // of an Aseprite file; NULL for the colour's
    size_t layer_count;
    const char *const *materials; // of a rendered mask: patterns of names
    size_t material_count;
    mon_mark materials_mark;
} mon_pass_settings;

// The values that must be read from an asset's art, as with `cell: auto`. Until mon_asset_settle(),
// the asset holds placeholders.
typedef struct {
    bool cell; // and the pivot
    bool frames;
    bool fps;
    bool frame_area;
} mon_left_to_art;

// Where the catalog lists an asset's durations, and how many. Zeroed if it lists none.
typedef struct {
    mon_mark mark;
    int count;
} mon_written_durations;

// One clip of one species: a sheet, a manifest entry and a constant.
typedef struct {
    const char *id;
    size_t index; // in mon_catalog.assets
    const struct mon_species *species;
    const mon_clip *clip;
    mon_mark mark; // of the species' own entry for the clip, or else of the species
    mon_geometry geometry;
    mon_layout layout;     // of its sheet
    mon_timeline timeline; // at the speed of the species' fps_scale, to 6 digits
    mon_written_durations written_durations;
    // The part of the cell that a source frame covers, before `offset` and `mirror` move it. It is
    // zeroed if the frames are trimmed, or differ in size or origin.
    mon_rect frame_area;
    mon_left_to_art open;
    bool unsettled; // something is open, and has no value yet
    bool grounded;
    int max_side;        // as in mon_output
    int alpha_threshold; // the least alpha of a pixel of its silhouette
    int pass;            // the colour, but from mon_asset_in_pass()
    mon_source source;
    mon_action action;             // if the species has a model
    const mon_rule_setting *rules; // in the order of mon_catalog_options.rules
    const char *sheet_path;
    const mon_point_settings *points;
    size_t point_count;
    const mon_pass_settings *passes[MON_PASS_COUNT]; // NULL for the colour, and for those it lacks
} mon_asset;

// What the command line says about where the catalog and its outputs are.
typedef struct {
    const char *catalog; // as --catalog gave it, or NULL; only for suggested commands
    const char *root;    // replaces `output.root` unless NULL; relative to the current folder
    bool default_paths;  // the outputs keep their default places under the root
} mon_output_overrides;

typedef struct mon_species {
    const char *name;
    size_t index; // in mon_catalog.species
    mon_mark mark;
    mon_hash hash; // of all that the catalog says of it, its identity token, and what was settled
    bool flying;
    double fps_scale;
    const struct mon_species *original; // where its chain of `variant_of` ends; often itself
    mon_model model;
    const struct mon_identity *identity; // NULL if it has none
    const mon_asset *assets;             // a run of mon_catalog.assets, never empty
    size_t asset_count;
    const mon_asset *reference;     // the clip that says so, or else `walk`, or else the first clip
    bool reference_is_walk;         // it is not merely the first, and so is judged as a walk is
    mon_output_overrides overrides; // the catalog's, for the commands that findings suggest
} mon_species;

typedef struct {
    const char *prefix;    // "MONSTER"
    const char *kind_enum; // "EnemyKind"
    const char *clip_enum; // "AnimKind"
    mon_mark mark;
} mon_header_names;

typedef struct {
    const char *root;
    const char *sheets; // a folder
    const char *header;
    const char *frames_header; // NULL unless it is asked for
    const char *atlas_header;  // the `c` export; or NULL
    const char *manifest;
    mon_layout layout;
    int max_side; // the widest that a wrapped row may be; 0 with any other layout
    mon_output_overrides overrides;
} mon_output;

enum { MON_MAX_PAGE_SIDE = 16384, MON_DEFAULT_PADDING = 2 };

typedef struct {
    int max_size; // of a page's side
    int padding;  // between frames
    int extrude;
    bool trim, bleed, premultiply, power_of_two;
} mon_atlas_settings;

typedef struct {
    int format;       // in mon_catalog_options.export_formats
    const char *path; // of the first description: `stem` and then `extension`
    const char *stem, *extension;
    mon_mark mark;
    mon_atlas_settings atlas;
} mon_export;

typedef struct {
    double elevation_deg;
    double pixels_per_meter;
} mon_camera;

typedef struct {
    const char *path;
    const char *folder;
    mon_hash top_hash;   // of all that it says outside `species`; comments do not count
    mon_hash hash;       // of that, and of its species' hashes
    mon_rose directions; // the top's; each asset has some of them, in an order of its own
    int alpha_threshold;
    mon_camera camera;
    mon_output output;
    mon_header_names header;
    const mon_export *exports;
    size_t export_count;
    bool needs_tracks;     // it has points, or an output that always holds boxes and speeds
    unsigned passes;       // a bit for each that any asset has, besides the colour
    const mon_clip *clips; // those at the top, then those that only species name
    size_t clip_count;
    const mon_clip *events; // as the assets first name them
    size_t event_count;
    const mon_species *species;
    size_t species_count;
    const mon_asset *assets; // by species, and within one in the order of `clips`
    size_t asset_count;
} mon_catalog;

// What a catalog has where it says nothing.
extern const mon_catalog mon_catalog_defaults;
extern const mon_geometry mon_default_geometry;
extern const mon_model mon_default_model;

bool mon_has_model_extension(const char *path);

bool mon_catalog_has_default_name(const mon_catalog *catalog);

bool mon_species_has_palette(const mon_species *species);

// `fps` times the species' `fps_scale`, as outputs have it.
double mon_species_fps(const mon_species *species, double fps);

// Times the asset by these durations, divided by its species' `fps_scale`.
void mon_asset_set_durations(mon_arena *arena, mon_asset *asset, const double *durations_ms,
                             int count);

// Fails unless its durations, events and points suit its number of frames. `file` is the catalog.
bool mon_asset_check_timing(const mon_asset *asset, const char *file, mon_error *error);

// Gives one of the catalog's assets the values that `settled`, a copy of it, has found.
void mon_asset_settle(mon_catalog *catalog, const mon_asset *settled);

// Gives one of the catalog's assets the size and origin of its rendered frames.
void mon_asset_set_frame(mon_catalog *catalog, size_t index, mon_size size, mon_point origin);

static inline bool mon_asset_has_pass(const mon_asset *asset, int pass)
{
    return pass == MON_PASS_COLOR || asset->passes[pass];
}

// Whether any asset has it.
static inline bool mon_catalog_has_pass(const mon_catalog *catalog, int pass)
{
    return pass == MON_PASS_COLOR || catalog->passes >> pass & 1;
}

// Whether any asset has one besides its colour.
static inline bool mon_catalog_has_passes(const mon_catalog *catalog)
{
    return catalog->passes != 0;
}

// Whether it has an atlas, or anything else that is worked out from each frame's pixels.
static inline bool mon_catalog_has_exports(const mon_catalog *catalog)
{
    return catalog->export_count || catalog->needs_tracks;
}

mon_hash mon_atlas_settings_hash(const mon_atlas_settings *settings);

// A copy whose source and sheet are those of a pass that it has, for any stage to work on.
mon_asset mon_asset_in_pass(mon_arena *arena, const mon_asset *asset, int pass);

// The shape of the asset's output sheet.
mon_sheet_shape mon_asset_shape(const mon_asset *asset);

// The part of the asset's cell that a source frame of that size and origin covers.
mon_rect mon_frame_area(const mon_asset *asset, mon_size size, mon_point origin);

// Fails if its sheet would be too large, or its cell is too wide to wrap. `file` is the catalog.
bool mon_asset_check_size(const mon_asset *asset, const char *file, mon_error *error);

// One of the limits of a rule, ready to compare with: a default in pixels is multiplied by `scale`,
// which is the size of the creature as mon_species_scale() gives it.
double mon_asset_limit(const mon_asset *asset, int rule, int limit, double scale);

// Of all that says where the silhouettes lie in its sheet: its shape, the directions and the alpha
// threshold.
mon_hash mon_asset_cells_hash(const mon_asset *asset);

#endif

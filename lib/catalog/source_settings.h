// An asset's `source`, resolved: where its art is, and how that becomes cells.
#ifndef MON_CATALOG_SOURCE_SETTINGS_H
#define MON_CATALOG_SOURCE_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "catalog/pattern.h"
#include "image/playback.h"
#include "sprite/direction.h"
#include "sprite/sheet.h"

#define MON_MAX_FRAME_SIDE 16384
#define MON_MAX_SOURCE_KEYS 24
#define MON_GRID_COLUMNS_NAME "grid-columns"

// Where a source's frames go. It has no padding, so two can be compared as bytes.
typedef struct {
    // The direction of each slot of a sheet, or of each {direction_index}. Where the path names
    // directions, these are the ones to look for.
    mon_rose labels;
    mon_direction faces[MON_DIRECTION_COUNT];  // by label: the direction that its art really shows
    mon_point offset;                          // of every frame
    mon_point offsets_of[MON_DIRECTION_COUNT]; // and besides, by the direction shown
} mon_placement;

static inline bool mon_offsets_equal(const mon_placement *a, const mon_placement *b)
{
    return a->offset.x == b->offset.x && a->offset.y == b->offset.y &&
           memcmp(a->offsets_of, b->offsets_of, sizeof a->offsets_of) == 0;
}

typedef struct {
    const char *text;   // as written, such as "270"
    const char *folded; // as mon_file_name_fold() gives it
    mon_direction shows;
} mon_alias;

// A `directions` mapping that has other labels than compass names. It takes the place of `faces`.
typedef struct {
    mon_alias *items; // the longest first
    size_t count;
    mon_direction compass[MON_DIRECTION_COUNT]; // what art with each compass name shows
} mon_aliases;

// How frames lie in their files and become cells. Lengths are in the files' pixels.
typedef struct {
    mon_rect region; // zeroed for the whole file
    mon_size size;
    mon_point origin; // the pixel corner of a frame that lands on the pivot
    int downscale;
    int columns; // after which a direction's strip wraps, or 0
    mon_point margin, spacing;
    mon_rgba color_key;        // with alpha 0 if there is none
    bool has_size, has_origin; // otherwise they hold their defaults
    bool origin_in_file;
    bool any_size; // a frame is a whole file, region or canvas, and `size` means nothing
} mon_framing;

// Which of the source's frames play.
typedef struct {
    bool is_set; // otherwise they play as their file says
    mon_playback playback;
    const int *frames; // in place of `playback`, unless NULL
    int count;
} mon_play_order;

// By the extension of `path`.
typedef enum { MON_SOURCE_IMAGE, MON_SOURCE_ASEPRITE, MON_SOURCE_ATLAS } mon_source_format;

typedef struct {
    mon_pattern path; // relative to the catalog's folder, unless absolute
    mon_source_format format;
    // What to find inside the file. One that does not apply has no text, so at most one has.
    mon_pattern tag, name;
    bool has_direction, names_direction, has_frame; // as in a pattern, but of all three together
    const char *const *layers;
    size_t layer_count;
    mon_placement placement;
    // Of `placement.labels`, those that an asset with directions of its own needs. A sheet may hold
    // just these. Empty if that would be all of them.
    mon_rose needed_labels;
    const mon_aliases *aliases; // or NULL
    mon_framing framing;
    mon_play_order order;
    mon_mark directions_mark;
    bool has_own_directions, has_own_offset; // no such key in the species' `source` can change it
    bool has_layout;                         // otherwise it follows from the image's size
    bool by_columns;  // the layout is a grid with a column for each direction
    bool awaits_lock; // for the size and origin of frames that are rendered with `cell: auto`
    bool mirror;      // a direction with no art is the reflection of its partner
    mon_layout layout;
    // Of each key's value as it was written, or 0. So no key that moves pixels can be forgotten.
    mon_hash key_hashes[MON_MAX_SOURCE_KEYS];
} mon_source;

#endif

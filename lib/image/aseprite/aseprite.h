// Aseprite's own files, read with no Aseprite installed. Parsing checks every size and notes where
// each cel lies, and a cel is inflated only when its frame is drawn. So a file costs little more
// memory than its bytes, and threads can draw from one file at once.
#ifndef MON_IMAGE_ASEPRITE_ASEPRITE_H
#define MON_IMAGE_ASEPRITE_ASEPRITE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "image/image.h"
#include "image/playback.h"

typedef struct {
    const char *name;
    int first, last; // frames of the file, from 0
    mon_playback playback;
} mon_aseprite_tag;

typedef struct {
    const char *path;
    mon_size size; // of the canvas
    int frame_count;
    const int *durations_ms; // by frame, each at least 1
    const mon_aseprite_tag *tags;
    size_t tag_count;
    const struct mon_aseprite_art *art; // layers, cels, palettes, tilesets and slices
} mon_aseprite;

// `file` points into `bytes` and `arena`. Fails with MON_ERROR_IMAGE or MON_ERROR_LIMIT.
bool mon_aseprite_parse(mon_arena *arena, mon_bytes bytes, const char *path, mon_aseprite *file,
                        mon_error *error);

// Which layers to draw: the layers and groups with these names or, with no names, the visible ones.
// Fails with MON_ERROR_SOURCE and the file's layers if a name is missing.
bool mon_aseprite_choose_layers(mon_arena *arena, const mon_aseprite *file,
                                const char *const *names, size_t count, const bool **chosen,
                                mon_error *error);

// Names the visible layers and groups at the top level that lie over a backdrop: a bottom layer
// that is Aseprite's Background, or is called so. Returns how many; 0 if the file has no backdrop.
size_t mon_aseprite_foreground(mon_arena *arena, const mon_aseprite *file, const char ***names);

// Draws `area` of the frame's canvas at `at` in `to`, which is transparent there. `area` lies
// within the canvas.
bool mon_aseprite_draw(const mon_aseprite *file, int frame, const bool *chosen, mon_rect area,
                       mon_image *to, mon_point at, mon_error *error);

// A slice as it is in one frame, on the canvas.
typedef struct {
    const char *name;
    bool is_origin;  // it is named "pivot" or "origin"
    mon_rect bounds; // zeroed if it is not shown there
    bool has_pivot;
    mon_point pivot;
} mon_aseprite_slice;

size_t mon_aseprite_slice_count(const mon_aseprite *file);
mon_aseprite_slice mon_aseprite_slice_at(const mon_aseprite *file, size_t index, int frame);

// The pivot, on the canvas, of the slice named "pivot" or "origin", or else of the only slice that
// has one. False if the frame has none.
bool mon_aseprite_pivot(const mon_aseprite *file, int frame, mon_point *pivot);

#endif

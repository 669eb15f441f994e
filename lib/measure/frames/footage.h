// A clip's frames, made ready for the measures of its motion. It lasts only while a sheet is
// profiled. A view is a direction's slot in the sheet.
#ifndef MON_MEASURE_FRAMES_FOOTAGE_H
#define MON_MEASURE_FRAMES_FOOTAGE_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "measure/frames/miniature.h"
#include "sprite/sheet_pixels.h"

// Added to both sides of a ratio of distances, so that two slight ones tell nothing.
#define MON_SLIGHT_DISTANCE 0.02

typedef struct {
    const mon_mask_stats *stats;
    double centre[2];        // x and y of the silhouette's centre of area
    mon_miniature miniature; // zeroed if the frame is blank
    double step;             // the distance to the next frame, or from the last to the first
} mon_shot;

typedef struct {
    const mon_sheet *sheet;
    mon_rose rose;
    int frames;
    bool loops;
    double spacing_px; // of the miniatures' samples
    double ink;        // the mean sum of a miniature's samples
    // The view that is this one's reflection in every frame, or itself if there is no other. Such a
    // twin has the same faults, so it is no witness.
    int twins[MON_DIRECTION_COUNT];
    mon_shot *shots; // owned
} mon_footage;

// `stats` are those of the cells, in the sheet's order.
mon_footage mon_footage_make(const mon_asset *asset, const mon_sheet *sheet,
                             const mon_mask_stats *stats);
void mon_footage_free(mon_footage *footage);

static inline const mon_shot *mon_footage_shot(const mon_footage *footage, int view, int frame)
{
    return &footage->shots[view * footage->frames + frame];
}

static inline bool mon_footage_is_witness(const mon_footage *footage, int other, int view)
{
    return other != view && other != footage->twins[view];
}

// How unlike two poses are: 0 if they are the same, and about 2 if they share no pixel.
double mon_footage_distance(const mon_footage *footage, const mon_miniature *a,
                            const mon_miniature *b);
// How far the body moves between two frames, in its own lengths. That is about as easily seen as a
// distance of the same size.
double mon_footage_move(const mon_footage *footage, const mon_shot *a, const mon_shot *b);

// Whether two frames of a view are one drawing in one place.
bool mon_footage_repeats(const mon_footage *footage, int view, int frame, int other);

// Whether no view is blank in that frame.
bool mon_footage_is_drawn(const mon_footage *footage, int frame);

typedef struct {
    int frames[2];
    int count;
} mon_neighbours;

// The frames that play just before and after. It has none if any of them, or `frame`, is not drawn.
mon_neighbours mon_footage_neighbours(const mon_footage *footage, int frame);

#endif

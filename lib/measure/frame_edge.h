// Where a silhouette meets the edge of its source frame. In a cell that pads the frame, a cut there
// is far from the cell's own edge. Art that was cropped to its bounding box meets the edge too, so
// this records how much of it does, and whether its outline carries on along the edge.
#ifndef MON_MEASURE_FRAME_EDGE_H
#define MON_MEASURE_FRAME_EDGE_H

#include <stdbool.h>
#include <stdint.h>

#include "catalog/catalog.h"
#include "image/mask.h"
#include "sprite/sheet_pixels.h"

// Feet stand on the bottom edge, so it is left out.
typedef enum { MON_FRAME_LEFT, MON_FRAME_RIGHT, MON_FRAME_TOP, MON_FRAME_EDGES } mon_frame_edge;

// Of one frame, by edge.
typedef struct {
    uint16_t run_px[MON_FRAME_EDGES]; // of the silhouette that lie on the edge
    // Of those, the ones in a colour that the clip otherwise has only inside its outline.
    uint16_t bare_px[MON_FRAME_EDGES];
} mon_edge_contact;

typedef struct {
    mon_edge_contact *of_cell; // owned; NULL if no frame meets an edge that the cell pads
    bool outlined;             // most of the body has colours that its rim does not
} mon_edge_contacts;

// `masks` and `stats` have each cell of `sheet`, direction-major.
mon_edge_contacts mon_edge_contacts_find(const mon_asset *asset, const mon_sheet *sheet,
                                         mon_mask masks, const mon_mask_stats *stats);

// Whether a silhouette is the whole of its cell or of its source frame, as art on a background is.
bool mon_fills_frame(const mon_asset *asset, const mon_mask_stats *stats);

// Adds all that the contacts depend on, apart from the sheet and its shape.
mon_hash mon_frame_edges_hash(mon_hash hash, const mon_asset *asset);

#endif

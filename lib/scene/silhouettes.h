// What each draw of a frame covers, and where its element stands. A draw is painted alone by the
// rasteriser of the colour picture, so its silhouette lines up with that however it is scaled or
// turned.
#ifndef MON_SCENE_SILHOUETTES_H
#define MON_SCENE_SILHOUETTES_H

#include "compositor/painter.h"
#include "scene/frame_plan.h"

typedef struct {
    const mon_element *element;
    int floor;
    // Rows of the view, as if `z` did not lift the element.
    double bottom; // of its lowest corner
    double foot;   // where it stands
    double lift;   // how far `z` lifts it
    // It sorts by an anchor that is above its middle, which is not where anything stands.
    bool hangs;
} mon_standing;

// Makes `standing`, which is zeroed or an earlier draw's, that of a draw's element. A text is
// measured once for all of its letters.
void mon_standing_update(mon_standing *standing, const mon_frame_plan *plan, const mon_draw *draw);

// Within the draw's bounds, the alpha of `stencil` is 0 just where it does not cover the view.
typedef void mon_silhouette_visitor(void *user, const mon_draw *draw, const mon_standing *standing,
                                    mon_surface stencil);

// Readies a scene for mon_trace_layer(), in its `buffers`. False if memory runs out.
bool mon_tracing_prepare(mon_scene *scene, const mon_frame_plan *plan);

// Visits a layer's draws from back to front, skipping shadows.
void mon_trace_layer(mon_scene *scene, const mon_frame_plan *plan, const mon_planned_layer *layer,
                     mon_silhouette_visitor *visit, void *user);

#endif

// A scene's draw list at one moment, cut into layers. Pictures, maps and costs all start from it,
// so they agree on what is drawn and where.
#ifndef MON_SCENE_FRAME_PLAN_H
#define MON_SCENE_FRAME_PLAN_H

#include "scene/graph.h"

typedef enum {
    MON_PLAN_PLAIN,  // as mon_plan() has it
    MON_PLAN_SHAPES, // with no global colour, which can fade anything away
    // The list includes hidden layers that effects use. It leaves out the opacity and blend of a
    // layer that is drawn separately, since they apply after the layer's effects.
    MON_PLAN_EFFECTS,
} mon_plan_purpose;

typedef struct {
    mon_layer *layer;
    mon_layer as_set;       // the game's own, for as long as planning has changed it
    const mon_graph *graph; // NULL if it has no effects, or if the purpose has none
    size_t first, count;    // its part of the list
    int picture;            // its index among the layers that effects use, or -1
    bool is_shown;          // in the frame itself
    bool is_apart;          // it is drawn to a clear picture first
    bool is_ready;          // for whoever draws: its `picture` is finished
} mon_planned_layer;

// It lasts as a draw list does.
typedef struct {
    mon_draw_list list;
    mon_view view;             // with the clock and the camera of that moment
    mon_planned_layer *layers; // all of them; those in the list come first, in its order
    size_t layer_count;
    int picture_count;
    const mon_graph *graph; // the frame's, or NULL
} mon_frame_plan;

mon_status mon_scene_plan(mon_scene *scene, double seconds, int width, int height,
                          mon_plan_purpose purpose, mon_frame_plan *plan);

// The layer that a `layer` node uses. NULL for other nodes, or if the layer has been removed.
mon_planned_layer *mon_layer_used_by(const mon_frame_plan *plan, const mon_graph_node *node);

// A layer's own draws, to go over what a target holds.
mon_draw_list mon_draws_of(const mon_frame_plan *plan, const mon_planned_layer *layer);

#endif

// An effects graph. Its order and its buffers are settled when it is read, so that a frame only
// walks a list of steps.
#ifndef MON_SCENE_GRAPH_H
#define MON_SCENE_GRAPH_H

#include "scene/effect.h"

enum { MON_GRAPH_MAX_NODES = 64, MON_GRAPH_ID_SIZE = 64 };

typedef struct {
    const mon_effect_kind *kind;
    mon_effect_settings settings;
    char id[MON_GRAPH_ID_SIZE]; // may be empty
    int inputs[2];              // nodes, or -1: `input`, and the kind's second
    bool names_input;           // otherwise it takes the node before it
    bool only_masks;            // so it takes no global colour
    int buffer;                 // that holds its result
} mon_graph_node;

typedef struct {
    // The first is the source, in buffer 0, and those of the file follow.
    mon_graph_node nodes[MON_GRAPH_MAX_NODES + 1];
    int count, output;
    int steps[MON_GRAPH_MAX_NODES]; // the nodes that the output needs, each after its inputs
    int step_count, buffer_count;
    bool blurs;
} mon_graph;

// The layer that a node takes, or NULL if it is of another kind.
static inline const char *mon_graph_layer_of(const mon_graph_node *node)
{
    return node->kind == &mon_effect_kinds[MON_EFFECT_LAYER] ? node->settings.name : NULL;
}

// `list` may be absent. `file` is the name of the file that holds it, or NULL for the scene's.
bool mon_graph_read(const mon_node *list, const char *file, mon_graph *graph);
bool mon_graph_write(const mon_node *list, const mon_graph *graph);

// Fills in the steps and the buffers. Gives a node that is in a cycle, or 0.
int mon_graph_schedule(mon_graph *graph);

// `canvas.pixels` is `buffer_count` pictures, of which the first is the source. Gives the one that
// holds the result. `layers` has, by node, the picture of each `layer` node's layer, or NULL.
mon_premul *mon_graph_run(const mon_graph *graph, mon_effect_canvas canvas,
                          const mon_premul *const *layers);

#endif

// Which graph belongs to which layer. A game may remove a layer without telling the scene, so a
// graph holds no pointer to its layer, only a copy of the name that the layer was added with.
// Wherever a layer is asked for, NULL means the frame.
#ifndef MON_SCENE_EFFECTS_H
#define MON_SCENE_EFFECTS_H

#include "scene/graph.h"

// These three are for the key "effects" of `object`, which is a list or the name of a file.
bool mon_effects_read(const mon_node *object, const mon_layer *layer);
// Call it once all layers are read. It checks that those the effects use exist, with no cycle.
bool mon_effects_check(const mon_node *object, const mon_layer *layer);
bool mon_effects_write(const mon_node *object, const mon_layer *layer);

// NULL if it has none.
const mon_graph *mon_effects_of(const mon_scene *scene, const mon_layer *layer);

// Frees the graphs of layers that have been removed.
void mon_effects_prune(mon_scene *scene);
void mon_effects_free(mon_scene *scene);

#endif

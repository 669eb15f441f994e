// A place in a scene's JSON, being read or written. It knows the way from the top, so every error
// names its path without the caller's help.
#ifndef MON_SCENE_NODE_H
#define MON_SCENE_NODE_H

#include <cJSON.h>

#include "monster_assets/scene.h"

#define MON_NO_MEMORY "out of memory"

typedef struct mon_node {
    cJSON *json; // NULL if it is absent or null, or could not be made
    const struct mon_node *parent;
    const char *key; // NULL in a list
    size_t index;
    mon_scene *scene;
    mon_scene_error *error; // never NULL
} mon_node;

// The root node for a public function, whose caller may pass a NULL error. The spare error that is
// then used lasts until the end of the enclosing block.
#define MON_ROOT_NODE(owner, given)                                                                \
    ((mon_node){.scene = (owner), .error = (given) ? (given) : &(mon_scene_error){.path = ""}})

// Fills the error, and returns false.
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
bool mon_node_fail(const mon_node *node, const char *format, ...);
// These two fill it and return false as well. `unit` is plural.
bool mon_node_past_limit(const mon_node *node, long limit, const char *unit);
bool mon_node_pass_on(const mon_node *node, const mon_scene_error *cause);

// These point to `parent`, which must outlive them.
mon_node mon_node_get(const mon_node *parent, const char *key);
// For `for (mon_node item = mon_node_first(&list); item.json; mon_node_next(&item))`.
mon_node mon_node_first(const mon_node *list);
void mon_node_next(mon_node *item);
// Only the place, for an error: it has no `json`.
mon_node mon_node_item(const mon_node *list, size_t index);

// An absent node passes for an empty list.
bool mon_node_check_list(const mon_node *node);
bool mon_node_require(const mon_node *parent, const char *key);

// Adds `json`, which may be NULL after a failed allocation, under `key`, or with a NULL `key` to a
// list. If the result has no `json`, the error is filled.
mon_node mon_node_add(const mon_node *parent, const char *key, size_t index, cJSON *json);

#endif

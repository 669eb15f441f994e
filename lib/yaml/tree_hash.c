#include "yaml/tree_hash.h"

#include <string.h>

// The parser limits the depth, and the number of nodes that aliases stand for.
mon_hash mon_yaml_hash(mon_hash before, const mon_yaml *node)
{
    const size_t facts[] = {node->type, node->count};
    mon_hash hash = mon_hash_more(mon_hash_more(before, facts, sizeof facts), node->text,
                                  strlen(node->text) + 1);
    for (size_t i = 0; i < node->count; i++) {
        if (node->type == MON_YAML_MAPPING)
            hash = mon_yaml_hash(hash, node->keys[i]);
        hash = mon_yaml_hash(hash, node->values[i]);
    }
    return hash;
}

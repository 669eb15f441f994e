// The hash of what a node means. Comments, quotes, indentation and aliases do not count; the order
// of keys does.
#ifndef MON_YAML_TREE_HASH_H
#define MON_YAML_TREE_HASH_H

#include "base/hash.h"
#include "yaml/tree.h"

// Of `node`, following whatever gave `before`.
mon_hash mon_yaml_hash(mon_hash before, const mon_yaml *node);

#endif

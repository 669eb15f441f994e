// Changes one value in a YAML or JSON file that a person keeps, and as few other bytes as possible.
//
// An edit is a series of small steps, and the text is read again after each. A mapping on the way
// that others share is first made the owner's own, by steps that keep the meaning: it becomes a new
// mapping that inherits the shared one with `<<`. At the end, the old and the new tree are
// compared.
#ifndef MON_YAML_EDIT_H
#define MON_YAML_EDIT_H

#include "base/json.h"
#include "yaml/tree.h"

typedef struct {
    // From the top. A value on the way that is not a mapping is replaced by a mapping.
    const char *const *keys;
    size_t count;
    const cJSON *value; // of integers, text, arrays and objects; NULL removes the last key
    // What the file says already stays as it is spelled. These tell whether two words are one, and
    // whether an entry inside the value means the same as none.
    bool (*same_word)(const char *a, const char *b);
    bool (*is_idle)(const char *key, const mon_yaml *value);
    // Bit i: the mapping that holds `keys[i]` keeps its order, even where `<<` supplies its keys.
    // That can take an alias for each of them.
    unsigned ordered;
} mon_yaml_edit;

// Appends the edited file to `result`. Fails if the file does not load or the edit cannot be made,
// as when the key to remove is shared. `path` is only for messages.
bool mon_yaml_apply(const mon_yaml_edit *edit, mon_bytes file, const char *path, mon_buffer *result,
                    mon_error *error);

#endif

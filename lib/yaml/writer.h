// All YAML is written here, from a cJSON tree, so a document is put together in one way whichever
// format it ends in. libyaml's emitter is not used because it writes only whole documents, with no
// comments between their parts, and leaves bare what a reader would take for a number, a boolean or
// a null. Lines are never folded, which keeps diffs to the values that changed.
#ifndef MON_YAML_WRITER_H
#define MON_YAML_WRITER_H

#include "base/json.h"
#include "base/memory.h"

// Without one, each item has a line, and text has quotes if a YAML 1.1 or 1.2 reader needs them.
enum {
    MON_YAML_ONE_LINE = 1,          // [a, b] or {a: b}
    MON_YAML_ONE_LINE_IF_SHORT = 2, // or else a line for each item, which then has only the one
    MON_YAML_QUOTED = 4,            // for values such as hashes, which need quotes now and then
    MON_YAML_VERBATIM = 8,          // keys and text are YAML already
};

// Sets the style of `node`, which is no number, and of all that it holds. Returns `node`.
cJSON *mon_yaml_styled(cJSON *node, int style);

// Appends the items of an object or an array to `yaml`, `indent` spaces in, and deletes it. Keys
// are valid UTF-8. A null is written as nothing, so a later call can supply that key's value.
void mon_yaml_finish(cJSON *items, int indent, mon_buffer *yaml);

// `node` on one line, without its key.
const char *mon_yaml_line(mon_arena *arena, const cJSON *node, int style);

// `text` in double quotes as a person would type it, with an emoji as itself.
const char *mon_yaml_typed(mon_arena *arena, const char *text);

#endif

// Typed reading of a YAML tree. A field knows its place, so each error gives the file, line, column
// and dotted path without the caller's help.
//
// The readers take a mapping and a key. Where the key is absent or null they succeed and leave
// `value` alone, so a caller starts from the default or the inherited value and reads over it.
#ifndef MON_YAML_FIELDS_H
#define MON_YAML_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"
#include "yaml/tree.h"

#define MON_MAX_PATH_LENGTH 1024

typedef struct mon_field {
    mon_arena *arena;
    const char *file;
    mon_error *error;
    const struct mon_field *parent; // NULL at the top
    const char *key;      // at the top, what messages call the whole; NULL is "the catalog"
    mon_mark mark;        // of the key, or of the parent if the key is absent
    const mon_yaml *node; // NULL if the key is absent
} mon_field;

// A list of words and its length, as two arguments.
#define MON_WORDS(...)                                                                             \
    (const char *const[]){__VA_ARGS__}, MON_COUNT_OF(((const char *const[]){__VA_ARGS__}))

// These point to `parent`, which must outlive them.
mon_field mon_field_get(const mon_field *parent, const char *key);
mon_field mon_field_entry(const mon_field *parent, size_t index);
// An item of a list, which messages call by its position.
mon_field mon_field_item(const mon_field *list, size_t index);

// Whether it has a value other than null.
bool mon_field_is_set(const mon_field *field);
bool mon_field_has(const mon_field *parent, const char *key);
// The text under `key`, or "" if there is none.
const char *mon_field_text(const mon_field *parent, const char *key);
// Whether `key` is there and null, which takes an inherited setting back to its default.
bool mon_field_unsets(const mon_field *parent, const char *key);
// The number of entries, if it is a mapping, and otherwise 0.
size_t mon_field_count(const mon_field *field);
// The number of items, if it is a list, and otherwise 0.
size_t mon_field_length(const mon_field *field);

// Reports "'<dotted path>' <message>" at the key. `hint` may be "".
void mon_field_report(const mon_field *field, mon_error_kind kind, const char *hint,
                      const char *format, ...) MON_PRINTF(4, 5);
#define MON_FIELD_FAIL(field, hint, ...)                                                           \
    (mon_field_report(field, MON_ERROR_CATALOG, hint, __VA_ARGS__), false)
#define MON_FIELD_PAST_LIMIT(field, hint, ...)                                                     \
    (mon_field_report(field, MON_ERROR_LIMIT, hint, __VA_ARGS__), false)
// Reports "'<dotted path>' must be <wanted>, not <the value>" at the value, and returns false.
bool mon_field_reject(const mon_field *field, const char *wanted, const char *hint);

// Checks of shape, which an absent or null field passes. `example` is a value for the hint.
bool mon_field_mapping(const mon_field *field, const char *example);
bool mon_field_list(const mon_field *field);
// A mapping with no keys but these.
bool mon_field_keys(const mon_field *field, const char *example, const char *const *keys,
                    size_t count);
// Fails if the field has one of `keys`, which belong inside its `owner`.
bool mon_field_lacks_keys_of(const mon_field *field, const char *owner, const char *const *keys,
                             size_t count);
bool mon_field_require(const mon_field *parent, const char *key, const char *example);

// Whether `node`, which may be NULL, is one of YAML's words for `truth`.
bool mon_yaml_says(const mon_yaml *node, bool truth);

bool mon_field_int(const mon_field *parent, const char *key, int min, int max, int *value);
// The same for an item of a list, which may not be null.
bool mon_field_as_int(const mon_field *field, int min, int max, int *value);
// A count or a length, from 1. One over `limit` is a MON_ERROR_LIMIT.
bool mon_field_extent(const mon_field *parent, const char *key, int limit, int *value);
bool mon_field_number(const mon_field *parent, const char *key, double min, double max,
                      double *value);
bool mon_field_as_number(const mon_field *field, double min, double max, double *value);
bool mon_field_bool(const mon_field *parent, const char *key, bool *value);
// The position in `names`, in any letter case.
bool mon_field_choice(const mon_field *parent, const char *key, const char *const *names,
                      size_t count, int *value);
// A path, with '/' for each backslash.
bool mon_field_path(const mon_field *parent, const char *key, const char **value);
// The same for a field that is set, such as an item of a list.
bool mon_field_as_path(const mon_field *field, const char **value);
// The field itself as a list of names, or one name alone. Null gives none. `wanted` and `hint` are
// as for mon_field_reject().
bool mon_field_names(const mon_field *field, const char *wanted, const char *hint,
                     const char *const **names, size_t *count);

#endif

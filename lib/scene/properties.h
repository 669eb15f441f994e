// Tables that tie a struct's fields to the keys of a JSON object. One table both reads and writes
// them, which is why saving and loading cannot lose a field between them.
#ifndef MON_SCENE_PROPERTIES_H
#define MON_SCENE_PROPERTIES_H

#include "scene/node.h"

// Coordinates and the like: anything larger is a mistake, and too large for a float to hold whole
// pixels.
#define MON_FAR 1e7

typedef enum {
    MON_PROPERTY_END,
    MON_PROPERTY_FLOAT, // a NaN is written as absent, if that is its default
    MON_PROPERTY_DOUBLE,
    MON_PROPERTY_INT,
    MON_PROPERTY_BOOL,
    MON_PROPERTY_COLOR,
    MON_PROPERTY_CHOICE, // an enum or an int, as one of `choices`
    MON_PROPERTY_TEXT,   // a const char *, kept by the scene
    MON_PROPERTY_OBJECT, // `inner`, on the struct at `offset`, as an object of its own
    MON_PROPERTY_MORE,   // `inner`, on the struct at `offset`, in this same object
    MON_PROPERTY_OTHER,  // a key that the caller handles
} mon_property_type;

// A table ends with a zeroed row.
typedef struct mon_property {
    const char *key;
    mon_property_type type;
    bool required;
    bool whole; // as an INT always is
    size_t offset;
    double min, max;
    const char *const *choices; // ending with NULL
    const struct mon_property *inner;
} mon_property;

// The start of a row, as in {MON_FIELD("x", FLOAT, mon_element, x), .min = 0, .max = 1}.
#define MON_FIELD(name, kind, owner, member)                                                       \
    .key = (name), .type = MON_PROPERTY_##kind, .offset = offsetof(owner, member)
#define MON_COORDINATE(name, owner, member)                                                        \
    MON_FIELD(name, FLOAT, owner, member), .min = -MON_FAR, .max = MON_FAR
#define MON_SHARE(name, owner, member) MON_FIELD(name, FLOAT, owner, member), .min = 0, .max = 1
#define MON_OTHER(name) .key = (name), .type = MON_PROPERTY_OTHER

// Reads over the defaults that `fields` holds. An unknown or repeated key is an error, and an
// absent `object` is an empty one.
bool mon_properties_read(const mon_node *object, const mon_property *table, void *fields);

// Adds the fields that are required, or differ from `defaults`. A MON_SHARE is clamped to 0..1, as
// it is when drawn; anything else that could not be read back is an error.
bool mon_properties_write(const mon_node *object, const mon_property *table, const void *fields,
                          const void *defaults);

// Fails with the range that `row` allows, followed by `advice`.
bool mon_number_refuse(const mon_node *node, const mon_property *row, const char *advice);

// Reads one value, which must be present, into `field`.
bool mon_property_read(const mon_node *node, const mon_property *row, void *field);

bool mon_equals_lower_case(const char *text, const char *lower);

// One required value as one of `choices`, which ends with NULL, in any letter case.
bool mon_choice_read(const mon_node *node, const char *const *choices, int *value);

// The number in the fewest digits that give it back, whatever the locale; or NULL.
cJSON *mon_number_new(double value, bool is_float);

#endif

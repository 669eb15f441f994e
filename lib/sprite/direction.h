// The compass. Rules and messages go by it, whatever order a catalog or a source lists it in.
#ifndef MON_SPRITE_DIRECTION_H
#define MON_SPRITE_DIRECTION_H

#include <stdbool.h>
#include <stddef.h>

#include "base/json.h"
#include "base/memory.h"

// From south, toward the viewer, through west.
typedef enum {
    MON_DIRECTION_NONE = -1,
    MON_S,
    MON_SW,
    MON_W,
    MON_NW,
    MON_N,
    MON_NE,
    MON_E,
    MON_SE,
    MON_DIRECTION_COUNT,
} mon_direction;

// "s", "sw", ...
extern const char *const mon_direction_names[MON_DIRECTION_COUNT];
// "S", "SW", ..., for sentences.
extern const char *const mon_direction_labels[MON_DIRECTION_COUNT];

// Reads all `length` bytes as "sw", "southwest", "south_west", "south-west" or "south west", in any
// letter case. Gives MON_DIRECTION_NONE if they are not a direction.
mon_direction mon_direction_parse(const char *text, size_t length);

// The same for the words that say which way a sprite faces on screen: "down" or "front", "up" or
// "back", "left", "right", and pairs such as "down_left".
mon_direction mon_direction_parse_screen(const char *text, size_t length);

// Of the names that those two read.
#define MON_LONGEST_DIRECTION (sizeof "front_right" - 1)

static inline mon_direction mon_direction_turn(mon_direction direction, int steps)
{
    return (mon_direction)(((unsigned)direction + (unsigned)steps) % MON_DIRECTION_COUNT);
}

// The direction that a left-right reflection gives: SW for SE, and S for S.
static inline mon_direction mon_direction_mirror(mon_direction direction)
{
    return mon_direction_turn(MON_S, -(int)direction);
}

// Distinct directions in the order in which a sheet holds them.
typedef struct {
    int count;
    mon_direction order[MON_DIRECTION_COUNT];
} mon_rose;

// The position of `direction` in `rose`, or -1.
static inline int mon_rose_slot(const mon_rose *rose, mon_direction direction)
{
    for (int slot = 0; slot < rose->count; slot++)
        if (rose->order[slot] == direction)
            return slot;
    return -1;
}

// The position of the direction nearest to `direction`; of two as near, the earlier.
int mon_rose_nearest_slot(const mon_rose *rose, mon_direction direction);
// Its names in order, such as "s, w, n, e".
const char *mon_rose_text(mon_arena *arena, const mon_rose *rose, const char *separator);
// Adds the same as an array, and returns that.
cJSON *mon_rose_add_json(cJSON *parent, const char *key, const mon_rose *rose);

// Directions in no order: bit d stands for direction d.
typedef unsigned mon_direction_set;

mon_direction_set mon_directions_in(const mon_rose *rose);

static inline bool mon_set_has(mon_direction_set set, mon_direction direction)
{
    return set >> direction & 1;
}

#endif

#include "sprite/direction.h"

#include <string.h>

#include "base/text.h"

const char *const mon_direction_names[MON_DIRECTION_COUNT] = {"s", "sw", "w", "nw",
                                                              "n", "ne", "e", "se"};
const char *const mon_direction_labels[MON_DIRECTION_COUNT] = {"S", "SW", "W", "NW",
                                                               "N", "NE", "E", "SE"};

static const char *const long_names[MON_DIRECTION_COUNT][4] = {
    {"south"}, {"southwest", "south_west", "south-west", "south west"},
    {"west"},  {"northwest", "north_west", "north-west", "north west"},
    {"north"}, {"northeast", "north_east", "north-east", "north east"},
    {"east"},  {"southeast", "south_east", "south-east", "south east"},
};

static bool spells(const char *word, size_t length, const char *name)
{
    return name && strlen(name) == length && mon_text_equal_nocase(word, name);
}

mon_direction mon_direction_parse(const char *text, size_t length)
{
    char word[sizeof "south-west"] = "";
    if (length >= sizeof word)
        return MON_DIRECTION_NONE;
    memcpy(word, text, length);

    for (int direction = 0; direction < MON_DIRECTION_COUNT; direction++) {
        if (spells(word, length, mon_direction_names[direction]))
            return (mon_direction)direction;
        for (size_t i = 0; i < MON_COUNT_OF(long_names[direction]); i++)
            if (spells(word, length, long_names[direction][i]))
                return (mon_direction)direction;
    }
    return MON_DIRECTION_NONE;
}

// Moves `*text` past `word`, if it starts with that.
static bool skip_word(const char **text, const char *word)
{
    bool found = mon_text_starts_nocase(*text, word);
    *text += found ? strlen(word) : 0;
    return found;
}

mon_direction mon_direction_parse_screen(const char *text, size_t length)
{
    // By row and column on the screen.
    static const mon_direction compass[3][3] = {
        {MON_NW, MON_N, MON_NE}, {MON_W, MON_DIRECTION_NONE, MON_E}, {MON_SW, MON_S, MON_SE}};
    char word[MON_LONGEST_DIRECTION + 1] = "";
    if (length >= sizeof word)
        return MON_DIRECTION_NONE;
    memcpy(word, text, length);

    const char *rest = word;
    int row = 1;
    if (skip_word(&rest, "up") || skip_word(&rest, "back"))
        row = 0;
    else if (skip_word(&rest, "down") || skip_word(&rest, "front"))
        row = 2;
    if (row != 1 && *rest && strchr("_- ", *rest) && rest[1])
        rest++;
    int column = skip_word(&rest, "left") ? 0 : skip_word(&rest, "right") ? 2 : 1;
    return rest == word + length ? compass[row][column] : MON_DIRECTION_NONE;
}

// tests/nearest_direction_cases.inc checks that this and the scene library agree.
int mon_rose_nearest_slot(const mon_rose *rose, mon_direction direction)
{
    for (int steps = 0; steps <= MON_DIRECTION_COUNT / 2; steps++)
        for (int slot = 0; slot < rose->count; slot++)
            if (rose->order[slot] == mon_direction_turn(direction, steps) ||
                rose->order[slot] == mon_direction_turn(direction, -steps))
                return slot;
    return -1;
}

const char *mon_rose_text(mon_arena *arena, const mon_rose *rose, const char *separator)
{
    const char *names[MON_DIRECTION_COUNT];
    for (int slot = 0; slot < rose->count; slot++)
        names[slot] = mon_direction_names[rose->order[slot]];
    return mon_text_join(arena, names, (size_t)rose->count, separator);
}

cJSON *mon_rose_add_json(cJSON *parent, const char *key, const mon_rose *rose)
{
    cJSON *names = mon_json_add_array(parent, key);
    for (int slot = 0; slot < rose->count; slot++)
        mon_json_add_text(names, NULL, mon_direction_names[rose->order[slot]]);
    return names;
}

mon_direction_set mon_directions_in(const mon_rose *rose)
{
    mon_direction_set set = 0;
    for (int slot = 0; slot < rose->count; slot++)
        set |= 1U << rose->order[slot];
    return set;
}

#include "catalog/read/geometry.h"

#include <string.h>

#include "base/text.h"

bool mon_field_says_auto(const mon_field *field)
{
    return field->node && mon_text_equal_nocase(field->node->text, "auto");
}

bool mon_field_layout(const mon_field *parent, const char *key, mon_layout *value)
{
    int layout = (int)*value;
    bool ok = mon_field_choice(parent, key, mon_layout_names, MON_LAYOUT_COUNT, &layout);
    *value = (mon_layout)layout;
    return ok;
}

bool mon_field_point(const mon_field *parent, const char *key, mon_point min, mon_point max,
                     mon_point *value)
{
    mon_field point = mon_field_get(parent, key);
    if (!mon_field_is_set(&point))
        return true;
    return mon_field_keys(&point, "{x: 24, y: 47}", MON_WORDS("x", "y")) &&
           mon_field_require(&point, "x", "24") && mon_field_require(&point, "y", "47") &&
           mon_field_int(&point, "x", min.x, max.x, &value->x) &&
           mon_field_int(&point, "y", min.y, max.y, &value->y);
}

bool mon_field_size(const mon_field *parent, const char *key, int max_side, mon_size *value)
{
    mon_field size = mon_field_get(parent, key);
    if (!mon_field_is_set(&size))
        return true;
    return mon_field_keys(&size, "{width: 48, height: 56}", MON_WORDS("width", "height")) &&
           mon_field_require(&size, "width", "48") && mon_field_require(&size, "height", "56") &&
           mon_field_extent(&size, "width", max_side, &value->width) &&
           mon_field_extent(&size, "height", max_side, &value->height);
}

// The hint for a list that has a word such as `down`: the same list in compass names.
static const char *translation_of(const mon_field *list)
{
    mon_rose rose = {0};
    for (size_t i = 0; i < list->node->count; i++) {
        const char *word = list->node->values[i]->text;
        mon_direction direction = mon_direction_parse(word, strlen(word));
        if (direction == MON_DIRECTION_NONE)
            direction = mon_direction_parse_screen(word, strlen(word));
        if (direction == MON_DIRECTION_NONE || mon_rose_slot(&rose, direction) >= 0)
            return MON_HINT_ROSE;
        rose.order[rose.count++] = direction;
    }
    return mon_text_format(list->arena, "write [%s]: down is s, left is w, up is n and right is e",
                           mon_rose_text(list->arena, &rose, ", "));
}

bool mon_field_rose(const mon_field *parent, const char *key, mon_rose *value)
{
    const char *hint = MON_HINT_ROSE;
    mon_field list = mon_field_get(parent, key);
    if (!mon_field_is_set(&list))
        return true;
    if (list.node->type != MON_YAML_LIST)
        return mon_field_reject(&list, "a list of compass names", hint);

    mon_rose rose = {0};
    for (size_t i = 0; i < list.node->count; i++) {
        mon_field item = list;
        item.node = list.node->values[i];
        item.mark = item.node->mark;
        mon_direction direction = mon_direction_parse(item.node->text, strlen(item.node->text));
        if (direction == MON_DIRECTION_NONE)
            return mon_field_reject(&item, "compass names", translation_of(&list));
        if (mon_rose_slot(&rose, direction) >= 0)
            return MON_FIELD_FAIL(&item, hint, "has '%s' twice", mon_direction_names[direction]);
        rose.order[rose.count++] = direction;
    }
    *value = rose;
    return true;
}

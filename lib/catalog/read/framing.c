#include "catalog/read/framing.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/read/geometry.h"
#include "image/transform.h"
#include "yaml/syntax.h"

mon_framing mon_framing_defaults(void)
{
    return (mon_framing){.downscale = 1};
}

// For a key that has no default until the last override.
static void note_presence(const mon_field *settings, const char *key, bool *is_set)
{
    mon_field field = mon_field_get(settings, key);
    if (field.node)
        *is_set = mon_field_is_set(&field);
}

static bool override_gap(const mon_field *settings, const char *key, mon_point *gap)
{
    mon_field field = mon_field_get(settings, key);
    if (!field.node)
        return true;
    *gap = (mon_point){0};
    if (field.node->type == MON_YAML_LIST)
        return mon_field_reject(&field, "a number or a mapping", "for example, 2 or {x: 2, y: 0}");
    if (field.node->type == MON_YAML_MAPPING)
        return mon_field_keys(&field, "{x: 2, y: 0}", MON_WORDS("x", "y")) &&
               mon_field_int(&field, "x", 0, MON_MAX_FRAME_SIDE, &gap->x) &&
               mon_field_int(&field, "y", 0, MON_MAX_FRAME_SIDE, &gap->y);
    bool ok = mon_field_int(settings, key, 0, MON_MAX_FRAME_SIDE, &gap->x);
    gap->y = gap->x;
    return ok;
}

bool mon_colour_parse(const char *text, mon_rgba *colour)
{
    const char *digits = text + (*text == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return false;
    unsigned long value = strtoul(digits, NULL, 16);
    if (count == 3)
        value = ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11;
    *colour = (mon_rgba){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, 255};
    return true;
}

static bool override_color_key(const mon_field *settings, mon_rgba *colour)
{
    mon_field field = mon_field_get(settings, "color_key");
    if (!field.node)
        return true;
    *colour = (mon_rgba){0};
    // YAML leaves an empty value where the colour has no quotes, and that must not pass for `null`.
    if (!mon_field_is_set(&field))
        return *field.node->text || MON_FIELD_FAIL(&field, MON_HINT_HASH, "has no value");
    return mon_colour_parse(field.node->text, colour) ||
           mon_field_reject(&field, "a colour of 6 or 3 hex digits",
                            "for example, color_key: \"#ff00ff\"");
}

bool mon_framing_override(const mon_field *settings, mon_framing *framing)
{
    const mon_point least = {-MON_MAX_FRAME_SIDE, -MON_MAX_FRAME_SIDE};
    const mon_point most = {MON_MAX_FRAME_SIDE, MON_MAX_FRAME_SIDE};
    note_presence(settings, "frame_size", &framing->has_size);
    note_presence(settings, "origin", &framing->has_origin);
    if (mon_field_unsets(settings, "downscale"))
        framing->downscale = 1;
    return mon_field_size(settings, "frame_size", MON_MAX_FRAME_SIDE, &framing->size) &&
           mon_field_point(settings, "origin", least, most, &framing->origin) &&
           mon_field_extent(settings, "downscale", MON_MAX_DOWNSCALE, &framing->downscale) &&
           override_gap(settings, "margin", &framing->margin) &&
           override_gap(settings, "spacing", &framing->spacing) &&
           override_color_key(settings, &framing->color_key);
}

bool mon_framing_resolve(const mon_field *entry, const mon_catalog *catalog, mon_asset *asset)
{
    mon_framing *framing = &asset->source.framing;
    int scale = framing->downscale;
    if (!framing->has_size)
        framing->size =
            (mon_size){catalog->geometry.cell.width * scale, catalog->geometry.cell.height * scale};
    if (!framing->has_origin)
        framing->origin =
            framing->has_size
                ? (mon_point){framing->size.width / 2, framing->size.height / 2}
                : (mon_point){catalog->geometry.pivot.x * scale, catalog->geometry.pivot.y * scale};
    if (asset->source.path.has_frame)
        framing->margin = framing->spacing = (mon_point){0};
    return MON_MAX(framing->size.width, framing->size.height) <= MON_MAX_FRAME_SIDE ||
           MON_FIELD_PAST_LIMIT(entry, "make `source.downscale` smaller",
                                "needs frames of %dx%d for '%s', past the limit of %d a side",
                                framing->size.width, framing->size.height, asset->id,
                                MON_MAX_FRAME_SIDE);
}

bool mon_framing_gives_cells(const mon_framing *framing, const mon_catalog *catalog)
{
    return framing->downscale == 1 && framing->size.width == catalog->geometry.cell.width &&
           framing->size.height == catalog->geometry.cell.height &&
           framing->origin.x == catalog->geometry.pivot.x &&
           framing->origin.y == catalog->geometry.pivot.y;
}

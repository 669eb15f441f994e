#include "validate/diagnose/pivot_advice.h"

#include <stdlib.h>

#include "base/text.h"

// NULL if the catalog has no number to correct, or the pivot would leave the cell.
static const char *edit_for(mon_arena *arena, const mon_asset *asset, mon_point move)
{
    const mon_framing *framing = &asset->source.framing;
    if (!framing->has_origin && (framing->origin_in_file || framing->any_size))
        return NULL;
    int by = move.x + move.y;
    const char *axis = move.x ? "x" : "y";
    const char *way = by > 0 ? "smaller" : "larger";
    const char *origin = mon_text_format(arena, "the `%s` of `source.origin` %d %s", axis,
                                         abs(by) * framing->downscale, way);
    if (asset->open.cell)
        return origin;
    const mon_geometry *geometry = &asset->geometry;
    int pivot = (move.x ? geometry->pivot.x : geometry->pivot.y) - by;
    if (pivot < 0 || pivot > (move.x ? geometry->cell.width : geometry->cell.height))
        return NULL;
    const char *edit = mon_text_format(arena, "the `%s` of `pivot` %d %s", axis, abs(by), way);
    // An origin that does not follow the pivot must move too, or the art would move with the pivot.
    return framing->has_origin || framing->has_size
               ? mon_text_format(arena, "%s and %s", edit, origin)
               : edit;
}

const char *mon_pivot_advice(mon_arena *arena, const mon_species *species, mon_point move)
{
    const char *edit = species->model.path ? NULL : edit_for(arena, species->assets, move);
    for (size_t i = 1; edit && i < species->asset_count; i++) {
        const char *own = edit_for(arena, &species->assets[i], move);
        edit = own && mon_text_equal(own, edit) ? edit : NULL;
    }
    return edit ? mon_text_format(arena, "; if every species is off like this, make %s instead",
                                  edit)
                : "";
}

#include "catalog/read/cell.h"

#include "base/text.h"
#include "catalog/read/geometry.h"

bool mon_field_directions(const mon_field *owner, mon_rose *rose)
{
    mon_field list = mon_field_get(owner, "directions");
    return mon_field_rose(owner, "directions", rose) &&
           (rose->count > 0 || MON_FIELD_FAIL(&list, MON_HINT_ROSE, "is empty"));
}

static bool read_directions(const mon_field *owner, const mon_rose *top, mon_rose *rose)
{
    *rose = *top;
    if (!mon_field_directions(owner, rose))
        return false;
    mon_field list = mon_field_get(owner, "directions");
    for (int slot = 0; slot < rose->count; slot++)
        if (mon_rose_slot(top, rose->order[slot]) < 0)
            return MON_FIELD_FAIL(&list, "add it to the `directions` at the top of the catalog",
                                  "has '%s', but the catalog's directions are %s",
                                  mon_direction_names[rose->order[slot]],
                                  mon_rose_text(owner->arena, top, ", "));
    return true;
}

static bool read_cell(const mon_field *owner, mon_size *cell)
{
    mon_field field = mon_field_get(owner, "cell");
    return mon_field_says_auto(&field) ||
           (mon_field_mapping(&field, "{width: 48, height: 56}, or cell: auto") &&
            mon_field_size(owner, "cell", MON_MAX_CELL_SIDE, cell));
}

static bool read_pivot(const mon_field *owner, mon_size cell, mon_point *pivot)
{
    return mon_field_point(owner, "pivot", (mon_point){0, 0}, (mon_point){cell.width, cell.height},
                           pivot);
}

static const mon_size largest = {MON_MAX_CELL_SIDE, MON_MAX_CELL_SIDE};

bool mon_geometry_check(const mon_field *owner)
{
    mon_geometry unused = mon_default_geometry;
    return read_cell(owner, &unused.cell) && read_pivot(owner, largest, &unused.pivot) &&
           mon_field_directions(owner, &unused.directions);
}

static bool fail_without_pivot(const mon_field *cell, mon_size size)
{
    const char *hint = mon_text_format(
        cell->arena, "add the point on the floor under the creature, as in pivot: {x: %d, y: %d}",
        size.width / 2,
        size.height * mon_default_geometry.pivot.y / mon_default_geometry.cell.height);
    return MON_FIELD_FAIL(cell, hint, "is %dx%d, so it needs its own 'pivot'", size.width,
                          size.height);
}

bool mon_geometry_read_extent(const mon_lineage *lineage, const mon_rose *top,
                              mon_geometry *geometry)
{
    *geometry = mon_default_geometry;
    return read_cell(&lineage->at[mon_lineage_level(lineage, NULL, "cell")], &geometry->cell) &&
           read_directions(&lineage->at[mon_lineage_level(lineage, NULL, "directions")], top,
                           &geometry->directions);
}

bool mon_geometry_resolve(const mon_lineage *lineage, const mon_rose *top, mon_asset *asset)
{
    mon_level of_cell = mon_lineage_level(lineage, NULL, "cell");
    mon_level of_pivot = mon_lineage_level(lineage, NULL, "pivot");
    mon_field cell = mon_field_get(&lineage->at[of_cell], "cell");
    mon_field pivot = mon_field_get(&lineage->at[of_pivot], "pivot");
    mon_geometry *geometry = &asset->geometry;
    if (!mon_geometry_read_extent(lineage, top, geometry))
        return false;

    // A pivot from further up was meant for another cell, and holds only if it suits this one.
    bool is_inherited = of_pivot < of_cell;
    asset->open.cell = mon_field_says_auto(&cell);
    if (asset->open.cell)
        return is_inherited || !mon_field_is_set(&pivot) ||
               MON_FIELD_FAIL(&pivot,
                              "remove it, and give the point that the frames stand on as "
                              "`source.origin`; a model stands on its own `origin`",
                              "does not go with `cell: auto`, which finds the pivot itself");
    mon_size size = geometry->cell;
    if (!read_pivot(pivot.parent, is_inherited ? largest : size, &geometry->pivot))
        return false;
    bool suits = mon_field_is_set(&pivot)
                     ? geometry->pivot.x <= size.width && geometry->pivot.y <= size.height
                     : mon_size_equal(size, mon_default_geometry.cell);
    return suits || fail_without_pivot(&cell, size);
}

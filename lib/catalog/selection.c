#include "catalog/selection.h"

#include <stdlib.h>

#include "base/text.h"

typedef const char *name_of(const mon_asset *asset);

static const char *id_of(const mon_asset *asset)
{
    return asset->id;
}

static const char *kind_of(const mon_asset *asset)
{
    return asset->species->name;
}

static const char *clip_of(const mon_asset *asset)
{
    return asset->clip->name;
}

// The first of `among` whose name is `wanted`.
static const mon_asset *find(mon_selection among, name_of *name, const char *wanted,
                             const char *owner, const char *noun, mon_error *error)
{
    for (size_t i = 0; i < among.count; i++)
        if (mon_text_equal(name(&among.assets[i]), wanted))
            return &among.assets[i];

    const char **names = mon_alloc(among.count, sizeof *names);
    for (size_t i = 0; i < among.count; i++)
        names[i] = name(&among.assets[i]);
    const char *nearest = mon_text_nearest(wanted, names, among.count);
    mon_error_set(error, MON_ERROR_USAGE, NULL, (mon_mark){0}, "%s has no %s `%s`", owner, noun,
                  wanted);
    if (nearest)
        mon_error_set_hint(error, "did you mean `%s`?", nearest);
    else
        mon_error_set_hint(error, "`monster-assets list` shows every asset");
    free(names);
    return NULL;
}

// Findings and `list` show IDs, so users type those where a species and a clip are wanted.
static bool hint_at_id(mon_selection all, const char *kind, mon_error *error)
{
    for (const mon_asset *asset = all.assets; asset < all.assets + all.count; asset++)
        if (mon_text_equal(asset->id, kind))
            return MON_HINT(error, "that is an asset; its species and clip are `%s %s`",
                            kind_of(asset), clip_of(asset));
    return false;
}

bool mon_select(const mon_catalog *catalog, const char *kind, const char *clip,
                mon_selection *selection, mon_error *error)
{
    *selection = mon_selection_all(catalog);
    if (!kind)
        return true;
    const mon_asset *asset = find(*selection, kind_of, kind, "the catalog", "species", error);
    if (!asset)
        return hint_at_id(*selection, kind, error);
    *selection = (mon_selection){asset->species->assets, asset->species->asset_count};
    if (!clip)
        return true;
    *selection = (mon_selection){find(*selection, clip_of, clip, kind, "clip", error), 1};
    return selection->assets != NULL;
}

bool mon_select_id(const mon_catalog *catalog, const char *id, const mon_asset **asset,
                   mon_error *error)
{
    mon_selection all = mon_selection_all(catalog);
    *asset = find(all, id_of, id, "the catalog", "asset", error);
    for (size_t i = 0; !*asset && i < catalog->species_count; i++)
        if (mon_text_equal(catalog->species[i].name, id))
            return MON_HINT(error, "that is a species; name one of its assets, such as `%s`",
                            catalog->species[i].reference->id);
    return *asset != NULL;
}

#include "catalog/read/variants.h"

#include "base/name_table.h"
#include "base/text.h"

#define KEY "variant_of"

static bool reject_kind(const mon_field *entries, const mon_field *link)
{
    const char **others = NULL;
    size_t count = 0;
    for (size_t i = 0; i < mon_field_count(entries); i++) {
        const char *name = mon_field_entry(entries, i).key;
        if (!mon_text_equal(name, link->parent->key))
            *MON_PUSH(link->arena, others, count) = name;
    }
    const char *nearest = mon_text_nearest(link->node->text, others, count);
    return mon_field_reject(link, "the name of a species",
                            nearest ? mon_text_format(link->arena, "did you mean '%s'?", nearest)
                                    : "name the species that this one is a copy of");
}

// Points each variant's `original` at the species that it names.
static bool read_links(const mon_field *entries, mon_species *species, size_t count)
{
    mon_name_table kinds = {0};
    for (size_t i = 0; i < count; i++)
        *mon_name_table_at(entries->arena, &kinds, species[i].name) = &species[i];
    for (size_t i = 0; i < count; i++) {
        mon_field entry = mon_field_entry(entries, i);
        mon_field link = mon_field_get(&entry, KEY);
        if (!mon_field_is_set(&link))
            continue;
        species[i].original = *mon_name_table_at(entries->arena, &kinds, link.node->text);
        if (!species[i].original)
            return reject_kind(entries, &link);
        if (species[i].original == &species[i])
            return MON_FIELD_FAIL(&link, "name the original, or remove the key",
                                  "names the species itself");
    }
    return true;
}

static bool fail_cycle(const mon_field *entries, const mon_species *member)
{
    mon_field entry = mon_field_entry(entries, member->index);
    mon_field link = mon_field_get(&entry, KEY);
    return MON_FIELD_FAIL(&link, "remove `" KEY "` from the species that is the original",
                          "makes a cycle: '%s' leads back to '%s'", member->original->name,
                          member->name);
}

bool mon_variants_resolve(const mon_field *entries, mon_species *species)
{
    size_t count = mon_field_count(entries);
    if (!read_links(entries, species, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        // A walk of more steps than there are species has entered a cycle.
        const mon_species *end = &species[i];
        for (size_t steps = 0; end->original != end; steps++) {
            if (steps == count)
                return fail_cycle(entries, end);
            end = end->original;
        }
        // Settling the whole chain keeps later walks to one step.
        for (size_t at = i; at != end->index;) {
            size_t next = species[at].original->index;
            species[at].original = end;
            at = next;
        }
    }
    return true;
}

// What the rules found in one species' art, or between all species. It depends on nothing but their
// settings and pixels, so it can be kept from one run to the next.
#ifndef MON_VALIDATE_CACHED_FINDINGS_H
#define MON_VALIDATE_CACHED_FINDINGS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "validate/findings.h"

typedef struct {
    bool known;
    bool is_new; // the rules were run for it
    mon_findings findings;
} mon_finding_group;

// A group's place: a species' index, or this for the one between species.
static inline size_t mon_group_of_pairs(const mon_catalog *catalog)
{
    return catalog->species_count;
}

typedef struct {
    mon_finding_group *at; // by place
    bool *hidden; // by asset: its species' group has a fault that makes any other meaningless
} mon_cached_findings;

// None is known. They are released by mon_validate(), which takes over their findings.
mon_cached_findings mon_cached_findings_new(mon_arena *arena, const mon_catalog *catalog);

// Appends one group, without its passing measures, to `bytes`.
void mon_cached_findings_encode(const mon_cached_findings *cached, const mon_catalog *catalog,
                                size_t place, mon_buffer *bytes);
// Makes it known, unless `bytes` are not a group for this catalog.
void mon_cached_findings_decode(mon_cached_findings *cached, const mon_catalog *catalog,
                                size_t place, mon_bytes bytes);

#endif

// Characters that are different outfits on one body share a silhouette, which `silhouette-iou`
// would report in the first build. They are compared as that rule compares them, and made variants
// of the first.
#include "adopt/clip_words.h"
#include "adopt/steps.h"
#include "base/text.h"
#include "measure/lookalike.h"
#include "validate/rule.h"

typedef struct member {
    mon_art_series *first; // of its species
    mon_likeness likeness;
    struct member *original;
} member;

mon_art_series *mon_adopt_reference_of(const mon_inventory *art, mon_art_series *series)
{
    mon_art_series *best = series;
    int strongest = -1;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (!mon_text_equal(s->kind, series->kind))
            continue;
        int claim = mon_text_equal(s->clip, "walk") + mon_clip_sense_of(s->clip).walks;
        best = claim > strongest ? s : best;
        strongest = MON_MAX(strongest, claim);
    }
    return best;
}

static bool are_alike(const member *a, const member *b)
{
    double limit = mon_rule_silhouette_iou.schema.limits[0].standard;
    return mon_rounded(mon_figure_iou(&a->likeness.drawn, &b->likeness.drawn, 0.99 * limit)) >=
           limit;
}

static void join_families(member *members, size_t count, const member *a, const member *b)
{
    member *earlier = MON_MIN(a->original, b->original);
    const member *later = MON_MAX(a->original, b->original);
    for (member *m = members; m < members + count; m++)
        m->original = m->original == later ? earlier : m->original;
}

static void report_family(mon_inventory *art, const member *original, const member *end)
{
    const char **kinds = NULL;
    size_t count = 0;
    for (const member *m = original + 1; m < end; m++) {
        if (m->original != original)
            continue;
        m->first->variant_of = original->first->kind;
        *MON_PUSH(art->arena, kinds, count) = m->first->kind;
    }
    if (count)
        MON_DOUBT(art, "variants",
                  "%s %s the silhouette of %s, like different outfits on one body, and so %s "
                  "`variant_of`; remove that key if players must tell them apart by outline",
                  mon_text_join(art->arena, kinds, count, ", "), count > 1 ? "share" : "shares",
                  original->first->kind, count > 1 ? "get" : "gets");
}

void mon_adopt_find_variants(mon_inventory *art)
{
    mon_arena scratch = {0};
    member *members = MON_NEW(&scratch, member, art->series_count);
    size_t count = 0;
    for (mon_art_series *s = art->series; s < art->series + art->series_count;
         s = mon_inventory_species_end(art, s)) {
        mon_art_series *reference = mon_adopt_reference_of(art, s);
        mon_profile *profile = &reference->profile;
        if (!reference->has_own_origins)
            profile->pivot = reference->origin;
        member *own = &members[count++];
        *own = (member){s, mon_likeness_make(&scratch, profile), own};
        for (member *other = members; other < own; other++)
            if (other->original != own->original && are_alike(own, other))
                join_families(members, count, own, other);
    }
    for (const member *m = members; m < members + count; m++)
        report_family(art, m, members + count);
    mon_arena_free(&scratch);
}

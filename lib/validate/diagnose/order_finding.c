#include "validate/diagnose/order_finding.h"

static mon_direction first_misplaced(const mon_order *order)
{
    mon_direction d = MON_S;
    while (order->view_at[d] == d)
        d++;
    return d;
}

static const char *describe(mon_arena *arena, const mon_ordered_clip *clip)
{
    const mon_order *order = &clip->order;
    mon_direction first = first_misplaced(order);
    const char *filed = mon_direction_labels[first];
    const char *faces = mon_direction_labels[mon_order_place_of(order, first)];
    mon_rose ring = mon_ring_of(&clip->profile->directions);
    int steps = mon_rose_slot(&ring, mon_order_place_of(order, ring.order[0]));
    switch (mon_clip_order_fault(clip)) {
    case MON_SWAPPED:
        return mon_text_format(arena, "%s and %s look swapped", filed, faces);
    case MON_TURNED:
        steps = MON_MIN(steps, ring.count - steps);
        return mon_text_format(arena,
                               "the directions look turned by %d step%s: the art for %s faces %s",
                               steps, mon_plural((size_t)steps), filed, faces);
    case MON_REVERSED:
        return mon_text_format(arena, "the directions look reversed: the art for %s faces %s",
                               filed, faces);
    default:
        return mon_text_format(arena, "several directions look swapped: the art for %s faces %s",
                               filed, faces);
    }
}

// Reordering rendered art would turn it wrong again once `facing` is mended.
static bool blames_model(const mon_asset *asset, const mon_ordered_clip *clip)
{
    return asset->species->model.path && !clip->corroborated &&
           mon_clip_order_fault(clip) == MON_TURNED;
}

// Of four directions, exchanging either pair of opposite views reverses them.
static bool may_face_backward(const mon_ordered_clip *clip)
{
    const mon_rose *rose = &clip->profile->directions;
    mon_order about_face = mon_order_within(&MON_HALF_TURN, rose);
    mon_order twin = mon_order_then(&clip->order, &about_face);
    return !clip->corroborated && !mon_order_equal(&twin, &clip->order) &&
           mon_clip_order_fault(clip) != MON_SHUFFLED &&
           mon_order_fault_of(&twin, rose) != MON_SHUFFLED;
}

static const char *advise(const mon_asset *asset, const mon_ordered_clip *clip)
{
    if (!may_face_backward(clip) && !blames_model(asset, clip))
        return "export the directions in the catalog's order, or give their real order in "
               "`source.directions`";
    if (blames_model(asset, clip))
        return "turn the model, or set its `facing`; then check with `preview` that S faces the "
               "viewer, since a front and a back can be mistaken for each other";
    return "export the directions in the catalog's order, or give their real order in "
           "`source.directions`; then check that S faces the viewer, since a front and a back can "
           "be mistaken for each other";
}

// Whether the reference clip's reordering is just what each of the species' clips needs.
static bool is_of_species(const mon_check *check, const mon_species *species)
{
    const mon_order *order = &check->diagnoses[species->reference - species->assets].ordered.order;
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_rose *rose = &species->assets[i].geometry.directions;
        const mon_clip_diagnosis *clip = &check->diagnoses[i];
        if (!clip->searched && mon_order_has_evidence(&species->assets[i]))
            return false;
        for (const mon_direction *d = rose->order; d < rose->order + rose->count; d++)
            if (order->view_at[*d] != (clip->searched ? clip->ordered.order.view_at[*d] : *d))
                return false;
    }
    return true;
}

mon_finding *mon_check_report_order(mon_check *check, const mon_asset *asset, mon_measure measure)
{
    const mon_species *species = asset->species;
    const mon_ordered_clip *clip = &mon_check_diagnosis(check, asset)->ordered;
    bool whole = mon_check_applies(check, species->reference) &&
                 mon_check_selected(check, species->reference) &&
                 mon_order_suits_species(species) && is_of_species(check, species);
    if (whole && asset != species->reference)
        return NULL;
    const char *what = describe(check->scratch, clip);
    mon_finding *finding =
        whole ? mon_check_report(check, asset, "in every clip of %s, %s", species->name, what)
              : mon_check_report(check, asset, "%s", what);
    finding->direction = first_misplaced(&clip->order);
    finding->measure = measure;
    finding->hint = advise(asset, clip);
    finding->fix.whole_species = whole;
    if (blames_model(asset, clip))
        return finding;
    bool fits = true;
    mon_selection scope = mon_fix_scope(&finding->fix, asset);
    for (const mon_asset *each = scope.assets; each < scope.assets + scope.count; each++)
        fits &= mon_order_fits(&clip->order, each, &check->evidence->profiles[each->index]);
    if (!fits)
        finding->hint =
            "take the directions out of `source.offset` first: once the order is right, those "
            "offsets would apply to other art and push some out of its cell";
    else
        finding->fix = (mon_fix){
            .whole_species = whole, .reorders = true, .sure = clip->sure, .order = clip->order};
    return finding;
}

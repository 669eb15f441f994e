#include "validate/diagnose/diagnosis.h"

#include <math.h>
#include <stdlib.h>

#include "validate/rule.h"

static bool is_blank(const mon_profile *profile, mon_direction view)
{
    return mon_moments_of(mon_profile_stats(profile, view, 0), profile->frames).area == 0;
}

static bool is_opaque(const mon_asset *asset, const mon_profile *profile)
{
    for (int i = 0; i < profile->directions.count * profile->frames; i++)
        if (!mon_fills_frame(asset, &profile->stats[i]))
            return false;
    return true;
}

static void find_copies(const mon_profile *profile, mon_clip_diagnosis *clip)
{
    const mon_rose *rose = &profile->directions;
    clip->original = clip->copy = MON_DIRECTION_NONE;
    for (int later = 1; later < rose->count; later++) {
        int earlier = 0;
        while (profile->view_hashes[rose->order[earlier]] !=
               profile->view_hashes[rose->order[later]])
            earlier++;
        if (earlier < later && !is_blank(profile, rose->order[later]) && !clip->copy_count++) {
            clip->original = rose->order[earlier];
            clip->copy = rose->order[later];
        }
    }
}

// A body that is thrown about has no smooth path around its axis.
static mon_centring centring_of(const mon_asset *asset, const mon_clip_diagnosis *clip)
{
    double limit = mon_asset_limit(asset, MON_RULE_DIRECTION_SHIFT, MON_SHIFT_DISTANCE,
                                   mon_centring_scale(clip->scale));
    return mon_centring_find(
        clip->ordered.profile, asset->geometry.pivot, &clip->ordered.order, &clip->siblings,
        asset->grounded && !clip->copy_count && !mon_is_resized(&clip->resizing) ? limit
                                                                                 : INFINITY);
}

static mon_direction_similarity similarity_centred(const mon_profile *profile, mon_point pivot,
                                                   const mon_centring *centring)
{
    mon_point shifts[MON_DIRECTION_COUNT];
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        shifts[d] = (mon_point){-centring->strays[d].x, -centring->strays[d].y};
    // Flipped art often has its axis on half a pixel, where the last bits must not decide.
    pivot.x += (int)lround(mon_rounded(centring->axis));
    return mon_similarity_measure(profile, pivot, shifts);
}

static void examine(const mon_asset *asset, const mon_profile *profile, bool side_on,
                    mon_clip_diagnosis *clip)
{
    mon_centring whole =
        mon_centring_find(profile, asset->geometry.pivot, &MON_SAME_ORDER, NULL, INFINITY);
    clip->ordered = (mon_ordered_clip){
        .profile = profile,
        .similarity = similarity_centred(profile, asset->geometry.pivot, &whole),
        .is_reference = asset == asset->species->reference,
        .walks = asset == asset->species->reference && asset->species->reference_is_walk,
        .side_on = side_on,
        .swap_limit =
            mon_asset_limit(asset, MON_RULE_MIRROR_PAIRS, MON_MIRROR_SWAP_GAIN, clip->scale),
        .turn_limit = mon_asset_limit(asset, MON_RULE_DIRECTION_ORDER, MON_ORDER_GAIN, clip->scale),
        .order = MON_SAME_ORDER,
    };
    find_copies(profile, clip);
    clip->centring = centring_of(asset, clip);
    for (int slot = 0; slot < profile->directions.count; slot++)
        clip->lacks_view |= is_blank(profile, profile->directions.order[slot]);
    clip->opaque = is_opaque(asset, profile);
    clip->searched = mon_order_has_evidence(asset) && !clip->copy_count && !clip->lacks_view &&
                     !clip->opaque && !mon_is_resized(&clip->resizing);
}

static size_t count_reordered(const mon_ordered_clip *clips, size_t count)
{
    size_t reordered = 0;
    for (size_t i = 0; i < count; i++)
        reordered += !mon_order_equal(&clips[i].order, &MON_SAME_ORDER);
    return reordered;
}

// A view that is off its place was either moved or misfiled. The search runs on both readings, and
// the better result stands, unless moving views takes more reordering too.
static void find_orders(const mon_asset *assets, mon_clip_diagnosis *clips, size_t clip_count)
{
    mon_ordered_clip *misfiled = mon_alloc(2 * clip_count, sizeof *misfiled);
    mon_ordered_clip *moved = misfiled + clip_count;
    size_t count = 0;
    bool has_strays = false;
    for (const mon_clip_diagnosis *clip = clips; clip < clips + clip_count; clip++) {
        if (!clip->searched)
            continue;
        misfiled[count] = moved[count] = clip->ordered;
        if (clip->centring.stray_count)
            moved[count].similarity = similarity_centred(
                clip->ordered.profile, assets[clip - clips].geometry.pivot, &clip->centring);
        has_strays |= clip->centring.stray_count > 0;
        count++;
    }
    double score = mon_order_search(misfiled, count);
    bool were_moved = has_strays && mon_order_search(moved, count) >= score &&
                      count_reordered(moved, count) <= count_reordered(misfiled, count);
    const mon_ordered_clip *best = were_moved ? moved : misfiled;
    for (mon_clip_diagnosis *clip = clips; clip < clips + clip_count; clip++) {
        if (!clip->searched)
            continue;
        clip->ordered = *best++;
        // Several views that are off their places can look like a swap, so other clips must confirm
        // it.
        clip->ordered.sure &= clip->ordered.corroborated || clip->centring.stray_count <= 2;
    }
    free(misfiled);
}

static mon_known_faults known_faults_of(const mon_clip_diagnosis *clip)
{
    mon_known_faults known = {.order = clip->searched ? clip->ordered.order : MON_SAME_ORDER};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        known.displaced |= (unsigned)(clip->centring.strays[d].y != 0) << d;
    const mon_profile *profile = clip->ordered.profile;
    for (int a = 0; clip->copy_count && a < profile->directions.count; a++) {
        for (int b = 0; b < a; b++) {
            mon_direction one = profile->directions.order[a], other = profile->directions.order[b];
            if (profile->view_hashes[one] == profile->view_hashes[other])
                known.repeated |= 1U << one | 1U << other;
        }
    }
    return known;
}

// A wrong size that no reordering explains is the cause of whatever else was found in the clip.
static void find_resizings(const mon_species *species, const mon_profile *profiles,
                           const bool *hidden, mon_clip_diagnosis *clips)
{
    mon_arena scratch = {0};
    mon_known_faults *known = MON_NEW(&scratch, mon_known_faults, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++)
        known[i] = known_faults_of(&clips[i]);
    const mon_resizing *found = mon_resizings_find(&scratch, species, profiles, hidden, known);
    for (size_t i = 0; i < species->asset_count; i++) {
        clips[i].resizing = found[i];
        if (!mon_is_resized(&found[i]))
            continue;
        clips[i].searched = false;
        clips[i].ordered.order = MON_SAME_ORDER;
        clips[i].centring = centring_of(&species->assets[i], &clips[i]);
    }
    mon_arena_free(&scratch);
}

mon_clip_diagnosis *mon_diagnose(const mon_species *species, const mon_profile *profiles,
                                 const bool *hidden, double elevation_deg)
{
    size_t count = species->asset_count;
    mon_clip_diagnosis *clips = mon_alloc(count, sizeof *clips);
    double scale = mon_species_scale(species, profiles);
    for (size_t i = 0; i < count; i++) {
        size_t index = species->assets[i].index;
        clips[i].scale = scale;
        if (profiles[index].state != MON_SHEET_PROFILED || hidden[index])
            continue;
        clips[i].siblings = mon_siblings_of(&species->assets[i], profiles);
        examine(&species->assets[i], &profiles[index], elevation_deg == 0, &clips[i]);
    }
    find_orders(species->assets, clips, count);
    for (size_t i = 0; i < count; i++)
        if (clips[i].searched)
            clips[i].centring = centring_of(&species->assets[i], &clips[i]);
    find_resizings(species, profiles, hidden, clips);
    return clips;
}

#include "validate/diagnose/odd_tone.h"

#include "measure/frames/pose_size.h"
#include "measure/median.h"

// A clip that plays once and has no more frames than this may be a flash from start to end.
#define LONGEST_FLASH 4
// A flash lights the side that faces it most, so in a clip that plays once, a frame may be this
// many times as much lighter or redder in one direction as in the next.
#define FLASH_FALLOFF 4
// With no other clip to go by, a fixed light or a cape explains this much of a view's gap.
#define LIGHT_ALLOWANCE 0.1
// A frame whose colours are this near those of another direction was taken from it.
#define SAME_TONE 0.04

// Flashes are white, red or yellow.
static bool is_like_flash(mon_trait_kind kind, double gap)
{
    return kind != MON_TRAIT_SHADOW && gap > 0;
}

static bool may_be_flash(const mon_asset *asset, mon_trait_kind kind, double gap)
{
    return is_like_flash(kind, gap) && !asset->timeline.loop &&
           asset->timeline.frames <= LONGEST_FLASH;
}

// The gap that every frame of `own` has from the usual frame of `other`, in most of their views.
static double steady_gap(const mon_trait *own, const mon_trait *other)
{
    double gaps[MON_DIRECTION_COUNT];
    size_t count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(own->views & other->views, d))
            gaps[count++] = mon_agreed(mon_readings_gap(own->least[d], other->usual[d]),
                                       mon_readings_gap(own->most[d], other->usual[d]));
    mon_median(gaps, count); // for the sorting
    return mon_agreed(gaps[(count - 1) / 2], gaps[count / 2]);
}

typedef struct {
    const mon_species_tones *tones;
    mon_trait_kind kind;
    bool *comparable; // by clip, and then by voter
} comparison;

static double clip_gap(const void *context, size_t clip, size_t other)
{
    const comparison *of = context;
    const mon_species_trait *trait = &of->tones->traits[of->kind];
    const mon_asset *assets = trait->species->assets;
    if (!of->comparable[clip * MON_MAX_VOTERS + other])
        return NAN;
    double there = steady_gap(&trait->clips[clip], &trait->clips[other]);
    double back = steady_gap(&trait->clips[other], &trait->clips[clip]);
    double gap = mon_agreed(there, -back);
    // A clip that fades or flashes reaches many tones, so it cannot vouch for one of them.
    bool changes = fabs(there + back) > fabs(gap) + LIGHT_ALLOWANCE;
    bool flashes =
        may_be_flash(&assets[clip], of->kind, gap) || may_be_flash(&assets[other], of->kind, -gap);
    return changes || (flashes && fabs(gap) > LIGHT_ALLOWANCE) ? NAN : gap;
}

// A clip that leaves the ground may be all fire or ash, unless it shows the creature's stance.
static bool *find_comparable(mon_arena *arena, const mon_species_trait *sizes)
{
    const mon_species *species = sizes->species;
    bool *comparable = MON_NEW(arena, bool, species->asset_count *MON_MAX_VOTERS);
    for (size_t clip = 0; clip < species->asset_count; clip++)
        for (size_t other = 0; other < MON_MIN(clip, sizes->voters); other++)
            comparable[clip * MON_MAX_VOTERS + other] =
                (species->assets[clip].grounded && species->assets[other].grounded) ||
                !isnan(mon_pose_size_gap(&sizes->clips[clip], &sizes->clips[other], true));
    return comparable;
}

mon_species_tones *mon_species_tones_measure(mon_arena *arena, const mon_species *species,
                                             const mon_profile *profiles, const bool *hidden)
{
    mon_species_tones *tones = MON_NEW(arena, mon_species_tones, 1);
    for (mon_trait_kind kind = MON_TRAIT_SIZE; kind < MON_TRAIT_COUNT; kind++)
        tones->traits[kind] = mon_species_trait_measure(arena, species, profiles, hidden, kind);
    comparison of = {.tones = tones,
                     .comparable = find_comparable(arena, &tones->traits[MON_TRAIT_SIZE])};
    for (of.kind = MON_TRAIT_BRIGHTNESS; of.kind < MON_TRAIT_COUNT; of.kind++)
        tones->drifts[of.kind] = mon_clip_drifts(arena, &tones->traits[of.kind], clip_gap, &of);
    return tones;
}

// The gap that a view has from every other view of its clip, of which there must be two.
static double gap_from_all(const mon_trait *clip, mon_direction view)
{
    mon_direction_set rest = clip->views & ~mon_view_and_twin(clip, view);
    double gap = NAN;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(rest, d))
            continue;
        double own = mon_readings_gap(clip->usual[view], clip->usual[d]);
        gap = isnan(gap) ? own : mon_agreed(gap, own);
    }
    return rest & (rest - 1) ? gap : 0;
}

double mon_tone_of_view(const mon_species_tones *tones, mon_trait_kind kind, size_t clip,
                        mon_direction view)
{
    const mon_species_trait *trait = &tones->traits[kind];
    const mon_trait *own = &trait->clips[clip];
    if (!mon_set_has(own->views, view))
        return 0;
    double gap = mon_view_drift(trait, clip, view);
    if (kind == MON_TRAIT_SHADOW)
        return fmin(0, gap_from_all(own, view));
    if (!isnan(gap))
        return gap;
    // A cape can have any colour.
    return kind == MON_TRAIT_BRIGHTNESS ? mon_discounted(gap_from_all(own, view), LIGHT_ALLOWANCE)
                                        : 0;
}

// The gap of a frame from the rest of its view.
static double gap_in_view(const mon_trait *clip, mon_direction view, int frame)
{
    const mon_reading_set *frames = clip->of_frames[view];
    return mon_readings_gap(frames[frame],
                            clip->frames == 2 ? frames[1 - frame] : clip->usual[view]);
}

// As much of `gap` as the frame has from the one before it and the one after it too.
static double sudden_part(const mon_trait *clip, mon_direction view, int frame, bool loops,
                          double gap)
{
    const mon_reading_set *frames = clip->of_frames[view];
    for (int next = frame - 1; next <= frame + 1; next += 2)
        if (loops || (next >= 0 && next < clip->frames))
            gap = mon_agreed(
                gap, mon_readings_gap(frames[frame], frames[(next + clip->frames) % clip->frames]));
    return gap;
}

// Then `frame-facing` names the cause.
static bool is_from_other_view(const mon_species_tones *tones, size_t clip, mon_direction view,
                               int frame, mon_direction_set others)
{
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        bool same = mon_set_has(others, d);
        for (int kind = MON_TRAIT_SIZE; same && kind < MON_TRAIT_COUNT; kind++) {
            const mon_trait *own = &tones->traits[kind].clips[clip];
            for (int i = 0; i < MON_READING_COUNT; i++)
                same &= fabs(own->of_frames[view][frame].by[i] - own->of_frames[d][frame].by[i]) <
                        SAME_TONE;
        }
        if (same)
            return true;
    }
    return false;
}

double mon_tone_of_frame(const mon_species_tones *tones, mon_trait_kind kind, size_t clip,
                         mon_direction view, int frame)
{
    const mon_trait *own = &tones->traits[kind].clips[clip];
    const mon_asset *asset = &tones->traits[kind].species->assets[clip];
    bool loops = asset->timeline.loop;
    double gap = mon_set_has(own->views, view) ? gap_in_view(own, view, frame) : 0;
    if (gap == 0 || (kind == MON_TRAIT_SHADOW && gap > 0))
        return 0;
    mon_direction_set others = own->views & ~mon_view_and_twin(own, view);
    // A walker keeps its shadow, whatever the other directions show.
    bool needs_no_others = loops && (kind == MON_TRAIT_SHADOW ? asset->grounded : !others);
    if (!loops || needs_no_others)
        gap = sudden_part(own, view, frame, loops, gap);
    if (gap == 0 || is_from_other_view(tones, clip, view, frame, others))
        return 0;
    if (needs_no_others)
        return is_like_flash(kind, gap) || (own->frames == 2 && kind != MON_TRAIT_SHADOW) ? 0 : gap;

    double elsewhere = 0, apart = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(others, d))
            continue;
        double shared = fabs(gap_in_view(own, d, frame));
        elsewhere = MON_MAX(elsewhere, shared);
        // Of two frames, the odd one is that which is further from the other directions.
        for (int each = 0; own->frames == 2 && each < 2; each++)
            apart += (each == frame ? 1 : -1) *
                     fabs(mon_readings_gap(own->of_frames[view][each], own->of_frames[d][each]));
    }
    if (!others || apart < 0)
        return 0;
    return mon_discounted(gap,
                          (!loops && is_like_flash(kind, gap) ? FLASH_FALLOFF : 1) * elsewhere);
}

#include "project/check/fix_trial.h"

#include <stdlib.h>

#include "image/png/png.h"
#include "os/threads.h"
#include "pack/pack.h"
#include "pack/placing.h"
#include "pack/survey.h"
#include "project/settle.h"

// Of the pixels of any alpha in each direction of a clip.
typedef struct {
    bool known;
    mon_reach of[MON_DIRECTION_COUNT];
} clip_reach;

// What the trials of one species share.
typedef struct {
    const mon_project *project;
    const mon_evidence *evidence;
    const mon_species *species;
    clip_reach *reaches;        // by clip
    const mon_findings *before; // of all of its clips
} species_art;

// The species as fixes would leave it, in a catalog of its own. Its arrays go by clip.
typedef struct {
    species_art *art;
    mon_arena arena;
    mon_catalog catalog;
    mon_species species;
    mon_asset *assets;
    mon_order *orders;
    bool *is_changed;
    mon_profile *profiles;
    bool *owns_profile;
} trial;

static size_t clip_of(const mon_asset *asset)
{
    return (size_t)(asset - asset->species->assets);
}

static void begin_trial(trial *t, species_art *art)
{
    const mon_species *real = art->species;
    size_t count = real->asset_count;
    *t = (trial){.art = art, .catalog = *art->evidence->catalog, .species = *real};
    t->assets = mon_arena_copy(&t->arena, real->assets, count * sizeof *real->assets);
    t->profiles = mon_arena_copy(&t->arena, art->evidence->profiles + real->assets->index,
                                 count * sizeof *t->profiles);
    t->orders = MON_NEW(&t->arena, mon_order, count);
    t->is_changed = MON_NEW(&t->arena, bool, count);
    t->owns_profile = MON_NEW(&t->arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        t->assets[i].index = i;
        t->assets[i].species = &t->species;
        t->orders[i] = MON_SAME_ORDER;
    }
    t->species.index = 0;
    t->species.assets = t->catalog.assets = t->assets;
    t->species.reference = &t->assets[clip_of(real->reference)];
    t->catalog.species = &t->species;
    t->catalog.species_count = 1;
    t->catalog.asset_count = count;
}

static void end_trial(trial *t)
{
    for (size_t i = 0; i < t->species.asset_count; i++)
        if (t->owns_profile[i])
            mon_profile_free(&t->profiles[i]);
    mon_arena_free(&t->arena);
}

// The caller frees the findings, before the trial ends.
static mon_findings run_rules(trial *t)
{
    mon_evidence evidence = {.catalog = &t->catalog,
                             .selection = mon_selection_all(&t->catalog),
                             .profiles = t->profiles,
                             .jobs = 1,
                             .budget = mon_budget_new(SIZE_MAX), // the trial has taken its share

                             .progress = mon_progress_new(NULL, NULL)};
    mon_cached_findings found = mon_cached_findings_new(&t->arena, &t->catalog);
    found.at[mon_group_of_pairs(&t->catalog)].known = true;
    mon_validate_art(&evidence, &found);
    mon_budget_free(evidence.budget);
    mon_progress_free(evidence.progress);
    return found.at[0].findings;
}

static void apply_fix(trial *t, const mon_finding *finding)
{
    const mon_fix *fix = &finding->fix;
    mon_selection scope = mon_fix_scope(fix, finding->asset);
    for (size_t i = 0; i < scope.count; i++) {
        size_t clip = clip_of(&scope.assets[i]);
        mon_source *source = &t->assets[clip].source;
        t->is_changed[clip] = true;
        if (fix->reorders)
            t->orders[clip] = fix->order;
        t->assets[clip].timeline.frames -= fix->drops_last_frame;
        mon_fix_move(fix, &source->placement);
        source->has_own_directions |= fix->reorders && !fix->whole_species;
        source->has_own_offset |= fix->moves && !fix->whole_species;
    }
}

// The caller frees `sheet` whether or not this succeeds.
static bool load_sheet(const species_art *art, const mon_asset *asset, mon_sheet *sheet)
{
    const mon_profile *profile = &art->evidence->profiles[asset->index];
    mon_buffer file = {0};
    mon_png_contents found;
    mon_error unreadable;
    *sheet = (mon_sheet){0};
    bool loaded = profile->state == MON_SHEET_PROFILED;
    if (loaded && art->evidence->outputs)
        loaded = mon_image_file_read(asset->sheet_path, &file, &unreadable) &&
                 mon_sheet_decode(mon_buffer_bytes(&file), asset->sheet_path,
                                  mon_asset_shape(asset), sheet, &found, &unreadable);
    else if (loaded)
        loaded = mon_project_pack(art->project, asset, sheet, &unreadable);
    mon_buffer_free(&file);
    return loaded && sheet->cells;
}

static void add_reach(clip_reach *reach, const mon_asset *asset, const mon_sheet *sheet)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_point corner = {-asset->geometry.pivot.x, -asset->geometry.pivot.y};
    for (int slot = 0; slot < shape.directions; slot++)
        for (int frame = 0; frame < shape.frames; frame++) {
            mon_image cell = mon_sheet_view(sheet, slot, frame);
            mon_reach_add_pixels(&reach->of[asset->geometry.directions.order[slot]], &cell,
                                 mon_image_area(&cell), corner);
        }
}

static bool measure_reach(species_art *art, size_t clip)
{
    const mon_asset *asset = &art->species->assets[clip];
    clip_reach *reach = &art->reaches[clip];
    if (reach->known)
        return true;
    for (int direction = 0; direction < MON_DIRECTION_COUNT; direction++)
        reach->of[direction] = mon_no_reach;
    mon_arena scratch = {0};
    reach->known = true;
    for (int pass = 0; reach->known && pass < MON_PASS_COUNT; pass++) {
        mon_asset in_pass = mon_asset_in_pass(&scratch, asset, pass);
        if (!mon_asset_has_pass(asset, pass) || !mon_pass_is_seen(pass) ||
            (mon_pack_may_cut(&in_pass) && !asset->open.cell))
            continue;
        mon_sheet sheet;
        reach->known = load_sheet(art, &in_pass, &sheet);
        if (reach->known)
            add_reach(reach, asset, &sheet);
        mon_sheet_free(&sheet);
    }
    mon_arena_free(&scratch);
    return reach->known;
}

// How far the art that ends up at `direction` moves from where it was in its old cell.
static mon_point move_to(const trial *t, size_t clip, mon_direction direction)
{
    mon_point now = mon_offset_of(&t->assets[clip], direction, false);
    mon_point was =
        mon_offset_of(&t->art->species->assets[clip], t->orders[clip].view_at[direction], false);
    return (mon_point){now.x - was.x, now.y - was.y};
}

static bool reach_after(const trial *t, size_t clip, mon_reach *reach)
{
    const mon_rose *rose = &t->assets[clip].geometry.directions;
    *reach = mon_no_reach;
    if (!measure_reach(t->art, clip))
        return false;
    for (int slot = 0; slot < rose->count; slot++) {
        mon_direction view = t->orders[clip].view_at[rose->order[slot]];
        if (mon_rose_slot(rose, view) < 0)
            return false;
        mon_reach was = t->art->reaches[clip].of[view];
        mon_point move = move_to(t, clip, rose->order[slot]);
        mon_reach_add(
            reach,
            (mon_reach){was.left - move.x, was.right + move.x, was.up - move.y, was.down + move.y},
            0);
    }
    return true;
}

static bool holds(const mon_geometry *geometry, mon_reach reach)
{
    return reach.left <= geometry->pivot.x && reach.up <= geometry->pivot.y &&
           reach.right <= geometry->cell.width - geometry->pivot.x &&
           reach.down <= geometry->cell.height - geometry->pivot.y;
}

// Gives the clips with `cell: auto` the cell that they would get, and checks the others' cells.
static mon_fix_verdict fit_cells(trial *t)
{
    size_t count = t->species.asset_count;
    bool refits = false;
    for (size_t i = 0; i < count; i++)
        refits |= t->is_changed[i] && t->assets[i].open.cell;
    mon_reach shared = mon_no_reach;
    for (size_t i = 0; i < count; i++) {
        const mon_asset *asset = &t->assets[i];
        mon_reach reach;
        if (!t->is_changed[i] && !(refits && asset->open.cell))
            continue;
        if (!reach_after(t, i, &reach))
            return MON_FIX_LACKS_SHEET;
        if (asset->open.cell)
            mon_reach_add(&shared, reach, mon_settle_clearance(asset));
        else if (!holds(&asset->geometry, reach))
            return MON_FIX_CUTS;
    }
    for (mon_asset *asset = t->assets; refits && asset < t->assets + count; asset++) {
        mon_point pivot = asset->geometry.pivot;
        mon_error too_large;
        if (asset->open.cell && !(mon_fit_cell(shared, t->catalog.path, asset, &too_large) &&
                                  mon_asset_check_size(asset, t->catalog.path, &too_large)))
            return MON_FIX_CUTS;
        if (asset->frame_area.width) {
            asset->frame_area.x += asset->geometry.pivot.x - pivot.x;
            asset->frame_area.y += asset->geometry.pivot.y - pivot.y;
        }
    }
    return MON_FIX_SAFE;
}

static mon_sheet rearrange(const trial *t, size_t clip, const mon_sheet *sheet)
{
    const mon_asset *was = &t->art->species->assets[clip];
    const mon_asset *now = &t->assets[clip];
    const mon_rose *rose = &now->geometry.directions;
    mon_sheet result = mon_sheet_new(mon_asset_shape(now));
    for (int slot = 0; slot < rose->count; slot++) {
        int old_slot = mon_rose_slot(rose, t->orders[clip].view_at[rose->order[slot]]);
        mon_point at = move_to(t, clip, rose->order[slot]);
        at.x += now->geometry.pivot.x - was->geometry.pivot.x;
        at.y += now->geometry.pivot.y - was->geometry.pivot.y;
        for (int frame = 0; frame < now->timeline.frames; frame++) {
            mon_image cell = mon_sheet_view(sheet, old_slot, frame);
            mon_cells_put(result.cells, slot * now->timeline.frames + frame, at, &cell,
                          mon_image_area(&cell));
        }
    }
    return result;
}

static bool renew_profile(trial *t, size_t clip)
{
    const mon_asset *was = &t->art->species->assets[clip];
    const mon_asset *now = &t->assets[clip];
    mon_profile *profile = &t->profiles[clip];
    mon_profile summary = mon_profile_summary(now, profile->pixel_hash);
    bool is_same = !t->is_changed[clip] && now->geometry.pivot.y == was->geometry.pivot.y &&
                   mon_profile_key(now, &summary) == mon_profile_key(was, profile);
    if (is_same || profile->state != MON_SHEET_PROFILED)
        return true;
    mon_sheet sheet;
    t->owns_profile[clip] = load_sheet(t->art, was, &sheet);
    if (t->owns_profile[clip]) {
        mon_sheet moved = rearrange(t, clip, &sheet);
        *profile = mon_profile_make(now, &moved, mon_sheet_hash(&moved));
        mon_sheet_free(&moved);
    }
    mon_sheet_free(&sheet);
    return t->owns_profile[clip];
}

// How many findings are of the rule and the clip of `like`, and at least as severe.
static size_t count_like(const mon_findings *findings, const mon_finding *like)
{
    size_t count = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const mon_finding *finding = findings->items[i];
        count += finding->rule == like->rule && finding->severity >= like->severity &&
                 clip_of(finding->asset) == clip_of(like->asset);
    }
    return count;
}

// Faults of single frames are not looked for while directions are wrong, so a fix may well uncover
// them. Those with a fix of their own are found either way.
static bool counts(const mon_finding *finding)
{
    return !mon_rules[finding->rule]->schema.is_frame_fault || mon_fix_exists(&finding->fix);
}

static size_t count_findings(const mon_findings *findings)
{
    size_t count = 0;
    for (size_t i = 0; i < findings->count; i++)
        count += counts(findings->items[i]);
    return count;
}

static bool is_new(const species_art *art, const mon_findings *after, const mon_finding *finding)
{
    return counts(finding) && count_like(after, finding) > count_like(art->before, finding);
}

// Fills `after` unless the fixes cannot be carried out.
static mon_fix_verdict judge(trial *t, mon_findings *after)
{
    mon_fix_verdict verdict = fit_cells(t);
    for (size_t i = 0; verdict == MON_FIX_SAFE && i < t->species.asset_count; i++)
        verdict = renew_profile(t, i) ? verdict : MON_FIX_LACKS_SHEET;
    if (verdict != MON_FIX_SAFE)
        return verdict;
    *after = run_rules(t);
    bool is_better = count_findings(after) < count_findings(t->art->before);
    for (size_t i = 0; i < after->count; i++)
        is_better &= !is_new(t->art, after, after->items[i]);
    return is_better ? MON_FIX_SAFE : MON_FIX_NO_BETTER;
}

// While a clip's directions are out of order, the rules cannot tell that one is also shifted. So a
// move that a reordering uncovers in its own clips is tried with it, as `fix` would go on to it.
static mon_fix_verdict try_fix(species_art *art, const mon_finding *finding)
{
    trial alone, followed;
    mon_findings after = {0}, in_the_end = {0};
    begin_trial(&alone, art);
    begin_trial(&followed, art);
    apply_fix(&alone, finding);
    apply_fix(&followed, finding);
    mon_fix_verdict verdict = judge(&alone, &after);
    bool uncovers = false;
    for (size_t i = 0; finding->fix.reorders && i < after.count; i++) {
        const mon_finding *next = after.items[i];
        if (next->fix.moves && next->fix.sure && !next->fix.reorders &&
            alone.is_changed[clip_of(next->asset)] && is_new(art, &after, next)) {
            apply_fix(&followed, next);
            uncovers = true;
        }
    }
    if (uncovers && judge(&followed, &in_the_end) == MON_FIX_SAFE)
        verdict = MON_FIX_SAFE;
    mon_findings_free(&after);
    mon_findings_free(&in_the_end);
    end_trial(&alone);
    end_trial(&followed);
    return verdict;
}

static bool awaits_trial(const mon_fix *fix)
{
    return mon_fix_exists(fix) && fix->sure && fix->verdict == MON_FIX_UNTRIED;
}

typedef struct {
    const mon_project *project;
    const mon_evidence *evidence;
    const mon_findings **due; // each of one species
} trials;

// Two trials have a profile of every clip, and one clip is there as it was and as it would be.
static size_t trial_bytes(const mon_project *project, const mon_species *species)
{
    size_t profiles = 0, largest = 0;
    for (const mon_asset *asset = species->assets; asset < species->assets + species->asset_count;
         asset++) {
        size_t bytes = mon_project_packing_bytes(project, asset);
        largest = MON_MAX(largest, bytes);
        const mon_profile *profile = &project->profiles[asset->index];
        profiles += mon_profile_bytes(profile) + mon_profile_judging_bytes(profile);
    }
    return 2 * (profiles + largest);
}

static bool try_species(void *context, size_t index, mon_error *error)
{
    (void)error;
    const trials *job = context;
    const mon_findings *findings = job->due[index];
    const mon_species *species = findings->items[0]->asset->species;
    species_art art = {job->project, job->evidence, species,
                       mon_alloc(species->asset_count, sizeof(clip_reach)), findings};
    size_t room = mon_budget_take(job->project->budget, trial_bytes(job->project, species));
    // A fix for the one selected clip must not cause a finding in another clip.
    trial unchanged;
    mon_findings of_all = {0};
    begin_trial(&unchanged, &art);
    if (job->evidence->selection.count < species->asset_count) {
        of_all = run_rules(&unchanged);
        art.before = &of_all;
    }
    for (size_t i = 0; i < findings->count; i++)
        if (awaits_trial(&findings->items[i]->fix))
            findings->items[i]->fix.verdict = try_fix(&art, findings->items[i]);
    mon_findings_free(&of_all);
    end_trial(&unchanged);
    free(art.reaches);
    mon_budget_give_back(job->project->budget, room);
    mon_progress_advance(job->project->progress, 1);
    return true;
}

void mon_try_fixes(const mon_project *project, const mon_evidence *evidence,
                   mon_cached_findings *cached)
{
    mon_arena scratch = {0};
    trials job = {.project = project, .evidence = evidence};
    size_t count = 0;
    for (size_t place = 0; place < evidence->catalog->species_count; place++) {
        const mon_findings *findings = &cached->at[place].findings;
        bool is_due = false;
        for (size_t i = 0; i < findings->count; i++)
            is_due |= awaits_trial(&findings->items[i]->fix);
        if (is_due)
            *MON_PUSH(&scratch, job.due, count) = findings;
    }
    mon_error unused;
    mon_progress_begin(project->progress, "trying fixes", count);
    mon_parallel_for(count, evidence->jobs, try_species, &job, &unused);
    mon_arena_free(&scratch);
}

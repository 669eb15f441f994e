#include "adopt/models/remarks.h"

#include "base/text.h"
#include "os/path.h"

const char *mon_other_actions(mon_arena *arena, const mon_model_contents *contents,
                              const mon_action *used, size_t used_count)
{
    const char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < contents->action_count; i++) {
        bool is_used = false;
        for (size_t n = 0; n < used_count; n++)
            is_used |= used[n].name && !used[n].path &&
                       mon_text_equal_nocase(used[n].name, contents->actions[i].name);
        if (!is_used)
            *MON_PUSH(arena, names, count) = mon_text_format(
                arena, "%s (%.2f s)", contents->actions[i].name, contents->actions[i].seconds);
    }
    return mon_text_join(arena, names, count, ", ");
}

const char *mon_part_names(mon_arena *arena, const mon_model_contents *contents, bool hidden)
{
    const char **names = NULL;
    size_t count = 0;
    for (size_t i = 0; i < contents->part_count; i++)
        if (contents->parts[i].hidden == hidden)
            *MON_PUSH(arena, names, count) = contents->parts[i].name;
    return mon_text_join(arena, names, count, ", ");
}

typedef struct {
    mon_arena *arena;
    const char *name;
    mon_adopt_result *result;
} model_notes;

static void add_note(const model_notes *s, mon_notes *notes, const char *subject, const char *text)
{
    *MON_PUSH(s->arena, notes->items, notes->count) =
        (mon_note){subject, mon_text_format(s->arena, "%s %s", s->name, text)};
}

#define CONCLUDE(s, subject, ...)                                                                  \
    add_note(s, &(s)->result->conclusions, subject, mon_text_format((s)->arena, __VA_ARGS__))
#define DOUBT(s, subject, ...)                                                                     \
    add_note(s, &(s)->result->doubts, subject, mon_text_format((s)->arena, __VA_ARGS__))

static void remark_on_clips(const model_notes *s, const char *folder, const mon_model_guess *guess)
{
    const char *pairs[MON_USUAL_CLIP_COUNT];
    mon_action used[MON_USUAL_CLIP_COUNT];
    size_t count = 0;
    for (int i = 0; i < MON_USUAL_CLIP_COUNT; i++) {
        if (!guess->clips[i].frames)
            continue;
        mon_action action = used[count] = guess->clips[i].action;
        pairs[count++] = mon_text_format(
            s->arena, "%s for %s",
            action.path ? mon_path_relative(s->arena, folder, action.path) : action.name,
            mon_usual_clips[i].name);
    }
    if (!guess->contents.action_count && !used[0].path)
        CONCLUDE(s, "clips", "has no actions, so its idle is one still frame");
    else if (guess->has_unnamed_idle)
        DOUBT(s, "clips", "plays %s, since no action has a well-known name such as idle or walk",
              pairs[0]);
    else
        CONCLUDE(s, "clips", "plays %s", mon_text_join(s->arena, pairs, count, ", "));
    const char *others = mon_other_actions(s->arena, &guess->contents, used, count);
    if (*others)
        CONCLUDE(s, "other actions", "also has %s", others);
}

static void remark_on_stance(const model_notes *s, const mon_model_guess *guess)
{
    const mon_model *model = &guess->model;
    const char *facing = mon_facing_names[model->facing];
    if (guess->facing_reason)
        CONCLUDE(s, "facing", "faces %s, judging by %s", facing, guess->facing_reason);
    else
        DOUBT(s, "facing",
              "is assumed to face %s, as most models do; if the south view does not show its "
              "front, change `facing`",
              facing);
    CONCLUDE(s, "size", "is drawn %d px tall", model->height_px);
    if (model->in_place)
        CONCLUDE(s, "travel",
                 "travels across the floor, so `in_place` is set to keep it on the spot");
    if (guess->flying)
        CONCLUDE(s, "floor", "flies, since it has a flying action and no walking action");
    if (model->origin[2] > 0)
        DOUBT(s, "floor",
              "floats above its origin, and is lowered to the floor; if it hovers, remove `origin` "
              "and set `flying: true`");
    else if (model->origin[0] != 0 || model->origin[1] != 0 || model->origin[2] != 0)
        CONCLUDE(s, "floor", "does not stand on its own origin, so it is given an `origin`");
}

void mon_remark_on_guess(mon_arena *arena, const char *name, const char *folder,
                         const mon_model_guess *guess, mon_adopt_result *result)
{
    const model_notes s = {arena, name, result};
    remark_on_clips(&s, folder, guess);
    remark_on_stance(&s, guess);
    if (guess->contents.part_count > 1)
        CONCLUDE(&s, "parts", "has these parts, which you can list in `hide`: %s",
                 mon_part_names(arena, &guess->contents, false));
    const char **spares = NULL;
    size_t count = 0;
    for (size_t i = 0; i < guess->model.hide_count; i++)
        if (guess->model.hide[i] != guess->floor)
            *MON_PUSH(arena, spares, count) = guess->model.hide[i];
    if (count)
        DOUBT(&s, "parts", "carries several things in one place, so `hide` lists %s",
              mon_text_join(arena, spares, count, ", "));
    if (guess->floor)
        DOUBT(&s, "parts", "seems to include a floor, so `hide` lists %s", guess->floor);
}

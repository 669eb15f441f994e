// The catalog for a folder of models: a species for each.
#include <math.h>
#include <stdlib.h>

#include "adopt/clip_words.h"
#include "adopt/models/remarks.h"
#include "adopt/models/survey.h"
#include "adopt/steps.h"
#include "os/path.h"
#include "render/model_line.h"
#include "yaml/writer.h"

// With more images than this for each model, the images are sprites and not textures.
#define MOST_TEXTURES_PER_MODEL 24

bool mon_adopt_prefers_models(const mon_inventory *art)
{
    const mon_adopt_options *options = art->options;
    size_t sprites = 0;
    for (size_t i = 0; i < art->file_count; i++)
        sprites += art->files[i].format == MON_SOURCE_ASEPRITE ||
                   mon_clip_sense_of(art->files[i].path).known;
    bool describes_sprites =
        options->pattern || options->cell.width || options->has_pivot || options->directions.count;
    return art->model_count &&
           (!art->file_count || (!describes_sprites && 2 * sprites < art->file_count &&
                                 art->file_count <= MOST_TEXTURES_PER_MODEL * art->model_count));
}

// Sketchfab calls every model scene.gltf, and then the folder has its name.
static const char *species_name(mon_arena *arena, const char *path)
{
    const char *stem = mon_file_stem(arena, path);
    if (mon_word_is_among((mon_word){stem, stem + strlen(stem), false}, "scene model untitled "))
        stem = mon_path_name(mon_path_folder(arena, mon_path_absolute(arena, path)));
    // In one case, so that CesiumMan is one word.
    return mon_catalog_name(arena, mon_text_upper(arena, stem), "species");
}

// A pack often has each model in several formats, of which glTF keeps the most.
static int format_rank(const char *path)
{
    return mon_text_ends_nocase(path, ".blend") * 2 + mon_text_ends_nocase(path, ".fbx");
}

// The species' name and its folders, without those that only say a format.
static const char *identity_of(const mon_inventory *art, const char *relative)
{
    mon_buffer identity = {0};
    mon_buffer_puts(&identity,
                    species_name(art->arena, mon_inventory_path(art, art->arena, relative)));
    mon_words words =
        mon_words_of(art->arena, mon_text_upper(art->arena, mon_path_folder(art->arena, relative)));
    for (size_t i = 0; i < words.count; i++)
        if (!mon_word_is_among(words.items[i],
                               "gltf glb fbx blend blends blender source format files unity "))
            mon_buffer_printf(&identity, "/%s",
                              mon_words_text(art->arena, mon_words_slice(words, i, i + 1)));
    return mon_buffer_to_arena(art->arena, &identity);
}

static bool has_better_copy(const mon_inventory *art, const char *const *identities, size_t model)
{
    for (size_t i = 0; i < art->model_count; i++)
        if (format_rank(art->models[i]) < format_rank(art->models[model]) &&
            mon_text_equal(identities[i], identities[model]))
            return true;
    return false;
}

typedef struct {
    mon_inventory *art;
    const char *folder; // of the catalog
    mon_model_guess *guesses;
    size_t count;
    bool has_clip[MON_USUAL_CLIP_COUNT];
    const char **names;
    size_t name_count;
    cJSON *species;
} draft;

static const char *unused_name(draft *d, const char *plain)
{
    const char *name = plain;
    for (int number = 2; mon_json_get(d->species, name); number++)
        name = mon_text_format(d->art->arena, "%s_%d", plain, number);
    return *MON_PUSH(d->art->arena, d->names, d->name_count) = name;
}

static void add_own_clips(const draft *d, const mon_model_guess *guess, cJSON *clips)
{
    for (int i = 0; i < MON_USUAL_CLIP_COUNT; i++) {
        const mon_guessed_clip *clip = &guess->clips[i];
        const mon_usual_clip *usual = &mon_usual_clips[i];
        if (!clip->frames && d->has_clip[i])
            mon_json_add_bool(clips, usual->name, false);
        if (!clip->frames)
            continue;
        cJSON *own = mon_yaml_styled(mon_json_add_object(clips, usual->name), MON_YAML_ONE_LINE);
        mon_json_add_number(own, "frames", clip->frames);
        // It plays at the speed of its action.
        if (clip->frames > 1)
            mon_json_add_number(own, "fps",
                                fmax(round(10 * (clip->frames - !usual->loop) / clip->seconds), 1) /
                                    10);
        if (i == guess->reference && i != MON_WALK)
            mon_json_add_bool(own, "reference", true);
    }
}

static void add_species(draft *d, const mon_model_guess *guess)
{
    mon_arena *arena = d->art->arena;
    const char *name = unused_name(d, species_name(arena, guess->model.path));
    cJSON *species = mon_json_add_object(d->species, name);
    if (guess->flying)
        mon_json_add_bool(species, "flying", true);
    cJSON *model = mon_json_add_object(species, "model");
    mon_model_describe(d->folder, &guess->model, model);
    for (int i = 0; i < MON_USUAL_CLIP_COUNT; i++)
        if (guess->clips[i].frames)
            mon_action_describe(d->folder, mon_usual_clips[i].name, guess->clips[i].action, model);
    add_own_clips(d, guess, mon_json_add_object(species, "clips"));
    mon_remark_on_guess(arena, name, d->folder, guess, d->art->result);
}

static const char *write_catalog(draft *d)
{
    mon_buffer yaml = {0};
    mon_buffer_puts(&yaml,
                    "# Written by `monster-assets init --from`, and yours to edit.\n"
                    "# `monster-assets describe FILE` lists a model's actions and parts.\n"
                    "version: 1\n\n"
                    "cell: auto  # for each species, just large enough for all of its clips\n\n"
                    "# Where `render` puts the art, from this file's folder.\n"
                    "source:\n  path: \"art/{kind}/{clip}.png\"\n\n"
                    "output:\n  layout: grid\n\n"
                    "rules:\n  silhouette-iou: warning  # models from one pack often share a body\n"
                    "  mirror-pairs: off  # rendered directions cannot be swapped\n"
                    "  direction-shift: off  # or shifted\n"
                    "  " MON_FRAME_FAULTS ": warning\n\nclips:\n");
    for (int i = 0; i < MON_USUAL_CLIP_COUNT; i++) {
        const mon_usual_clip *clip = &mon_usual_clips[i];
        if (d->has_clip[i])
            mon_buffer_printf(&yaml, "  %s: {frames: %d%s%s}\n", clip->name, clip->least_frames,
                              clip->loop ? ", loop: true" : "",
                              clip->grounded ? "" : ", grounded: false");
    }
    mon_buffer_puts(&yaml, "\n# A clip that is `false` has no action.\nspecies:\n");
    mon_yaml_finish(d->species, 2, &yaml);
    return mon_buffer_to_arena(d->art->arena, &yaml);
}

static void leave_out(draft *d, const mon_model_guess *guess)
{
    mon_inventory *art = d->art;
    mon_inventory_note(art, &art->result->ignored, guess->model.path, guess->fault->message);
    if (guess->lends)
        MON_CONCLUDE(art, "other actions", "no clip plays %s", guess->model.path);
    else
        MON_DOUBT(art, "files", "%s is left out: %s%s%s", guess->model.path, guess->fault->message,
                  *guess->fault->hint ? "; " : "", guess->fault->hint);
}

static bool is_lent(const draft *d, const mon_model_guess *lender)
{
    for (const mon_model_guess *guess = d->guesses; guess < d->guesses + d->count; guess++)
        for (int i = 0; i < MON_USUAL_CLIP_COUNT; i++)
            if (guess->clips[i].frames && guess->clips[i].action.path == lender->model.path)
                return true;
    return false;
}

bool mon_adopt_models(mon_inventory *art, mon_error *error)
{
    mon_arena *arena = art->arena;
    draft d = {.art = art,
               .folder = mon_path_folder(arena, art->options->catalog_path),
               .guesses = MON_NEW(arena, mon_model_guess, art->model_count)};
    for (size_t i = 0; i < art->file_count; i++)
        mon_inventory_skip(art, art->files[i].path, "assumed to be a model's texture");
    const char **identities = MON_NEW(arena, const char *, art->model_count);
    for (size_t i = 0; i < art->model_count; i++)
        identities[i] = identity_of(art, art->models[i]);
    for (size_t i = 0; i < art->model_count; i++) {
        if (has_better_copy(art, identities, i)) {
            mon_inventory_skip(art, art->models[i], "the same model in another format");
            continue;
        }
        d.guesses[d.count].model = mon_default_model;
        d.guesses[d.count++].model.path = mon_inventory_path(art, arena, art->models[i]);
    }
    mon_blender blender = {.requested = art->options->blender, .cores = art->options->jobs};
    bool guessed = mon_guess_models(arena, &blender, d.guesses, d.count, error);
    mon_blender_close(&blender);
    if (!guessed)
        return false;

    bool any = false;
    for (const mon_model_guess *guess = d.guesses; guess < d.guesses + d.count; guess++) {
        any |= !guess->fault;
        for (int i = 0; !guess->fault && i < MON_USUAL_CLIP_COUNT; i++)
            d.has_clip[i] |= guess->clips[i].frames > 0;
    }
    if (!any) {
        *error = *d.guesses[0].fault;
        return false;
    }
    d.species = mon_json_new();
    for (const mon_model_guess *guess = d.guesses; guess < d.guesses + d.count; guess++) {
        if (!guess->fault)
            add_species(&d, guess);
        else if (!is_lent(&d, guess))
            leave_out(&d, guess);
    }
    MON_CONCLUDE(art, "species", "%s", mon_text_join(arena, d.names, d.name_count, ", "));
    art->result->catalog = write_catalog(&d);
    art->result->needs_render = true;
    mon_catalog catalog;
    return mon_adopt_parse(art, arena, art->result->catalog, &catalog, error);
}

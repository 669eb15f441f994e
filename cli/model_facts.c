#include "model_facts.h"

#include "adopt/models/remarks.h"
#include "adopt/models/survey.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "os/threads.h"
#include "project/render/contents.h"
#include "steps.h"

// `contents` may be NULL.
static void add_model(cJSON *document, const mon_model *model, const mon_model_contents *contents)
{
    cJSON *object = mon_json_add_object(document, "model");
    mon_json_add_text(object, "path", model->path);
    mon_json_add_text(object, "facing", mon_facing_names[model->facing]);
    if (!contents) {
        mon_json_add_text(object, "actions", NULL);
        mon_json_add_text(object, "parts", NULL);
        return;
    }
    cJSON *actions = mon_json_add_array(object, "actions");
    for (size_t i = 0; i < contents->action_count; i++) {
        cJSON *action = mon_json_add_object(actions, NULL);
        mon_json_add_text(action, "name", contents->actions[i].name);
        mon_json_add_number(action, "seconds", contents->actions[i].seconds);
    }
    cJSON *parts = mon_json_add_array(object, "parts");
    for (size_t i = 0; i < contents->part_count; i++) {
        cJSON *part = mon_json_add_object(parts, NULL);
        mon_json_add_text(part, "name", contents->parts[i].name);
        mon_json_add_bool(part, "hidden", contents->parts[i].hidden);
    }
}

bool cli_describe_model_file(const cli_arguments *arguments, mon_arena *arena, cli_console *console,
                             mon_error *error)
{
    mon_model_guess guess = {.model = mon_default_model};
    guess.model.path = mon_path_resolve(arena, arguments->operands[0]);
    if (mon_file_type_of(guess.model.path) != MON_FILE_REGULAR)
        return MON_FAIL(error, MON_ERROR_MISSING, guess.model.path, "no such file");
    mon_blender blender = {.requested = arguments->options[OPTION_BLENDER],
                           .cores = mon_core_count()};
    bool ok = cli_option_number(arguments, OPTION_JOBS, 1, CLI_MAX_JOBS, &blender.cores, error) &&
              mon_guess_models(arena, &blender, &guess, 1, error);
    mon_blender_close(&blender);
    if (ok && guess.fault && !guess.lends)
        *error = *guess.fault;
    if (!ok || (guess.fault && !guess.lends))
        return false;

    const char *name = mon_path_name(guess.model.path);
    mon_adopt_result remarks = {0};
    if (guess.lends)
        *MON_PUSH(arena, remarks.conclusions.items, remarks.conclusions.count) = (mon_note){
            "actions", mon_text_format(arena, "%s has no mesh, but other models can play its %s",
                                       name, mon_other_actions(arena, &guess.contents, NULL, 0))};
    else
        mon_remark_on_guess(arena, name, ".", &guess, &remarks);
    if (console->json)
        add_model(console->json, &guess.model, &guess.contents);
    cli_show_notes(arena, console, "conclusions", "", remarks.conclusions);
    cli_show_notes(arena, console, "doubts", "unsure of ", remarks.doubts);
    return true;
}

static void show_line(mon_arena *arena, const char *title, const char *text, cli_console *console)
{
    if (*text)
        mon_buffer_printf(&console->text, "  %-9s %s\n", title, mon_text_printable(arena, text));
}

void cli_show_model_of(const cli_arguments *arguments, mon_project *project, const mon_asset *asset,
                       cli_console *console)
{
    const mon_species *species = asset->species;
    const mon_model *model = &species->model;
    mon_arena *arena = &project->arena;
    if (!model->path) {
        if (console->json)
            mon_json_add_text(console->json, "model", NULL);
        return;
    }
    // A rig is a program, and looking at an asset must not run one.
    mon_model_contents contents;
    mon_error cause = {0};
    bool known = !model->is_script &&
                 mon_species_contents(project, species, arguments->options[OPTION_BLENDER],
                                      &contents, &cause);
    if (console->json) {
        add_model(console->json, model, known ? &contents : NULL);
        return;
    }
    const char *size = model->height_px ? mon_text_format(arena, "%d px tall", model->height_px)
                                        : mon_text_format(arena, "at scale %g", model->scale);
    show_line(arena, "model",
              mon_text_format(arena, "%s, facing %s, %s", model->path,
                              mon_facing_names[model->facing], size),
              console);
    show_line(arena, "action", asset->action.path ? asset->action.path : asset->action.name,
              console);
    if (!known) {
        show_line(arena, "contents",
                  *cause.message ? mon_text_format(arena, "not known: %s", cause.message) : "",
                  console);
        return;
    }
    show_line(arena, "others", mon_other_actions(arena, &contents, &asset->action, 1), console);
    show_line(arena, "parts", mon_part_names(arena, &contents, false), console);
    show_line(arena, "hidden", mon_part_names(arena, &contents, true), console);
}

#include "render/model_line.h"

#include "base/text.h"
#include "os/path.h"
#include "yaml/writer.h"

static void add_path(cJSON *keys, const char *folder, const char *path)
{
    mon_arena scratch = {0};
    mon_json_add_text(keys, "path", mon_path_relative(&scratch, folder, path));
    mon_arena_free(&scratch);
}

// A scale can be too small for mon_json_add_number().
static void add_number(cJSON *keys, const char *key, double number)
{
    mon_arena scratch = {0};
    mon_yaml_styled(mon_json_add_text(keys, key, mon_text_format(&scratch, "%.9g", number)),
                    MON_YAML_VERBATIM);
    mon_arena_free(&scratch);
}

void mon_model_describe(const char *folder, const mon_model *model, cJSON *keys)
{
    static const char *const axes[] = {"x", "y", "z"};
    add_path(keys, folder, model->path);
    if (model->height_px)
        add_number(keys, "height_px", model->height_px);
    else if (model->scale != 1)
        add_number(keys, "scale", model->scale);
    cJSON *origin = NULL;
    for (size_t i = 0; i < MON_COUNT_OF(axes); i++) {
        if (model->origin[i] == 0)
            continue;
        origin = origin ? origin
                        : mon_yaml_styled(mon_json_add_object(keys, "origin"), MON_YAML_ONE_LINE);
        add_number(origin, axes[i], model->origin[i]);
    }
    mon_json_add_text(keys, "facing", mon_facing_names[model->facing]);
    if (model->in_place)
        mon_json_add_bool(keys, "in_place", true);
    cJSON *hide = model->hide_count ? mon_yaml_styled(mon_json_add_array(keys, "hide"),
                                                      MON_YAML_ONE_LINE_IF_SHORT)
                                    : NULL;
    for (size_t i = 0; i < model->hide_count; i++)
        mon_json_add_text(hide, NULL, model->hide[i]);
}

void mon_action_describe(const char *folder, const char *clip, mon_action action, cJSON *keys)
{
    if (!action.path && mon_text_equal(action.name, clip))
        return;
    cJSON *actions = cJSON_GetObjectItemCaseSensitive(keys, "actions");
    actions = actions ? actions : mon_json_add_object(keys, "actions");
    if (!action.path) {
        mon_json_add_text(actions, clip, action.name);
        return;
    }
    cJSON *own = mon_yaml_styled(mon_json_add_object(actions, clip), MON_YAML_ONE_LINE);
    add_path(own, folder, action.path);
    if (action.name)
        mon_json_add_text(own, "name", action.name);
}

const char *mon_model_line(mon_arena *arena, const mon_catalog *catalog, const mon_species *species,
                           const mon_model *model, const mon_action *actions)
{
    cJSON *keys = mon_json_new();
    mon_model_describe(catalog->folder, model, keys);
    for (size_t i = 0; i < species->asset_count; i++)
        mon_action_describe(catalog->folder, species->assets[i].clip->name,
                            actions ? actions[i] : species->assets[i].action, keys);
    const char *line = mon_text_format(arena, "model: %s", mon_yaml_line(arena, keys, 0));
    cJSON_Delete(keys);
    return line;
}

#include "catalog/read/model.h"

#include "base/text.h"
#include "os/path.h"

const char *const mon_look_names[MON_LOOK_COUNT] = {"toon", "lit"};
const char *const mon_facing_names[MON_FACING_COUNT] = {"-y", "-x", "+y", "+x"};

bool mon_model_read_style(const mon_field *owner, mon_model *model)
{
    int look = mon_field_unsets(owner, "look") ? MON_LOOK_TOON : (int)model->look;
    model->outline |= mon_field_unsets(owner, "outline");
    bool ok = mon_field_choice(owner, "look", mon_look_names, MON_LOOK_COUNT, &look) &&
              mon_field_bool(owner, "outline", &model->outline);
    model->look = (mon_look)look;
    return ok;
}

static bool read_file(const mon_field *owner, const char *key, const char *example,
                      const mon_catalog *catalog, const char **path)
{
    if (!mon_field_require(owner, key, example) || !mon_field_path(owner, key, path))
        return false;
    *path = mon_path_join(owner->arena, catalog->folder, *path);
    mon_field field = mon_field_get(owner, key);
    return mon_has_model_extension(*path) ||
           mon_field_reject(&field, "a .blend, .glb, .gltf, .fbx or .py file",
                            "export the model as glTF");
}

static bool read_path(const mon_field *owner, const char *key, const mon_catalog *catalog,
                      mon_model *model)
{
    if (!read_file(owner, key, "models/ogre.glb", catalog, &model->path))
        return false;
    model->is_script = mon_text_ends_nocase(model->path, ".py");
    return true;
}

static bool read_name(const mon_field *field, mon_action *action)
{
    if (!mon_field_is_set(field))
        return true;
    action->name = field->node->text;
    return *action->name || mon_field_reject(field, "the name of an action", "");
}

static bool read_action(const mon_field *field, const mon_catalog *catalog, mon_action *action)
{
    if (!mon_field_is_set(field) || field->node->type != MON_YAML_MAPPING)
        return read_name(field, action);
    mon_field name = mon_field_get(field, "name");
    mon_field path = mon_field_get(field, "path");
    action->name = NULL;
    return mon_field_keys(field, "", MON_WORDS("path", "name")) && read_name(&name, action) &&
           read_file(field, "path", "anims/slash.fbx", catalog, &action->path) &&
           (!mon_text_ends_nocase(action->path, ".py") ||
            mon_field_reject(&path, "a .blend, .glb, .gltf or .fbx file",
                             "define a Python rig's actions in the rig's own file"));
}

static bool read_actions(const mon_field *settings, const mon_catalog *catalog,
                         const mon_species *species, mon_asset *assets)
{
    mon_field actions = mon_field_get(settings, "actions");
    const char **clips = MON_NEW(settings->arena, const char *, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++)
        clips[i] = assets[i].action.name = assets[i].clip->name;
    if (!mon_field_keys(&actions, "{walk: Walk Cycle}", clips, species->asset_count))
        return mon_field_count(&actions) > 0 &&
               MON_HINT(settings->error, "%s (a new clip goes under the species' `clips` first)",
                        settings->error->hint);
    for (size_t i = 0; i < species->asset_count; i++) {
        mon_field action = mon_field_get(&actions, clips[i]);
        if (!read_action(&action, catalog, &assets[i].action))
            return false;
    }
    return true;
}

static bool read_size(const mon_field *settings, mon_model *model)
{
    mon_field height = mon_field_get(settings, "height_px");
    mon_field scale = mon_field_get(settings, "scale");
    if (mon_field_is_set(&height) && mon_field_is_set(&scale))
        return MON_FIELD_FAIL(&height, "keep one of them",
                              "and `scale` both give the model's size");
    return mon_field_number(settings, "scale", 1e-6, 1e6, &model->scale) &&
           mon_field_int(settings, "height_px", MON_LEAST_HEIGHT_PX, MON_MAX_CELL_SIDE,
                         &model->height_px);
}

static bool read_origin(const mon_field *settings, mon_model *model)
{
    static const char *const axes[] = {"x", "y", "z"};
    mon_field origin = mon_field_get(settings, "origin");
    bool ok = mon_field_keys(&origin, "{z: -0.9}", axes, MON_COUNT_OF(axes));
    for (size_t i = 0; ok && i < MON_COUNT_OF(axes); i++)
        ok = mon_field_number(&origin, axes[i], -1e9, 1e9, &model->origin[i]);
    return ok;
}

static bool check_style_is_outside(const mon_field *settings)
{
    const char *key = mon_field_has(settings, "look") ? "look" : "outline";
    mon_field stray = mon_field_get(settings, key);
    return !stray.node || MON_FIELD_FAIL(&stray, "move it out of `model`, to stand beside it",
                                         "is a key of the species");
}

bool mon_model_read(const mon_field *entry, const mon_catalog *catalog, mon_species *species,
                    mon_asset *assets)
{
    mon_model *model = &species->model;
    mon_field settings = mon_field_get(entry, "model");
    if (!mon_model_read_style(entry, model))
        return false;
    if (!mon_field_is_set(&settings))
        return true;
    if (settings.node->type != MON_YAML_MAPPING)
        return read_path(entry, "model", catalog, model) &&
               read_actions(&settings, catalog, species, assets);

    if (!check_style_is_outside(&settings))
        return false;
    int facing = MON_FACING_MINUS_Y;
    mon_field hide = mon_field_get(&settings, "hide");
    bool ok = mon_field_keys(&settings, "", MON_WORDS("path", MON_MODEL_KEYS)) &&
              read_path(&settings, "path", catalog, model) && read_size(&settings, model) &&
              read_origin(&settings, model) &&
              mon_field_choice(&settings, "facing", mon_facing_names, MON_FACING_COUNT, &facing) &&
              mon_field_bool(&settings, "in_place", &model->in_place) &&
              mon_field_names(&hide, "names of parts", "for example, hide: [Cape, \"*_Shield\"]",
                              &model->hide, &model->hide_count) &&
              read_actions(&settings, catalog, species, assets);
    model->facing = (mon_facing)facing;
    return ok;
}

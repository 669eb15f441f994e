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

static bool read_path(const mon_field *owner, const char *key, const mon_catalog *catalog,
                      mon_model *model)
{
    static const char *const extensions[] = {".py", ".blend", ".glb", ".gltf", ".fbx"};
    const char *path = NULL;
    if (!mon_field_require(owner, key, "models/ogre.glb") || !mon_field_path(owner, key, &path))
        return false;
    model->path = mon_path_join(owner->arena, catalog->folder, path);
    model->is_script = mon_text_ends_nocase(path, ".py");
    for (size_t i = 0; i < MON_COUNT_OF(extensions); i++)
        if (mon_text_ends_nocase(path, extensions[i]))
            return true;
    mon_field field = mon_field_get(owner, key);
    return mon_field_reject(&field, "a .blend, .glb, .gltf, .fbx or .py file",
                            "export the model as glTF");
}

static bool read_actions(const mon_field *settings, const mon_species *species, mon_asset *assets)
{
    mon_field actions = mon_field_get(settings, "actions");
    const char **clips = MON_NEW(settings->arena, const char *, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++)
        clips[i] = assets[i].clip->name;
    if (!mon_field_keys(&actions, "{walk: Walk Cycle}", clips, species->asset_count))
        return false;
    for (size_t i = 0; i < species->asset_count; i++) {
        mon_field action = mon_field_get(&actions, clips[i]);
        assets[i].action = mon_field_is_set(&action) ? action.node->text : clips[i];
        if (!*assets[i].action)
            return mon_field_reject(&action, "the name of an action", "");
    }
    return true;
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
               read_actions(&settings, species, assets);

    int facing = MON_FACING_MINUS_Y;
    bool ok = mon_field_keys(&settings, "", MON_WORDS("path", MON_MODEL_KEYS)) &&
              read_path(&settings, "path", catalog, model) &&
              mon_field_number(&settings, "scale", 1e-6, 1e6, &model->scale) &&
              mon_field_choice(&settings, "facing", mon_facing_names, MON_FACING_COUNT, &facing) &&
              mon_field_bool(&settings, "in_place", &model->in_place) &&
              read_actions(&settings, species, assets);
    model->facing = (mon_facing)facing;
    return ok;
}

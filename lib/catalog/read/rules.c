#include "catalog/read/rules.h"

static mon_rule_setting default_setting(const mon_rule_schema *schema)
{
    mon_rule_setting setting = {.severity = schema->severity, .group_severity = schema->severity};
    for (size_t i = 0; i < mon_rule_limit_count(schema); i++) {
        setting.limits[i] = schema->limits[i].standard;
        setting.scale_powers[i] = schema->limits[i].scale_power;
    }
    return setting;
}

mon_rule_book mon_rule_book_make(mon_arena *arena, const mon_catalog_options *options)
{
    const char **ids = MON_NEW(arena, const char *, options->rule_count + 1);
    mon_rule_setting *defaults = MON_NEW(arena, mon_rule_setting, options->rule_count);
    for (size_t i = 0; i < options->rule_count; i++) {
        ids[i] = options->rules[i]->id;
        defaults[i] = default_setting(options->rules[i]);
    }
    ids[options->rule_count] = MON_FRAME_FAULTS;
    return (mon_rule_book){options->rule_count, options->rules, ids, defaults};
}

// One rule while one owner's `rules` is read.
typedef struct {
    const mon_rule_schema *schema;
    const mon_rule_setting *fallback;
    bool owner_is_clip;
    mon_rule_setting *setting;
} rule_edit;

// A null leaves `*severity` as it is.
static bool read_severity(const mon_field *parent, const char *key, mon_severity *severity)
{
    int choice = (int)*severity;
    // Tools that rewrite YAML 1.1 turn `off` into `false`.
    if (mon_yaml_says(mon_field_get(parent, key).node, false))
        choice = MON_OFF;
    else if (!mon_field_choice(parent, key, mon_severity_names, MON_SEVERITY_COUNT, &choice))
        return false;
    *severity = (mon_severity)choice;
    return true;
}

static bool override_severity(const mon_field *parent, const char *key, const rule_edit *edit)
{
    mon_field field = mon_field_get(parent, key);
    mon_rule_setting *setting = edit->setting;
    if (!field.node)
        return true;
    setting->severity = setting->group_severity;
    setting->severity_is_own = mon_field_is_set(&field);
    setting->severity_from_clip = edit->owner_is_clip && setting->severity_is_own;
    return read_severity(parent, key, &setting->severity);
}

static bool override_group(const mon_field *rules, const rule_edit *edit)
{
    mon_rule_setting *setting = edit->setting;
    if (!edit->schema->is_frame_fault || !mon_field_get(rules, MON_FRAME_FAULTS).node)
        return true;
    setting->group_severity = edit->schema->severity;
    if (!read_severity(rules, MON_FRAME_FAULTS, &setting->group_severity))
        return *rules->error->hint
                   ? false
                   : MON_HINT(rules->error, "a group of rules takes only a severity; set a limit "
                                            "under the name of its own rule");
    if (!setting->severity_is_own)
        setting->severity = setting->group_severity;
    return true;
}

// A list, or one path alone.
static bool override_paths(const mon_field *rule, mon_rule_setting *setting)
{
    mon_field list = mon_field_get(rule, "paths");
    if (!list.node)
        return true;
    bool is_list = list.node->type == MON_YAML_LIST;
    setting->path_count = is_list ? list.node->count : (size_t)mon_field_is_set(&list);
    mon_rule_path *paths = MON_NEW(rule->arena, mon_rule_path, setting->path_count);
    setting->paths = paths;
    for (size_t i = 0; i < setting->path_count; i++) {
        mon_field item = list;
        item.node = is_list ? list.node->values[i] : list.node;
        paths[i].mark = item.node->mark;
        if (!mon_field_is_set(&item))
            return mon_field_reject(&item, "a path", "remove the empty entry");
        if (!mon_field_as_path(&item, &paths[i].text))
            return false;
    }
    return true;
}

static bool override_mapping(const mon_field *rule, const rule_edit *edit)
{
    size_t count = mon_rule_limit_count(edit->schema);
    const char *keys[2 + MON_RULE_MAX_LIMITS] = {"severity"};
    for (size_t i = 0; i < count; i++)
        keys[1 + i] = edit->schema->limits[i].key;
    keys[1 + count] = "paths";
    if (!mon_field_keys(rule, "{severity: error}", keys, 1 + count + edit->schema->takes_paths) ||
        !override_paths(rule, edit->setting))
        return false;

    for (size_t i = 0; i < count; i++) {
        const mon_limit_schema *limit = &edit->schema->limits[i];
        if (!mon_yaml_get(rule->node, limit->key))
            continue;
        edit->setting->limits[i] = limit->standard;
        edit->setting->scale_powers[i] =
            mon_field_unsets(rule, limit->key) ? limit->scale_power : 0;
        if (!mon_field_number(rule, limit->key, limit->min, limit->max, &edit->setting->limits[i]))
            return false;
    }
    return override_severity(rule, "severity", edit);
}

static bool override_rule(const mon_field *rules, const rule_edit *edit)
{
    mon_field rule = mon_field_get(rules, edit->schema->id);
    if (!rule.node)
        return true;
    if (rule.node->type == MON_YAML_NULL) {
        mon_severity of_group = edit->setting->group_severity;
        *edit->setting = *edit->fallback;
        edit->setting->severity = edit->setting->group_severity = of_group;
        return true;
    }
    if (rule.node->type == MON_YAML_MAPPING)
        return override_mapping(&rule, edit);
    if (override_severity(rules, rule.key, edit))
        return true;
    if (!*rule.error->hint && mon_rule_limit_count(edit->schema) > 0)
        mon_error_set_hint(rule.error, "a limit goes in a mapping, as in %s: {limit: %g}", rule.key,
                           edit->fallback->limits[0]);
    else if (!*rule.error->hint && edit->schema->takes_paths)
        mon_error_set_hint(rule.error, "paths go in a mapping, as in %s: {paths: [src]}", rule.key);
    return false;
}

bool mon_rules_override(const mon_field *owner, const mon_rule_book *book, bool owner_is_clip,
                        const mon_rule_setting **settings)
{
    if (mon_field_unsets(owner, "rules"))
        *settings = book->defaults;
    mon_field rules = mon_field_get(owner, "rules");
    if (!mon_field_keys(&rules, "{floor-line: warning}", book->ids, book->count + 1))
        return false;
    if (mon_field_count(&rules) == 0)
        return true;

    mon_rule_setting *own = mon_arena_copy(owner->arena, *settings, book->count * sizeof *own);
    *settings = own;
    for (size_t i = 0; i < book->count; i++) {
        rule_edit edit = {book->schemas[i], &book->defaults[i], owner_is_clip, &own[i]};
        if (!override_group(&rules, &edit) || !override_rule(&rules, &edit))
            return false;
    }
    return true;
}

#include "render/lock.h"

#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "base/text.h"
#include "os/file_name.h"
#include "yaml/tree.h"
#include "yaml/writer.h"

#define RESTORE                                                                                    \
    "restore it from version control; or delete it and run `monster-assets render --force`"

static bool is_mapping(const mon_yaml *node)
{
    return node && node->type == MON_YAML_MAPPING;
}

static mon_lock_items items_of(mon_arena *arena, const mon_yaml *mapping)
{
    if (!is_mapping(mapping))
        return (mon_lock_items){0};
    mon_lock_items items = {MON_NEW(arena, mon_lock_item, mapping->count), mapping->count};
    for (size_t i = 0; i < mapping->count; i++)
        items.items[i] = (mon_lock_item){mapping->keys[i]->text, mapping->values[i]->text};
    return items;
}

const char *mon_lock_value(mon_lock_items items, const char *key, const char *otherwise)
{
    for (size_t i = 0; i < items.count; i++)
        if (mon_text_equal(items.items[i].key, key))
            return items.items[i].value;
    return otherwise;
}

void mon_lock_set(mon_arena *arena, mon_lock_items *items, const char *key, const char *value)
{
    mon_lock_items changed = {MON_NEW(arena, mon_lock_item, items->count + 1), items->count};
    size_t place = items->count;
    for (size_t i = 0; i < items->count; i++) {
        changed.items[i] = items->items[i];
        place = mon_text_equal(items->items[i].key, key) ? i : place;
    }
    changed.items[place] = (mon_lock_item){key, value};
    changed.count += place == items->count;
    *items = changed;
}

static bool read_entries(const mon_yaml *root, const char *path, mon_lock *lock, mon_error *error)
{
    const mon_yaml *version = mon_yaml_get(root, "version");
    const mon_yaml *art = mon_yaml_get(root, "art");
    const char *own_version = mon_text_format(lock->arena, "%d", MON_LOCK_VERSION);
    if (version && !mon_text_equal(version->text, own_version))
        return MON_FAIL_AT(error, MON_ERROR_SYNTAX, path, version->mark,
                           "the lock file is version %s, and this program reads version %d",
                           version->text, MON_LOCK_VERSION) ||
               MON_HINT(error, "upgrade monster-assets");
    if (!version || !is_mapping(art))
        return MON_FAIL(error, MON_ERROR_SYNTAX, path, "the lock file lacks `version` or `art`") ||
               MON_HINT(error, RESTORE);
    for (size_t i = 0; i < art->count; i++) {
        const mon_yaml *hash = mon_yaml_get(art->values[i], "pixel_hash");
        const mon_yaml *settings = mon_yaml_get(art->values[i], "settings");
        const mon_yaml *inputs = mon_yaml_get(art->values[i], "inputs");
        if (!hash || !is_mapping(settings) || !is_mapping(inputs))
            return MON_FAIL_AT(error, MON_ERROR_SYNTAX, path, art->keys[i]->mark,
                               "the entry lacks `pixel_hash`, `settings` or `inputs`") ||
                   MON_HINT(error, RESTORE);
        mon_lock_put(
            lock, (mon_lock_entry){art->keys[i]->text, hash->text, items_of(lock->arena, settings),
                                   items_of(lock->arena, inputs),
                                   items_of(lock->arena, mon_yaml_get(art->values[i], "measured")),
                                   items_of(lock->arena, mon_yaml_get(art->values[i], "passes"))});
    }
    return true;
}

bool mon_lock_load(mon_arena *arena, const char *path, mon_lock *lock, mon_error *error)
{
    *lock = (mon_lock){.arena = arena};
    const mon_yaml *root = NULL;
    if (mon_yaml_load(arena, path, &root, error))
        return read_entries(root, path, lock, error);
    return error->kind == MON_ERROR_MISSING || MON_HINT(error, RESTORE);
}

const mon_lock_entry *mon_lock_find(mon_lock *lock, const char *art)
{
    return *mon_name_table_at(lock->arena, &lock->by_art, mon_file_name_fold(lock->arena, art));
}

void mon_lock_put(mon_lock *lock, mon_lock_entry entry)
{
    const void **slot =
        mon_name_table_at(lock->arena, &lock->by_art, mon_file_name_fold(lock->arena, entry.art));
    mon_lock_entry *held = (mon_lock_entry *)*slot;
    if (!held) {
        *slot = held = MON_NEW(lock->arena, mon_lock_entry, 1);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
        *MON_PUSH(lock->arena, lock->entries, lock->count) = held;
    }
    *held = entry;
}

static void add_items(cJSON *entry, const char *key, mon_lock_items items)
{
    cJSON *mapping = mon_json_add_object(entry, key);
    for (size_t i = 0; i < items.count; i++)
        mon_json_add_text(mapping, items.items[i].key, items.items[i].value);
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(((const mon_lock_item *)a)->key, ((const mon_lock_item *)b)->key);
}

// For items that later runs add to, whose order would otherwise tell which came first.
static void add_sorted_items(cJSON *entry, const char *key, mon_lock_items items)
{
    if (!items.count)
        return;
    mon_stable_sort(items.items, items.count, sizeof *items.items, compare_items);
    add_items(entry, key, items);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp((*(mon_lock_entry *const *)a)->art, (*(mon_lock_entry *const *)b)->art);
}

void mon_lock_write(mon_lock *lock, mon_buffer *yaml)
{
    if (lock->count)
        mon_stable_sort(lock->entries, lock->count, sizeof(mon_lock_entry *), compare_entries);
    cJSON *document = mon_json_new();
    mon_json_add_number(document, "version", MON_LOCK_VERSION);
    cJSON *art = mon_yaml_styled(mon_json_add_object(document, "art"), MON_YAML_QUOTED);
    for (size_t i = 0; i < lock->count; i++) {
        cJSON *entry = mon_json_add_object(art, lock->entries[i]->art);
        mon_json_add_text(entry, "pixel_hash", lock->entries[i]->pixel_hash);
        add_items(entry, "settings", lock->entries[i]->settings);
        add_items(entry, "inputs", lock->entries[i]->inputs);
        add_sorted_items(entry, "measured", lock->entries[i]->measured);
        add_sorted_items(entry, "passes", lock->entries[i]->passes);
    }
    mon_buffer_puts(yaml, "# Written by `monster-assets render`. Commit it with the art.\n");
    mon_yaml_finish(document, 0, yaml);
}

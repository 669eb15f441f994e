// render.lock: what each piece of art was rendered from, and the pixels that came out. It is how
// the tool tells stale art from current, and its own pixels from an artist's. Entries go by the
// art's path as the catalog spells it, in any letter case, so catalogs that share a folder can
// share the file.
#ifndef MON_RENDER_LOCK_H
#define MON_RENDER_LOCK_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/name_table.h"

#define MON_LOCK_NAME "render.lock"
#define MON_LOCK_VERSION 1

typedef struct {
    const char *key;
    const char *value;
} mon_lock_item;

typedef struct {
    mon_lock_item *items;
    size_t count;
} mon_lock_items;

// Paths are relative to the lock's folder.
typedef struct {
    const char *art;
    const char *pixel_hash;
    mon_lock_items settings;
    mon_lock_items inputs;   // each file's path and hash
    mon_lock_items measured; // what only the model could tell
    mon_lock_items passes;   // by name: the hash of its pixels, a space, and that of its recipe
} mon_lock_entry;

typedef struct {
    mon_arena *arena;
    mon_lock_entry **entries;
    size_t count;
    mon_name_table by_art;
} mon_lock;

// The value of the item with that key, or else `otherwise`.
const char *mon_lock_value(mon_lock_items items, const char *key, const char *otherwise);

// Gives `items` a new array, in which that key has that value.
void mon_lock_set(mon_arena *arena, mon_lock_items *items, const char *key, const char *value);

// A file that does not exist is an empty lock.
bool mon_lock_load(mon_arena *arena, const char *path, mon_lock *lock, mon_error *error);
// NULL if the art has no entry.
const mon_lock_entry *mon_lock_find(mon_lock *lock, const char *art);
// Adds or replaces an entry, whose contents must outlive the lock.
void mon_lock_put(mon_lock *lock, mon_lock_entry entry);
// Appends the lock to `yaml`, in the order of the art's paths.
void mon_lock_write(mon_lock *lock, mon_buffer *yaml);

#endif

#include "source/store.h"

#include <stdlib.h>

#include "base/name_table.h"
#include "base/text.h"
#include "image/decode.h"
#include "image/png/png.h"
#include "os/threads.h"

// In pixels. Assets that share an image come one after another, so a few images at a time are
// enough: there is room for two of 4096 pixels a side.
static const size_t rooms[] = {[MON_STAY_BRIEFLY] = 4 << 20, [MON_STAY_SHARED] = 32 << 20};

// A document or an image. Its own mutex is held while it is loaded, so other files are not held up.
typedef struct slot {
    mon_image image; // first, so that a pointer to it is one to the slot
    mon_source_document document;
    mon_listing atlas_files;
    mon_error *fault; // of the document
    mon_arena arena;
    mon_mutex *mutex;
    int borrowers;
    struct slot *next;       // of all slots
    struct slot *next_spare; // in the order in which their images will be dropped
} slot;

struct mon_source_store {
    mon_folder_index *folders;
    mon_mutex *mutex;
    mon_arena arena;
    mon_name_table documents; // by path
    mon_name_table images;    // by the hash of the file
    slot *slots;
    slot *oldest, **end_of_queue; // of the images that may be dropped
    size_t queued_pixels;
};

mon_source_store *mon_source_store_new(void)
{
    mon_source_store *store = mon_alloc(1, sizeof *store);
    store->folders = mon_folder_index_new();
    store->mutex = mon_mutex_new();
    store->end_of_queue = &store->oldest;
    return store;
}

void mon_source_store_free(mon_source_store *store)
{
    if (!store)
        return;
    for (slot *each = store->slots; each; each = each->next) {
        mon_image_free(&each->image);
        mon_arena_free(&each->arena);
        mon_mutex_free(each->mutex);
    }
    mon_folder_index_free(store->folders);
    mon_mutex_free(store->mutex);
    mon_arena_free(&store->arena);
    free(store);
}

mon_folder_index *mon_store_folders(mon_source_store *store)
{
    return store->folders;
}

// Returns the slot locked, and borrowed.
static slot *take_slot(mon_source_store *store, mon_name_table *table, const char *key)
{
    mon_mutex_lock(store->mutex);
    slot *found = (slot *)mon_name_table_get(table, key);
    if (!found) {
        found = MON_NEW(&store->arena, slot, 1);
        *found = (slot){.mutex = mon_mutex_new(), .next = store->slots};
        store->slots = found;
        *mon_name_table_at(&store->arena, table, mon_text_copy(&store->arena, key)) = found;
    }
    found->borrowers++;
    mon_mutex_unlock(store->mutex);
    mon_mutex_lock(found->mutex);
    return found;
}

bool mon_stored_file_read(mon_arena *arena, const char *path, mon_stored_file *file,
                          mon_error *error)
{
    mon_buffer buffer = {0};
    bool ok = mon_image_file_read(path, &buffer, error);
    *file = (mon_stored_file){.path = path};
    if (ok) {
        file->contents = (mon_bytes){mon_arena_copy(arena, buffer.data, buffer.size), buffer.size};
        file->hash = mon_hash_bytes(buffer.data, buffer.size);
    }
    mon_buffer_free(&buffer);
    return ok;
}

static bool load_aseprite(mon_arena *arena, mon_source_document *document, mon_error *error)
{
    mon_aseprite *aseprite = &document->aseprite;
    if (!mon_aseprite_parse(arena, document->file.contents, document->file.path, aseprite, error))
        return false;
    mon_listing tags = {0};
    for (size_t i = 0; i < aseprite->tag_count; i++)
        *MON_PUSH(arena, tags.names, tags.count) = aseprite->tags[i].name;
    document->tags = mon_entries_of(arena, tags);
    return true;
}

static bool load_atlas(mon_arena *arena, mon_source_document *document, mon_error *error)
{
    mon_atlas_json *atlas = &document->atlas;
    if (!mon_atlas_json_load(arena, document->file.path, atlas, error))
        return false;
    mon_stored_file *pages = MON_NEW(arena, mon_stored_file, atlas->images.count);
    document->pages = pages;
    document->file.hash = atlas->hash;
    for (size_t i = 0; i < atlas->images.count; i++) {
        if (!mon_stored_file_read(arena, atlas->images.names[i], &pages[i], error))
            return MON_HINT(error, "the atlas %s names this as its image", document->file.path);
        document->file.hash = mon_hash_more(document->file.hash, &pages[i].hash, sizeof(mon_hash));
    }
    mon_listing tags = {0};
    mon_listing names = {0};
    for (size_t i = 0; i < atlas->tag_count; i++)
        *MON_PUSH(arena, tags.names, tags.count) = atlas->tags[i].name;
    for (size_t i = 0; i < atlas->frame_count; i++)
        *MON_PUSH(arena, names.names, names.count) = atlas->frames[i].name;
    document->tags = mon_entries_of(arena, tags);
    document->frame_names = mon_entries_of(arena, names);
    return true;
}

static bool load(mon_arena *arena, const char *path, mon_source_format format,
                 mon_source_document *document, mon_error *error)
{
    document->file.path = mon_text_copy(arena, path);
    if (format == MON_SOURCE_ATLAS)
        return load_atlas(arena, document, error);
    return mon_stored_file_read(arena, document->file.path, &document->file, error) &&
           (format == MON_SOURCE_IMAGE || load_aseprite(arena, document, error));
}

static void add_files(mon_arena *arena, mon_listing *all, mon_listing more)
{
    for (size_t i = 0; i < more.count; i++)
        *MON_PUSH(arena, all->names, all->count) = more.names[i];
}

static const slot *loaded(mon_source_store *store, const char *path, mon_source_format format)
{
    slot *own = take_slot(store, &store->documents, path);
    if (!own->document.file.path) {
        mon_error error;
        if (!load(&own->arena, path, format, &own->document, &error))
            own->fault = mon_arena_copy(&own->arena, &error, sizeof error);
        add_files(&own->arena, &own->atlas_files, own->document.atlas.descriptions);
        add_files(&own->arena, &own->atlas_files, own->document.atlas.images);
    }
    mon_mutex_unlock(own->mutex);
    return own;
}

const mon_source_document *mon_store_document(mon_source_store *store, const char *path,
                                              mon_source_format format, mon_error *error)
{
    const slot *own = loaded(store, path, format);
    if (own->fault)
        *error = *own->fault;
    return own->fault ? NULL : &own->document;
}

const mon_listing *mon_store_atlas_files(mon_source_store *store, const char *path)
{
    return &loaded(store, path, MON_SOURCE_ATLAS)->atlas_files;
}

static size_t pixel_count(const slot *holder)
{
    return (size_t)holder->image.width * (size_t)holder->image.height;
}

// Queues the image, and drops the oldest that nobody has borrowed until the rest have room.
static void make_room(mon_source_store *store, slot *added, size_t room)
{
    mon_mutex_lock(store->mutex);
    added->next_spare = NULL;
    *store->end_of_queue = added;
    store->end_of_queue = &added->next_spare;
    store->queued_pixels += pixel_count(added);
    for (slot **link = &store->oldest; *link != added && store->queued_pixels > room;) {
        slot *old = *link;
        if (old->borrowers) {
            link = &old->next_spare;
        } else {
            *link = old->next_spare;
            store->queued_pixels -= pixel_count(old);
            mon_image_free(&old->image);
        }
    }
    mon_mutex_unlock(store->mutex);
}

const mon_image *mon_store_borrow(mon_source_store *store, mon_stored_file file,
                                  mon_image_stay stay, mon_error *error)
{
    slot *own = take_slot(store, &store->images, mon_hash_to_hex(file.hash).text);
    if (!own->image.pixels && mon_image_decode(file.contents, file.path, &own->image, error) &&
        stay != MON_STAY_FOR_GOOD)
        make_room(store, own, rooms[stay]);
    bool decoded = own->image.pixels != NULL;
    mon_mutex_unlock(own->mutex);
    if (!decoded)
        mon_store_give_back(store, &own->image);
    return decoded ? &own->image : NULL;
}

void mon_store_give_back(mon_source_store *store, const mon_image *image)
{
    mon_mutex_lock(store->mutex);
    ((slot *)image)->borrowers--;
    mon_mutex_unlock(store->mutex);
}

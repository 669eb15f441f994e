// Kits and their pieces: to and from JSON, and for an editor.
#include <string.h>

#include "scene/element_json.h"
#include "scene/state.h"
#include "scene/utf8.h"

static const mon_property size[] = {
    {MON_FIELD("width", FLOAT, mon_kit_piece, width), .max = MON_FAR},
    {MON_FIELD("height", FLOAT, mon_kit_piece, height), .max = MON_FAR},
    {0},
};

static const mon_property anchor[] = {
    {MON_COORDINATE("x", mon_kit_piece, anchor_x)},
    {MON_COORDINATE("y", mon_kit_piece, anchor_y)},
    {0},
};

static const mon_property piece_properties[] = {
    {MON_FIELD("id", TEXT, mon_kit_piece, id), .required = true},
    {MON_FIELD("name", TEXT, mon_kit_piece, name)},
    {MON_FIELD("image", TEXT, mon_kit_piece, image), .required = true},
    {MON_FIELD("source", OBJECT, mon_kit_piece, source), .inner = mon_source_properties},
    {.key = "size", .type = MON_PROPERTY_OBJECT, .inner = size},
    {.key = "anchor", .type = MON_PROPERTY_OBJECT, .inner = anchor},
    {MON_FIELD("flat", BOOL, mon_kit_piece, flat)},
    {MON_OTHER("tags")},
    {MON_OTHER("snap_points")},
    {0},
};

static const mon_property point_properties[] = {
    {MON_FIELD("id", TEXT, mon_kit_point, id), .required = true},
    {MON_COORDINATE("x", mon_kit_point, x), .required = true},
    {MON_COORDINATE("y", mon_kit_point, y), .required = true},
    {MON_FIELD("facing", CHOICE, mon_kit_point, facing), .choices = mon_compass_names,
     .required = true},
    {0},
};

static const mon_property kit_properties[] = {
    {MON_FIELD("name", TEXT, mon_stored_kit, name), .required = true},
    {MON_FIELD("category", TEXT, mon_stored_kit, category)},
    {MON_OTHER("pieces")},
    {0},
};

// Room for a list's items; or NULL, with the error filled.
static void *keep_list(const mon_node *list, size_t item_size, size_t *count)
{
    if (!mon_node_check_list(list))
        return NULL;
    *count = (size_t)cJSON_GetArraySize(list->json);
    void *items = mon_scene_keep(list->scene, *count, item_size);
    if (!items)
        mon_node_fail(list, MON_NO_MEMORY);
    return items;
}

static bool read_tags(const mon_node *object, mon_kit_piece *piece)
{
    static const mon_property text = {.type = MON_PROPERTY_TEXT};
    mon_node list = mon_node_get(object, "tags");
    const char **tags = keep_list(&list, sizeof *tags, &piece->tag_count);
    piece->tags = tags;
    bool ok = tags != NULL;
    for (mon_node tag = mon_node_first(&list); ok && tag.json; mon_node_next(&tag))
        ok = mon_property_read(&tag, &text, &tags[tag.index]);
    return ok;
}

static bool read_points(const mon_node *object, mon_kit_piece *piece)
{
    mon_node list = mon_node_get(object, "snap_points");
    mon_kit_point *points = keep_list(&list, sizeof *points, &piece->snap_point_count);
    piece->snap_points = points;
    if (!points)
        return false;
    if (piece->snap_point_count > MON_KIT_MAX_POINTS)
        return mon_node_past_limit(&list, MON_KIT_MAX_POINTS, "points");
    for (mon_node item = mon_node_first(&list); item.json; mon_node_next(&item)) {
        if (!mon_properties_read(&item, point_properties, &points[item.index]))
            return false;
        mon_node id = mon_node_get(&item, "id");
        for (size_t i = 0; i < item.index; i++)
            if (strcmp(points[i].id, points[item.index].id) == 0)
                return mon_node_fail(&id, "an earlier point is called `%s` too", points[i].id);
    }
    return true;
}

// Reads a piece that is not yet in a kit; or gives NULL.
static mon_stored_piece *read_piece(const mon_node *object)
{
    mon_stored_piece *stored = mon_scene_keep(object->scene, 1, sizeof *stored);
    if (!stored) {
        mon_node_fail(object, MON_NO_MEMORY);
        return NULL;
    }
    mon_kit_piece *piece = &stored->piece;
    mon_node id = mon_node_get(object, "id");
    bool ok = mon_properties_read(object, piece_properties, piece) &&
              (!mon_kit_find_piece(object->scene, piece->id) ||
               mon_node_fail(&id, "an earlier piece is called `%s` too", piece->id)) &&
              mon_picture_read(object, piece->image, &stored->texture, &piece->source) &&
              read_tags(object, piece) && read_points(object, piece);
    piece->width = piece->width > 0 ? piece->width : (float)piece->source.width;
    piece->height = piece->height > 0 ? piece->height : (float)piece->source.height;
    // With this margin, every whole number except 0 and 1 is taken for pixels.
    return ok && mon_anchor_check(object, (float[]){piece->anchor_x, piece->anchor_y},
                                  (float[]){piece->width, piece->height}, 0.5F)
               ? stored
               : NULL;
}

static mon_stored_kit *find_kit(const mon_scene *scene, const char *name)
{
    int index = scene ? mon_name_index_find(&scene->kits.kit_names, name) : -1;
    return index < 0 ? NULL : (mon_stored_kit *)scene->kits.stored_kits.items + index;
}

// The kit of that name, made if it is new; or NULL.
static mon_stored_kit *find_or_add_kit(mon_scene *scene, const char *name)
{
    mon_array *stored_kits = &scene->kits.stored_kits;
    mon_stored_kit *record = find_kit(scene, name);
    if (record)
        return record;
    name = mon_scene_keep_text(scene, name);
    if (!name ||
        !mon_array_reserve(scene->allocator, stored_kits, stored_kits->count + 1,
                           sizeof(mon_stored_kit)) ||
        !mon_name_index_add(scene->allocator, &scene->kits.kit_names, name,
                            (int)stored_kits->count))
        return NULL;
    record = (mon_stored_kit *)stored_kits->items + stored_kits->count++;
    *record = (mon_stored_kit){.name = name};
    return record;
}

static bool add_piece(const mon_node *object, const char *kit)
{
    mon_scene *scene = object->scene;
    mon_array *all = &scene->kits.stored_pieces;
    mon_stored_piece *stored = read_piece(object);
    if (!stored)
        return false;
    mon_stored_kit *record = find_or_add_kit(scene, kit);
    if (!record || !mon_array_reserve(scene->allocator, all, all->count + 1, sizeof(void *)) ||
        !mon_name_index_add(scene->allocator, &scene->kits.piece_ids, stored->piece.id,
                            (int)all->count))
        return mon_node_fail(object, MON_NO_MEMORY);
    stored->piece.kit = record->name;
    stored->index = all->count++;
    ((mon_stored_piece **)all->items)[stored->index] = stored;
    *(record->last ? &record->last->next_in_kit : &record->first) = stored;
    record->last = stored;
    return true;
}

static bool read_kit(const mon_node *object)
{
    mon_stored_kit kit = {0};
    mon_node name = mon_node_get(object, "name");
    mon_node pieces = mon_node_get(object, "pieces");
    if (!mon_properties_read(object, kit_properties, &kit) || !mon_node_check_list(&pieces))
        return false;
    if (find_kit(object->scene, kit.name))
        return mon_node_fail(&name, "an earlier kit is called `%s` too", kit.name);
    mon_stored_kit *record = find_or_add_kit(object->scene, kit.name);
    if (!record)
        return mon_node_fail(object, MON_NO_MEMORY);
    record->category = kit.category;
    bool ok = true;
    for (mon_node piece = mon_node_first(&pieces); ok && piece.json; mon_node_next(&piece))
        ok = add_piece(&piece, kit.name);
    return ok;
}

bool mon_kits_read(const mon_node *top)
{
    mon_node list = mon_node_get(top, "kits");
    bool ok = mon_node_check_list(&list);
    for (mon_node kit = mon_node_first(&list); ok && kit.json; mon_node_next(&kit))
        ok = read_kit(&kit);
    return ok;
}

static bool write_tags(const mon_node *object, const mon_kit_piece *piece)
{
    mon_node list = mon_node_add(object, "tags", 0, cJSON_CreateArray());
    bool ok = list.json != NULL;
    for (size_t i = 0; ok && i < piece->tag_count; i++)
        ok = piece->tags && piece->tags[i]
                 ? mon_node_add(&list, NULL, i, cJSON_CreateString(piece->tags[i])).json != NULL
                 : mon_node_fail(&list, "a tag is null");
    return ok;
}

static bool write_points(const mon_node *object, const mon_kit_piece *piece)
{
    mon_node list = mon_node_add(object, "snap_points", 0, cJSON_CreateArray());
    bool ok = list.json && (piece->snap_points || mon_node_fail(&list, "the points are null"));
    for (size_t i = 0; ok && i < piece->snap_point_count; i++) {
        mon_node item = mon_node_add(&list, NULL, i, cJSON_CreateObject());
        ok = item.json && mon_properties_write(&item, point_properties, &piece->snap_points[i],
                                               &(mon_kit_point){0});
    }
    return ok;
}

// What follows from the image is left out, so that it still follows when the image is redrawn.
static bool write_piece(const mon_node *object, const mon_kit_piece *piece,
                        const mon_texture *texture)
{
    mon_surface pixels = mon_texture_pixels(texture);
    mon_kit_piece standard = {.width = (float)piece->source.width,
                              .height = (float)piece->source.height};
    if (!piece->source.x && !piece->source.y)
        standard.source = (mon_sheet_rect){0, 0, pixels.width, pixels.height};
    return mon_properties_write(object, piece_properties, piece, &standard) &&
           (!piece->tag_count || write_tags(object, piece)) &&
           (!piece->snap_point_count || write_points(object, piece));
}

static bool write_kit(const mon_node *object, const mon_stored_kit *record)
{
    if (!mon_properties_write(object, kit_properties, record, record))
        return false;
    mon_node list = mon_node_add(object, "pieces", 0, cJSON_CreateArray());
    bool ok = list.json != NULL;
    size_t index = 0;
    for (const mon_stored_piece *stored = record->first; ok && stored;
         stored = stored->next_in_kit) {
        mon_node item = mon_node_add(&list, NULL, index++, cJSON_CreateObject());
        ok = item.json && write_piece(&item, &stored->piece, stored->texture);
    }
    return ok;
}

bool mon_kits_write(const mon_node *top)
{
    const mon_array *stored_kits = &top->scene->kits.stored_kits;
    if (!stored_kits->count)
        return true;
    mon_node list = mon_node_add(top, "kits", 0, cJSON_CreateArray());
    bool ok = list.json != NULL;
    for (size_t i = 0; ok && i < stored_kits->count; i++) {
        mon_node item = mon_node_add(&list, NULL, i, cJSON_CreateObject());
        ok = item.json && write_kit(&item, (const mon_stored_kit *)stored_kits->items + i);
    }
    return ok;
}

bool mon_kit_reparse(mon_node *object)
{
    char *text = cJSON_PrintUnformatted(object->json);
    cJSON_Delete(object->json);
    object->json = cJSON_Parse(text);
    cJSON_free(text);
    return object->json || mon_node_fail(object, MON_NO_MEMORY);
}

// `text` may be NULL.
static bool check_utf8(const mon_node *place, const char *text, const char *what)
{
    return !text || mon_utf8_span(text, strlen(text)) == strlen(text) ||
           mon_node_fail(place, "%s is not UTF-8", what);
}

bool mon_kit_add_piece(mon_scene *scene, const mon_kit_piece *piece, mon_scene_error *error)
{
    mon_node object = MON_ROOT_NODE(scene, error);
    if (!scene || !piece || !piece->kit)
        return mon_node_fail(&object, "a scene is needed, and a piece that names its kit");
    if (!check_utf8(&object, piece->kit, "the kit's name"))
        return false;
    object.json = cJSON_CreateObject();
    bool ok = write_piece(&object, piece, NULL) && mon_kit_reparse(&object) &&
              add_piece(&object, piece->kit);
    cJSON_Delete(object.json);
    return ok;
}

static mon_kit_piece *piece_at(const mon_scene *scene, size_t index)
{
    return &((mon_stored_piece **)scene->kits.stored_pieces.items)[index]->piece;
}

const mon_kit_piece *mon_kit_find_piece(const mon_scene *scene, const char *id)
{
    int index = scene ? mon_name_index_find(&scene->kits.piece_ids, id) : -1;
    return index < 0 ? NULL : piece_at(scene, (size_t)index);
}

static bool has_tag(const mon_kit_piece *piece, const char *tag)
{
    for (size_t i = 0; i < piece->tag_count; i++)
        if (strcmp(piece->tags[i], tag) == 0)
            return true;
    return false;
}

const mon_kit_piece *mon_kit_next_piece(const mon_scene *scene, const mon_kit_piece *after,
                                        const char *tag)
{
    size_t first = after ? ((const mon_stored_piece *)after)->index + 1 : 0;
    for (size_t i = first; scene && i < scene->kits.stored_pieces.count; i++)
        if (!tag || has_tag(piece_at(scene, i), tag))
            return piece_at(scene, i);
    return NULL;
}

static bool set_label(const mon_node *top, const char **label, const char *text, const char *what)
{
    if (!check_utf8(top, text, what))
        return false;
    const char *kept = text ? mon_scene_keep_text(top->scene, text) : NULL;
    if (text && !kept)
        return mon_node_fail(top, MON_NO_MEMORY);
    *label = kept;
    return true;
}

bool mon_kit_set_piece_name(mon_scene *scene, const char *id, const char *name,
                            mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(scene, error);
    int index = scene ? mon_name_index_find(&scene->kits.piece_ids, id) : -1;
    if (index < 0)
        return mon_node_fail(&top, "no kit has a piece `%s`", id ? id : "");
    return set_label(&top, &piece_at(scene, (size_t)index)->name, name, "the piece's name");
}

const char *mon_kit_category(const mon_scene *scene, const char *kit)
{
    const mon_stored_kit *record = find_kit(scene, kit);
    return record ? record->category : NULL;
}

bool mon_kit_set_category(mon_scene *scene, const char *kit, const char *category,
                          mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(scene, error);
    mon_stored_kit *record = find_kit(scene, kit);
    if (!record)
        return mon_node_fail(&top, "there is no kit `%s`; add a piece to it first", kit ? kit : "");
    return set_label(&top, &record->category, category, "the kit's category");
}

void mon_kits_free(mon_scene *scene)
{
    const mon_kits *kits = &scene->kits;
    void *blocks[] = {kits->stored_kits.items, kits->stored_pieces.items,
                      kits->entries.items,     kits->kit_names.slots,
                      kits->piece_ids.slots,   kits->placement_ids.slots};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        mon_storage_free(scene->allocator, blocks[i]);
}

// Aseprite's `meta.frameTags` and PixiJS's `animations`, as one list of tags.
#include <string.h>

#include "base/name_table.h"
#include "base/text.h"
#include "source/readers/atlas_json/steps.h"

typedef struct {
    mon_arena *arena, *scratch;
    mon_atlas_json *atlas;
    const int *numbers;        // 0, 1, 2...: ranges share it, however many of them overlap
    mon_name_table frames;     // to the number of the first frame of each name
    mon_name_table ranges;     // the names in any `frameTags`
    mon_name_table animations; // to the first tag of each name in `animations`
} tag_reader;

static void add_tag(tag_reader *reader, mon_atlas_json_tag tag)
{
    tag.name = mon_text_copy(reader->arena, tag.name);
    *MON_PUSH(reader->arena, reader->atlas->tags, reader->atlas->tag_count) = tag;
}

static bool read_range(tag_reader *reader, const mon_atlas_json_file *file, const mon_field *item)
{
    int from = 0;
    int to = 0;
    int playback = MON_PLAY_FORWARD;
    if (!mon_field_require(item, "name", "\"walk\"") ||
        !mon_atlas_json_int(item, "from", 0, MON_ATLAS_JSON_MAX_FRAMES, &from) ||
        !mon_atlas_json_int(item, "to", from - 1, MON_ATLAS_JSON_MAX_FRAMES, &to) ||
        !mon_field_choice(item, "direction",
                          MON_WORDS("forward", "reverse", "pingpong", "pingpong_reverse"),
                          &playback))
        return false;
    // Aseprite's "Ignore Empty" writes such a range for a tag whose frames are all empty.
    if (to < from)
        return true;
    if ((size_t)to >= file->count)
        return MON_FIELD_FAIL(item, "export all of the sprite's frames, or export it without tags",
                              "ends at frame %d, counting from 0, but the file has %zu frame%s", to,
                              file->count, mon_plural(file->count));
    const char *name = mon_field_text(item, "name");
    *mon_name_table_at(reader->scratch, &reader->ranges, name) = name;
    add_tag(reader, (mon_atlas_json_tag){name, reader->numbers + file->first + from, to - from + 1,
                                         (mon_playback)playback});
    return true;
}

static bool read_ranges(tag_reader *reader, const mon_atlas_json_file *file)
{
    mon_field list = mon_field_get(&file->meta, "frameTags");
    for (size_t i = 0; i < mon_field_length(&list); i++) {
        mon_field item = mon_atlas_json_item(&list, i, "name");
        if (!read_range(reader, file, &item))
            return false;
    }
    return mon_field_list(&list);
}

static void index_frames(const tag_reader *reader, size_t first, size_t count,
                         mon_name_table *table)
{
    mon_name_table_reserve(reader->scratch, table, count);
    for (size_t i = first + count; i-- > first;)
        *mon_name_table_at(reader->scratch, table, reader->atlas->frames[i].name) =
            &reader->numbers[i];
}

static bool fail_unknown_frame(const tag_reader *reader, const mon_field *list, size_t index)
{
    const mon_atlas_json *atlas = reader->atlas;
    const char **names = MON_NEW(reader->scratch, const char *, atlas->frame_count);
    for (size_t i = 0; i < atlas->frame_count; i++)
        names[i] = atlas->frames[i].name;
    mon_field item = mon_field_item(list, index);
    const char *nearest = mon_text_nearest(item.node->text, names, atlas->frame_count);
    mon_field_reject(&item, "the name of a frame", "");
    if (nearest)
        return MON_HINT(list->error, "did you mean '%s'?",
                        mon_text_printable(reader->scratch, nearest));
    return MON_HINT(list->error, "the first frame is named '%s'",
                    mon_text_printable(reader->scratch, names[0]));
}

// Pages may use the same names, so those of the animation's own file come first.
static bool read_animation(tag_reader *reader, const mon_name_table *own, const mon_field *list)
{
    size_t count = mon_field_length(list);
    if (count == 0 || mon_name_table_get(&reader->ranges, list->key))
        return mon_field_list(list);
    int *frames = MON_NEW(reader->arena, int, count);
    for (size_t i = 0; i < count; i++) {
        const char *name = list->node->values[i]->text;
        const int *number = mon_name_table_get(own, name);
        if (!number)
            number = mon_name_table_get(&reader->frames, name);
        if (!number)
            return fail_unknown_frame(reader, list, i);
        frames[i] = *number;
    }
    mon_atlas_json_tag tag = {list->key, frames, (int)count, MON_PLAY_FORWARD};
    // Each page may repeat the animations of the whole atlas.
    const void **slot = mon_name_table_at(reader->scratch, &reader->animations, tag.name);
    const mon_atlas_json_tag *first = *slot;
    if (!first)
        *slot = mon_arena_copy(reader->scratch, &tag, sizeof tag);
    else if (first->count == tag.count && !memcmp(first->frames, frames, count * sizeof *frames))
        return true;
    add_tag(reader, tag);
    return true;
}

static bool read_animations(tag_reader *reader, const mon_atlas_json_file *file)
{
    mon_field lists = mon_field_get(&file->root, "animations");
    // Other tools give this key other shapes, which do not make the frames any less readable.
    if (mon_field_count(&lists) == 0)
        return true;
    if (reader->frames.count == 0)
        index_frames(reader, 0, reader->atlas->frame_count, &reader->frames);
    mon_name_table own = {0};
    index_frames(reader, file->first, file->count, &own);
    for (size_t i = 0; i < mon_field_count(&lists); i++) {
        mon_field list = mon_field_entry(&lists, i);
        if (!read_animation(reader, &own, &list))
            return false;
    }
    return true;
}

bool mon_atlas_json_read_tags(mon_arena *arena, const mon_atlas_json_file *const *files,
                              size_t count, mon_atlas_json *atlas)
{
    int *numbers = MON_NEW(arena, int, atlas->frame_count);
    for (size_t i = 0; i < atlas->frame_count; i++)
        numbers[i] = (int)i;
    tag_reader reader = {
        .arena = arena, .scratch = files[0]->root.arena, .atlas = atlas, .numbers = numbers};
    for (size_t i = 0; i < count; i++)
        if (!read_ranges(&reader, files[i]))
            return false;
    for (size_t i = 0; i < count; i++)
        if (!read_animations(&reader, files[i]))
            return false;
    return true;
}

#include "emit/identity_documents.h"

#include "base/text.h"
#include "yaml/writer.h"

#define REQUEST_FORMAT "monster-image-request"
#define REQUEST_FORMAT_VERSION 1

static void add_heading(cJSON *object, const char *format, int format_version,
                        const mon_identity *identity)
{
    mon_json_add_text(object, "format", format);
    mon_json_add_number(object, "format_version", format_version);
    mon_json_add_text(object, "kind", identity->kind);
    mon_json_add_number(object, "version", identity->version);
}

static void add_phrases(cJSON *object, const char *key, mon_phrases phrases)
{
    cJSON *list = mon_json_add_array(object, key);
    for (size_t i = 0; i < phrases.count; i++)
        mon_json_add_text(list, NULL, phrases.items[i]);
}

void mon_identity_add_token(cJSON *object, const mon_identity *identity)
{
    mon_arena scratch = {0};
    add_heading(object, MON_TOKEN_FORMAT, MON_TOKEN_FORMAT_VERSION, identity);
    add_phrases(object, "traits", identity->traits);
    add_phrases(object, "prompt_anchors", identity->prompt_anchors);
    cJSON *palette = mon_json_add_object(object, "palette");
    for (size_t i = 0; i < identity->palette_count; i++)
        mon_json_add_text(palette, identity->palette[i].name,
                          mon_colour_text(&scratch, identity->palette[i].colour));
    add_phrases(object, "references", identity->references);
    mon_arena_free(&scratch);
}

static void add_sentence(mon_arena *arena, mon_buffer *prompt, const char *label,
                         const char *const *items, size_t count)
{
    if (count)
        mon_buffer_printf(prompt, "%s%s%s.", prompt->size ? " " : "", label,
                          mon_text_join(arena, items, count, ", "));
}

static void add_prompt(cJSON *object, const mon_identity *identity, const char *pose)
{
    mon_arena scratch = {0};
    const char **colours = MON_NEW(&scratch, const char *, identity->palette_count);
    for (size_t i = 0; i < identity->palette_count; i++)
        colours[i] = mon_text_format(&scratch, "%s %s", identity->palette[i].name,
                                     mon_colour_text(&scratch, identity->palette[i].colour));
    mon_phrases anchors = identity->prompt_anchors;
    mon_buffer prompt = {0};
    add_sentence(&scratch, &prompt, "", anchors.count ? anchors.items : &identity->kind,
                 MON_MAX(anchors.count, 1));
    add_sentence(&scratch, &prompt, "Traits: ", identity->traits.items, identity->traits.count);
    add_sentence(&scratch, &prompt, "Palette: ", colours, identity->palette_count);
    add_sentence(&scratch, &prompt, "Pose: ", &pose, pose ? 1 : 0);
    mon_json_add_text(object, "prompt", prompt.data);
    mon_buffer_free(&prompt);
    mon_arena_free(&scratch);
}

void mon_identity_add_request(cJSON *object, const mon_identity *identity,
                              const mon_image_request *request)
{
    add_heading(object, REQUEST_FORMAT, REQUEST_FORMAT_VERSION, identity);
    add_prompt(object, identity, request->pose);
    add_phrases(object, "references", request->references);
    if (!request->control)
        return;
    cJSON *control = mon_json_add_object(object, "control");
    mon_json_add_text(control, "map", request->map);
    mon_json_add_text(control, "image", request->control);
}

static void write_phrases(mon_yaml_writer *writer, const char *key, mon_phrases phrases)
{
    mon_yaml_write_text(writer, key);
    mon_yaml_begin_list(writer, MON_YAML_ITEM_PER_LINE);
    for (size_t i = 0; i < phrases.count; i++)
        mon_yaml_write_text(writer, phrases.items[i]);
    mon_yaml_end_list(writer);
}

void mon_identity_write_block(const mon_identity *identity, mon_buffer *yaml)
{
    mon_arena scratch = {0};
    mon_yaml_writer *writer =
        mon_yaml_writer_new(yaml, mon_text_format(&scratch, "Indent this under the species %s.",
                                                  mon_text_printable(&scratch, identity->kind)));
    mon_yaml_begin_mapping(writer);
    mon_yaml_write_text(writer, "identity");
    mon_yaml_begin_mapping(writer);
    mon_yaml_write_text(writer, "version");
    mon_yaml_write_literal(writer, mon_text_format(&scratch, "%d", identity->version));
    write_phrases(writer, "traits", identity->traits);
    write_phrases(writer, "prompt_anchors", identity->prompt_anchors);
    mon_yaml_write_text(writer, "palette");
    mon_yaml_begin_mapping(writer);
    for (size_t i = 0; i < identity->palette_count; i++) {
        mon_yaml_write_text(writer, identity->palette[i].name);
        mon_yaml_write_quoted(writer, mon_colour_text(&scratch, identity->palette[i].colour));
    }
    mon_yaml_end_mapping(writer);
    write_phrases(writer, "references", identity->references);
    mon_yaml_end_mapping(writer);
    mon_yaml_end_mapping(writer);
    mon_yaml_writer_finish(writer);
    mon_arena_free(&scratch);
}

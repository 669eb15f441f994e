#include "emit/identity_documents.h"

#include <math.h>

#include "base/text.h"
#include "yaml/writer.h"

#define REQUEST_FORMAT "monster-image-request"
#define REQUEST_FORMAT_VERSION 1

static void add_heading(cJSON *object, const char *format, int format_version,
                        const mon_identity *identity)
{
    mon_json_add_text(object, "format", format);
    mon_json_add_number(object, "format_version", format_version);
    mon_json_add_text(object, "kind", identity ? identity->kind : NULL);
    mon_json_add_number(object, "version", identity ? (double)identity->version : NAN);
}

static void add_phrases(cJSON *object, const char *key, mon_phrases phrases)
{
    cJSON *list = mon_json_add_array(object, key);
    for (size_t i = 0; i < phrases.count; i++)
        mon_json_add_text(list, NULL, phrases.items[i]);
}

// What a token shares with a catalog's `identity`.
static void add_description(cJSON *object, const mon_identity *identity)
{
    mon_arena scratch = {0};
    add_phrases(object, "traits", identity->traits);
    add_phrases(object, "prompt_anchors", identity->prompt_anchors);
    cJSON *palette = mon_json_add_object(object, "palette");
    for (size_t i = 0; i < identity->palette_count; i++)
        mon_json_add_text(palette, identity->palette[i].name,
                          mon_colour_text(&scratch, identity->palette[i].colour));
    add_phrases(object, "references", identity->references);
    mon_arena_free(&scratch);
}

void mon_identity_add_token(cJSON *object, const mon_identity *identity)
{
    add_heading(object, MON_TOKEN_FORMAT, MON_TOKEN_FORMAT_VERSION, identity);
    add_description(object, identity);
}

static void add_sentence(mon_arena *arena, mon_buffer *prompt, const char *label,
                         const char *const *items, size_t count)
{
    if (count)
        mon_buffer_printf(prompt, "%s%s%s.", prompt->size ? " " : "", label,
                          mon_text_join(arena, items, count, ", "));
}

static void describe_species(mon_buffer *prompt, const mon_identity *identity, const char *pose)
{
    mon_arena scratch = {0};
    const char **colours = MON_NEW(&scratch, const char *, identity->palette_count);
    for (size_t i = 0; i < identity->palette_count; i++)
        colours[i] = mon_text_format(&scratch, "%s %s", identity->palette[i].name,
                                     mon_colour_text(&scratch, identity->palette[i].colour));
    mon_phrases anchors = identity->prompt_anchors;
    add_sentence(&scratch, prompt, "", anchors.count ? anchors.items : &identity->kind,
                 MON_MAX(anchors.count, 1));
    add_sentence(&scratch, prompt, "Traits: ", identity->traits.items, identity->traits.count);
    add_sentence(&scratch, prompt, "Palette: ", colours, identity->palette_count);
    add_sentence(&scratch, prompt, "Pose: ", &pose, pose ? 1 : 0);
    mon_arena_free(&scratch);
}

static void end_sentence(mon_buffer *prompt)
{
    // The last three are those of Chinese and Japanese.
    static const char *const endings[] = {
        ".", "!", "?", "\n", "\xe3\x80\x82", "\xef\xbc\x81", "\xef\xbc\x9f"};
    for (size_t i = 0; i < MON_COUNT_OF(endings); i++)
        if (mon_text_ends_nocase(prompt->data, endings[i]))
            return;
    mon_buffer_puts(prompt, ".");
}

static void add_prompt(cJSON *object, const mon_identity *identity,
                       const mon_image_request *request)
{
    mon_buffer prompt = {0};
    if (identity)
        describe_species(&prompt, identity, request->pose);
    else
        mon_buffer_puts(&prompt, request->scenery);
    if (request->context) {
        end_sentence(&prompt);
        mon_buffer_printf(&prompt, " Setting: %s", request->context);
        end_sentence(&prompt);
    }
    mon_json_add_text(object, "prompt", prompt.data);
    mon_buffer_free(&prompt);
}

void mon_identity_add_request(cJSON *object, const mon_identity *identity,
                              const mon_image_request *request)
{
    add_heading(object, REQUEST_FORMAT, REQUEST_FORMAT_VERSION, identity);
    add_prompt(object, identity, request);
    add_phrases(object, "references", request->references);
    if (!request->control)
        return;
    cJSON *control = mon_json_add_object(object, "control");
    mon_json_add_text(control, "map", request->map);
    mon_json_add_text(control, "image", request->control);
}

void mon_identity_write_block(const mon_identity *identity, mon_buffer *yaml)
{
    mon_arena scratch = {0};
    mon_buffer_printf(yaml, "# Indent this under the species %s.\n",
                      mon_text_printable(&scratch, identity->kind));
    mon_arena_free(&scratch);
    cJSON *species = mon_json_new();
    cJSON *block = mon_json_add_object(species, "identity");
    mon_json_add_number(block, "version", identity->version);
    add_description(block, identity);
    mon_yaml_finish(species, 0, yaml);
}

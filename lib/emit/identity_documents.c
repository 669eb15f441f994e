#include "emit/identity_documents.h"

#include <math.h>
#include <string.h>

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

// The length of whichever of `endings` the text ends with, or 0.
static size_t ending_length(const char *text, const char *const *endings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (mon_text_ends_nocase(text, endings[i]))
            return strlen(endings[i]);
    return 0;
}

// Ends text that the user typed with one full stop, which replaces a trailing comma or the like.
static void end_sentence(mon_buffer *prompt)
{
    // The escapes are the commas and stops of Chinese and Japanese.
    static const char *const pauses[] = {",", ";", ":", " ", "\xe3\x80\x81", "\xef\xbc\x8c"};
    static const char *const stops[] = {
        ".", "!", "?", "\n", "\xe3\x80\x82", "\xef\xbc\x81", "\xef\xbc\x9f"};
    for (size_t length; (length = ending_length(prompt->data, pauses, MON_COUNT_OF(pauses)));) {
        prompt->size -= length;
        prompt->data[prompt->size] = '\0';
    }
    if (!ending_length(prompt->data, stops, MON_COUNT_OF(stops)))
        mon_buffer_puts(prompt, ".");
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
    if (pose) {
        mon_buffer_printf(prompt, " Pose: %s", pose);
        end_sentence(prompt);
    }
    mon_arena_free(&scratch);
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

#include "catalog/read/identity.h"

#include <limits.h>

#include "base/text.h"
#include "os/file.h"
#include "os/path.h"

#define BLOCK_KEYS "version", "traits", "prompt_anchors", "palette", "references"

typedef bool item_reader(const mon_field *item, const char **value);

static bool check_count(const mon_field *field, size_t count)
{
    return count <= MON_MAX_IDENTITY_ITEMS ||
           MON_FIELD_PAST_LIMIT(field, "", "has %zu entries, past the limit of %d", count,
                                MON_MAX_IDENTITY_ITEMS);
}

static bool read_phrase(const mon_field *item, const char **value)
{
    *value = item->node->text;
    return (item->node->type == MON_YAML_SCALAR && **value) ||
           mon_field_reject(item, "words", "put a phrase in quotes if it has a colon or a #");
}

static bool read_list(const mon_field *block, const char *key, item_reader *read_item,
                      mon_phrases *phrases)
{
    mon_field list = mon_field_get(block, key);
    if (!mon_field_is_set(&list))
        return true;
    if (list.node->type != MON_YAML_LIST)
        return mon_field_reject(&list, "a list", "write it in brackets, as in [one, another]");
    if (!check_count(&list, list.node->count))
        return false;
    *phrases =
        (mon_phrases){MON_NEW(block->arena, const char *, list.node->count), list.node->count};
    for (size_t i = 0; i < phrases->count; i++) {
        mon_field item = list;
        item.node = list.node->values[i];
        item.mark = item.node->mark;
        if (!read_item(&item, &phrases->items[i]))
            return false;
    }
    return true;
}

static bool read_swatch(const mon_field *entry, mon_swatch *swatch)
{
    swatch->name = entry->key;
    if (!mon_field_is_set(entry))
        return MON_FIELD_FAIL(entry, "an unquoted # starts a comment: write \"#70905f\", in quotes",
                              "has no colour");
    return mon_colour_parse(entry->node->text, &swatch->colour) ||
           mon_field_reject(entry, "a colour of 6 or 3 hex digits", "for example, \"#70905f\"");
}

static bool read_palette(const mon_field *block, mon_identity *identity)
{
    mon_field palette = mon_field_get(block, "palette");
    identity->palette_count = mon_field_count(&palette);
    if (!mon_field_mapping(&palette, "{skin: \"#70905f\"}") ||
        !check_count(&palette, identity->palette_count))
        return false;
    identity->palette = MON_NEW(block->arena, mon_swatch, identity->palette_count);
    for (size_t i = 0; i < identity->palette_count; i++) {
        mon_field entry = mon_field_entry(&palette, i);
        if (!read_swatch(&entry, &identity->palette[i]))
            return false;
    }
    return true;
}

static bool read_block(const mon_field *block, mon_identity *identity)
{
    identity->version = 1;
    return mon_field_int(block, "version", 1, INT_MAX, &identity->version) &&
           read_list(block, "traits", read_phrase, &identity->traits) &&
           read_list(block, "prompt_anchors", read_phrase, &identity->prompt_anchors) &&
           read_palette(block, identity) &&
           read_list(block, "references", mon_field_as_path, &identity->references);
}

static bool read_token(const mon_field *token, mon_identity *identity)
{
    const mon_yaml *format = mon_yaml_get(token->node, "format");
    if (!format || !mon_text_equal(format->text, MON_TOKEN_FORMAT))
        return MON_FAIL(token->error, MON_ERROR_CATALOG, token->file,
                        "this is not an identity token: its 'format' is not '" MON_TOKEN_FORMAT
                        "'") ||
               MON_HINT(token->error, "`monster-assets identity KIND -o FILE` writes one");
    // The version comes first: a newer token's keys are not typos.
    int version = 0;
    if (!mon_field_require(token, "format_version", "1") ||
        !mon_field_int(token, "format_version", 1, INT_MAX, &version))
        return false;
    if (version > MON_TOKEN_FORMAT_VERSION)
        return MON_FIELD_FAIL(token, "upgrade monster-assets",
                              "has format version %d, and this program reads up to version %d",
                              version, MON_TOKEN_FORMAT_VERSION);
    mon_field kind = mon_field_get(token, "kind");
    return mon_field_keys(token, "", MON_WORDS("format", "format_version", "kind", BLOCK_KEYS)) &&
           mon_field_require(token, "kind", "\"ogre\"") && read_phrase(&kind, &identity->kind) &&
           read_block(token, identity);
}

bool mon_identity_load_token(mon_arena *arena, const char *path, mon_identity *identity,
                             mon_error *error)
{
    // A field with no parent would be called "the catalog" in messages.
    mon_field file = {.arena = arena, .file = path, .error = error};
    mon_field token = mon_field_get(&file, "token");
    mon_buffer text = {0};
    bool parsed = mon_file_read(path, MON_YAML_MAX_SIZE, &text, error) &&
                  mon_yaml_parse(arena, mon_buffer_bytes(&text), path, &token.node, error);
    *identity =
        (mon_identity){.token_path = path, .token_hash = mon_hash_bytes(text.data, text.size)};
    mon_buffer_free(&text);
    return parsed && read_token(&token, identity);
}

bool mon_identity_read(const mon_field *entry, const char *catalog_folder,
                       const mon_identity **identity)
{
    mon_field block = mon_field_get(entry, "identity");
    if (!mon_field_is_set(&block))
        return true;
    mon_identity *own = MON_NEW(entry->arena, mon_identity, 1);
    const char *path = NULL;
    bool ok = false;
    if (block.node->type == MON_YAML_SCALAR)
        ok =
            mon_field_as_path(&block, &path) &&
            mon_identity_load_token(entry->arena, mon_path_join(entry->arena, catalog_folder, path),
                                    own, entry->error);
    else
        ok = mon_field_keys(&block, "{traits: [one eye]}", MON_WORDS(BLOCK_KEYS)) &&
             read_block(&block, own);
    own->kind = entry->key;
    *identity = own;
    return ok;
}

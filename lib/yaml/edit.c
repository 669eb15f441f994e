#include "yaml/edit.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "yaml/entries.h"
#include "yaml/writer.h"

// Far more than a few for each level and one for each entry of the value.
#define MAX_STEPS 1000

static const mon_yaml *follow(const mon_yaml *node, const char *const *keys, size_t count)
{
    for (size_t i = 0; i < count; i++)
        node = mon_yaml_get(node, keys[i]);
    return node;
}

static const cJSON *wanted_under(const mon_yaml_edit *edit, const cJSON *object, const char *key)
{
    const cJSON *item = object->child;
    while (item && !edit->same_word(item->string, key))
        item = item->next;
    return item;
}

static bool has_word(const mon_yaml_edit *edit, const mon_yaml *mapping, const char *key)
{
    for (size_t i = 0; i < mapping->count; i++)
        if (edit->same_word(mapping->keys[i]->text, key))
            return true;
    return false;
}

static bool means(const mon_yaml_edit *edit, const mon_yaml *node, const cJSON *wanted)
{
    if (cJSON_IsString(wanted))
        return node->type == MON_YAML_SCALAR && edit->same_word(node->text, wanted->valuestring);
    if (cJSON_IsNumber(wanted)) {
        char *end = NULL;
        return strtol(node->text, &end, 10) == wanted->valueint && *node->text && !*end;
    }
    if (node->type != (cJSON_IsArray(wanted) ? MON_YAML_LIST : MON_YAML_MAPPING))
        return false;
    size_t count = 0;
    for (const cJSON *item = wanted->child; item; item = item->next, count++)
        if (item->string ? !has_word(edit, node, item->string)
                         : count == node->count || !means(edit, node->values[count], item))
            return false;
    for (size_t i = 0; node->keys && i < node->count; i++) {
        const cJSON *item = wanted_under(edit, wanted, node->keys[i]->text);
        if (item ? !means(edit, node->values[i], item)
                 : !edit->is_idle(node->keys[i]->text, node->values[i]))
            return false;
    }
    return node->keys || count == node->count;
}

// On one line, with its aliases but without its anchors.
static void write_copy(const mon_draft *draft, const mon_yaml *node, mon_buffer *text)
{
    const mon_yaml_links *links = node->links;
    if (links->target) {
        mon_buffer_printf(text, "*%s", links->target->links->anchor);
    } else if (node->type == MON_YAML_NULL) {
        mon_buffer_puts(text, "null");
    } else if (node->type == MON_YAML_SCALAR) {
        bool is_bare = *node->text && !mon_quote_of(draft, node) &&
                       !node->text[strcspn(node->text, ",[]{}:#?\n")];
        mon_buffer_puts(text, is_bare ? node->text : mon_yaml_typed(draft->arena, node->text));
    } else {
        bool is_list = node->type == MON_YAML_LIST;
        mon_buffer_puts(text, is_list ? "[" : "{");
        for (size_t i = 0; i < (is_list ? node->count : links->count); i++) {
            mon_buffer_puts(text, i ? ", " : "");
            if (!is_list) {
                write_copy(draft, links->keys[i], text);
                mon_buffer_puts(text, ": ");
            }
            write_copy(draft, is_list ? node->values[i] : links->values[i], text);
        }
        mon_buffer_puts(text, is_list ? "]" : "}");
    }
}

// If the node has aliases, the first becomes a copy of it and takes over its anchor. Like all that
// follow, it returns whether it made a step.
static bool move_anchor_to_alias(mon_draft *draft, const mon_yaml *node)
{
    const mon_yaml *alias = node->links->first_alias;
    if (!alias)
        return false;
    mon_buffer copy = {0};
    mon_buffer_printf(&copy, "&%s ", node->links->anchor);
    write_copy(draft, node, &copy);
    mon_draft_replace(draft, alias->span.start, alias->span.end,
                      mon_buffer_to_arena(draft->arena, &copy));
    mon_remove_anchor(draft, node);
    return true;
}

// The same for all that the node holds, before it is deleted.
static bool move_anchors_to_aliases(mon_draft *draft, const mon_yaml *node)
{
    const mon_yaml_links *links = node->links;
    bool stepped = move_anchor_to_alias(draft, node);
    for (size_t i = 0; !stepped && i < links->count; i++)
        stepped = move_anchor_to_alias(draft, links->keys[i]) ||
                  move_anchors_to_aliases(draft, links->values[i]);
    for (size_t i = 0; !stepped && !links->target && !node->keys && i < node->count; i++)
        stepped = move_anchors_to_aliases(draft, node->values[i]);
    return stepped;
}

static bool replace(const mon_entries *entries, size_t index, mon_nest nest)
{
    if (!move_anchors_to_aliases(entries->draft, entries->node->links->values[index]))
        mon_entries_replace(entries, index, nest);
    return true;
}

// Removes an entry of the mapping that is entry `at` of `outer`. A block mapping cannot be empty.
static bool remove_entry(const mon_entries *outer, size_t at, size_t index)
{
    mon_entries entries = mon_entries_inside(outer, at);
    const mon_yaml_links *links = entries.node->links;
    if (links->count == 1)
        return replace(outer, at, (mon_nest){.value = "{}"});
    if (!move_anchor_to_alias(entries.draft, links->keys[index]) &&
        !move_anchors_to_aliases(entries.draft, links->values[index]))
        mon_entries_remove(&entries, index);
    return true;
}

// A word that only changes its place keeps its spelling.
static bool assign_words(const mon_yaml_edit *edit, mon_draft *draft, const mon_yaml *list,
                         const cJSON *wanted)
{
    const cJSON *item = wanted->child;
    for (size_t i = 0; i < list->count; i++, item = item->next) {
        const mon_yaml *old = list->values[i];
        const char *word = item->valuestring;
        for (size_t k = 0; k < list->count; k++)
            word = means(edit, list->values[k], item) ? list->values[k]->text : word;
        if (!means(edit, old, item))
            mon_draft_replace(draft, old->span.start, old->span.end,
                              mon_spell_word(draft, word, mon_quote_of(draft, old)));
    }
    return true;
}

static bool are_word_lists(const mon_yaml *node, const cJSON *wanted)
{
    size_t count = 0;
    for (const cJSON *item = wanted->child; item; item = item->next, count++)
        if (!cJSON_IsString(item))
            return false;
    return node->type == MON_YAML_LIST && cJSON_IsArray(wanted) && count == node->count;
}

static bool assign(const mon_yaml_edit *edit, const mon_entries *entries, size_t index,
                   const cJSON *wanted);

static bool assign_entries(const mon_yaml_edit *edit, const mon_entries *outer, size_t at,
                           const cJSON *wanted)
{
    mon_entries entries = mon_entries_inside(outer, at);
    const mon_yaml *node = entries.node;
    for (const cJSON *item = wanted->child; item; item = item->next) {
        const char *key = item->string;
        if (!has_word(edit, node, key)) {
            mon_entries_add(&entries, node->count,
                            (mon_nest){&key, 1, mon_entries_spell(&entries, item)});
            return true;
        }
    }
    for (size_t i = 0; i < node->count; i++) {
        const cJSON *item = wanted_under(edit, wanted, node->keys[i]->text);
        if (item && !means(edit, node->values[i], item))
            return assign(edit, &entries, i, item);
        if (!item && !edit->is_idle(node->keys[i]->text, node->values[i]))
            return remove_entry(outer, at, i);
    }
    return false;
}

// Changes the parts of an entry's value that differ from `wanted`.
static bool assign(const mon_yaml_edit *edit, const mon_entries *entries, size_t index,
                   const cJSON *wanted)
{
    mon_draft *draft = entries->draft;
    const mon_yaml *node = entries->node->links->values[index];
    bool is_own = !node->links->target && !node->links->merge_key;
    if (is_own && node->type == MON_YAML_MAPPING && cJSON_IsObject(wanted))
        return move_anchor_to_alias(draft, node) || assign_entries(edit, entries, index, wanted);
    if (is_own && are_word_lists(node, wanted))
        return move_anchors_to_aliases(draft, node) || assign_words(edit, draft, node, wanted);
    return replace(entries, index, (mon_nest){.value = mon_entries_spell(entries, wanted)});
}

// The number of own entries, if the key is not one of them.
static size_t own_index(const mon_yaml *mapping, const char *key)
{
    size_t index = 0;
    while (index < mapping->links->count && !mon_text_equal(mapping->links->keys[index]->text, key))
        index++;
    return index;
}

static const char *anchor_of(const mon_yaml *node)
{
    return (node->links->target ? node->links->target : node)->links->anchor;
}

// Writes out a key that `<<` supplies, as an alias, after the first `count` own entries.
static bool write_out_inherited(const mon_entries *entries, size_t count, const char *key)
{
    mon_draft *draft = entries->draft;
    size_t index = 0;
    while (!mon_text_equal(entries->node->keys[index]->text, key))
        index++;
    const char *name = anchor_of(entries->node->values[index]);
    if (name) {
        mon_entries_add(entries, count,
                        (mon_nest){&key, 1, mon_text_format(draft->arena, "*%s", name)});
        return true;
    }
    name = mon_text_format(draft->arena, "shared_%s", key);
    for (int number = 2; strstr(draft->text, mon_text_format(draft->arena, "&%s", name)); number++)
        name = mon_text_format(draft->arena, "shared%d_%s", number, key);
    mon_add_anchor(draft, entries->node->keys[index], name);
    return true;
}

// Keys that are written out just after the `<<`, from its last one back, stay in their order.
static bool write_out_last_inherited(const mon_entries *entries)
{
    const mon_yaml *node = entries->node;
    size_t last = node->count - 1;
    while (own_index(node, node->keys[last]->text) < node->links->count)
        last--;
    return write_out_inherited(entries, own_index(node, "<<") + 1, node->keys[last]->text);
}

// Whether the node holds anything beside the way to the last of `keys`.
static bool holds_more(const mon_yaml *node, const char *const *keys, size_t count)
{
    if (!count || !node || node->type != MON_YAML_MAPPING)
        return false;
    const mon_yaml *next = mon_yaml_get(node, keys[0]);
    return node->count > (next != NULL) || holds_more(next, keys + 1, count - 1);
}

// `entries` is the mapping that holds, or is to hold, the key at `level`.
static bool set_step(const mon_yaml_edit *edit, const mon_entries *entries, size_t level)
{
    const mon_yaml_links *links = entries->node->links;
    const char *key = edit->keys[level];
    mon_nest inside = {edit->keys + level + 1, edit->count - level - 1,
                       mon_entries_spell(entries, edit->value)};
    const mon_yaml *node = mon_yaml_get(entries->node, key);
    size_t index = own_index(entries->node, key);
    if (index == links->count) {
        if (node && edit->ordered >> level & 1)
            return write_out_last_inherited(entries);
        if (holds_more(node, inside.keys, inside.count))
            return write_out_inherited(entries, index, key);
        mon_entries_add(entries, index,
                        (mon_nest){edit->keys + level, inside.count + 1, inside.value});
        return true;
    }
    if (!inside.count)
        return assign(edit, entries, index, edit->value);
    bool is_shared = node->links->target || node->links->first_alias;
    if (node->type != MON_YAML_MAPPING || (is_shared && !node->count))
        return replace(entries, index, inside);
    if (node->links->target) {
        const char *alias = mon_text_format(entries->draft->arena, "*%s", anchor_of(node));
        return replace(entries, index, (mon_nest){(const char *const[]){"<<"}, 1, alias});
    }
    if (is_shared) {
        mon_entries_wrap(entries, index);
        return true;
    }
    mon_entries inner = mon_entries_inside(entries, index);
    return set_step(edit, &inner, level + 1);
}

// A mapping cannot drop a key that it inherits, so a key is removed only if no other mapping shares
// it.
static bool remove_step(const mon_yaml_edit *edit, const mon_entries *entries, size_t level)
{
    size_t index = own_index(entries->node, edit->keys[level]);
    if (level + 1 == edit->count || index == entries->node->links->count)
        return false;
    mon_entries inner = mon_entries_inside(entries, index);
    const mon_yaml_links *links = inner.node->links;
    if (links->target || links->first_alias)
        return false;
    if (level + 2 < edit->count)
        return remove_step(edit, &inner, level + 1);
    size_t last = own_index(inner.node, edit->keys[level + 1]);
    return last < links->count && remove_entry(entries, index, last);
}

static size_t entry_count(const mon_yaml *node)
{
    return node && node->keys ? node->count : 0;
}

// Whether all is the same, but for the way to the last of `keys` and what lies under that.
static bool is_same(const mon_yaml *a, const mon_yaml *b, const char *const *keys, size_t count)
{
    if (!count && (!a || !b || a->type != b->type || a->count != b->count ||
                   (a->type == MON_YAML_SCALAR && !mon_text_equal(a->text, b->text))))
        return false;
    for (size_t i = 0; !count && !a->keys && i < a->count; i++)
        if (!is_same(a->values[i], b->values[i], NULL, 0))
            return false;
    for (size_t i = 0; a && a->keys && i < a->count; i++) {
        const char *key = a->keys[i]->text;
        bool in_step = b && b->keys && i < b->count && mon_text_equal(key, b->keys[i]->text);
        if ((!count || !mon_text_equal(key, keys[0])) &&
            !is_same(a->values[i], in_step ? b->values[i] : mon_yaml_get(b, key), NULL, 0))
            return false;
    }
    if (!count)
        return true;
    const mon_yaml *old = mon_yaml_get(a, keys[0]);
    const mon_yaml *new = mon_yaml_get(b, keys[0]);
    return entry_count(a) - (old != NULL) == entry_count(b) - (new != NULL) &&
           (count == 1 || is_same(old, new, keys + 1, count - 1));
}

typedef enum { STUCK, STEPPED, DONE } progress;

static progress take_step(const mon_yaml_edit *edit, const mon_yaml *original, mon_buffer *text)
{
    mon_arena scratch = {0};
    const mon_yaml *root = NULL;
    mon_error unreadable;
    progress made = STUCK;
    if (mon_yaml_parse_linked(&scratch, mon_buffer_bytes(text), "", &root, &unreadable) &&
        root->type == MON_YAML_MAPPING) {
        const mon_yaml *now = follow(root, edit->keys, edit->count);
        mon_draft draft = mon_draft_of(&scratch, mon_text_copy(&scratch, text->data));
        mon_entries top = mon_entries_of_root(&draft, root);
        if (edit->value ? now && means(edit, now, edit->value) : !now)
            made = is_same(original, root, edit->keys, edit->count) ? DONE : STUCK;
        else if (edit->value ? set_step(edit, &top, 0) : remove_step(edit, &top, 0))
            made = STEPPED;
        text->size = 0;
        mon_draft_finish(&draft, text);
    }
    mon_arena_free(&scratch);
    return made;
}

bool mon_yaml_apply(const mon_yaml_edit *edit, mon_bytes file, const char *path, mon_buffer *result,
                    mon_error *error)
{
    mon_arena scratch = {0};
    const mon_yaml *original = NULL;
    if (!mon_yaml_parse(&scratch, file, path, &original, error))
        return false;
    mon_buffer text = {0};
    mon_draft_decode(file, &text);
    progress made = STEPPED;
    for (int steps = 0; made == STEPPED && steps < MAX_STEPS; steps++)
        made = take_step(edit, original, &text);
    if (made == DONE)
        mon_draft_encode(text.data, file, result);
    else
        mon_error_set(error, MON_ERROR_CATALOG, path, (mon_mark){0},
                      "cannot change '%s' without changing something else",
                      mon_text_join(&scratch, edit->keys, edit->count, "."));
    mon_buffer_free(&text);
    mon_arena_free(&scratch);
    return made == DONE;
}

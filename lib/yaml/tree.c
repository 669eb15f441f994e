#include "yaml/tree.h"

#include <string.h>

#include <yaml.h>

#include "base/name_table.h"
#include "base/text.h"
#include "os/file.h"
#include "yaml/json_events.h"
#include "yaml/syntax.h"

// Few aliases of a long scalar cost as much to read as many of a short one.
#define MAX_TEXT_EXPANSION 4
// libyaml walks all open brackets for each token, so deep nodes cost several times what others do.
// No key of a catalog or a manifest lies this deep.
#define SHALLOW_DEPTH 12
#define MAX_DEEP_NODES 10000
// Two for each asset of the largest catalog. An anchor costs more than the node that it names.
#define MAX_ANCHORS 200000

// What a node would amount to if its aliases were written out.
typedef struct {
    size_t nodes;
    size_t text_size;
    int depth;
} extent;

typedef struct {
    const mon_yaml *node; // NULL until its end has been read
    extent extent;
} anchor;

typedef struct {
    mon_arena tree;
    mon_arena scratch;
    const char *path;
    mon_bytes bytes;
    mon_yaml_limits limits;
    bool typed; // by a person
    bool must_be_json;
    bool linked;
    mon_error *error;
    bool is_json;
    mon_mark json_fault; // if it is not
    mon_text_cursor cursor;
    size_t characters;  // before the cursor, in YAML
    size_t content_end; // the offset past the last scalar, alias or bracket
    yaml_parser_t parser;
    yaml_event_t event;
    mon_name_table anchors;
    extent total; // so far; its depth is the greatest within the node being read
    size_t deep_nodes;
    size_t merged_nodes; // each time that a merge copies them
    size_t anchor_count;
} builder;

// A mapping's entries as they are written, before repeats are refused and merges made.
typedef struct {
    const mon_yaml *key;
    const mon_yaml *value;
    bool is_merge;
} entry;

// The keys of one mapping. The arena holds all that is needed only while that mapping is read.
typedef struct {
    mon_arena arena;
    mon_name_table keys;
} key_set;

static bool read_node(builder *b, int depth, const mon_yaml **result);

static bool next_event(builder *b)
{
    yaml_event_delete(&b->event);
    if (b->is_json)
        return mon_json_next_event(&b->cursor, b->path, &b->event, b->error);
    return yaml_parser_parse(&b->parser, &b->event) ||
           mon_yaml_syntax_error(&b->parser, b->bytes, b->path, b->error) ||
           mon_json_prefer_fault(b->json_fault, b->path, b->error);
}

// libyaml counts characters from after the byte-order mark. Marks are asked for in their order, so
// the file is walked once.
static size_t offset_of(builder *b, yaml_mark_t mark)
{
    if (b->is_json)
        return mark.index;
    if (mark.index > b->characters) {
        mon_text_cursor_skip(&b->cursor, mark.index - b->characters);
        b->characters = mark.index;
    }
    return b->cursor.offset;
}

// The current event is a node's last. Without a bracket, a list or mapping ends with its last item,
// though libyaml puts the event at whatever comes next.
static size_t end_of_node(builder *b)
{
    if (b->event.type == YAML_SCALAR_EVENT || b->event.end_mark.index > b->event.start_mark.index)
        b->content_end = offset_of(b, b->event.end_mark);
    return b->content_end;
}

static bool fail(builder *b, mon_mark mark, const char *message, const char *hint)
{
    mon_error_set(b->error, MON_ERROR_SYNTAX, b->path, mark, "%s", message);
    return MON_HINT(b->error, "%s", hint);
}

#define EXPANDED ", with its aliases expanded"

static bool past_limit(builder *b, size_t limit, const char *unit)
{
    mon_error_set(b->error, MON_ERROR_LIMIT, b->path, mon_yaml_mark(b->event.start_mark),
                  "the YAML is past the limit of %zu %s", limit, unit);
    return MON_HINT(b->error, "look for aliases that repeat other aliases, or split the file");
}

static bool account(builder *b, int depth, extent more)
{
    b->total.nodes += more.nodes;
    b->total.text_size += more.text_size;
    b->total.depth = MON_MAX(b->total.depth, depth + more.depth);
    if (b->total.depth > MON_YAML_MAX_DEPTH)
        return past_limit(b, MON_YAML_MAX_DEPTH, "levels of nesting" EXPANDED);
    if (b->total.nodes > b->limits.nodes)
        return past_limit(b, b->limits.nodes, "nodes" EXPANDED);
    size_t max_text_size = MAX_TEXT_EXPANSION * b->limits.size;
    if (b->total.text_size > max_text_size)
        return past_limit(b, max_text_size >> 20, "MiB of text" EXPANDED);
    if (depth > SHALLOW_DEPTH && ++b->deep_nodes > MAX_DEEP_NODES)
        return past_limit(b, MAX_DEEP_NODES,
                          mon_text_format(&b->scratch, "nodes over %d levels deep", SHALLOW_DEPTH));
    if (b->anchor_count > MAX_ANCHORS)
        return past_limit(b, MAX_ANCHORS, "anchors");
    return true;
}

static bool at_plain_scalar(const builder *b)
{
    return b->event.type == YAML_SCALAR_EVENT && b->event.data.scalar.plain_implicit;
}

static bool read_scalar(builder *b, int depth, mon_yaml *node)
{
    size_t length = b->event.data.scalar.length;
    const char *text = mon_arena_copy(&b->tree, b->event.data.scalar.value, length);
    if (strlen(text) != length)
        return fail(b, node->mark, "text holds a NUL character", MON_HINT_BACKSLASH);
    if (b->typed && at_plain_scalar(b) &&
        !mon_yaml_check_typing(text, b->path, node->mark, b->error))
        return false;
    bool spells_null = !*text || mon_text_equal(text, "~") || mon_text_equal(text, "null") ||
                       mon_text_equal(text, "Null") || mon_text_equal(text, "NULL");
    node->type = spells_null && at_plain_scalar(b) ? MON_YAML_NULL : MON_YAML_SCALAR;
    node->text = text;
    return account(b, depth, (extent){.nodes = 1, .text_size = length});
}

static bool read_list(builder *b, int depth, mon_yaml *node)
{
    node->type = MON_YAML_LIST;
    while (next_event(b)) {
        if (b->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        node->values = mon_arena_grow(&b->tree, node->values, node->count, sizeof(mon_yaml *));
        if (!read_node(b, depth, &node->values[node->count++]))
            return false;
    }
    return false;
}

static bool read_entry(builder *b, int depth, entry *item)
{
    bool plain = at_plain_scalar(b);
    if (!read_node(b, depth, &item->key))
        return false;
    if (item->key->type == MON_YAML_LIST || item->key->type == MON_YAML_MAPPING)
        return fail(b, item->key->mark, "a key must be a word, not a list or a mapping",
                    MON_HINT_BRACES);
    item->is_merge = plain && mon_text_equal(item->key->text, "<<");
    return next_event(b) && read_node(b, depth, &item->value);
}

static bool is_digits(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

// YAML reads {fps: 10,5} as `fps: 10` and a key `5`. Nobody means that, so the number is put
// together again, for the reader of `fps` to refuse by name.
static bool rejoin_decimal_comma(builder *b, entry *before, const entry *item)
{
    const mon_yaml *whole = before->value;
    if (item->value->type != MON_YAML_NULL || !is_digits(item->key->text) ||
        !is_digits(whole->text + (*whole->text == '-')) ||
        item->key->mark.line != whole->mark.line ||
        item->key->mark.column != whole->mark.column + (int)strlen(whole->text) + 1)
        return false;
    mon_yaml *joined = mon_arena_copy(&b->tree, whole, sizeof *whole);
    joined->text = mon_text_format(&b->tree, "%s,%s", whole->text, item->key->text);
    joined->span.end = item->key->span.end;
    before->value = joined;
    return true;
}

static void append(builder *b, mon_yaml *node, const mon_yaml *key, const mon_yaml *value)
{
    node->keys = mon_arena_grow(&b->tree, node->keys, node->count, sizeof(mon_yaml *));
    node->values = mon_arena_grow(&b->tree, node->values, node->count, sizeof(mon_yaml *));
    node->keys[node->count] = key;
    node->values[node->count++] = value;
}

// A key that the mapping has, or that an earlier source gave it, wins.
static bool merge(builder *b, mon_yaml *node, key_set *taken, const entry *item)
{
    bool several = item->value->type == MON_YAML_LIST;
    for (size_t i = 0; i < (several ? item->value->count : 1); i++) {
        const mon_yaml *source = several ? item->value->values[i] : item->value;
        if (source->type != MON_YAML_MAPPING)
            return fail(b, item->key->mark, "'<<' takes a mapping or a list of mappings",
                        "write '<<: *name', where '&name' marks a mapping");
        b->merged_nodes += 2 * source->count;
        if (b->merged_nodes > b->limits.nodes)
            return past_limit(b, b->limits.nodes, "nodes, with its '<<' merges expanded");
        mon_name_table_reserve(&taken->arena, &taken->keys, source->count);
        for (size_t k = 0; k < source->count; k++) {
            const void **holder =
                mon_name_table_at(&taken->arena, &taken->keys, source->keys[k]->text);
            if (!*holder) {
                *holder = source->keys[k];
                append(b, node, source->keys[k], source->values[k]);
            }
        }
    }
    return true;
}

static bool claim_key(builder *b, key_set *taken, const entry *item)
{
    const void **holder = mon_name_table_at(&taken->arena, &taken->keys, item->key->text);
    const mon_yaml *first = *holder;
    *holder = item->key;
    if (!first)
        return true;
    mon_error_set(b->error, MON_ERROR_SYNTAX, b->path, item->key->mark,
                  "repeated key '%s', first given on line %d",
                  mon_text_printable(&b->scratch, first->text), first->mark.line);
    if (item->is_merge)
        return MON_HINT(b->error, "merge several mappings with '<<: [*one, *other]'");
    if (item->value->type == MON_YAML_MAPPING)
        return MON_HINT(b->error, "move what is under this one into the first, on line %d",
                        first->mark.line);
    return MON_HINT(b->error, "keep one of the two, or rename one");
}

static void link_entry(builder *b, mon_yaml_links *links, const entry *item)
{
    links->keys = mon_arena_grow(&b->tree, links->keys, links->count, sizeof(mon_yaml *));
    links->keys[links->count] = item->key;
    *MON_PUSH(&b->tree, links->values, links->count) = item->value;
    links->merge_key = item->is_merge ? item->key : links->merge_key;
}

static bool fill_mapping(builder *b, mon_yaml *node, key_set *taken, const entry *entries,
                         size_t count)
{
    mon_name_table_reserve(&taken->arena, &taken->keys, count);
    for (size_t i = 0; i < count; i++)
        if (!claim_key(b, taken, &entries[i]))
            return false;
    for (size_t i = 0; i < count; i++) {
        if (node->links)
            link_entry(b, node->links, &entries[i]);
        if (!entries[i].is_merge)
            append(b, node, entries[i].key, entries[i].value);
        else if (!merge(b, node, taken, &entries[i]))
            return false;
    }
    return true;
}

static bool read_entries(builder *b, int depth, mon_yaml *node, key_set *taken)
{
    entry *entries = NULL;
    size_t count = 0;
    while (next_event(b)) {
        if (b->event.type == YAML_MAPPING_END_EVENT)
            return fill_mapping(b, node, taken, entries, count);
        entry item = {0};
        if (!read_entry(b, depth, &item))
            return false;
        if (count == 0 || !rejoin_decimal_comma(b, &entries[count - 1], &item))
            *MON_PUSH(&taken->arena, entries, count) = item;
    }
    return false;
}

static bool read_mapping(builder *b, int depth, mon_yaml *node)
{
    node->type = MON_YAML_MAPPING;
    key_set taken = {0};
    bool ok = read_entries(b, depth, node, &taken);
    mon_arena_free(&taken.arena);
    return ok;
}

static const mon_yaml *link_alias(builder *b, const mon_yaml *target)
{
    mon_yaml *alias = mon_arena_copy(&b->tree, target, sizeof *target);
    alias->span.start = offset_of(b, b->event.start_mark);
    alias->span.end = end_of_node(b);
    alias->links = MON_NEW(&b->tree, mon_yaml_links, 1);
    alias->links->target = target;
    target->links->first_alias = target->links->first_alias ? target->links->first_alias : alias;
    return alias;
}

static bool read_alias(builder *b, int depth, const mon_yaml **result)
{
    const char *name = (const char *)b->event.data.alias.anchor;
    const anchor *target = mon_name_table_get(&b->anchors, name);
    mon_mark mark = mon_yaml_mark(b->event.start_mark);
    if (!target)
        return fail(b, mark, mon_text_format(&b->scratch, "the alias '*%s' has no anchor", name),
                    mon_text_format(&b->scratch, "put '&%s' on a value further up", name));
    if (!target->node)
        return fail(b, mark, mon_text_format(&b->scratch, "the alias '*%s' is cyclic", name),
                    "move the alias out of the value that it refers to");
    *result = target->node->links ? link_alias(b, target->node) : target->node;
    end_of_node(b);
    return account(b, depth, target->extent);
}

// The anchor that the current event declares, or NULL.
static anchor *open_anchor(builder *b, const mon_yaml *node)
{
    const yaml_event_t *event = &b->event;
    const yaml_char_t *name = event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        name = event->data.sequence_start.anchor;
    else if (event->type == YAML_MAPPING_START_EVENT)
        name = event->data.mapping_start.anchor;
    if (!name)
        return NULL;
    anchor *opened = MON_NEW(&b->scratch, anchor, 1);
    *mon_name_table_at(&b->scratch, &b->anchors, mon_text_copy(&b->scratch, (const char *)name)) =
        opened;
    b->anchor_count++;
    if (node->links)
        node->links->anchor = mon_text_copy(&b->tree, (const char *)name);
    return opened;
}

static bool read_content(builder *b, int depth, mon_yaml *node)
{
    if (b->event.type == YAML_SCALAR_EVENT)
        return read_scalar(b, depth, node);
    if (!account(b, depth, (extent){.nodes = 1, .depth = 1}))
        return false;
    return b->event.type == YAML_SEQUENCE_START_EVENT ? read_list(b, depth + 1, node)
                                                      : read_mapping(b, depth + 1, node);
}

// Reads the node that the current event starts, inside `depth` lists and mappings.
static bool read_node(builder *b, int depth, const mon_yaml **result)
{
    if (b->event.type == YAML_ALIAS_EVENT)
        return read_alias(b, depth, result);

    mon_yaml *node = MON_NEW(&b->tree, mon_yaml, 1);
    *node = (mon_yaml){.mark = mon_yaml_mark(b->event.start_mark), .text = ""};
    node->span.start = offset_of(b, b->event.start_mark);
    *result = node;
    node->links = b->linked ? MON_NEW(&b->tree, mon_yaml_links, 1) : NULL;
    anchor *named = open_anchor(b, node);
    extent before = b->total;
    b->total.depth = depth;
    if (!read_content(b, depth, node))
        return false;
    node->span.end = end_of_node(b);
    if (named)
        *named = (anchor){node,
                          {b->total.nodes - before.nodes, b->total.text_size - before.text_size,
                           b->total.depth - depth}};
    b->total.depth = MON_MAX(b->total.depth, before.depth);
    return true;
}

static bool read_stream(builder *b, const mon_yaml **root)
{
    static const mon_yaml empty = {.type = MON_YAML_NULL, .mark = {1, 1}, .text = ""};
    *root = &empty;
    while (next_event(b)) {
        if (b->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (b->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (*root != &empty)
            return fail(b, mon_yaml_mark(b->event.start_mark), "a second document starts here",
                        "remove the '---', so that the file is one document");
        if (!next_event(b) || !read_node(b, 0, root))
            return false;
    }
    return false;
}

// A file that is refused leaves nothing in `arena`.
static bool parse(builder *b, mon_arena *arena, const mon_yaml **root)
{
    mon_allocated(yaml_parser_initialize(&b->parser) ? &b->parser : NULL);
    yaml_parser_set_input_string(&b->parser, b->bytes.size ? b->bytes.data : "", b->bytes.size);
    b->is_json = mon_json_is_object(b->bytes, MON_YAML_MAX_DEPTH, &b->json_fault);
    b->cursor = mon_text_cursor_start(b->bytes);
    bool ok = false;
    if (b->is_json)
        ok = next_event(b) && read_node(b, 0, root);
    else if (b->must_be_json)
        ok = mon_json_fail(b->json_fault, b->path, b->error);
    else
        ok = mon_yaml_check_lines(b->bytes, b->path, b->error) && read_stream(b, root);
    yaml_event_delete(&b->event);
    yaml_parser_delete(&b->parser);
    if (ok)
        mon_arena_adopt(arena, &b->tree);
    else
        *root = NULL;
    mon_arena_free(&b->tree);
    mon_arena_free(&b->scratch);
    return ok;
}

static const mon_yaml_limits usual_limits = {MON_YAML_MAX_SIZE, MON_YAML_MAX_NODES};

static bool parse_typed(builder *b, mon_arena *arena, const mon_yaml **root)
{
    b->limits = usual_limits;
    b->typed = true;
    if (b->bytes.size > MON_YAML_MAX_SIZE)
        return MON_FAIL(b->error, MON_ERROR_LIMIT, b->path, "the YAML is past the limit of %zu MiB",
                        MON_YAML_MAX_SIZE >> 20);
    return parse(b, arena, root);
}

bool mon_yaml_parse(mon_arena *arena, mon_bytes bytes, const char *path, const mon_yaml **root,
                    mon_error *error)
{
    return parse_typed(&(builder){.path = path, .bytes = bytes, .error = error}, arena, root);
}

bool mon_yaml_parse_linked(mon_arena *arena, mon_bytes bytes, const char *path,
                           const mon_yaml **root, mon_error *error)
{
    builder b = {.path = path, .bytes = bytes, .linked = true, .error = error};
    return parse_typed(&b, arena, root);
}

bool mon_yaml_load(mon_arena *arena, const char *path, const mon_yaml **root, mon_error *error)
{
    return mon_yaml_load_large(arena, path, usual_limits, root, error);
}

bool mon_yaml_load_large(mon_arena *arena, const char *path, mon_yaml_limits needed,
                         const mon_yaml **root, mon_error *error)
{
    builder b = {.path = path,
                 .limits = {MON_MAX(needed.size, usual_limits.size),
                            MON_MAX(needed.nodes, usual_limits.nodes)},
                 .error = error};
    mon_buffer contents = {0};
    bool loaded = mon_file_read(path, b.limits.size, &contents, error);
    b.bytes = mon_buffer_bytes(&contents);
    loaded = loaded && parse(&b, arena, root);
    mon_buffer_free(&contents);
    return loaded;
}

bool mon_yaml_parse_json(mon_arena *arena, mon_bytes bytes, const char *path, size_t max_nodes,
                         const mon_yaml **root, mon_error *error)
{
    builder b = {.path = path,
                 .bytes = bytes,
                 .limits = {bytes.size, max_nodes},
                 .must_be_json = true,
                 .error = error};
    return parse(&b, arena, root);
}

const mon_yaml *mon_yaml_get(const mon_yaml *node, const char *key)
{
    if (!node || node->type != MON_YAML_MAPPING)
        return NULL;
    for (size_t i = 0; i < node->count; i++)
        if (mon_text_equal(node->keys[i]->text, key))
            return node->values[i];
    return NULL;
}

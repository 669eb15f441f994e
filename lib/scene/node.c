#include "scene/node.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MAX_DEPTH 64
#define MAX_VALUES 1000000

static void spell_path(const mon_node *node, char *path, size_t size)
{
    if (!node->parent)
        return;
    spell_path(node->parent, path, size);
    size_t used = strlen(path);
    if (node->key)
        (void)snprintf(path + used, size - used, "%s%s", used ? "." : "", node->key);
    else
        (void)snprintf(path + used, size - used, "[%zu]", node->index);
}

bool mon_node_fail(const mon_node *node, const char *format, ...)
{
    mon_scene_error error = {0}; // apart, as an argument may be the message so far
    va_list args;
    va_start(args, format);
    (void)vsnprintf(error.message, sizeof error.message, format, args);
    va_end(args);
    spell_path(node, error.path, sizeof error.path);
    *node->error = error;
    return false;
}

static bool fail_at(const mon_node *top, const char *text, const char *at, const char *message)
{
    mon_node_fail(top, "%s", message);
    top->error->line = top->error->column = 1;
    for (; text < at; text++) {
        top->error->line += *text == '\n';
        top->error->column = *text == '\n' ? 1 : top->error->column + ((*text & 0xC0) != 0x80);
    }
    return false;
}

// Before cJSON spends memory and stack on it.
static bool check_limits(const mon_node *top, const char *text, size_t size)
{
    if (size > MON_SCENE_MAX_TEXT)
        return mon_node_fail(top, "the scene is past the limit of 16 MiB");
    if (memchr(text, '\0', size))
        return mon_node_fail(top, "the text has NUL bytes, as UTF-16 does; save it as UTF-8");
    int depth = 0;
    size_t values = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        quoted ^= text[i] == '"';
        if (quoted) {
            i += text[i] == '\\';
            continue;
        }
        depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
        values += text[i] == ',' || text[i] == '[' || text[i] == '{';
        if (depth > MAX_DEPTH)
            return fail_at(top, text, text + i, "this is nested past the limit of 64 levels");
    }
    return values <= MAX_VALUES ||
           mon_node_fail(top, "the scene is past the limit of 1 million values");
}

static const char *explain_syntax(const char *text, const char *at, const char *end)
{
    // cJSON stops at the offending character, or just after it.
    const char *near = at > text ? at - 1 : at;
    size_t span = (size_t)(end - near < 2 ? end - near : 2);
    if (memchr(near, '/', span) || memchr(near, '#', span))
        return "this is not JSON, which has no comments";
    if (memchr(near, '\'', span))
        return "this is not JSON, whose strings take double quotes";
    if (memchr(near, '\\', span))
        return "this is not JSON; write a path with '/'";
    return "this is not JSON; look for a comma too many or too few, a decimal comma, or a missing "
           "quote or bracket";
}

bool mon_node_parse(mon_node *top, const char *text, size_t size)
{
    if (!check_limits(top, text, size))
        return false;
    const char *at = text;
    const char *end = text + size;
    top->json = cJSON_ParseWithLengthOpts(text, size, &at, false);
    while (top->json && at < end && strchr(" \t\r\n", *at))
        at++;
    if (top->json && at == end)
        return true;
    return fail_at(top, text, at,
                   top->json ? "there is more text after the end" : explain_syntax(text, at, end));
}

static mon_node child(const mon_node *parent, const char *key, size_t index, cJSON *json)
{
    return (mon_node){json, parent, key, index, parent->scene, parent->error};
}

mon_node mon_node_get(const mon_node *parent, const char *key)
{
    cJSON *json =
        cJSON_IsObject(parent->json) ? cJSON_GetObjectItemCaseSensitive(parent->json, key) : NULL;
    return child(parent, key, 0, cJSON_IsNull(json) ? NULL : json);
}

mon_node mon_node_first(const mon_node *list)
{
    return child(list, NULL, 0, cJSON_IsArray(list->json) ? list->json->child : NULL);
}

void mon_node_next(mon_node *item)
{
    item->json = item->json->next;
    item->index++;
}

bool mon_node_check_list(const mon_node *node)
{
    return !node->json || cJSON_IsArray(node->json) ||
           mon_node_fail(node, "this must be a list, in [ ]");
}

bool mon_node_require(const mon_node *parent, const char *key)
{
    mon_node node = mon_node_get(parent, key);
    return node.json || mon_node_fail(&node, "this is required");
}

mon_node mon_node_add(const mon_node *parent, const char *key, size_t index, cJSON *json)
{
    if (json && (key ? cJSON_AddItemToObject(parent->json, key, json)
                     : cJSON_AddItemToArray(parent->json, json)))
        return child(parent, key, index, json);
    cJSON_Delete(json);
    mon_node_fail(parent, MON_NO_MEMORY);
    return child(parent, key, index, NULL);
}

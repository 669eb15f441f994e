#include "scene/node.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "scene/utf8.h"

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
    mon_utf8_trim(error.message);
    mon_utf8_trim(error.path);
    *node->error = error;
    return false;
}

bool mon_node_past_limit(const mon_node *node, long limit, const char *unit)
{
    mon_node_fail(node, "this is past the limit of %ld %s", limit, unit);
    node->error->past_limit = true;
    return false;
}

bool mon_node_pass_on(const mon_node *node, const mon_scene_error *cause)
{
    mon_node_fail(node, "%s", cause->message);
    node->error->past_limit = cause->past_limit;
    return false;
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

mon_node mon_node_item(const mon_node *list, size_t index)
{
    return child(list, NULL, index, NULL);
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
    mon_node added = child(parent, key, index, json);
    const char *text = cJSON_GetStringValue(json);
    if (text && text[mon_utf8_span(text, strlen(text))])
        mon_node_fail(&added, "this is not UTF-8");
    else if (key ? cJSON_AddItemToObject(parent->json, key, json)
                 : cJSON_AddItemToArray(parent->json, json))
        return added;
    else
        mon_node_fail(parent, MON_NO_MEMORY);
    cJSON_Delete(json);
    return child(parent, key, index, NULL);
}

#include "base/json.h"

#include <math.h>

#include "base/memory.h"
#include "base/text.h"

static cJSON *add(cJSON *parent, const char *key, cJSON *item)
{
    bool added =
        key ? cJSON_AddItemToObject(parent, key, item) : cJSON_AddItemToArray(parent, item);
    return mon_allocated(added ? item : NULL);
}

cJSON *mon_json_new(void)
{
    return mon_allocated(cJSON_CreateObject());
}

cJSON *mon_json_add_object(cJSON *parent, const char *key)
{
    return add(parent, key, cJSON_CreateObject());
}

cJSON *mon_json_add_array(cJSON *parent, const char *key)
{
    return add(parent, key, cJSON_CreateArray());
}

cJSON *mon_json_add_text(cJSON *parent, const char *key, const char *text)
{
    mon_arena scratch = {0};
    if (text && !mon_text_is_ascii(text))
        text = mon_text_valid_utf8(&scratch, text);
    cJSON *item = text ? cJSON_CreateString(text) : cJSON_CreateNull();
    mon_arena_free(&scratch);
    return add(parent, key, item);
}

void mon_json_add_number(cJSON *parent, const char *key, double number)
{
    // Adding zero turns -0 into 0.
    add(parent, key,
        isnan(number) ? cJSON_CreateNull() : cJSON_CreateNumber(round(number * 1e6) / 1e6 + 0.0));
}

void mon_json_add_bool(cJSON *parent, const char *key, bool value)
{
    add(parent, key, cJSON_CreateBool(value));
}

const char *mon_json_text(const cJSON *item, const char *key)
{
    const char *text =
        cJSON_GetStringValue(key ? cJSON_GetObjectItemCaseSensitive(item, key) : item);
    return text ? text : "";
}

// cJSON escapes only what JSON demands. But a document also passes through terminals, YAML readers
// and CI logs, whose runners obey "##[". All that is escaped here can stand only in a string.
static void append_escaped(mon_buffer *text, const char *json)
{
    const char *copied = json;
    for (const char *at = json; *at;) {
        uint32_t code = (unsigned char)*at;
        size_t length = code < 0x80 ? 1 : mon_text_decode(at, &code);
        if (code >= 0x7F ? mon_is_unprintable(code) : code == '#' && at[1] == '#') {
            mon_buffer_append(text, copied, (size_t)(at - copied));
            mon_buffer_printf(text, "\\u%04x", (unsigned)code);
            copied = at + length;
        }
        at += MON_MAX(length, 1);
    }
    mon_buffer_puts(text, copied);
}

const cJSON *mon_json_get(const cJSON *item, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(item, key);
}

double mon_json_number(const cJSON *item, const char *key)
{
    const cJSON *number = key ? mon_json_get(item, key) : item;
    return number && cJSON_IsNumber(number) ? number->valuedouble : 0;
}

void mon_json_finish(cJSON *document, mon_buffer *text)
{
    char *printed = mon_allocated(cJSON_Print(document));
    append_escaped(text, printed);
    mon_buffer_puts(text, "\n");
    cJSON_free(printed);
    cJSON_Delete(document);
}

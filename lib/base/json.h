// The few things that cJSON leaves to its caller: valid UTF-8, short numbers, failed allocations.
#ifndef MON_BASE_JSON_H
#define MON_BASE_JSON_H

#include <cJSON.h>

#include "base/buffer.h"

// Release with cJSON_Delete(), or with mon_json_finish().
cJSON *mon_json_new(void);

// Each adds a member to an object or, with a NULL `key`, an element to an array.
cJSON *mon_json_add_object(cJSON *parent, const char *key);
cJSON *mon_json_add_array(cJSON *parent, const char *key);
// A NULL `text` gives null.
cJSON *mon_json_add_text(cJSON *parent, const char *key, const char *text);
// Rounded to 6 decimals. NAN gives null.
void mon_json_add_number(cJSON *parent, const char *key, double number);
void mon_json_add_bool(cJSON *parent, const char *key, bool value);

// The string under `key` of `item`, or `item` itself if `key` is NULL; "" if that is no string.
const char *mon_json_text(const cJSON *item, const char *key);

// The member `key` of `item`, or NULL.
const cJSON *mon_json_get(const cJSON *item, const char *key);
// The number under `key` of `item`, or `item` itself if `key` is NULL; 0 if that is no number.
double mon_json_number(const cJSON *item, const char *key);

// Appends the document and a line end to `text`, and deletes it.
void mon_json_finish(cJSON *document, mon_buffer *text);

#endif

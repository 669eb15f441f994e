// JSON's text, to and from its nodes. Both ways have the same limits, so what is saved can be
// loaded.
#ifndef MON_SCENE_JSON_TEXT_H
#define MON_SCENE_JSON_TEXT_H

#include "scene/node.h"

// Checks the encoding, the limits and the syntax. The caller deletes `top->json`.
bool mon_json_text_parse(mon_node *top, const char *text, size_t size);

// To free with cJSON_free(); or NULL, with the error filled.
char *mon_json_text_print(const mon_node *top);

#endif

// A rule's page of the manual. Its figures come from the table of rules, so they cannot go stale.
#ifndef MON_VALIDATE_FORMATS_EXPLANATION_H
#define MON_VALIDATE_FORMATS_EXPLANATION_H

#include "base/buffer.h"
#include "base/json.h"
#include "validate/rule.h"

void mon_explain_as_text(mon_buffer *text, const mon_rule *rule);
void mon_explain_as_json(cJSON *document, const mon_rule *rule);

#endif

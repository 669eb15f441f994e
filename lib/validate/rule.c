#include "validate/rule.h"

#define RULE(ID, name) &mon_rule_##name,
const mon_rule *const mon_rules[MON_RULE_COUNT] = {MON_RULES(RULE)};

#define SCHEMA(ID, name) &mon_rule_##name.schema,
const mon_rule_schema *const mon_rule_schemas[MON_RULE_COUNT] = {MON_RULES(SCHEMA)};

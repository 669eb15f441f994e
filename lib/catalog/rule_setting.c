#include "catalog/rule_setting.h"

const char *const mon_severity_names[MON_SEVERITY_COUNT] = {"off", "note", "warning", "error"};

size_t mon_rule_limit_count(const mon_rule_schema *schema)
{
    size_t count = 0;
    while (count < MON_RULE_MAX_LIMITS && schema->limits[count].key)
        count++;
    return count;
}

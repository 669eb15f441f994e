#include "catalog/rule_setting.h"

const char *const mon_severity_names[MON_SEVERITY_COUNT] = {"off", "note", "warning", "error"};

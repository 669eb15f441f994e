// Findings as JUnit XML: a case for each finding, and a passing case for each asset that has none.
#ifndef MON_VALIDATE_FORMATS_JUNIT_H
#define MON_VALIDATE_FORMATS_JUNIT_H

#include "base/buffer.h"
#include "validate/formats/outcome.h"

#define MON_JUNIT_OPENING                                                                          \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"monster-assets\""

void mon_format_junit(mon_buffer *text, const mon_outcome *outcome);

#endif

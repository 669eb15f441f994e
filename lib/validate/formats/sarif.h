// Findings as SARIF 2.1.0, with the optional parts that GitHub's code scanning requires.
#ifndef MON_VALIDATE_FORMATS_SARIF_H
#define MON_VALIDATE_FORMATS_SARIF_H

#include "base/buffer.h"
#include "validate/formats/outcome.h"

#define MON_SARIF_OPENING "{\n\t\"version\":\t\"2.1.0\",\n\t\"$schema\":"

void mon_format_sarif(mon_buffer *text, const mon_outcome *outcome);

#endif

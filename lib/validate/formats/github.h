// Findings as the workflow commands that GitHub Actions turns into annotations.
#ifndef MON_VALIDATE_FORMATS_GITHUB_H
#define MON_VALIDATE_FORMATS_GITHUB_H

#include "base/buffer.h"
#include "validate/formats/outcome.h"

void mon_format_github(mon_buffer *text, const mon_outcome *outcome);

// Respells whatever the runner would obey in plain `log` text, such as a file called "::error::".
void mon_github_defuse(mon_buffer *log);

#endif

// Findings as a compiler prints its own, so that editors and CI logs link them to their files.
#ifndef MON_VALIDATE_FORMATS_TEXT_H
#define MON_VALIDATE_FORMATS_TEXT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "validate/findings.h"

// "file:line:column: severity: ", with as much of the place as is known.
void mon_format_place(mon_buffer *text, const char *file, mon_mark mark, mon_severity severity,
                      bool color);
// An indented line that says what to do.
void mon_format_hint(mon_buffer *text, const char *hint, bool color);

// "at most 2.5 px"
const char *mon_format_limit(mon_arena *arena, const mon_measure *measure);
// "brute_attack, direction w, frame 3: ... (clearance: 0 px; limit: at least 1 px)"
const char *mon_format_statement(mon_arena *arena, const mon_finding *finding);

// The hint and then, on lines of their own, the fix and its command. Each line is printable.
const char *mon_format_remedy(mon_arena *arena, const mon_finding *finding);

void mon_format_finding(mon_buffer *text, const mon_finding *finding, bool color);

// A line for each rule that was skipped, with the reason.
void mon_format_skips(mon_buffer *text, const mon_findings *findings);
// A line for each of the first `most` accepted findings, and one that counts the rest.
void mon_format_accepted(mon_buffer *text, const mon_findings *findings, size_t most);

#endif

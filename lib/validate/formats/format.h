// The table of formats. It drives --format and --report, so a new one is a file and a row.
#ifndef MON_VALIDATE_FORMATS_FORMAT_H
#define MON_VALIDATE_FORMATS_FORMAT_H

#include "base/buffer.h"
#include "validate/formats/outcome.h"

// SARIF stands before JSON, so that ".sarif.json" is tried before ".json".
typedef enum {
    MON_FORMAT_TEXT,
    MON_FORMAT_GITHUB,
    MON_FORMAT_SARIF,
    MON_FORMAT_JUNIT,
    MON_FORMAT_JSON,
    MON_FORMAT_COUNT,
    MON_FORMAT_FIRST_DOCUMENT = MON_FORMAT_SARIF, // those before it are lines of a log
} mon_format_id;

typedef void mon_format_writer(mon_buffer *text, const mon_outcome *outcome);

mon_format_writer mon_format_junit, mon_format_sarif;
#define MON_JUNIT_OPENING                                                                          \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"monster-assets\""
#define MON_SARIF_OPENING "{\n\t\"version\":\t\"2.1.0\",\n\t\"$schema\":"

typedef struct {
    const char *name;
    mon_format_writer *write; // NULL for text, which each command puts together itself
    const char *extensions[2];
    const char *opening; // how each of its documents starts
} mon_format;

extern const mon_format mon_formats[MON_FORMAT_COUNT];

// The format that the extension of `path` stands for, or NULL.
const mon_format *mon_format_of_path(const char *path);
// Whether `text` starts as a document in one of the formats does.
bool mon_format_recognises(const char *text);

#endif

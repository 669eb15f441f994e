// Tells the tool's own files from other people's, by what they hold.
#ifndef MON_PROJECT_GATE_OWN_FILES_H
#define MON_PROJECT_GATE_OWN_FILES_H

#include <stdbool.h>

// Whether the file is empty, or has the banner or an export's signature anywhere in it. White space
// does not count, so a file stays the tool's own through a formatter, or when saved as UTF-16.
bool mon_is_own_file(const char *path);
// Whether mon_is_own_file() holds, and the file also contains `text`.
bool mon_own_file_contains(const char *path, const char *text);

// Whether the file is empty, or starts as one of the formats of findings does.
bool mon_is_own_report(const char *path);

// Whether `report` wrote the file into its folder, under this name.
bool mon_is_own_report_part(const char *path);

// Whether the file is as a manifest would record it: a PNG by its pixels, and text by its bytes
// with LF line ends.
bool mon_output_has_hash(const char *path, const char *hash);

// Whether the file is a PNG with the very bytes that the tool would give its pixels.
bool mon_is_own_png(const char *path);

#endif

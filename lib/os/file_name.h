// Names as Windows and macOS compare them. A project made there has never had to agree with its
// files on letter case, nor on whether an accent is part of its letter or follows it.
#ifndef MON_OS_FILE_NAME_H
#define MON_OS_FILE_NAME_H

#include <stdbool.h>

#include "base/memory.h"

// A name or a path in lower case with its accents composed, which may be `name` itself. Of one that
// is not UTF-8, only the ASCII letters change. No result depends on the locale.
const char *mon_file_name_fold(mon_arena *arena, const char *name);

// Whether two names or paths fold to the same.
bool mon_file_names_alike(const char *a, const char *b);

// Whether two paths may be one file: absolute, relative, through a link, or in another case.
bool mon_paths_alike(mon_arena *arena, const char *a, const char *b);

// Whether it is one that Explorer, Finder or their archivers leave behind, such as Thumbs.db.
bool mon_file_name_is_litter(const char *name);

#endif

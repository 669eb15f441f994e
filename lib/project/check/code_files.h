// The C, C++ and Objective-C files under a path.
#ifndef MON_PROJECT_CHECK_CODE_FILES_H
#define MON_PROJECT_CHECK_CODE_FILES_H

#include <stdbool.h>

#include "os/file.h"

typedef void mon_folder_visitor(void *context, const char *folder);

// A folder is searched depth first in order of name, without what is hidden. Links are followed,
// except to a folder above or one already seen. Any other `root` is taken as code, whatever its
// name. `visit`, unless NULL, is called with each folder before it is listed.
bool mon_code_files(mon_arena *arena, const char *root, mon_folder_visitor *visit, void *context,
                    mon_listing *paths, mon_error *error);

bool mon_has_code_extension(const char *path);

#endif

// Shared libraries that ship with the program and are loaded only when needed. They are found
// from the executable, so a build tree works and an installation can be moved.
#ifndef MON_OS_MODULE_H
#define MON_OS_MODULE_H

#include "base/error.h"

// Finds `symbol` in the module `file_name`, which lies beside the executable or in
// ../lib/monster-assets, and stays loaded. Gives NULL, with MON_ERROR_MISSING if there is no such
// file, and with MON_ERROR_READ if it cannot be used. Any thread may call it.
const void *mon_module_symbol(const char *file_name, const char *symbol, mon_error *error);

#endif

// A file with no name in the temporary folder, for data that would take too much memory. The system
// deletes it when it is closed, however the program ends. One thread uses it at a time.
#ifndef MON_OS_SCRATCH_FILE_H
#define MON_OS_SCRATCH_FILE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// Zeroed, it is empty. The file is made by the first write.
typedef struct {
    enum { MON_SCRATCH_UNUSED, MON_SCRATCH_OPEN, MON_SCRATCH_REFUSED } state;
    int handle;
    int64_t size;
} mon_scratch_file;

// Adds `bytes` at `size`. False if there is no temporary folder, or no room in it.
bool mon_scratch_file_append(mon_scratch_file *file, mon_bytes bytes);
// Losing what was appended ends the program, as running out of memory does.
void mon_scratch_file_read(const mon_scratch_file *file, int64_t offset, void *into, size_t size);
void mon_scratch_file_close(mon_scratch_file *file);

#endif

// Sets up and inspects files in the test's folder without the code under test.
#ifndef MON_TESTS_SCRATCH_H
#define MON_TESTS_SCRATCH_H

void scratch_write(const char *path, const char *text);
// The text of a short file. It lasts until the next call.
const char *scratch_read(const char *path);
void scratch_folder(const char *path);
void scratch_link(const char *path, const char *target);
// Counts hidden entries too.
int scratch_entry_count(const char *folder);
// Makes writes past `size` bytes fail as on a full disk, or lifts the limit if `size` is negative.
void scratch_limit_file_size(long size);

#endif

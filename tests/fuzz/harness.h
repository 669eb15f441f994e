// What every fuzz target needs: libFuzzer's entry points, a way to fail, and a folder for files.
#ifndef MON_TESTS_FUZZ_HARNESS_H
#define MON_TESTS_FUZZ_HARNESS_H

#include "base/buffer.h"
#include "base/error.h"

// Each target defines these two.
void fuzz_prepare(void);
void fuzz_one(mon_bytes input);

// Unlike assert(), it may have side effects.
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

// A failure must say why.
void fuzz_check_error(const mon_error *error);

// A path in a folder that is removed at exit. It lasts until then, so make each one once.
const char *fuzz_path(const char *name);
void fuzz_write(const char *path, mon_bytes bytes);

// Adds a seed that cannot be committed, as it holds hashes or this machine's byte order. It goes to
// the folder that MONSTER_ASSETS_FUZZ_SEEDS names, if that is set.
void fuzz_add_seed(const char *name, mon_bytes bytes);

#endif

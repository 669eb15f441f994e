// Why a job could not be done. A function that can fail returns false and fills the caller's
// mon_error. The text is held in place, so an error outlives every arena and needs no freeing.
#ifndef MON_BASE_ERROR_H
#define MON_BASE_ERROR_H

#include <stdbool.h>

// To MinGW's GCC, plain `printf` means Microsoft's, which lacks %zu.
#if defined(__GNUC__) && !defined(__clang__)
#define MON_PRINTF(format_at, args_at) __attribute__((format(gnu_printf, format_at, args_at)))
#elif defined(__GNUC__)
#define MON_PRINTF(format_at, args_at) __attribute__((format(printf, format_at, args_at)))
#else
#define MON_PRINTF(format_at, args_at)
#endif

typedef enum {
    MON_ERROR_USAGE,   // the command line
    MON_ERROR_CATALOG, // a key or value of the catalog
    MON_ERROR_SYNTAX,  // a file is not well-formed YAML or JSON
    MON_ERROR_MISSING, // an input does not exist
    MON_ERROR_READ,    // an input exists but cannot be read
    MON_ERROR_IMAGE,   // an image is damaged
    MON_ERROR_SOURCE,  // source art does not fit the catalog
    MON_ERROR_LIMIT,   // an input is past one of the documented limits
    MON_ERROR_WRITE,   // an output cannot be written
    MON_ERROR_BLENDER, // Blender is missing, failed, or cannot use a model
    MON_ERROR_SCENE,   // a key or value of a scene file
    MON_ERROR_INTERRUPTED,
} mon_error_kind;

// A position in a text file, from 1. Zeroes mean the file as a whole.
typedef struct {
    int line;
    int column;
} mon_mark;

typedef struct {
    mon_error_kind kind;
    char file[4096]; // empty when no file is to blame
    mon_mark mark;
    char message[2048]; // the cause: lower case, no full stop, without `file`
    char hint[1024];    // what to do about it; may be empty
} mon_error;

// These fill all of `error`. `file` may be NULL. Text that is too long is cut between characters.
void mon_error_set(mon_error *error, mon_error_kind kind, const char *file, mon_mark mark,
                   const char *format, ...) MON_PRINTF(5, 6);
void mon_error_set_hint(mon_error *error, const char *format, ...) MON_PRINTF(2, 3);

// For `return MON_FAIL(...)`. They are macros so that static analysis sees the false.
#define MON_FAIL_AT(error, kind, file, mark, ...)                                                  \
    (mon_error_set(error, kind, file, mark, __VA_ARGS__), false)
#define MON_FAIL(error, kind, file, ...) MON_FAIL_AT(error, kind, file, (mon_mark){0}, __VA_ARGS__)
#define MON_HINT(error, ...) (mon_error_set_hint(error, __VA_ARGS__), false)

// The kind's name in JSON output, such as "catalog".
const char *mon_error_kind_name(mon_error_kind kind);

#endif

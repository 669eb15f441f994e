#include "os/path.h"

#include <string.h>

#include "base/text.h"
#include "os/request.h"

// As many links as Linux follows in one path.
enum { MAX_LINKS = 40 };

// A normalised path being put together in memory that is known to be large enough.
typedef struct {
    char *text;
    size_t length;
    size_t fixed; // the length of the leading "/" or run of "..", which ".." cannot remove
} builder;

static void push_part(builder *path, const char *part, size_t length)
{
    if (path->length > 0 && path->text[path->length - 1] != '/')
        path->text[path->length++] = '/';
    memcpy(path->text + path->length, part, length);
    path->length += length;
}

static void go_up(builder *path)
{
    if (path->length > path->fixed) {
        do
            path->length--;
        while (path->length > path->fixed && path->text[path->length] != '/');
    } else if (path->length == 0 || path->text[0] != '/') {
        push_part(path, "..", 2);
        path->fixed = path->length;
    }
}

static void follow(builder *path, const char *steps)
{
    while (*steps) {
        size_t length = strcspn(steps, "/");
        if (length == 2 && steps[0] == '.' && steps[1] == '.')
            go_up(path);
        else if (length > 1 || (length == 1 && steps[0] != '.'))
            push_part(path, steps, length);
        steps += length + (steps[length] == '/');
    }
}

bool mon_path_is_absolute(const char *path)
{
    return path[0] == '/';
}

char *mon_path_join(mon_arena *arena, const char *folder, const char *path)
{
    if (mon_path_is_absolute(path))
        folder = "/";
    builder joined = {.text = MON_NEW(arena, char, strlen(folder) + strlen(path) + sizeof "/")};
    if (mon_path_is_absolute(folder)) {
        push_part(&joined, "/", 1);
        joined.fixed = 1;
    }
    follow(&joined, folder);
    follow(&joined, path);
    if (joined.length == 0)
        push_part(&joined, ".", 1);
    joined.text[joined.length] = '\0';
    return joined.text;
}

char *mon_path_folder(mon_arena *arena, const char *path)
{
    return mon_path_join(arena, path, "..");
}

const char *mon_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *mon_path_absolute(mon_arena *arena, const char *path)
{
    char current[4096];
    size_t size = sizeof current;
    // If the current folder is gone, a relative path stays so, and opening it reports the fault.
    bool from_current = !mon_path_is_absolute(path) && uv_cwd(current, &size) == 0;
    return mon_path_join(arena, from_current ? current : ".", path);
}

// The length of the whole parts that two normalised paths start with.
static size_t shared_length(const char *a, const char *b)
{
    size_t shared = 0;
    for (size_t i = 0;; i++) {
        if ((a[i] == '/' || a[i] == '\0') && (b[i] == '/' || b[i] == '\0'))
            shared = i;
        if (a[i] != b[i] || a[i] == '\0')
            return shared;
    }
}

char *mon_path_relative(mon_arena *arena, const char *folder, const char *path)
{
    const char *from = mon_path_absolute(arena, folder);
    const char *to = mon_path_absolute(arena, path);
    size_t shared = shared_length(from, to);
    const char *up = ".";
    for (const char *c = from + shared; *c; c++) {
        if (c[0] == '/' && c[1] != '\0')
            up = mon_path_folder(arena, up);
    }
    return mon_path_join(arena, up, to + shared + (to[shared] == '/'));
}

// NULL unless all of `path` exists.
static char *real_path(mon_arena *arena, const char *path)
{
    uv_fs_t request;
    bool found = uv_fs_realpath(NULL, &request, path, NULL) == 0;
    char *real = found ? mon_text_copy(arena, request.ptr) : NULL;
    uv_fs_req_cleanup(&request);
    return real;
}

// `path` is not normalised first, because "link/.." is the folder above the link's target.
static char *resolve_existing_part(mon_arena *arena, const char *path)
{
    char *start = mon_text_copy(arena, path);
    const char *rest = "";
    while (*start) {
        const char *real = real_path(arena, start);
        if (real)
            return mon_path_join(arena, real, rest + strspn(rest, "/"));
        char *slash = strrchr(start, '/');
        size_t length = slash ? (size_t)(slash - start) : 0;
        start[length] = '\0';
        rest = path + length;
    }
    return mon_path_absolute(arena, path);
}

char *mon_path_resolve(mon_arena *arena, const char *path)
{
    char *resolved = resolve_existing_part(arena, path);
    char *relative = mon_path_relative(arena, ".", resolved);
    bool outside = mon_text_equal(relative, "..") || strncmp(relative, "../", 3) == 0;
    return outside ? resolved : relative;
}

char *mon_path_link_target(mon_arena *arena, const char *path)
{
    uv_fs_t request;
    bool is_link = uv_fs_readlink(NULL, &request, path, NULL) == 0;
    char *target = is_link ? mon_text_copy(arena, request.ptr) : NULL;
    uv_fs_req_cleanup(&request);
    return target;
}

char *mon_path_follow(mon_arena *arena, const char *path)
{
    char *real = mon_path_resolve(arena, path);
    for (int links = 0; links < MAX_LINKS; links++) {
        const char *target = mon_path_link_target(arena, real);
        if (!target)
            break;
        if (!mon_path_is_absolute(target))
            target = mon_text_format(arena, "%s/%s", mon_path_folder(arena, real), target);
        real = mon_path_resolve(arena, target);
    }
    return real;
}

#include "os/path.h"

#include <string.h>

#include "base/text.h"
#include "os/request.h"
#include "os/system.h"

// As many links as Linux follows in one path.
enum { MAX_LINKS = 40 };

// A normalised path being put together in memory that is known to be large enough.
typedef struct {
    char *text;
    size_t length;
    size_t fixed; // the length of the root or the leading run of "..", which ".." cannot remove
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
    } else if (path->length == 0 || path->text[path->length - 1] != '/') {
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

const char *mon_path_from_system(mon_arena *arena, const char *path)
{
    return mon_system_path_in(arena, path);
}

size_t mon_path_root_length(const char *path)
{
    return mon_system_root_length(path);
}

bool mon_path_is_absolute(const char *path)
{
    return mon_path_root_length(path) > 0;
}

bool mon_path_leads_out(const char *way)
{
    return mon_text_equal(way, "..") || strncmp(way, "../", 3) == 0 || mon_path_is_absolute(way);
}

char *mon_path_join(mon_arena *arena, const char *folder, const char *path)
{
    folder = mon_path_from_system(arena, folder);
    path = mon_path_from_system(arena, path);
    size_t own_root = mon_path_root_length(path);
    size_t folder_root = mon_path_root_length(folder);
    builder joined = {.text = MON_NEW(arena, char, strlen(folder) + strlen(path) + sizeof "//")};
    // A path that starts with "/" alone stays on the folder's drive.
    if (own_root > 1 || (own_root && !folder_root))
        push_part(&joined, path, own_root);
    else
        push_part(&joined, folder, folder_root);
    push_part(&joined, "", 0); // a share's root may lack its '/'
    joined.fixed = joined.length;
    if (!own_root)
        follow(&joined, folder + folder_root);
    path += own_root;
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
    size_t root = mon_path_root_length(path);
    bool from_current =
        (!root || (root == 1 && mon_system.has_drives)) && uv_cwd(current, &size) == 0;
    return mon_path_join(arena, from_current ? current : ".", path);
}

// Skips the first `a_length` and `b_length` bytes, and a '/' after them, if they are one
// name.
static bool skip_shared(const char **a, size_t a_length, const char **b, size_t b_length)
{
    if (!mon_system_same_name(*a, a_length, *b, b_length))
        return false;
    *a += a_length + ((*a)[a_length] == '/');
    *b += b_length + ((*b)[b_length] == '/');
    return true;
}

char *mon_path_relative(mon_arena *arena, const char *folder, const char *path)
{
    const char *from = mon_path_absolute(arena, folder);
    char *whole = mon_path_absolute(arena, path);
    const char *to = whole;
    if (!skip_shared(&from, mon_path_root_length(from), &to, mon_path_root_length(to)))
        return whole;
    while (*from && skip_shared(&from, strcspn(from, "/"), &to, strcspn(to, "/")))
        continue;
    const char *up = *from ? ".." : ".";
    for (const char *slash = strchr(from, '/'); slash; slash = strchr(slash + 1, '/'))
        up = mon_path_folder(arena, up);
    return mon_path_join(arena, up, to);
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
    for (size_t root = mon_path_root_length(path); strlen(start) > root;) {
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
    char *resolved = resolve_existing_part(arena, mon_path_from_system(arena, path));
    char *relative = mon_path_relative(arena, ".", resolved);
    return mon_path_leads_out(relative) ? resolved : relative;
}

char *mon_path_link_target(mon_arena *arena, const char *path)
{
    uv_fs_t request;
    bool is_link = uv_fs_readlink(NULL, &request, path, NULL) == 0;
    char *target = is_link ? mon_text_copy(arena, mon_path_from_system(arena, request.ptr)) : NULL;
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

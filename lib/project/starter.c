#include "project/starter.h"

#include <string.h>

#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "project/gate/gate.h"

// The catalog comes first.
static const mon_named_bytes starter[] = {
#include "starter.inc"
};

static const mon_named_bytes schema[] = {
#include "schema.inc"
};

typedef struct {
    mon_arena *arena;
    const char *folder;
    mon_gate *gate;
    mon_listing *written;
} new_project;

static mon_target new_file(const new_project *project, const char *name)
{
    return (mon_target){.role = MON_ROLE_STARTER,
                        .path = mon_path_join(project->arena, project->folder, name)};
}

static bool add_file(const new_project *project, mon_named_bytes file, mon_error *error)
{
    mon_target target = new_file(project, file.path);
    *MON_PUSH(project->arena, project->written->names, project->written->count) = target.path;
    return mon_gate_write(project->gate, target, file.bytes, error);
}

// The first line is how editors find a YAML file's schema.
static bool add_catalog(const new_project *project, mon_bytes yaml, mon_error *error)
{
    const char *text = mon_text_format(project->arena, "# yaml-language-server: $schema=%s\n%.*s",
                                       schema->path, (int)yaml.size, (const char *)yaml.data);
    return add_file(project, (mon_named_bytes){MON_CATALOG_NAME, {text, strlen(text)}}, error);
}

static bool write_project(mon_arena *arena, const char *folder, mon_bytes catalog,
                          const mon_named_bytes *art, size_t art_count, mon_listing *written,
                          mon_error *error)
{
    *written = (mon_listing){0};
    new_project project = {arena, folder, mon_gate_new(NULL, NULL, MON_GATE_WRITE), written};
    // A new catalog.yaml would not overwrite this one, but every command would find it first.
    bool ok =
        mon_gate_check(project.gate, new_file(&project, "catalog/" MON_CATALOG_NAME), error) &&
        add_catalog(&project, catalog, error);
    // Someone who deletes the catalog to try `init --from` again still has the schema.
    if (ok && mon_file_type_of(new_file(&project, schema->path).path) == MON_FILE_NONE)
        ok = add_file(&project, *schema, error);
    for (size_t i = 0; ok && i < art_count; i++)
        ok = add_file(&project, art[i], error);
    ok = ok && mon_gate_commit(project.gate, error);
    mon_gate_free(project.gate);
    return ok;
}

bool mon_new_catalog(mon_arena *arena, const char *folder, const char *yaml, mon_listing *written,
                     mon_error *error)
{
    return write_project(arena, folder, (mon_bytes){yaml, strlen(yaml)}, NULL, 0, written, error);
}

bool mon_new_starter(mon_arena *arena, const char *folder, mon_listing *written, mon_error *error)
{
    return write_project(arena, folder, starter->bytes, starter + 1, MON_COUNT_OF(starter) - 1,
                         written, error);
}

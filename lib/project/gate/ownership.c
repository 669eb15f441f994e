#include "project/gate/ownership.h"

#include <string.h>

#include "base/text.h"
#include "os/file_name.h"
#include "os/path.h"
#include "project/gate/neighbours.h"
#include "project/gate/own_files.h"
#include "validate/accepted/file.h"

#define HINT_ART "give the clip a `source` of its own"
#define HINT_EXPORT                                                                                \
    "give the export a `path` of its own; its images take the same name, with .png, and only "     \
    "exports with the same settings can share them"

// How to tell the user that a target is refused.
static const struct {
    const char *cause;
    mon_error_kind kind;
    const char *hint;
} refusals[MON_ROLE_COUNT] = {
    [MON_ROLE_CATALOG] = {"saving the fixed catalog", MON_ERROR_CATALOG,
                          "keep the catalog in a file that has no other use"},
    [MON_ROLE_ART] = {"the rendered art", MON_ERROR_CATALOG, HINT_ART},
    [MON_ROLE_LOCK] = {"saving render.lock", MON_ERROR_CATALOG, "move the file away"},
    [MON_ROLE_ACCEPTED] = {"`accept`", MON_ERROR_WRITE, "give that file another name"},
    [MON_ROLE_SHEET] = {"`output.sheets`", MON_ERROR_CATALOG,
                        "keep the sheets in a folder of their own, by setting `output.sheets`"},
    [MON_ROLE_HEADER] = {"`output.header`", MON_ERROR_CATALOG, "give `output.header` another path"},
    [MON_ROLE_FRAMES_HEADER] = {"`output.frames_header`", MON_ERROR_CATALOG,
                                "give `output.frames_header` another path"},
    [MON_ROLE_MANIFEST] = {"`output.manifest`", MON_ERROR_CATALOG,
                           "give `output.manifest` another path"},
    [MON_ROLE_EXPORT] = {"this export", MON_ERROR_CATALOG, HINT_EXPORT},
    [MON_ROLE_EXPORT_IMAGE] = {"this export", MON_ERROR_CATALOG, HINT_EXPORT},
    [MON_ROLE_RIG] = {"the .blend file of a rig script", MON_ERROR_CATALOG,
                      "copy it out of generated/, and point the catalog at the copy"},
    [MON_ROLE_REQUESTED] = {"this", MON_ERROR_USAGE, "give -o another name"},
    [MON_ROLE_REPORT] = {"--report", MON_ERROR_USAGE,
                         "give the report a name of its own, such as art.sarif"},
    [MON_ROLE_REPORT_PART] = {"the report", MON_ERROR_USAGE,
                              "give the report a folder of its own, as in `-o report/`"},
};

static bool is_export(mon_role role)
{
    return role == MON_ROLE_EXPORT || role == MON_ROLE_EXPORT_IMAGE;
}

static bool refuse(const mon_ownership *ownership, mon_target target, const char *occupant,
                   mon_error *error)
{
    mon_arena *arena = ownership->arena;
    const char *real = mon_path_follow(arena, target.path);
    if (mon_path_link_target(arena, target.path))
        occupant = mon_text_format(arena, "%s, through the link %s", occupant, target.path);
    const char *cause = refusals[target.role].cause;
    mon_error_kind kind = refusals[target.role].kind;
    if (is_export(target.role))
        mon_error_set(error, kind, ownership->catalog->path,
                      ((const mon_export *)target.owner)->mark,
                      "%s would overwrite %s, which is %s", cause, real, occupant);
    else
        mon_error_set(error, kind, real, (mon_mark){0}, "%s would overwrite %s", cause, occupant);
    return MON_HINT(error, "%s", refusals[target.role].hint);
}

mon_ownership mon_ownership_of(mon_arena *arena, const mon_catalog *catalog,
                               mon_source_store *store)
{
    return (mon_ownership){
        .arena = arena, .catalog = catalog, .store = store, .job_inputs.arena = arena};
}

const mon_claim *mon_ownership_claim(mon_ownership *ownership, const char *path)
{
    if (!ownership->claims.arena) {
        ownership->claims.arena = ownership->arena;
        if (ownership->catalog)
            mon_claims_add_catalog(&ownership->claims, ownership->catalog, ownership->store);
    }
    const mon_claim *claim = mon_claims_find(&ownership->claims, path);
    return claim ? claim : mon_claims_find(&ownership->job_inputs, path);
}

mon_last_manifest *mon_ownership_last_manifest(mon_ownership *ownership)
{
    if (!ownership->last.path)
        ownership->last = mon_last_manifest_load(ownership->arena, ownership->catalog);
    return &ownership->last;
}

size_t mon_ownership_count_neighbours(mon_ownership *ownership)
{
    if (ownership->knows_neighbours)
        return ownership->neighbour_count;
    ownership->knows_neighbours = true;
    mon_arena *arena = ownership->arena;
    mon_neighbours found = mon_neighbours_find(arena, ownership->catalog);
    for (size_t i = 0; i < found.count; i++)
        *MON_PUSH(arena, ownership->neighbours, ownership->neighbour_count) =
            mon_ownership_of(arena, &found.catalogs[i], ownership->store);
    return ownership->neighbour_count;
}

bool mon_ownership_check_use(mon_ownership *ownership, mon_target target, mon_error *error)
{
    const mon_claim *claim = mon_ownership_claim(ownership, target.path);
    if (claim)
        return (claim->role == target.role && claim->owner == target.owner) ||
               refuse(ownership, target, claim->what, error);
    if (is_export(target.role))
        mon_claims_add(&ownership->claims, (mon_claim){target.role, target.path, target.owner,
                                                       "another export's file"});
    return target.role < MON_ROLE_REQUESTED || !ownership->catalog ||
           !mon_is_exported(ownership->arena, ownership->catalog, target.path) ||
           refuse(ownership, target, "an export", error);
}

static bool is_listed(mon_ownership *ownership, const char *path)
{
    return mon_last_manifest_lists(mon_ownership_last_manifest(ownership), path);
}

// A libGDX atlas names no other image of a page.
static const char *colour_page_of(mon_arena *arena, const char *name)
{
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        const char *ending = mon_text_format(arena, ".%s.png", mon_pass_names[pass]);
        if (mon_text_ends_nocase(name, ending))
            return mon_text_format(arena, "%.*s.png", (int)(strlen(name) - strlen(ending)), name);
    }
    return name;
}

// Without a manifest, an image is still known by a description beside it that names it.
static bool is_described(mon_arena *arena, mon_target image)
{
    const char *stem = mon_path_name(((const mon_export *)image.owner)->stem);
    const char *folder = mon_path_folder(arena, image.path);
    const char *quoted = mon_text_format(arena, "\"%s\"", mon_path_name(image.path));
    const char *in_libgdx =
        mon_text_format(arena, "%s size:", colour_page_of(arena, mon_path_name(image.path)));
    mon_listing beside;
    mon_error unlisted;
    mon_folder_list(arena, folder, &beside, &unlisted);
    for (size_t i = 0; i < beside.count; i++)
        if (mon_text_starts_nocase(beside.names[i], stem) &&
            (mon_own_file_contains(mon_path_join(arena, folder, beside.names[i]), quoted) ||
             mon_own_file_contains(mon_path_join(arena, folder, beside.names[i]), in_libgdx)))
            return !mon_path_link_target(arena, image.path);
    return false;
}

// A backup copy of a catalog names the same manifest, but did not write it.
static bool has_written(mon_ownership *other, const char *path)
{
    const char *named = mon_ownership_last_manifest(other)->catalog;
    bool is_own = named ? mon_paths_alike(other->arena, named, other->catalog->path)
                        : mon_catalog_has_default_name(other->catalog);
    return is_own && is_listed(other, path);
}

// The file, as another catalog's input or as a sheet that it has written. Otherwise NULL.
static const char *neighbours_use(mon_ownership *ownership, const char *path)
{
    for (size_t i = 0; i < mon_ownership_count_neighbours(ownership); i++) {
        mon_ownership *other = &ownership->neighbours[i];
        const mon_claim *claim = mon_ownership_claim(other, path);
        if (claim && (claim->role < MON_ROLE_SHEET || has_written(other, path)))
            return mon_text_format(ownership->arena, "%s, of the catalog %s", claim->what,
                                   other->catalog->path);
    }
    return NULL;
}

// `pack` writes sheets and no manifest, so a sheet has more ways to be known: by lying in the
// default folder, which is the tool's own, by the cache, and by its encoding.
static bool is_unlisted_sheet(const mon_ownership *ownership, mon_target sheet)
{
    const char *path = sheet.path;
    mon_arena *arena = ownership->arena;
    const char *real = mon_path_follow(arena, path);
    const char *folder =
        mon_path_relative(arena, ownership->catalog->output.root, mon_path_folder(arena, real));
    return mon_file_names_alike(mon_path_name(real), mon_path_name(path)) &&
           (mon_text_equal(folder, MON_DEFAULT_SHEETS) || sheet.is_known_own ||
            mon_is_own_png(path));
}

static bool check_is_own(mon_ownership *ownership, mon_target target, mon_error *error)
{
    const char *path = target.path;
    if (target.role == MON_ROLE_SHEET) {
        if (is_listed(ownership, path))
            return true;
        const char *use = neighbours_use(ownership, path);
        if (use)
            return refuse(ownership, target, use, error);
        if (is_unlisted_sheet(ownership, target))
            return true;
    }
    return mon_is_own_file(path) || is_listed(ownership, path) ||
           (target.role == MON_ROLE_EXPORT_IMAGE && is_described(ownership->arena, target)) ||
           refuse(ownership, target, "a file that monster-assets did not make", error) ||
           MON_HINT(error, "delete the file if nobody needs it, or %s", refusals[target.role].hint);
}

static bool check_manifest_is_ours(mon_ownership *ownership, mon_target target, mon_error *error)
{
    mon_arena *arena = ownership->arena;
    const char *owner =
        mon_manifest_other_owner(arena, ownership->catalog, mon_ownership_last_manifest(ownership));
    return !owner ||
           MON_FAIL(error, MON_ERROR_CATALOG, target.path,
                    "this manifest belongs to another catalog, %s", owner) ||
           MON_HINT(error,
                    "set `output.manifest` in %s to a path of its own, and `output.header` if they "
                    "share that too; or use another --out; or delete the manifest, if the other "
                    "catalog is no longer used",
                    ownership->catalog->path);
}

static bool check_accepted_is_ours(mon_ownership *ownership, mon_target target, mon_error *error)
{
    mon_accepted_file file;
    return mon_accepted_load(ownership->arena, target.path, &file, error) &&
           (!file.foreign ||
            refuse(ownership, target, "a file that monster-assets did not make", error));
}

bool mon_ownership_check_contents(mon_ownership *ownership, mon_target target, mon_error *error)
{
    mon_file_type type = mon_file_type_of(target.path);
    if (target.role == MON_ROLE_STARTER && type != MON_FILE_NONE)
        return MON_FAIL(error, MON_ERROR_WRITE, target.path,
                        "this exists already, and `init` overwrites nothing") ||
               MON_HINT(error, "%s",
                        mon_text_equal(mon_path_name(target.path), MON_CATALOG_NAME)
                            ? "to run `init` again, delete this catalog first; to keep it, name "
                              "another folder for the project"
                            : "name another folder for the project, or move this away");
    // Staging refuses a folder or a device.
    if (type != MON_FILE_REGULAR)
        return true;
    switch (target.role) {
    case MON_ROLE_MANIFEST:
        return check_is_own(ownership, target, error) &&
               check_manifest_is_ours(ownership, target, error);
    case MON_ROLE_SHEET:
    case MON_ROLE_HEADER:
    case MON_ROLE_FRAMES_HEADER:
    case MON_ROLE_EXPORT:
    case MON_ROLE_EXPORT_IMAGE:
        return check_is_own(ownership, target, error);
    case MON_ROLE_ACCEPTED:
        return check_accepted_is_ours(ownership, target, error);
    case MON_ROLE_REPORT:
        return mon_is_own_report(target.path) ||
               refuse(ownership, target, "a file that is not a report", error);
    case MON_ROLE_REPORT_PART:
        return mon_is_own_report_part(target.path) ||
               refuse(ownership, target, "a file that `report` did not make", error);
    default:
        return true;
    }
}

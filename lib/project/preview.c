#include "project/preview.h"

#include "base/file.h"
#include "base/file_name.h"
#include "base/path.h"
#include "base/staging.h"
#include "base/text.h"
#include "pack/path_lookup.h"
#include "pack/source_search.h"
#include "review/pictures.h"

static bool check_extension(const char *path, mon_error *error)
{
    return mon_text_ends_nocase(path, ".png") || mon_text_ends_nocase(path, ".apng") ||
           MON_FAIL(error, MON_ERROR_USAGE, path, "a picture's name must end in .png or .apng") ||
           MON_HINT(error, "pictures are PNG files, the animated ones too");
}

static bool check_differs(mon_arena *arena, const char *target, const char *path, const char *role,
                          const mon_asset *asset, mon_error *error)
{
    return !mon_file_names_alike(target, mon_path_resolve(arena, path)) ||
           MON_FAIL(error, MON_ERROR_USAGE, target, "the picture would overwrite the %s of %s",
                    role, asset->id) ||
           MON_HINT(error, "give -o another name");
}

// Every file that matches the source path counts, even if the clip is too unfinished to pack.
static bool check_not_source(mon_arena *arena, const mon_project *project, const mon_asset *asset,
                             const char *target, mon_error *error)
{
    mon_path_template source = mon_path_template_of(arena, &project->catalog, asset);
    mon_matches matches;
    bool safe = mon_source_search(arena, project->folders, &source, &matches, error);
    for (size_t i = 0; safe && i < matches.count; i++)
        safe = check_differs(arena, target, matches.items[i].path, "source art", asset, error);
    return safe;
}

static bool exists_in_any_case(const char *path)
{
    mon_arena scratch = {0};
    mon_error left_to_the_write;
    mon_path_lookup_plain(&scratch, ".", mon_path_resolve(&scratch, path), &path,
                          &left_to_the_write);
    bool exists = mon_file_type_of(path) != MON_FILE_NONE;
    mon_arena_free(&scratch);
    return exists;
}

static bool check_target(const mon_project *project, const char *path, mon_error *error)
{
    bool exists = exists_in_any_case(path);
    bool safe = true;
    for (size_t i = 0; safe && i < project->catalog.asset_count; i++) {
        const mon_asset *asset = &project->catalog.assets[i];
        mon_arena scratch = {0};
        const char *target = mon_path_resolve(&scratch, path);
        safe = check_differs(&scratch, target, asset->sheet_path, "sheet", asset, error) &&
               (!exists || check_not_source(&scratch, project, asset, target, error));
        mon_arena_free(&scratch);
    }
    return safe;
}

static bool pack(const void *project, const mon_asset *asset, mon_image *sheet, mon_error *error)
{
    return mon_project_pack(project, asset, sheet, error);
}

static bool draw(const mon_project *project, const mon_preview_options *options, mon_buffer *png,
                 mon_error *error)
{
    mon_style style = mon_style_of(&project->catalog, options->zoom);
    mon_sheet_loader loader = {pack, project};
    if (!options->asset)
        return options->animate ? mon_picture_banner(&style, loader, png, error)
                                : mon_picture_line_up(&style, loader, png, error);
    return options->animate ? mon_picture_rose(&style, options->asset, loader, png, error)
                            : mon_picture_contact_sheet(&style, options->asset, loader, png, error);
}

bool mon_preview(const mon_project *project, const mon_preview_options *options, mon_error *error)
{
    mon_buffer png = {0};
    mon_staging *staging = mon_staging_new();
    bool written = check_extension(options->path, error) &&
                   check_target(project, options->path, error) &&
                   draw(project, options, &png, error) &&
                   mon_staging_write(staging, options->path, mon_buffer_bytes(&png), error) &&
                   mon_staging_commit(staging, error);
    mon_staging_free(staging);
    mon_buffer_free(&png);
    return written;
}

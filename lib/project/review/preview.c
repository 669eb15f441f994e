#include "project/review/preview.h"

#include "base/text.h"
#include "project/settle.h"
#include "review/preview/pictures.h"

static bool check_extension(const char *path, mon_error *error)
{
    return mon_text_ends_nocase(path, ".png") || mon_text_ends_nocase(path, ".apng") ||
           MON_FAIL(error, MON_ERROR_USAGE, path, "a picture's name must end in .png or .apng") ||
           MON_HINT(error, "pictures are PNG files, the animated ones too");
}

static bool pack(const void *project, const mon_asset *asset, mon_sheet *sheet, mon_error *error)
{
    return mon_project_pack(project, asset, sheet, error);
}

static bool draw(const mon_project *project, const mon_preview_options *options, mon_buffer *png,
                 mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    const mon_asset *asset = options->asset;
    int zoom = options->zoom;
    mon_sheet_loader loader = {pack, project, project->progress};
    if (!asset)
        return options->animate ? mon_picture_animated_line_up(catalog, zoom, loader, png, error)
                                : mon_picture_line_up(catalog, zoom, loader, png, error);
    return options->animate ? mon_picture_compass(asset, zoom, loader, png, error)
                            : mon_picture_contact_sheet(asset, zoom, loader, png, error);
}

bool mon_preview(mon_project *project, const mon_preview_options *options, mon_error *error)
{
    mon_gate *gate = mon_project_gate(project);
    mon_buffer png = {0};
    bool written = check_extension(options->path, error) &&
                   mon_gate_check(gate, mon_requested(options->path), error) &&
                   mon_settle_from_art(project,
                                       options->asset ? (mon_selection){options->asset, 1}
                                                      : mon_selection_all(&project->catalog),
                                       error) &&
                   draw(project, options, &png, error) &&
                   mon_gate_save(gate, mon_requested(options->path), mon_buffer_bytes(&png), error);
    mon_buffer_free(&png);
    return written;
}

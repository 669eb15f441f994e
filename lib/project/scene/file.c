#include "project/scene/file.h"

#include <string.h>

#include "base/text.h"
#include "catalog/selection.h"
#include "compositor/font.h"
#include "image/decode.h"
#include "image/png/png.h"
#include "monster_assets/kit.h"
#include "os/path.h"
#include "project/settle.h"
#include "render/plan.h"
#include "source/find/path_lookup.h"

static const char *folder_of(const mon_scene_file *file, mon_arena *arena)
{
    return mon_path_folder(arena, mon_path_resolve(arena, file->path));
}

static bool open_catalog(mon_scene_file *file, mon_project_options options, mon_error *error)
{
    mon_arena scratch = {0};
    bool opened = mon_project_open_if_any(options, folder_of(file, &scratch), file->project, error);
    mon_arena_free(&scratch);
    if (opened && file->project->catalog.path)
        mon_settle_what_art_allows(file->project);
    return opened;
}

static mon_sheet_desc describe(const mon_asset *asset)
{
    static const int layouts[] = {[MON_LAYOUT_COLUMN] = MON_SHEET_COLUMN,
                                  [MON_LAYOUT_ROW] = MON_SHEET_ROW,
                                  [MON_LAYOUT_GRID] = MON_SHEET_GRID,
                                  [MON_LAYOUT_WRAP] = MON_SHEET_WRAP};
    mon_sheet_desc desc = {
        .id = asset->id,
        .file = mon_path_name(asset->sheet_path),
        .layout = layouts[asset->layout],
        .frame_width = asset->geometry.cell.width,
        .frame_height = asset->geometry.cell.height,
        .pivot_x = asset->geometry.pivot.x,
        .pivot_y = asset->geometry.pivot.y,
        .directions = asset->geometry.directions.count,
        .frames = asset->timeline.frames,
        .loop = asset->timeline.loop,
        .fps = asset->timeline.fps,
    };
    for (int slot = 0; slot < desc.directions; slot++)
        desc.compass[slot] = (uint8_t)asset->geometry.directions.order[slot];
    return desc;
}

static mon_sheet_extras extras_of(const mon_rose *top, const mon_asset *asset)
{
    mon_sheet_extras extras = {.size = sizeof extras,
                               .directions = top->count,
                               .durations_ms = asset->timeline.durations_ms,
                               .columns = mon_sheet_columns(mon_asset_shape(asset))};
    for (int i = 0; i < top->count; i++) {
        extras.compass[i] = (uint8_t)top->order[i];
        extras.slots[i] =
            (uint8_t)mon_rose_nearest_slot(&asset->geometry.directions, top->order[i]);
    }
    return extras;
}

static bool add_sheets(const mon_scene_file *file, mon_error *error)
{
    const mon_catalog *catalog = &file->project->catalog;
    int count = (int)catalog->asset_count;
    if (!count)
        return true;
    mon_sheet_desc *sheets = MON_NEW(&file->project->arena, mon_sheet_desc, catalog->asset_count);
    mon_sheet_extras *extras =
        MON_NEW(&file->project->arena, mon_sheet_extras, catalog->asset_count);
    for (int i = 0; i < count; i++) {
        sheets[i] = describe(&catalog->assets[i]);
        extras[i] = extras_of(&catalog->directions, &catalog->assets[i]);
    }
    return (mon_sheets_add(file->compositor, sheets, count) == 0 &&
            mon_sheets_add_extras(file->compositor, 0, extras, count) == MON_OK) ||
           MON_FAIL(error, MON_ERROR_LIMIT, catalog->path,
                    "the catalog's sheets are too large to use in a scene");
}

bool mon_scene_file_find(const mon_scene_file *file, const char *name, const char **path,
                         mon_error *error)
{
    mon_arena *arena = &file->project->arena;
    char *slashed = mon_text_copy(arena, name);
    for (char *at = strchr(slashed, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    const char *folder = folder_of(file, arena);
    return mon_path_lookup_plain(arena, folder, mon_path_join(arena, folder, slashed), path, error);
}

void mon_scene_file_blame(mon_scene_file *file, const mon_error *cause, mon_scene_error *fault)
{
    file->cause = *cause;
    *fault->message = '\0';
}

void mon_scene_file_note(mon_scene_file *file, const char *place, const char *text)
{
    mon_arena *arena = &file->project->arena;
    *MON_PUSH(arena, file->notes.items, file->notes.count) =
        (mon_note){mon_text_copy(arena, place), mon_text_copy(arena, text)};
}

static void take_note(void *user, const mon_scene_error *note)
{
    mon_scene_file_note(user, note->path, note->message);
}

static const char *load_text(void *user, const char *name, size_t *size, mon_scene_error *fault)
{
    mon_scene_file *file = user;
    const char *path = NULL;
    mon_error cause;
    mon_buffer_free(&file->effects);
    if (!mon_scene_file_find(file, name, &path, &cause) ||
        !mon_file_read(path, MON_SCENE_MAX_EFFECTS_TEXT, &file->effects, &cause)) {
        mon_scene_file_blame(file, &cause, fault);
        return NULL;
    }
    mon_gate_protect(mon_project_gate(file->project), path, "an effects file of the scene");
    *size = file->effects.size;
    return file->effects.data ? file->effects.data : "";
}

// Only a PNG gives its size without a decoder.
static bool check_image(void *user, const char *name, int *width, int *height,
                        mon_scene_error *fault)
{
    mon_scene_file *file = user;
    const char *path = NULL;
    mon_buffer bytes = {0};
    mon_error cause;
    bool found =
        mon_scene_file_find(file, name, &path, &cause) && mon_image_file_read(path, &bytes, &cause);
    mon_size size;
    if (!found) {
        mon_scene_file_blame(file, &cause, fault);
    } else if (mon_png_size(mon_buffer_bytes(&bytes), &size)) {
        *width = size.width;
        *height = size.height;
    }
    mon_buffer_free(&bytes);
    return found;
}

static mon_texture *load_image(void *user, mon_compositor *compositor, const char *name,
                               mon_scene_error *fault)
{
    mon_scene_file *file = user;
    const char *path = NULL;
    mon_image image;
    mon_error cause;
    if (!mon_scene_file_find(file, name, &path, &cause) || !mon_image_load(path, &image, &cause)) {
        mon_scene_file_blame(file, &cause, fault);
        return NULL;
    }
    mon_gate_protect(mon_project_gate(file->project), path, "an image of the scene");
    mon_texture *texture = mon_texture_new(compositor, image.pixels, image.width, image.height, 0);
    mon_image_free(&image);
    return texture;
}

static bool load_pass(mon_scene_file *file, const mon_asset *asset, int pass,
                      mon_scene_error *fault)
{
    mon_sheet sheet = {0};
    mon_error cause;
    bool packed = mon_project_pack_pass(file->project, asset, pass, &sheet, &cause);
    if (!packed) {
        mon_plan_advise(&file->project->catalog, &cause);
        mon_scene_file_blame(file, &cause, fault);
    }
    mon_image image = packed ? mon_sheet_image(&sheet) : (mon_image){0};
    mon_sheet_free(&sheet);
    bool loaded =
        packed && mon_sheet_load_pass(file->compositor, (int)asset->index, pass, image.pixels,
                                      image.width, image.height, 0) == MON_OK;
    mon_image_free(&image);
    return loaded;
}

static bool load_sheet(void *user, mon_compositor *compositor, int index, mon_scene_error *fault)
{
    (void)compositor;
    mon_scene_file *file = user;
    const mon_asset *asset = &file->project->catalog.assets[index];
    for (int pass = MON_PASS_COLOR; pass <= MON_PASS_MASK; pass++) {
        bool is_drawn = pass == MON_PASS_NORMAL ? file->wants_normals : pass != MON_PASS_EMISSIVE;
        if (is_drawn && mon_asset_has_pass(asset, pass) && !load_pass(file, asset, pass, fault))
            return false;
    }
    return true;
}

static bool hint_at_asset(const mon_scene_file *file, const char *id, mon_error *error)
{
    if (!file->project->catalog.path)
        return MON_HINT(error, "no catalog.yaml was found; name the catalog with --catalog FILE");
    const mon_asset *asset = NULL;
    mon_error unknown = {0};
    mon_select_id(&file->project->catalog, id, &asset, &unknown);
    return MON_HINT(error, "%s", unknown.hint);
}

bool mon_scene_file_fail(const mon_scene_file *file, const mon_scene_error *fault, mon_error *error)
{
    const mon_error *cause = &file->cause;
    const char *colon = *fault->path ? ": " : "";
    if (*cause->message)
        return MON_FAIL(error, cause->kind, file->path, "%s%s%s%s%s%s", fault->path, colon,
                        fault->message, cause->file, *cause->file ? ": " : "", cause->message) ||
               MON_HINT(error, "%s", cause->hint);
    mon_error_kind kind = fault->line ? MON_ERROR_SYNTAX : MON_ERROR_SCENE;
    mon_error_set(error, fault->past_limit ? MON_ERROR_LIMIT : kind, file->path,
                  (mon_mark){fault->line, fault->column}, "%s%s%s", fault->path, colon,
                  fault->message);
    return *fault->unknown_asset && hint_at_asset(file, fault->unknown_asset, error);
}

static bool load(mon_scene_file *file, const mon_buffer *text, mon_error *error)
{
    mon_gate_protect(mon_project_gate(file->project), file->path, "the scene");
    mon_scene_host host = {.load_image = load_image,
                           .load_sheet = load_sheet,
                           .user = file,
                           .check_image = check_image,
                           .load_text = load_text,
                           .note = take_note};
    mon_scene_error fault;
    file->scene =
        mon_scene_load(file->compositor, &host, text->data ? text->data : "", text->size, &fault);
    return file->scene || mon_scene_file_fail(file, &fault, error);
}

bool mon_scene_file_open(mon_scene_file *file, const char *path, mon_project *project,
                         mon_project_options options, bool wants_normals, mon_error *error)
{
    *file = (mon_scene_file){.path = path,
                             .compositor = mon_allocated(mon_compositor_new(NULL)),
                             .project = project,
                             .wants_normals = wants_normals};
    mon_buffer text = {0};
    bool opened = mon_file_read(path, MON_SCENE_MAX_TEXT, &text, error) &&
                  open_catalog(file, options, error) && add_sheets(file, error) &&
                  load(file, &text, error);
    mon_buffer_free(&text);
    return opened;
}

void mon_scene_file_close(mon_scene_file *file)
{
    mon_scene_free(file->scene);
    mon_compositor_free(file->compositor);
    mon_buffer_free(&file->effects);
}

int mon_scene_file_index_of(const mon_scene_file *file, const mon_draw *draw)
{
    mon_layer *layer = mon_layer_find(file->compositor, draw->layer->name);
    return mon_kit_handle_of(draw) >= 0 ? -1 : (int)(draw->element - mon_element_at(layer, 0));
}

const char *mon_scene_file_unwritable_text(const mon_scene_file *file)
{
    mon_layer *layer = NULL;
    for (size_t i = 0; (layer = mon_layer_at(file->compositor, i)); i++) {
        const mon_element *element = NULL;
        for (size_t n = 0; (element = mon_element_at(layer, n)); n++) {
            const char *text = element->type == MON_ELEMENT_TEXT ? element->as.text.text : "";
            for (const char *at = text; *at; at++)
                if (!mon_font_has(*at) && *at != '\n')
                    return text;
        }
    }
    return NULL;
}

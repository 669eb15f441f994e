// The file's header and its frames.
#include "image/aseprite/aseprite.h"
#include "image/aseprite/chunks.h"
#include "image/format.h"

enum { FILE_MAGIC = 0xA5E0, FRAME_MAGIC = 0xF1FA, HEADER_SIZE = 128, FRAME_HEADER_SIZE = 16 };
enum { HAS_LAYER_OPACITY = 1, ISOLATES_GROUPS = 2 };

static bool fail(const mon_ase_parser *parser, const char *cause)
{
    mon_error_set(parser->error, MON_ERROR_IMAGE, parser->file->path, (mon_mark){0},
                  "the Aseprite file is %s", cause);
    return MON_HINT(parser->error, MON_ASE_SAVE_AGAIN);
}

static bool check_signature(mon_bytes bytes, const char *path, mon_error *error)
{
    if (!mon_image_check_present(bytes, path, error))
        return false;
    mon_cursor in = {bytes.data, bytes.size, false};
    mon_cursor_take(&in, 4);
    if (mon_cursor_u16(&in) == FILE_MAGIC || in.overran)
        return true;
    const mon_image_format *format = mon_image_format_of_contents(bytes);
    if (format || mon_bytes_start_with(bytes, "\x89PNG")) {
        mon_error_set(error, MON_ERROR_IMAGE, path, (mon_mark){0},
                      "the file is in the %s format, not Aseprite's",
                      format ? format->name : "PNG");
        return MON_HINT(error, "give the file the extension of its format");
    }
    mon_error_set(error, MON_ERROR_IMAGE, path, (mon_mark){0}, "the file is not an Aseprite file");
    return MON_HINT(error, MON_ASE_SAVE_AGAIN);
}

// Old files have one duration for all frames, which is `duration_ms`.
static bool read_header(mon_ase_parser *parser, mon_cursor *rest, int *duration_ms)
{
    mon_aseprite *file = parser->file;
    mon_cursor in = mon_cursor_take(rest, HEADER_SIZE);
    mon_cursor_take(&in, 6);
    file->frame_count = mon_cursor_u16(&in);
    file->size.width = mon_cursor_u16(&in);
    file->size.height = mon_cursor_u16(&in);
    int bits = mon_cursor_u16(&in);
    uint32_t flags = mon_cursor_u32(&in);
    *duration_ms = mon_cursor_u16(&in);
    mon_cursor_take(&in, 8);
    parser->art->transparent_index = mon_cursor_u8(&in);
    parser->art->isolates_groups = flags & ISOLATES_GROUPS;
    parser->has_layer_opacity = flags & HAS_LAYER_OPACITY;
    if (in.overran || (size_t)file->frame_count > rest->left / FRAME_HEADER_SIZE)
        return fail(parser, "cut off before its end");
    if (!file->frame_count || !file->size.width || !file->size.height)
        return fail(parser, "damaged: it has no frames, or its canvas has no size");
    if (bits != 8 && bits != 16 && bits != 32)
        return fail(parser, "damaged: its colour mode is not RGBA, greyscale or indexed");
    parser->art->colour_mode = (mon_ase_colour_mode)(bits / 8);
    if ((size_t)file->size.width * (size_t)file->size.height > MON_IMAGE_MAX_PIXELS)
        return MON_FAIL(parser->error, MON_ERROR_LIMIT, file->path,
                        "the canvas is %dx%d, and the limit is %zu pixels", file->size.width,
                        file->size.height, MON_IMAGE_MAX_PIXELS);
    return true;
}

static bool read_frame(mon_ase_parser *parser, mon_cursor *rest, int *duration_ms)
{
    uint32_t size = mon_cursor_u32(rest);
    int magic = mon_cursor_u16(rest);
    uint32_t short_count = mon_cursor_u16(rest);
    *duration_ms = mon_cursor_u16(rest);
    mon_cursor_take(rest, 2);
    uint32_t long_count = mon_cursor_u32(rest);
    if (!rest->overran && (magic != FRAME_MAGIC || size < FRAME_HEADER_SIZE))
        return MON_ASE_DAMAGED(parser, "the frame's header is not valid");
    mon_cursor chunks = mon_cursor_take(rest, size - FRAME_HEADER_SIZE);
    if (rest->overran)
        return fail(parser, "cut off before its end");
    return mon_ase_read_chunks(parser, chunks, long_count ? long_count : short_count);
}

bool mon_aseprite_parse(mon_arena *arena, mon_bytes bytes, const char *path, mon_aseprite *file,
                        mon_error *error)
{
    mon_ase_art *art = MON_NEW(arena, mon_ase_art, 1);
    art->file_size = bytes.size;
    *file = (mon_aseprite){.path = path, .art = art};
    mon_ase_parser parser = {.arena = arena, .file = file, .art = art, .error = error};
    mon_cursor rest = {bytes.data, bytes.size, false};
    int usual_ms = 0;
    if (!check_signature(bytes, path, error) || !read_header(&parser, &rest, &usual_ms))
        return false;
    art->frames = MON_NEW(arena, mon_ase_frame, (size_t)file->frame_count);
    int *durations_ms = MON_NEW(arena, int, (size_t)file->frame_count);
    file->durations_ms = durations_ms;
    for (; parser.frame < file->frame_count; parser.frame++) {
        int own_ms = 0;
        if (!read_frame(&parser, &rest, &own_ms))
            return false;
        durations_ms[parser.frame] = own_ms ? own_ms : MON_MAX(usual_ms, 1);
    }
    return true;
}

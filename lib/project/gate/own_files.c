#include "project/gate/own_files.h"

#include <stdint.h>
#include <string.h>

#include "base/text.h"
#include "emit/exports/export.h"
#include "emit/manifest.h"
#include "image/png/png.h"
#include "os/file.h"
#include "os/path.h"
#include "review/report/files.h"
#include "validate/formats/format.h"

// strchr() finds the NUL too, which is the other half of an ASCII character in UTF-16.
static void drop_white_space(mon_buffer *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++)
        if (!strchr(" \t\r\n", text->data[i]))
            text->data[kept++] = text->data[i];
    text->size = kept;
    mon_buffer_puts(text, "");
}

static bool contains(const mon_buffer *contents, const char *text)
{
    mon_buffer wanted = {0};
    mon_buffer_puts(&wanted, text);
    drop_white_space(&wanted);
    bool found = strstr(contents->data, wanted.data) != NULL;
    mon_buffer_free(&wanted);
    return found;
}

static bool is_signed(const mon_buffer *contents)
{
    for (size_t i = 0; i < mon_export_format_count; i++)
        if (contains(contents, mon_export_formats[i]->signature))
            return true;
    return contains(contents, MON_BANNER);
}

bool mon_own_file_contains(const char *path, const char *text)
{
    mon_buffer contents = {0};
    mon_error unreadable;
    bool read = mon_file_read(path, INT32_MAX, &contents, &unreadable);
    drop_white_space(&contents);
    bool says = read && (!contents.size || is_signed(&contents)) && contains(&contents, text);
    mon_buffer_free(&contents);
    return says;
}

bool mon_is_own_file(const char *path)
{
    return mon_own_file_contains(path, "");
}

bool mon_is_own_report(const char *path)
{
    mon_buffer contents = {0};
    mon_error unreadable;
    bool own = mon_file_read(path, INT32_MAX, &contents, &unreadable) &&
               (!contents.size || mon_format_recognises(contents.data));
    mon_buffer_free(&contents);
    return own;
}

bool mon_is_own_report_part(const char *path)
{
    char start[512]; // a line that holds the longest name of a file
    size_t size = sizeof start;
    mon_file_peek(path, start, &size);
    return mon_report_owns_file(mon_path_name(path), (mon_bytes){start, size});
}

bool mon_output_has_hash(const char *path, const char *hash)
{
    if (mon_text_ends_nocase(path, ".png"))
        return mon_png_has_hash(path, hash);
    mon_buffer text = {0};
    mon_error unreadable;
    bool same = mon_file_read(path, INT32_MAX, &text, &unreadable);
    mon_buffer_drop_carriage_returns(&text);
    same = same && mon_text_equal(mon_hash_to_hex(mon_hash_bytes(text.data, text.size)).text, hash);
    mon_buffer_free(&text);
    return same;
}

bool mon_is_own_png(const char *path)
{
    mon_image image;
    mon_error unreadable;
    if (!mon_png_load(path, &image, &unreadable))
        return false;
    mon_buffer png = {0};
    mon_png_encode(&image, &png);
    bool own = mon_file_holds(path, mon_buffer_bytes(&png));
    if (!own) {
        png.size = 0;
        mon_png_encode_as_first_release(&image, &png);
        own = mon_file_holds(path, mon_buffer_bytes(&png));
    }
    mon_buffer_free(&png);
    mon_image_free(&image);
    return own;
}

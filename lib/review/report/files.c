#include "review/report/files.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

#define PAGE_START "<!DOCTYPE html><!-- Written by `monster-assets report`. -->"
#define PIECE_START "// Written by `monster-assets report` as "

static const mon_named_bytes files[] = {
#include "report.inc"
};

static void append_base64(mon_buffer *text, mon_bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *data = bytes.data;
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = MON_MIN(3, bytes.size - at);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)data[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[(bits >> (18 - 6 * i)) & 63];
        mon_buffer_append(text, group, 4);
    }
}

void mon_report_write_piece_element(const char *name, mon_bytes png, mon_buffer *html)
{
    mon_buffer_printf(html, "<script id=\"%s\" type=\"text/plain\">", name);
    append_base64(html, png);
    mon_buffer_puts(html, "</script>\n");
}

void mon_report_write_piece_file(const char *name, mon_bytes png, mon_buffer *script)
{
    mon_buffer_printf(script, PIECE_START "%s" MON_REPORT_ART_EXTENSION ":\n", name);
    mon_buffer_puts(script, "document.currentScript.png = \"");
    append_base64(script, png);
    mon_buffer_puts(script, "\";\n");
}

bool mon_report_owns_file(const char *name, mon_bytes start)
{
    mon_arena scratch = {0};
    bool is_own =
        mon_bytes_start_with(start, mon_text_equal(name, MON_REPORT_PAGE)
                                        ? PAGE_START
                                        : mon_text_format(&scratch, PIECE_START "%s:", name));
    mon_arena_free(&scratch);
    return is_own;
}

static void append_files(mon_buffer *html, const char *extension)
{
    for (size_t i = 0; i < MON_COUNT_OF(files); i++)
        if (mon_text_ends_nocase(files[i].path, extension))
            mon_buffer_append(html, files[i].bytes.data, files[i].bytes.size);
}

// Inside a script element, only a '<' can start markup. JSON has one nowhere but in a string, where
// an escape means the same.
static void append_data(mon_buffer *html, const mon_report_content *content)
{
    mon_buffer json = {0};
    cJSON *data = mon_report_data(content);
    mon_json_add_text(data, "piece_path", MON_REPORT_ART_FOLDER "/*" MON_REPORT_ART_EXTENSION);
    mon_json_finish(data, &json);
    const char *rest = json.data;
    for (const char *angle = strchr(rest, '<'); angle; angle = strchr(rest, '<')) {
        mon_buffer_append(html, rest, (size_t)(angle - rest));
        mon_buffer_puts(html, "\\u003c");
        rest = angle + 1;
    }
    mon_buffer_puts(html, rest);
    mon_buffer_free(&json);
}

// Appends `rest` up to the placeholder, and returns what follows that.
static const char *append_up_to(mon_buffer *html, const char *rest, const char *placeholder)
{
    const char *found = strstr(rest, placeholder);
    assert(found);
    mon_buffer_append(html, rest, (size_t)(found - rest));
    return found + strlen(placeholder);
}

void mon_report_write_page(const mon_report_content *content, mon_buffer *art, mon_buffer *html)
{
    mon_buffer page = {0};
    append_files(&page, ".html");
    mon_buffer_puts(html, PAGE_START "\n");
    const char *rest = append_up_to(html, page.data, "@SCRIPT_FILES@");
    mon_buffer_puts(html, art ? "" : " 'self' file:");
    rest = append_up_to(html, rest, "@STYLE@");
    append_files(html, ".css");
    rest = append_up_to(html, rest, "@DATA@");
    append_data(html, content);
    rest = append_up_to(html, rest, "@ART@");
    for (size_t i = 0; art && i < content->catalog->asset_count; i++) {
        if (art[i].size)
            mon_buffer_append(html, art[i].data, art[i].size);
        mon_buffer_free(&art[i]);
    }
    rest = append_up_to(html, rest, "@SCRIPT@");
    append_files(html, ".js");
    mon_buffer_puts(html, rest);
    mon_buffer_free(&page);
}

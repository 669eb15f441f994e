#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "review/report/report.h"

static const mon_named_bytes files[] = {
#include "report.inc"
};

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
    mon_json_finish(mon_report_data(content), &json);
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

void mon_report_write_page(const mon_report_content *content, mon_buffer *html)
{
    mon_buffer page = {0};
    append_files(&page, ".html");
    const char *rest = append_up_to(html, page.data, "@STYLE@");
    append_files(html, ".css");
    rest = append_up_to(html, rest, "@DATA@");
    append_data(html, content);
    rest = append_up_to(html, rest, "@SCRIPT@");
    append_files(html, ".js");
    mon_buffer_puts(html, rest);
    mon_buffer_free(&page);
}

#include "validate/formats/format.h"

#include <math.h>

#include "base/text.h"
#include "validate/formats/github.h"
#include "validate/formats/json.h"

static void add_failure(cJSON *item, const mon_error *error)
{
    mon_json_add_text(item, "kind", mon_error_kind_name(error->kind));
    mon_json_add_text(item, "file", *error->file ? error->file : NULL);
    mon_json_add_number(item, "line", error->mark.line ? (double)error->mark.line : NAN);
    mon_json_add_number(item, "column", error->mark.column ? (double)error->mark.column : NAN);
    mon_json_add_text(item, "message", error->message);
    mon_json_add_text(item, "hint", *error->hint ? error->hint : NULL);
}

static void write_json(mon_buffer *text, const mon_outcome *outcome)
{
    cJSON *document = mon_json_new();
    mon_json_add_bool(document, "ok",
                      !outcome->failure && mon_findings_pass(&outcome->findings, outcome->strict));
    if (outcome->failure)
        add_failure(mon_json_add_object(document, "error"), outcome->failure);
    else
        mon_format_json(document, &outcome->findings);
    mon_json_finish(document, text);
}

const mon_format mon_formats[MON_FORMAT_COUNT] = {
    [MON_FORMAT_TEXT] = {.name = "text"},
    [MON_FORMAT_GITHUB] = {.name = "github", .write = mon_format_github},
    [MON_FORMAT_SARIF] = {"sarif", mon_format_sarif, {".sarif", ".sarif.json"}, MON_SARIF_OPENING},
    [MON_FORMAT_JUNIT] = {"junit", mon_format_junit, {".xml"}, MON_JUNIT_OPENING},
    [MON_FORMAT_JSON] = {"json", write_json, {".json"}, "{\n\t\"ok\":"},
};

const mon_format *mon_format_of_path(const char *path)
{
    for (const mon_format *format = mon_formats; format < mon_formats + MON_FORMAT_COUNT; format++)
        for (size_t i = 0; i < MON_COUNT_OF(format->extensions); i++)
            if (format->extensions[i] && mon_text_ends_nocase(path, format->extensions[i]))
                return format;
    return NULL;
}

bool mon_format_recognises(const char *text)
{
    for (mon_format_id id = MON_FORMAT_FIRST_DOCUMENT; id < MON_FORMAT_COUNT; id++)
        if (mon_text_starts_nocase(text, mon_formats[id].opening))
            return true;
    return false;
}

#include "yaml/writer.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "base/text.h"

struct mon_yaml_writer {
    yaml_emitter_t emitter;
};

// Given valid UTF-8 in a well-formed order, libyaml fails only for want of memory.
static void require(mon_yaml_writer *writer, int succeeded)
{
    assert(writer->emitter.error != YAML_EMITTER_ERROR);
    mon_allocated(succeeded ? writer : NULL);
}

static void emit(mon_yaml_writer *writer, yaml_event_t *event, int initialized)
{
    require(writer, initialized && yaml_emitter_emit(&writer->emitter, event));
}

static int append_output(void *yaml, unsigned char *bytes, size_t size)
{
    mon_buffer_append(yaml, bytes, size);
    return 1;
}

mon_yaml_writer *mon_yaml_writer_new(mon_buffer *yaml, const char *comment)
{
    mon_buffer_printf(yaml, "# %s\n", comment);

    mon_yaml_writer *writer = mon_alloc(1, sizeof *writer);
    require(writer, yaml_emitter_initialize(&writer->emitter));
    yaml_emitter_set_output(&writer->emitter, append_output, yaml);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, -1);

    yaml_event_t event;
    emit(writer, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(writer, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    return writer;
}

void mon_yaml_writer_finish(mon_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event, yaml_document_end_event_initialize(&event, 1));
    emit(writer, &event, yaml_stream_end_event_initialize(&event));
    yaml_emitter_delete(&writer->emitter);
    free(writer);
}

void mon_yaml_begin_mapping(mon_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event,
         yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE));
}

void mon_yaml_end_mapping(mon_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event, yaml_mapping_end_event_initialize(&event));
}

void mon_yaml_begin_list(mon_yaml_writer *writer, mon_yaml_list_style style)
{
    yaml_sequence_style_t layout =
        style == MON_YAML_ONE_LINE ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    yaml_event_t event;
    emit(writer, &event, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, layout));
}

void mon_yaml_end_list(mon_yaml_writer *writer)
{
    yaml_event_t event;
    emit(writer, &event, yaml_sequence_end_event_initialize(&event));
}

static void write_scalar(mon_yaml_writer *writer, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    emit(writer, &event,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text,
                                      (int)strlen(text), 1, 1, style));
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// Some readers of YAML 1.1 take "e1" and "E-1" for numbers, with no digits before the exponent.
static bool is_bare_exponent(const char *text)
{
    if (*text != 'e' && *text != 'E')
        return false;
    const char *digits = text + 1 + (text[1] == '-');
    return *digits && !digits[strspn(digits, "0123456789")];
}

// In either version of YAML, no other number or date starts with a letter or holds a '/'. That
// leaves only the words for booleans and null.
static bool reads_as_text(const char *text)
{
    static const char *const typed_words[] = {"y",   "n",    "yes",   "no",  "on",
                                              "off", "true", "false", "null"};
    for (const char *c = text; *c; c++) {
        if (!is_letter(*c) && !strchr("_0123456789./-", *c))
            return false;
    }
    for (size_t i = 0; i < MON_COUNT_OF(typed_words); i++) {
        if (mon_text_equal_nocase(text, typed_words[i]))
            return false;
    }
    return (is_letter(text[0]) && !is_bare_exponent(text)) || strchr(text, '/');
}

void mon_yaml_write_text(mon_yaml_writer *writer, const char *text)
{
    if (reads_as_text(text))
        mon_yaml_write_literal(writer, text);
    else
        mon_yaml_write_quoted(writer, text);
}

void mon_yaml_write_quoted(mon_yaml_writer *writer, const char *text)
{
    write_scalar(writer, text, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
}

void mon_yaml_write_literal(mon_yaml_writer *writer, const char *text)
{
    write_scalar(writer, text, YAML_PLAIN_SCALAR_STYLE);
}

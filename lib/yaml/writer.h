// Writing one YAML document for other programs to read. libyaml quotes only what its own syntax
// needs, so this also quotes what a reader would take for a number, a boolean or a null. Lines are
// never folded, which keeps diffs to the values that changed.
#ifndef MON_YAML_WRITER_H
#define MON_YAML_WRITER_H

#include "base/buffer.h"

typedef struct mon_yaml_writer mon_yaml_writer;

typedef enum { MON_YAML_ITEM_PER_LINE, MON_YAML_ONE_LINE } mon_yaml_list_style;

// Starts a document at the end of `yaml`, under `comment`, which is one line without its '#'.
mon_yaml_writer *mon_yaml_writer_new(mon_buffer *yaml, const char *comment);
// Completes the document and frees the writer.
void mon_yaml_writer_finish(mon_yaml_writer *writer);

// Inside a mapping, keys and values take turns.
void mon_yaml_begin_mapping(mon_yaml_writer *writer);
void mon_yaml_end_mapping(mon_yaml_writer *writer);
void mon_yaml_begin_list(mon_yaml_writer *writer, mon_yaml_list_style style);
void mon_yaml_end_list(mon_yaml_writer *writer);

// A string to every YAML 1.1 and 1.2 reader. `text` is valid UTF-8.
void mon_yaml_write_text(mon_yaml_writer *writer, const char *text);
// The same, always in quotes: for values such as hashes, which need them only now and then.
void mon_yaml_write_quoted(mon_yaml_writer *writer, const char *text);
// A number or a boolean, already spelled.
void mon_yaml_write_literal(mon_yaml_writer *writer, const char *text);

#endif

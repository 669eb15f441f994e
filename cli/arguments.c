#include "arguments.h"

#include <stdlib.h>

#include "base/text.h"
#include "validate/formats/format.h"

bool cli_option_number(const cli_arguments *arguments, cli_option_id id, int min, int max,
                       int *value, mon_error *error)
{
    const char *text = arguments->options[id];
    if (!text)
        return true;
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (*end || number < min || number > max)
        return CLI_MISUSE(error, "--%s takes a whole number from %d to %d, not `%s`",
                          cli_options[id].name, min, max, text);
    *value = (int)number;
    return true;
}

bool cli_option_choice(const cli_arguments *arguments, cli_option_id id, const char *const *choices,
                       int count, int *value, mon_error *error)
{
    const char *text = arguments->options[id];
    if (!text)
        return true;
    for (int i = 0; i < count; i++) {
        if (mon_text_equal_nocase(text, choices[i])) {
            *value = i;
            return true;
        }
    }
    mon_arena scratch = {0};
    mon_error_set(error, MON_ERROR_USAGE, NULL, (mon_mark){0}, "--%s takes one of %s; not `%s`",
                  cli_options[id].name, mon_text_join(&scratch, choices, (size_t)count, ", "),
                  text);
    mon_arena_free(&scratch);
    return false;
}

bool cli_option_format(const cli_arguments *arguments, cli_option_id id, int first, int *format,
                       mon_error *error)
{
    const char *names[MON_FORMAT_COUNT];
    for (int i = 0; i < MON_FORMAT_COUNT; i++)
        names[i] = mon_formats[i].name;
    int choice = *format - first;
    bool valid =
        cli_option_choice(arguments, id, names + first, MON_FORMAT_COUNT - first, &choice, error);
    *format = first + choice;
    return valid;
}

bool cli_option_rule(const cli_arguments *arguments, cli_option_id option, const mon_rule **rule,
                     mon_error *error)
{
    const char *word = arguments->options[option];
    if (!word)
        return true;
    bool is_group = mon_text_equal_nocase(word, MON_FRAME_FAULTS);
    const char *ids[MON_RULE_COUNT];
    size_t count = 0;
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++) {
        *rule = mon_rules[id];
        if (mon_text_equal_nocase(word, (*rule)->schema.id))
            return true;
        if (!is_group || (*rule)->schema.is_frame_fault)
            ids[count++] = (*rule)->schema.id;
    }
    mon_error_set(error, MON_ERROR_USAGE, NULL, (mon_mark){0},
                  is_group ? "`%s` is a group of rules; name one of them" : "there is no rule `%s`",
                  word);
    const char *nearest = is_group ? NULL : mon_text_nearest(word, ids, count);
    if (nearest)
        return MON_HINT(error, "did you mean `%s`?", nearest);
    mon_arena scratch = {0};
    mon_error_set_hint(error, "the rules are %s", mon_text_join(&scratch, ids, count, ", "));
    mon_arena_free(&scratch);
    return false;
}

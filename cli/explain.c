#include "explain.h"

#include "base/text.h"
#include "validate/formats/explanation.h"

static bool find_rule(const char *word, const mon_rule **rule, mon_error *error)
{
    const char *ids[MON_RULE_COUNT];
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++) {
        *rule = mon_rules[id];
        ids[id] = mon_rules[id]->schema.id;
        if (mon_text_equal_nocase(word, ids[id]))
            return true;
    }
    mon_error_set(error, MON_ERROR_USAGE, NULL, (mon_mark){0}, "there is no rule `%s`", word);
    const char *nearest = mon_text_nearest(word, ids, MON_RULE_COUNT);
    if (nearest)
        return MON_HINT(error, "did you mean `%s`?", nearest);
    mon_arena scratch = {0};
    mon_error_set_hint(error, "the rules are %s",
                       mon_text_join(&scratch, ids, MON_RULE_COUNT, ", "));
    mon_arena_free(&scratch);
    return false;
}

cli_status cli_explain(const cli_arguments *arguments, cli_console *console, mon_error *error)
{
    if (arguments->operands[0]) {
        mon_error_set(error, MON_ERROR_USAGE, NULL, (mon_mark){0},
                      "`%s` is one argument too many for --explain", arguments->operands[0]);
        return CLI_FAILED;
    }
    const mon_rule *rule = NULL;
    if (!find_rule(arguments->options[OPTION_EXPLAIN], &rule, error))
        return CLI_FAILED;
    if (console->json)
        mon_explain_as_json(console->json, rule);
    else
        mon_explain_as_text(&console->text, rule);
    return CLI_FINE;
}

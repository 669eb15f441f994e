#include "command_line.h"

#include <string.h>

#include "base/text.h"
#include "os/path.h"

#define ROW(name) &cli_##name,
const cli_command *const cli_commands[] = {CLI_COMMANDS(ROW) NULL};

static bool is_called(const cli_command *command, const char *name)
{
    for (size_t i = 0; i < MON_COUNT_OF(command->aliases); i++)
        if (command->aliases[i] && mon_text_equal(name, command->aliases[i]))
            return true;
    return mon_text_equal(name, command->name);
}

static bool find_command(const char *name, const cli_command **command, mon_error *error)
{
    const char *names[MON_COUNT_OF(cli_commands)];
    size_t count = 0;
    for (; cli_commands[count]; count++) {
        names[count] = cli_commands[count]->name;
        if (is_called(cli_commands[count], name)) {
            *command = cli_commands[count];
            return true;
        }
    }
    const char *nearest = mon_text_nearest(name, names, count);
    return CLI_MISUSE(error, "there is no command `%s`", name) ||
           (nearest && MON_HINT(error, "did you mean `%s`?", nearest));
}

typedef struct {
    char **next;
    char **end;
    int operand_count;
    cli_arguments *arguments;
} parser;

static bool is_color_choice(const char *word)
{
    for (int i = 0; i < COLOR_COUNT; i++)
        if (mon_text_equal_nocase(word, cli_color_names[i]))
            return true;
    return false;
}

// `attached` is the value that came in the same word, or NULL.
static bool take_option(parser *p, cli_option_id id, const char *attached, mon_error *error)
{
    const cli_option *option = &cli_options[id];
    const char **value = &p->arguments->options[id];
    // With an empty $DIR, `--out $DIR --strict` must not write to a folder called "--strict".
    bool has_next = p->next < p->end && strncmp(*p->next, "--", 2) != 0;
    if (!option->value) {
        *value = "";
        return !attached || CLI_MISUSE(error, "--%s takes no value", option->name);
    }
    if (attached)
        *value = attached;
    else if (id == OPTION_COLOR && !(has_next && is_color_choice(*p->next)))
        *value = "always";
    else
        *value = has_next ? *p->next++ : "";
    return **value || CLI_MISUSE(error, "--%s needs a value: --%s %s", option->name, option->name,
                                 option->value);
}

// `word` is as typed, with its dashes and any value.
static bool refuse_option(const char *word, mon_error *error)
{
    const char *names[OPTION_COUNT];
    for (cli_option_id id = 0; id < OPTION_COUNT; id++)
        names[id] = cli_options[id].name;
    mon_arena scratch = {0};
    const char *typed = mon_arena_copy(&scratch, word, strcspn(word, "="));
    const char *nearest = mon_text_nearest(typed + strspn(typed, "-"), names, OPTION_COUNT);
    mon_error_set(error, MON_ERROR_USAGE, NULL, (mon_mark){0}, "there is no option %s", typed);
    mon_arena_free(&scratch);
    return nearest && MON_HINT(error, "did you mean --%s?", nearest);
}

static bool parse_long(parser *p, const char *word, mon_error *error)
{
    const char *name = word + 2;
    size_t length = strcspn(name, "=");
    for (cli_option_id id = 0; id < OPTION_COUNT; id++) {
        const char *known = cli_options[id].name;
        if (strlen(known) == length && strncmp(known, name, length) == 0)
            return take_option(p, id, name[length] ? name + length + 1 : NULL, error);
    }
    return refuse_option(word, error);
}

static bool parse_letters(parser *p, const char *word, mon_error *error)
{
    for (const char *letter = word + 1; *letter; letter++) {
        cli_option_id id = 0;
        while (id < OPTION_COUNT && cli_options[id].letter != *letter)
            id++;
        if (id == OPTION_COUNT)
            return refuse_option(word, error);
        if (cli_options[id].value)
            return take_option(p, id, letter[1] ? letter + 1 : NULL, error);
        p->arguments->options[id] = "";
    }
    return true;
}

static bool parse_word(parser *p, const char *word, mon_error *error)
{
    cli_arguments *arguments = p->arguments;
    if (!arguments->command && mon_text_equal(word, "help")) {
        arguments->options[OPTION_HELP] = "";
        return true;
    }
    if (!arguments->command)
        return find_command(word, &arguments->command, error);
    if (p->operand_count == arguments->command->max_operands)
        return CLI_MISUSE(error, "`%s` is one argument too many for %s", word,
                          arguments->command->name);
    arguments->operands[p->operand_count++] = word;
    return true;
}

static bool check_command(const parser *p, mon_error *error)
{
    const cli_arguments *arguments = p->arguments;
    const cli_command *command = arguments->command;
    if (arguments->options[OPTION_HELP] || arguments->options[OPTION_VERSION])
        return true;
    if (!command)
        return CLI_MISUSE(error, "a command is needed");
    if (p->operand_count < command->min_operands)
        return CLI_MISUSE(error, "%s needs %s", command->name, command->operands);
    for (cli_option_id id = 0; id < OPTION_FIRST_COMMON; id++)
        if (arguments->options[id] && !(command->options & OPTION_BIT(id)))
            return CLI_MISUSE(error, "%s has no option --%s", command->name, cli_options[id].name);
    if (arguments->options[OPTION_REPORT_FORMAT] && !arguments->options[OPTION_REPORT])
        return CLI_MISUSE(error, "--report-format needs --report FILE");
    if (arguments->options[OPTION_EXPLAIN] && arguments->options[OPTION_REPORT])
        return CLI_MISUSE(error, "--explain gives no findings, so it cannot be used with --report");
    if (arguments->options[OPTION_DRY_RUN] && arguments->options[OPTION_REPORT])
        return CLI_MISUSE(error, "--dry-run writes nothing, so it cannot be used with --report");
    return true;
}

static void work_out_needs(cli_arguments *arguments)
{
    const char *const *options = arguments->options;
    const cli_command *command = arguments->command;
    if (options[OPTION_HELP] || options[OPTION_VERSION] || options[OPTION_EXPLAIN] ||
        options[OPTION_TOKEN] || options[OPTION_PROMPT] || (command && command->needs_no_catalog) ||
        (command && command->takes_model_file && arguments->operands[0] &&
         mon_has_model_extension(arguments->operands[0])))
        return;
    arguments->needs_project = true;
    arguments->gives_findings = !command || command->options & OPTION_BIT(OPTION_REPORT);
    arguments->repeating = command && command->repeat ? command->name : NULL;
}

// Converts the system's path separators. Operands that are not paths have none, so all are safe to
// convert.
static void respell_paths(mon_arena *arena, const parser *p)
{
    cli_arguments *arguments = p->arguments;
    for (cli_option_id id = 0; id < OPTION_COUNT; id++)
        if (arguments->options[id] && cli_option_takes_path(id))
            arguments->options[id] = mon_path_from_system(arena, arguments->options[id]);
    for (int i = 0; i < p->operand_count; i++)
        arguments->operands[i] = mon_path_from_system(arena, arguments->operands[i]);
}

bool cli_parse(mon_arena *arena, int argc, char **argv, cli_arguments *arguments, mon_error *error)
{
    *arguments = (cli_arguments){0};
    parser p = {argv + 1, argv + argc, 0, arguments};
    bool valid = true;
    bool options_ended = false;
    mon_error later;
    while (p.next < p.end) {
        const char *word = *p.next++;
        mon_error *slot = valid ? error : &later;
        if (options_ended || word[0] != '-' || !word[1])
            valid &= parse_word(&p, word, slot);
        else if (word[1] != '-')
            valid &= parse_letters(&p, word, slot);
        else if (word[2])
            valid &= parse_long(&p, word, slot);
        else
            options_ended = true;
    }
    respell_paths(arena, &p);
    work_out_needs(arguments);
    if (valid && check_command(&p, error))
        return true;
    const cli_command *command = arguments->command;
    return !*error->hint && MON_HINT(error, "see `monster-assets %s%s--help`",
                                     command ? command->name : "", command ? " " : "");
}

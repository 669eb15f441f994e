#include <string.h>

#include "catalog/read/identity.h"
#include "catalog/selection.h"
#include "emit/identity_documents.h"
#include "os/file.h"
#include "os/path.h"
#include "steps.h"

static bool asks_for_request(const char *const *options)
{
    return options[OPTION_POSE] || options[OPTION_CONTEXT] || options[OPTION_PROMPT] ||
           options[OPTION_CONTROL];
}

static bool check_usage(const cli_arguments *arguments, mon_error *error)
{
    const char *const *options = arguments->options;
    const char *fault = NULL;
    const char *kind = arguments->operands[0];
    if (options[OPTION_PROMPT] && kind)
        fault = "--prompt is for scenery, and takes no KIND; to add words to a species' request, "
                "use --pose or --context";
    else if (!options[OPTION_PROMPT] && !options[OPTION_TOKEN] == !kind)
        fault = "identity needs either KIND, --prompt TEXT or --token FILE";
    else if (options[OPTION_TOKEN] && (asks_for_request(options) || options[OPTION_OUTPUT]))
        fault = "--token only prints, and takes no --pose, --context, --prompt, --control or -o";
    else if (options[OPTION_PROMPT] && options[OPTION_POSE])
        fault = "--pose is for a species; with --prompt, put its words in the prompt";
    else if (!options[OPTION_CONTROL] != !options[OPTION_MAP])
        fault = "--control FILE and --map MAP go together";
    return !fault || CLI_MISUSE(error, "%s", fault) ||
           MON_HINT(error, "see `monster-assets identity --help`");
}

static bool show_block(mon_arena *arena, const char *path, cli_console *console, mon_error *error)
{
    mon_identity identity;
    if (!mon_identity_load_token(arena, path, &identity, error))
        return false;
    if (console->json)
        mon_identity_add_token(mon_json_add_object(console->json, "token"), &identity);
    else
        mon_identity_write_block(&identity, &console->text);
    return true;
}

static bool find_identity(const mon_catalog *catalog, const char *kind,
                          const mon_identity **identity, mon_error *error)
{
    mon_selection selection;
    if (!mon_select(catalog, kind, NULL, &selection, error))
        return false;
    const mon_species *species = selection.assets->species;
    *identity = species->identity;
    return *identity ||
           MON_FAIL_AT(error, MON_ERROR_CATALOG, catalog->path, species->mark,
                       "species '%s' has no 'identity'", species->name) ||
           MON_HINT(error, "add one, as in identity: {traits: [one eye]}");
}

static bool check_image(const char *path, const char *role, const char *hint, mon_error *error)
{
    return mon_file_type_of(path) == MON_FILE_REGULAR ||
           MON_FAIL(error, MON_ERROR_MISSING, path, "the %s is missing, or is not a file", role) ||
           MON_HINT(error, "%s", hint);
}

static bool read_control(const cli_arguments *arguments, mon_project *project,
                         mon_image_request *request, mon_error *error)
{
    int map = 0;
    if (!cli_option_choice(arguments, OPTION_MAP, cli_map_names, MAP_COUNT, &map, error))
        return false;
    request->map = cli_map_names[map];
    request->control = mon_path_resolve(&project->arena, arguments->options[OPTION_CONTROL]);
    mon_gate *gate = mon_project_gate(project);
    mon_gate_protect(gate, request->control, "the control map");
    const char *output = arguments->options[OPTION_OUTPUT];
    return (!output || mon_gate_check(gate, mon_requested(output), error)) &&
           check_image(request->control, "control map",
                       "`monster-assets scene FILE --map depth -o PNG` draws one", error);
}

static bool read_words(const cli_arguments *arguments, cli_option_id id, const char *example,
                       const char **words, mon_error *error)
{
    const char *text = *words = arguments->options[id];
    const char *name = cli_options[id].name;
    // Scripts may rely on a --pose of line breaks being accepted.
    const char *blanks = id == OPTION_POSE ? " \t" : " \t\r\n";
    return !text || text[strspn(text, blanks)] || CLI_MISUSE(error, "--%s is empty", name) ||
           MON_HINT(error, "describe it, as in --%s '%s'", name, example);
}

static bool read_references(mon_project *project, const mon_identity *identity,
                            mon_image_request *request, mon_error *error)
{
    mon_arena *arena = &project->arena;
    mon_phrases *images = &request->references;
    for (size_t i = 0; i < identity->references.count; i++) {
        const char *path =
            mon_path_join(arena, project->catalog.folder, identity->references.items[i]);
        if (!check_image(path, "reference image",
                         "`identity.references` are paths from the catalog's folder", error))
            return false;
        *MON_PUSH(arena, images->items, images->count) = path;
    }
    return true;
}

static bool read_request(const cli_arguments *arguments, mon_project *project,
                         const mon_identity *identity, mon_image_request *request, mon_error *error)
{
    const char *const *options = arguments->options;
    bool has_references = identity && (options[OPTION_POSE] || !options[OPTION_CONTROL]);
    return read_words(arguments, OPTION_PROMPT, "a mossy wall", &request->scenery, error) &&
           read_words(arguments, OPTION_POSE, "lunging to the left", &request->pose, error) &&
           read_words(arguments, OPTION_CONTEXT, "a flooded crypt", &request->context, error) &&
           (!has_references || read_references(project, identity, request, error)) &&
           (!options[OPTION_CONTROL] || read_control(arguments, project, request, error));
}

// Scenery needs no catalog. But if there is one, -o must not overwrite its files.
static bool open_any_catalog(const cli_arguments *arguments, mon_project *project,
                             cli_console *console, mon_error *error)
{
    mon_project_options options;
    return cli_project_options(arguments, console, &options, error) &&
           mon_project_open_if_any(options, NULL, project, error);
}

// Without a `request`, the document is the token.
static void add_document(cJSON *object, const mon_identity *identity,
                         const mon_image_request *request)
{
    if (request)
        mon_identity_add_request(object, identity, request);
    else
        mon_identity_add_token(object, identity);
}

static void print_document(const mon_identity *identity, const mon_image_request *request,
                           mon_buffer *text)
{
    cJSON *document = mon_json_new();
    add_document(document, identity, request);
    mon_json_finish(document, text);
}

static bool give_document(const cli_arguments *arguments, mon_project *project,
                          cli_console *console, mon_error *error)
{
    const char *const *options = arguments->options;
    const mon_identity *identity = NULL;
    mon_image_request asked = {0};
    mon_image_request *request = asks_for_request(options) ? &asked : NULL;
    const char *kind = arguments->operands[0];
    const char *path = options[OPTION_OUTPUT];
    bool ready = kind ? find_identity(&project->catalog, kind, &identity, error)
                      : !path || open_any_catalog(arguments, project, console, error);
    if (!ready || (request && !read_request(arguments, project, identity, request, error)))
        return false;
    if (path) {
        mon_buffer text = {0};
        print_document(identity, request, &text);
        bool saved = mon_gate_save(mon_project_gate(project), mon_requested(path),
                                   mon_buffer_bytes(&text), error);
        mon_buffer_free(&text);
        if (saved)
            cli_show_output(console, path);
        return saved;
    }
    if (console->json)
        add_document(mon_json_add_object(console->json, request ? "request" : "token"), identity,
                     request);
    else
        print_document(identity, request, &console->text);
    return true;
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    const char *token = arguments->options[OPTION_TOKEN];
    return check_usage(arguments, error) &&
           (token ? show_block(&project->arena, token, console, error)
                  : give_document(arguments, project, console, error));
}

const cli_command cli_identity = {
    .name = "identity",
    .operands = "[KIND]",
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_TOKEN) | OPTION_BIT(OPTION_POSE) |
               OPTION_BIT(OPTION_CONTEXT) | OPTION_BIT(OPTION_PROMPT) | OPTION_BIT(OPTION_CONTROL) |
               OPTION_BIT(OPTION_MAP),
    .summary = "print a species' look as JSON, or a request for an image generator",
    .description =
        "Prints a species' `identity` from the catalog as a JSON document, called a\n"
        "token. With --pose, --context or --control, it prints a request for an image\n"
        "generator instead; nothing is sent anywhere. To make a request for scenery, give\n"
        "--prompt in place of KIND. --token checks a token, and prints it as YAML to\n"
        "paste into a catalog.",
    .examples = "monster-assets identity brute -o brute.json\n"
                "monster-assets identity --token brute.json\n"
                "monster-assets identity brute --pose 'hammer raised' --context 'a flooded crypt'\n"
                "monster-assets identity --prompt 'a mossy wall'\n"
                "monster-assets identity brute --control depth.png --map depth",
    .run = run,
};

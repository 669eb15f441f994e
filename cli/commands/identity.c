#include <string.h>

#include "catalog/read/identity.h"
#include "catalog/selection.h"
#include "emit/identity_documents.h"
#include "os/file.h"
#include "os/path.h"
#include "steps.h"

static bool check_usage(const cli_arguments *arguments, mon_error *error)
{
    const char *const *options = arguments->options;
    const char *fault = NULL;
    if (!options[OPTION_TOKEN] == !arguments->operands[0])
        fault = "identity needs either KIND or --token FILE";
    else if (options[OPTION_TOKEN] &&
             (options[OPTION_POSE] || options[OPTION_CONTROL] || options[OPTION_OUTPUT]))
        fault = "--token only prints, and takes no --pose, --control or -o";
    else if (!options[OPTION_CONTROL] != !options[OPTION_MAP])
        fault = "--control FILE and --map depth|edge go together";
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
           MON_FAIL(error, MON_ERROR_MISSING, path, "the %s is missing, or is no file", role) ||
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

static bool read_pose(const char *pose, mon_project *project, const mon_identity *identity,
                      mon_image_request *request, mon_error *error)
{
    if (!pose[strspn(pose, " \t")])
        return CLI_MISUSE(error, "--pose is empty") ||
               MON_HINT(error, "describe it, as in --pose 'lunging to the left'");
    mon_arena *arena = &project->arena;
    mon_phrases *images = &request->references;
    request->pose = pose;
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
    if (!find_identity(&project->catalog, arguments->operands[0], &identity, error) ||
        (options[OPTION_POSE] &&
         !read_pose(options[OPTION_POSE], project, identity, &asked, error)) ||
        (options[OPTION_CONTROL] && !read_control(arguments, project, &asked, error)))
        return false;
    const mon_image_request *request = asked.pose || asked.control ? &asked : NULL;
    const char *path = options[OPTION_OUTPUT];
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
               OPTION_BIT(OPTION_CONTROL) | OPTION_BIT(OPTION_MAP),
    .summary = "print a species' identity token, or an image request",
    .description =
        "Prints a species' `identity` as a JSON token. With --pose or --control it prints a\n"
        "request for an image generator instead, and sends it nowhere. --token checks a\n"
        "token and prints the block to paste into a catalog.",
    .examples = "monster-assets identity brute -o brute.json\n"
                "monster-assets identity --token brute.json\n"
                "monster-assets identity brute --pose 'hammer raised'\n"
                "monster-assets identity brute --control depth.png --map depth",
    .run = run,
};

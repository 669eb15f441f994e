// Findings as SARIF 2.1.0, with the optional parts that GitHub's code scanning requires.
#include <string.h>

#include "base/hash.h"
#include "base/json.h"
#include "base/text.h"
#include "os/path.h"
#include "validate/formats/explanation.h"
#include "validate/formats/format.h"

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define PLAIN_IN_URI "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/"

static const char *level_of(mon_severity severity)
{
    return severity == MON_OFF ? "none" : mon_severity_names[severity];
}

// In a message, "{0}" is a placeholder and "[a](b)" is a link.
static void add_message(cJSON *parent, const char *key, const char *words)
{
    mon_buffer text = {0};
    for (const char *c = words; *c; c++) {
        if (*c == '{' || *c == '}')
            mon_buffer_append(&text, c, 1);
        else if (c[0] == ']' && c[1] == '(')
            mon_buffer_puts(&text, "\\");
        mon_buffer_append(&text, c, 1);
    }
    mon_json_add_text(mon_json_add_object(parent, key), "text", text.data);
    mon_buffer_free(&text);
}

static void add_uri(cJSON *artifact, const char *path)
{
    mon_buffer uri = {0};
    size_t root = mon_path_root_length(path);
    if (root && *path != '/') {
        mon_buffer_printf(&uri, "file:///%.*s", (int)root, path); // a drive keeps its colon
        path += root;
    } else if (root) {
        mon_buffer_puts(&uri, root > 1 ? "file:" : "file://"); // a share's server is the host
    }
    for (const char *c = path; *c; c++) {
        if (strchr(PLAIN_IN_URI, *c))
            mon_buffer_append(&uri, c, 1);
        else
            mon_buffer_printf(&uri, "%%%02X", (unsigned char)*c);
    }
    mon_json_add_text(artifact, "uri", uri.data);
    mon_buffer_free(&uri);
}

// Results and notifications have these members in common.
static void add_remark(cJSON *item, mon_remark remark)
{
    mon_json_add_text(item, "level", level_of(remark.severity));
    add_message(item, "message", remark.body);
    if (!remark.path)
        return;
    cJSON *location = mon_json_add_object(mon_json_add_array(item, "locations"), NULL);
    cJSON *physical = mon_json_add_object(location, "physicalLocation");
    add_uri(mon_json_add_object(physical, "artifactLocation"), remark.path);
    // Code scanning wants a line even in a picture.
    cJSON *region = mon_json_add_object(physical, "region");
    mon_json_add_number(region, "startLine", MON_MAX(1, remark.mark.line));
    mon_json_add_number(region, "startColumn", MON_MAX(1, remark.mark.column));
}

static void add_rule(cJSON *item, const mon_rule *rule)
{
    mon_json_add_text(item, "id", rule->schema.id);
    add_message(item, "shortDescription", rule->summary);
    add_message(item, "fullDescription", rule->measures);
    mon_buffer help = {0};
    mon_explain_as_text(&help, rule);
    add_message(item, "help", help.data);
    mon_buffer_free(&help);
    mon_json_add_text(mon_json_add_object(item, "defaultConfiguration"), "level",
                      level_of(rule->schema.severity));
}

static void add_tool(cJSON *run, const char *version)
{
    cJSON *driver = mon_json_add_object(mon_json_add_object(run, "tool"), "driver");
    mon_json_add_text(driver, "name", "monster-assets");
    mon_json_add_text(driver, "semanticVersion", version);
    cJSON *rules = mon_json_add_array(driver, "rules");
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++)
        add_rule(mon_json_add_object(rules, NULL), mon_rules[id]);
}

static void add_invocation(cJSON *run, const mon_outcome *outcome)
{
    mon_arena scratch = {0};
    cJSON *invocation = mon_json_add_object(mon_json_add_array(run, "invocations"), NULL);
    mon_json_add_bool(invocation, "executionSuccessful", !outcome->failure);
    cJSON *notifications = mon_json_add_array(invocation, "toolExecutionNotifications");
    if (outcome->failure)
        add_remark(mon_json_add_object(notifications, NULL),
                   mon_remark_on_failure(&scratch, outcome));
    for (size_t i = 0; i < outcome->findings.skip_count; i++) {
        const mon_skip *skip = &outcome->findings.skips[i];
        const char *id = mon_rules[skip->rule]->schema.id;
        const char *body = mon_text_format(&scratch, "skipped %s: %s", id, skip->reason);
        cJSON *item = mon_json_add_object(notifications, NULL);
        add_remark(item, (mon_remark){.severity = MON_NOTE, .body = body});
        mon_json_add_text(mon_json_add_object(item, "associatedRule"), "id", id);
    }
    mon_arena_free(&scratch);
}

static void add_suppressions(cJSON *item, const mon_finding *finding)
{
    cJSON *list = mon_json_add_array(item, "suppressions");
    if (!finding->accepted_for)
        return;
    cJSON *suppression = mon_json_add_object(list, NULL);
    mon_json_add_text(suppression, "kind", "external");
    mon_json_add_text(suppression, "status", "accepted");
    if (*finding->accepted_for)
        mon_json_add_text(suppression, "justification", finding->accepted_for);
}

static void add_result(cJSON *item, const mon_outcome *outcome, const mon_finding *finding)
{
    mon_arena scratch = {0};
    mon_remark remark = mon_remark_on_finding(&scratch, outcome, finding);
    mon_json_add_text(item, "ruleId", remark.name);
    mon_json_add_number(item, "ruleIndex", finding->rule);
    add_remark(item, remark);
    // The standard wants the member in all of a run's results, or in none.
    if (outcome->findings.accepted_count)
        add_suppressions(item, finding);

    // The wording, the value and the worst frame change with each retouch, so they are left out.
    // The key is our own: GitHub warns of each primaryLocationLineHash that it did not compute.
    const char *subject =
        mon_text_format(&scratch, "%s %s", remark.name, finding->asset ? finding->asset->id : "");
    mon_hash_hex hash = mon_hash_to_hex(mon_hash_bytes(subject, strlen(subject)));
    mon_json_add_text(mon_json_add_object(item, "partialFingerprints"), "ruleAndAsset/v1",
                      mon_text_format(&scratch, "%s:%zu", hash.text, finding->ordinal));
    mon_arena_free(&scratch);
}

void mon_format_sarif(mon_buffer *text, const mon_outcome *outcome)
{
    cJSON *document = mon_json_new();
    mon_json_add_text(document, "version", "2.1.0");
    mon_json_add_text(document, "$schema", SCHEMA);
    cJSON *run = mon_json_add_object(mon_json_add_array(document, "runs"), NULL);
    add_tool(run, outcome->version);
    add_invocation(run, outcome);
    mon_json_add_text(run, "columnKind", "unicodeCodePoints");
    // An empty list would say that the art was checked and is clean.
    cJSON *results = outcome->failure ? NULL : mon_json_add_array(run, "results");
    for (size_t i = 0; i < outcome->findings.count; i++)
        add_result(mon_json_add_object(results, NULL), outcome, outcome->findings.items[i]);
    for (size_t i = 0; i < outcome->findings.accepted_count; i++)
        add_result(mon_json_add_object(results, NULL), outcome, outcome->findings.accepted[i]);
    mon_json_finish(document, text);
}

#include "validate/formats/outcome.h"

#include "base/text.h"
#include "os/path.h"
#include "validate/formats/text.h"

static const char *path_from_root(mon_arena *arena, const mon_outcome *outcome, const char *file)
{
    // The root may be reached through a link. A file that is a link keeps its own name.
    const char *folder = mon_path_resolve(arena, mon_path_folder(arena, file));
    const char *path = mon_path_join(arena, folder, mon_path_name(file));
    const char *relative = mon_path_relative(arena, mon_path_resolve(arena, outcome->root), path);
    return mon_path_leads_out(relative) ? mon_path_absolute(arena, path) : relative;
}

static const char *body_of(mon_arena *arena, const char *statement, const char *remedy)
{
    return *remedy ? mon_text_format(arena, "%s\nhint: %s", statement, remedy) : statement;
}

mon_remark mon_remark_on_finding(mon_arena *arena, const mon_outcome *outcome,
                                 const mon_finding *finding)
{
    const char *statement = mon_text_printable(arena, mon_format_statement(arena, finding));
    return (mon_remark){
        .severity = finding->severity,
        .name = mon_rules[finding->rule]->schema.id,
        .path = path_from_root(arena, outcome, finding->file),
        .mark = finding->mark,
        .statement = statement,
        .body = body_of(arena, statement, mon_format_remedy(arena, finding)),
    };
}

mon_remark mon_remark_on_failure(mon_arena *arena, const mon_outcome *outcome)
{
    const mon_error *failure = outcome->failure;
    const char *statement = mon_text_printable(arena, failure->message);
    return (mon_remark){
        .severity = MON_ERROR,
        .name = mon_error_kind_name(failure->kind),
        .path = *failure->file ? path_from_root(arena, outcome, failure->file) : NULL,
        .mark = failure->mark,
        .statement = statement,
        .body = body_of(arena, statement, mon_text_printable(arena, failure->hint)),
    };
}

const char *mon_remark_placed(mon_arena *arena, const mon_remark *remark)
{
    if (!remark->path)
        return remark->body;
    const char *line = remark->mark.line ? mon_text_format(arena, ":%d", remark->mark.line) : "";
    return mon_text_format(arena, "%s%s: %s", mon_text_printable(arena, remark->path), line,
                           remark->body);
}

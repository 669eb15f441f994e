#include "source/find/members.h"

#include "base/text.h"

// An atlas can have thousands of names.
#define MAX_LISTED 24

const char *mon_member_noun(const mon_asset *asset)
{
    if (asset->source.name.text)
        return "frame";
    return asset->source.tag.text ? "tag" : "file";
}

static bool list_members(mon_source_store *store, const mon_asset *asset, const char *path,
                         mon_entries *entries, mon_error *error)
{
    const mon_source_document *document =
        mon_store_document(store, path, asset->source.format, error);
    if (document)
        *entries = asset->source.name.text ? document->frame_names : document->tags;
    return document != NULL;
}

bool mon_members_find(mon_arena *arena, mon_source_store *store, const mon_asset *asset,
                      mon_matches files, mon_matches *members, mon_error *error)
{
    mon_path_part part = mon_path_part_inside(arena, asset);
    mon_file_name_index *names = mon_folder_index_names(mon_store_folders(store));
    *members = part.count ? (mon_matches){0} : files;
    for (size_t i = 0; part.count && i < files.count; i++) {
        mon_entries entries;
        if (!list_members(store, asset, files.items[i].path, &entries, error))
            return false;
        entries = mon_name_candidates(arena, names, &part, entries);
        for (size_t k = 0; k < entries.count; k++) {
            mon_match member = files.items[i];
            member.member = &entries.items[k];
            if (mon_name_match_folded(arena, &part, member.member->folded, &member.values))
                *MON_PUSH(arena, members->items, members->count) = member;
        }
    }
    return true;
}

static const char *list_names(mon_arena *arena, mon_entries entries)
{
    const char *names[MAX_LISTED + 1];
    size_t count = 0;
    for (; count < MON_MIN(entries.count, MAX_LISTED); count++)
        names[count] = mon_text_format(arena, "'%.60s'", entries.items[count].name);
    if (entries.count > MAX_LISTED)
        names[count++] = mon_text_format(arena, "and %zu more", entries.count - MAX_LISTED);
    return mon_text_printable(arena, mon_text_join(arena, names, count, ", "));
}

bool mon_members_fail_missing(mon_arena *arena, mon_source_store *store, const mon_asset *asset,
                              const char *path, mon_path_values wanted, const char *lack,
                              mon_error *error)
{
    mon_entries entries;
    if (!list_members(store, asset, path, &entries, error))
        return false;
    const char *noun = mon_member_noun(asset);
    const char *key = asset->source.name.text ? "name" : "tag";
    mon_path_part part = mon_path_part_inside(arena, asset);
    const char *spelled = mon_path_part_spell(arena, &part, wanted);
    if (!entries.count)
        return MON_FAIL(error, MON_ERROR_SOURCE, path,
                        "no %s matches '%s', so %s; the file has none", noun, spelled, lack) ||
               MON_HINT(error, "add it, or leave `source.%s` out to use all of the file's frames",
                        key);
    // Those that start alike say more than the first few of a long list.
    const char *start = part.pieces[0].type == MON_PIECE_TEXT ? part.pieces[0].folded : "";
    mon_entries alike = mon_entries_starting(arena, entries, start);
    bool narrows = entries.count > MAX_LISTED && alike.count > 0;
    mon_error_set(error, MON_ERROR_SOURCE, path, (mon_mark){0},
                  "no %s matches '%s', so %s; the file's %ss %s %s", noun, spelled, lack, noun,
                  narrows ? "include" : "are", list_names(arena, narrows ? alike : entries));
    const char *similar = mon_similar_name(arena, &part, wanted, entries);
    if (similar)
        return MON_HINT(error, "'%s' has a similar name; rename it, or change `source.%s`",
                        mon_text_printable(arena, similar), key);
    return MON_HINT(error,
                    "add it, change `source.%s`, or list fewer `directions` for %s; if the species "
                    "has no such clip, give it `clips: {%s: false}`",
                    key, asset->id, asset->clip->name);
}

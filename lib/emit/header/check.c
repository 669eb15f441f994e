// Lists every name that the header would use, sorts the list, and looks for equal neighbours. The
// build lists the header's own names from its template, so one added there is checked too.
#include "emit/header/header.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/name_table.h"
#include "base/sort.h"
#include "base/text.h"
#include "emit/header/names.h"

// Something that needs `name` for itself.
typedef struct {
    const char *name;
    const char *role;  // "species"
    const char *owner; // "bat"; NULL if the catalog does not name it
    mon_mark mark;
    size_t order;
} claim;

typedef struct {
    mon_arena arena;
    const mon_catalog *catalog;
    mon_header_spelling spelling;
    claim *claims;
    size_t count;
} claim_list;

// The keywords of C and C++, and what compilers and the three included headers define, less the
// families that is_reserved() knows by their form.
static const char reserved_words[] =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " restrict return short signed sizeof static static_assert static_cast struct switch template"
    " this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned"
    " using virtual void volatile wchar_t while xor xor_eq"
    " NULL linux main max_align_t nullptr_t offsetof ptrdiff_t size_t std unix ";

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// Such as uint8_t, INT32_MAX and SIZE_MAX.
static bool is_stdint_name(const char *name)
{
    static const char *const limited[] = {"PTRDIFF", "SIG_ATOMIC", "SIZE", "WCHAR", "WINT"};
    const char *suffix = strrchr(name, '_');
    if (!suffix)
        return false;
    if (mon_text_equal(suffix, "_t"))
        return starts_with(name, "int") || starts_with(name, "uint");
    if (!mon_text_equal(suffix, "_MIN") && !mon_text_equal(suffix, "_MAX") &&
        !mon_text_equal(suffix, "_WIDTH") && !mon_text_equal(suffix, "_C"))
        return false;
    for (size_t i = 0; i < MON_COUNT_OF(limited); i++) {
        if (starts_with(name, limited[i]) && name + strlen(limited[i]) == suffix)
            return true;
    }
    return starts_with(name, "INT") || starts_with(name, "UINT");
}

static bool is_reserved(const char *name)
{
    for (const char *at = strstr(reserved_words, name); at; at = strstr(at + 1, name)) {
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    }
    return name[0] == '_' || is_stdint_name(name);
}

static void add(claim_list *list, const char *name, const char *role, const char *owner,
                mon_mark mark)
{
    claim item = {name, role, owner, mark, list->count};
    *MON_PUSH(&list->arena, list->claims, list->count) = item;
}

// Whether the catalog's headers have, or with other art might have, that part of a template.
static bool has_part(const mon_catalog *catalog, const char *part)
{
    mon_condition parts[] = {
        [MON_FEATURE_COUNT] = {"frames", catalog->output.frames_header != NULL},
        {"always", true},
    };
    mon_header_features(catalog, true, parts);
    return mon_condition_holds(parts, MON_COUNT_OF(parts), part);
}

// Parameters and locals count too: an enum named `frame` would be hidden by one. So do the
// constants of the cell and pivot, always: with `cell: auto`, only the art says if they exist.
static void add_template_names(claim_list *list)
{
    // "@<part>" comes before the words of each part.
    static const char *const words[] = {
#include "header_words.inc"
    };
    const mon_header_names *names = &list->catalog->header;
    mon_name_table added = {0};
    bool is_there = false;
    for (size_t i = 0; i < MON_COUNT_OF(words); i++) {
        if (words[i][0] == '@')
            is_there = has_part(list->catalog, words[i] + 1);
        if (words[i][0] == '@' || !is_there || mon_name_table_get(&added, words[i]))
            continue;
        *mon_name_table_at(&list->arena, &added, words[i]) = list;
        mon_buffer text = {0};
        mon_template_expand(words[i], list->spelling.stems, MON_STEM_COUNT, &text);
        const char *name = mon_buffer_to_arena(&list->arena, &text);
        if (starts_with(words[i], "${KIND}"))
            add(list, name, "the count of header.kind_enum", names->kind_enum, (mon_mark){0});
        else if (starts_with(words[i], "${CLIP}"))
            add(list, name, "the count of header.clip_enum", names->clip_enum, (mon_mark){0});
        else
            add(list, name, "the header's own code", NULL, (mon_mark){0});
    }
}

static void add_catalog_names(claim_list *list)
{
    const mon_catalog *catalog = list->catalog;
    const mon_header_spelling *spelling = &list->spelling;
    for (int slot = 0; slot < catalog->directions.count; slot++) {
        add(list, spelling->directions[slot], "direction",
            mon_direction_names[catalog->directions.order[slot]], (mon_mark){0});
    }
    for (size_t i = 0; i < catalog->clip_count; i++)
        add(list, spelling->clips[i], "clip", catalog->clips[i].name, catalog->clips[i].mark);
    for (size_t i = 0; i < catalog->event_count; i++)
        add(list, spelling->events[i], "event", catalog->events[i].name, catalog->events[i].mark);
    for (size_t i = 0; i < spelling->point_count; i++)
        add(list, spelling->point_constants[i], "point", spelling->points[i].name,
            spelling->points[i].mark);
    for (size_t i = 0; i < catalog->species_count; i++) {
        const mon_species *species = &catalog->species[i];
        add(list, spelling->kinds[i], "species", species->name, species->mark);
    }
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_asset *asset = &catalog->assets[i];
        const char *role = mon_text_format(&list->arena, "clip '%s' of species", asset->clip->name);
        const char *hash =
            mon_text_format(&list->arena, "the hash 0x%016" PRIx64, mon_header_id_hash(asset->id));
        add(list, spelling->assets[i], role, asset->species->name, asset->mark);
        add(list, spelling->hashes[i], role, asset->species->name, asset->mark);
        add(list, hash, role, asset->species->name, asset->mark);
    }
}

static const char *describe(claim_list *list, const claim *item)
{
    if (!item->owner)
        return item->role;
    const char *text = mon_text_format(&list->arena, "%s '%s'", item->role, item->owner);
    if (item->mark.line == 0)
        return text;
    return mon_text_format(&list->arena, "%s (line %d, column %d)", text, item->mark.line,
                           item->mark.column);
}

// A name that stands nowhere in the catalog follows from its `header`.
static mon_mark position(const claim_list *list, const claim *item)
{
    return item->mark.line ? item->mark : list->catalog->header.mark;
}

static bool check_reserved(claim_list *list, mon_error *error)
{
    for (size_t i = 0; i < list->count; i++) {
        const claim *item = &list->claims[i];
        if (item->owner && is_reserved(item->name)) {
            mon_error_set(error, MON_ERROR_CATALOG, list->catalog->path, position(list, item),
                          "%s needs the name %s in the header, but C or C++ reserves it",
                          describe(list, item), item->name);
            return MON_HINT(error, "choose another name under 'header'");
        }
    }
    return true;
}

static int compare_claims(const void *left, const void *right)
{
    const claim *a = left;
    const claim *b = right;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (a->order > b->order) - (a->order < b->order);
}

static bool check_distinct(claim_list *list, mon_error *error)
{
    mon_stable_sort(list->claims, list->count, sizeof *list->claims, compare_claims);
    // Of several clashes, the one claimed first is the cause: two equal enums clash in every name.
    const claim *second = NULL;
    for (size_t i = 1; i < list->count; i++) {
        const claim *item = &list->claims[i];
        if (mon_text_equal(item[-1].name, item->name) && (!second || item->order < second->order))
            second = item;
    }
    if (!second)
        return true;
    const claim *first = second - 1;
    const claim *blamed = second->mark.line ? second : first;
    mon_error_set(error, MON_ERROR_CATALOG, list->catalog->path, position(list, blamed),
                  "%s and %s both need %s in the header", describe(list, first),
                  describe(list, second), second->name);
    if (first->mark.line && second->mark.line)
        return MON_HINT(error, "rename one of them");
    if (blamed->mark.line)
        return MON_HINT(error, "rename %s '%s'", blamed->role, blamed->owner);
    return MON_HINT(error, "choose another name under 'header'");
}

bool mon_header_check_names(const mon_catalog *catalog, mon_error *error)
{
    const mon_header_names *names = &catalog->header;
    claim_list list = {.catalog = catalog};
    list.spelling = mon_header_spell(&list.arena, catalog);
    add(&list, names->kind_enum, "header.kind_enum", names->kind_enum, names->mark);
    add(&list, names->clip_enum, "header.clip_enum", names->clip_enum, names->mark);
    add_template_names(&list);
    add_catalog_names(&list);
    bool ok = check_reserved(&list, error) && check_distinct(&list, error);
    mon_arena_free(&list.arena);
    return ok;
}

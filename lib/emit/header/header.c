// Fills in header.h.in. Only the lists that grow with the catalog are put together here.
#include "emit/header/header.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "emit/header/names.h"
#include "os/path.h"

static const char template[] = {
#include "header.h.inc"
    '\0'};

static const char *compass_points(mon_arena *arena, const mon_rose *rose)
{
    const char *points[MON_DIRECTION_COUNT];
    for (int slot = 0; slot < rose->count; slot++)
        points[slot] = mon_text_format(arena, "%d", (int)rose->order[slot]);
    return mon_text_join(arena, points, (size_t)rose->count, ", ");
}

// What all the assets have in common, which decides the parts of the template that are kept.
typedef struct {
    bool width, height, pivot_x, pivot_y;
    bool directions;   // with the catalog too
    bool shape;        // all of those
    bool usual_counts; // each has 1, 4 or 8 directions
} agreement;

static agreement agreement_of(const mon_catalog *catalog)
{
    const mon_geometry *first = &catalog->assets[0].geometry;
    agreement same = {true, true, true, true, !mon_header_has_slots(catalog), true, true};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_geometry *own = &catalog->assets[i].geometry;
        int count = own->directions.count;
        same.width &= own->cell.width == first->cell.width;
        same.height &= own->cell.height == first->cell.height;
        same.pivot_x &= own->pivot.x == first->pivot.x;
        same.pivot_y &= own->pivot.y == first->pivot.y;
        same.usual_counts &= count == 1 || count == 4 || count == 8;
    }
    same.shape = same.width && same.height && same.pivot_x && same.pivot_y && same.directions;
    return same;
}

static const char *chosen_template(mon_arena *arena, const mon_catalog *catalog,
                                   const agreement *same)
{
    mon_condition conditions[] = {
        [MON_FEATURE_COUNT] = {"one_width", same->width},
        {"one_height", same->height},
        {"one_pivot_x", same->pivot_x},
        {"one_pivot_y", same->pivot_y},
        {"one_pivot", same->pivot_x && same->pivot_y},
        {"one_cell_and_pivot", same->width && same->height && same->pivot_x && same->pivot_y},
        {"one_shape", same->shape},
        {"usual_counts", same->usual_counts},
    };
    mon_header_features(catalog, false, conditions);
    return mon_template_choose(arena, template, conditions, MON_COUNT_OF(conditions));
}

// What a line about one asset is made from.
typedef struct {
    mon_arena *arena;
    const mon_catalog *catalog;
    const mon_header_spelling *spelling;
    int id_width;
    const char *layout;
    bool one_shape;
    const size_t
        *first_durations; // by asset: its place in the table of them; NULL if there is none
} asset_table;

typedef const char *asset_line(const asset_table *table, const mon_asset *asset);

// The spaces that bring what follows the asset's name into a column.
static int padding(const asset_table *table, const mon_asset *asset)
{
    return MON_MAX(0, table->id_width - (int)strlen(asset->id));
}

static const char *hash_line(const asset_table *table, const mon_asset *asset)
{
    return mon_text_format(table->arena, "#define %s%*s UINT64_C(0x%016" PRIx64 ")",
                           table->spelling->hashes[asset->index], padding(table, asset), "",
                           mon_header_id_hash(asset->id));
}

// What follows the hash, from `layout` to `compass`.
static const char *shape_fields(const asset_table *table, const mon_asset *asset)
{
    if (table->one_shape)
        return mon_text_format(table->arena, "%*s MON_SHAPE_", padding(table, asset), "");
    const mon_geometry *own = &asset->geometry;
    bool fewer = own->directions.count < table->catalog->directions.count;
    return mon_text_format(table->arena, "\n     %s, %d, %d, %d, %d, %d, {%s%s}", table->layout,
                           own->cell.width, own->cell.height, own->pivot.x, own->pivot.y,
                           own->directions.count, compass_points(table->arena, &own->directions),
                           fewer ? ", MON_FEWER_" : "");
}

// A sheet is named after its ID, so neither string needs escapes.
static const char *sheet_line(const asset_table *table, const mon_asset *asset)
{
    int pad = padding(table, asset);
    return mon_text_format(table->arena, "    {\"%s\",%*s \"%s\",%*s %s,%s, %d, %s, %g},",
                           asset->id, pad, "", mon_path_name(asset->sheet_path), pad, "",
                           table->spelling->hashes[asset->index], shape_fields(table, asset),
                           asset->timeline.frames, asset->timeline.loop ? "true" : "false",
                           asset->timeline.fps);
}

static const char *extras_line(const asset_table *table, const mon_asset *asset)
{
    const mon_rose *top = &table->catalog->directions;
    const char *slots[MON_DIRECTION_COUNT];
    for (int i = 0; i < top->count; i++)
        slots[i] = mon_text_format(
            table->arena, "%d", mon_rose_nearest_slot(&asset->geometry.directions, top->order[i]));
    bool wraps = asset->layout == MON_LAYOUT_WRAP;
    const char *durations = table->first_durations || wraps ? ", MON_NULL_" : "";
    if (asset->timeline.durations_ms)
        durations =
            mon_text_format(table->arena, ", %s_DURATIONS_MS + %zu", table->catalog->header.prefix,
                            table->first_durations[asset->index]);
    const char *columns =
        wraps ? mon_text_format(table->arena, ", %d", mon_sheet_columns(mon_asset_shape(asset)))
              : "";
    return mon_text_format(table->arena, "    {MON_COMMON_, {%s}%s%s}, // %s",
                           mon_text_join(table->arena, slots, (size_t)top->count, ", "), durations,
                           columns, asset->id);
}

static const char *durations_line(const asset_table *table, const mon_asset *asset)
{
    mon_buffer text = {0};
    for (int i = 0; asset->timeline.durations_ms && i < asset->timeline.frames; i++)
        mon_buffer_printf(&text, "%s%g,",
                          i % 10 ? " "
                          : i    ? "\n    "
                                 : "    ",
                          asset->timeline.durations_ms[i]);
    if (text.size)
        mon_buffer_printf(&text, " // %s", asset->id);
    return mon_buffer_to_arena(table->arena, &text);
}

static const char *event_lines(const asset_table *table, const mon_asset *asset)
{
    mon_buffer text = {0};
    for (size_t i = 0; i < asset->timeline.event_count; i++) {
        const mon_cue *event = &asset->timeline.events[i];
        for (int k = 0; k < event->count; k++)
            mon_buffer_printf(
                &text, "%s        {%s, %s, %d},", text.size ? "\n" : "",
                table->spelling->assets[asset->index],
                mon_header_prefixed(table->arena, table->catalog, "_EVENT_", event->name),
                event->frames[k]);
    }
    return mon_buffer_to_arena(table->arena, &text);
}

static const char *passes_line(const asset_table *table, const mon_asset *asset)
{
    const char *files[MON_PASS_COUNT];
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
        files[pass] =
            asset->passes[pass]
                ? mon_text_quoted(
                      table->arena,
                      mon_path_name(mon_asset_in_pass(table->arena, asset, pass).sheet_path))
                : "MON_NULL_";
    return mon_text_format(table->arena, "        {%s},",
                           mon_text_join(table->arena, files + 1, MON_PASS_COUNT - 1, ", "));
}

static const size_t *first_durations(mon_arena *arena, const mon_catalog *catalog)
{
    size_t *firsts = MON_NEW(arena, size_t, catalog->asset_count + 1);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_timeline *timeline = &catalog->assets[i].timeline;
        firsts[i + 1] = firsts[i] + (timeline->durations_ms ? (size_t)timeline->frames : 0);
    }
    return firsts[catalog->asset_count] ? firsts : NULL;
}

static const char *key_line(const asset_table *table, const mon_asset *asset)
{
    return mon_text_format(table->arena, "        {%s, %s},",
                           table->spelling->kinds[asset->species->index],
                           table->spelling->clips[asset->clip - table->catalog->clips]);
}

// Without the empty ones.
static const char *asset_lines(const asset_table *table, asset_line *line)
{
    const mon_catalog *catalog = table->catalog;
    const char **lines = MON_NEW(table->arena, const char *, catalog->asset_count);
    size_t count = 0;
    for (size_t i = 0; i < catalog->asset_count; i++) {
        lines[count] = line(table, &catalog->assets[i]);
        count += *lines[count] != '\0';
    }
    return mon_text_join(table->arena, lines, count, "\n");
}

// One very long name stands out of line rather than widening every row.
static int id_column_width(const mon_catalog *catalog)
{
    const size_t widest = 40;
    size_t width = 0;
    for (size_t i = 0; i < catalog->asset_count; i++)
        width = MON_MAX(width, strlen(catalog->assets[i].id));
    return (int)MON_MIN(width, widest);
}

void mon_header_write(const mon_catalog *catalog, mon_buffer *text)
{
    mon_arena arena = {0};
    const mon_header_spelling spelling = mon_header_spell(&arena, catalog);
    const agreement same = agreement_of(catalog);
    const char *layout = mon_text_format(
        &arena, "MON_SHEET_%s", mon_text_upper(&arena, mon_layout_names[catalog->output.layout]));
    const asset_table table = {&arena,
                               catalog,
                               &spelling,
                               id_column_width(catalog),
                               layout,
                               same.shape,
                               first_durations(&arena, catalog)};
    const mon_rose *top = &catalog->directions;
    // The template uses each of its lengths only if all the assets have the same.
    const mon_geometry *first = &catalog->assets[0].geometry;
    mon_placeholder placeholders[] = {
        [MON_STEM_COUNT] = {"cell_width", mon_text_format(&arena, "%d", first->cell.width)},
        {"cell_height", mon_text_format(&arena, "%d", first->cell.height)},
        {"pivot_x", mon_text_format(&arena, "%d", first->pivot.x)},
        {"pivot_y", mon_text_format(&arena, "%d", first->pivot.y)},
        {"layout", layout},
        {"compass", compass_points(&arena, top)},
        {"kinds", mon_template_enumerators(&arena, spelling.kinds, catalog->species_count)},
        {"clips", mon_template_enumerators(&arena, spelling.clips, catalog->clip_count)},
        {"directions", mon_template_enumerators(&arena, spelling.directions, (size_t)top->count)},
        {"assets", mon_template_enumerators(&arena, spelling.assets, catalog->asset_count)},
        {"hashes", asset_lines(&table, hash_line)},
        {"sheets", asset_lines(&table, sheet_line)},
        {"extras", mon_header_has_extras(catalog) ? asset_lines(&table, extras_line) : ""},
        {"durations", table.first_durations ? asset_lines(&table, durations_line) : ""},
        {"events", mon_template_enumerators(&arena, spelling.events, catalog->event_count)},
        {"cues", catalog->event_count ? asset_lines(&table, event_lines) : ""},
        {"passes", mon_catalog_has_passes(catalog) ? asset_lines(&table, passes_line) : ""},
        {"keys", asset_lines(&table, key_line)},
    };
    for (size_t i = 0; i < MON_STEM_COUNT; i++)
        placeholders[i] = spelling.stems[i];
    mon_template_expand(chosen_template(&arena, catalog, &same), placeholders,
                        MON_COUNT_OF(placeholders), text);
    mon_arena_free(&arena);
}

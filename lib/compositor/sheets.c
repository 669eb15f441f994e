// The pixels that a compositor holds: the game's textures, and the sheets of its assets.
#include <limits.h>
#include <math.h>
#include <string.h>

#include "compositor/compass.h"
#include "compositor/state.h"

mon_texture *mon_texture_new(mon_compositor *compositor, const void *rgba, int width, int height,
                             int stride_bytes)
{
    if (!compositor || !mon_pixels_are_sound(rgba, width, height, &stride_bytes))
        return NULL;
    mon_array *textures = &compositor->textures;
    if (!mon_array_reserve(&compositor->allocator, textures, textures->count + 1,
                           sizeof(mon_texture *)))
        return NULL;
    mon_texture *texture = mon_texture_make(
        &compositor->allocator, rgba, stride_bytes,
        (mon_texture_shape){width, height, .cell_width = width, .cell_height = height});
    if (texture)
        ((mon_texture **)textures->items)[textures->count++] = texture;
    return texture;
}

void mon_texture_free(mon_compositor *compositor, mon_texture *texture)
{
    for (size_t i = 0; compositor && i < compositor->textures.count; i++) {
        mon_texture **textures = compositor->textures.items;
        if (textures[i] == texture) {
            textures[i] = textures[--compositor->textures.count];
            mon_texture_destroy(&compositor->allocator, texture);
            return;
        }
    }
}

// The functions below rely on this to count its cells in an int.
static bool desc_is_sound(const mon_sheet_desc *sheet)
{
    return sheet->layout >= MON_SHEET_COLUMN && sheet->layout <= MON_SHEET_WRAP &&
           mon_size_is_sane(sheet->directions, sheet->frames) &&
           mon_size_is_sane(sheet->frame_width, sheet->frame_height);
}

// Cells run left to right and then down in every layout. Only a wrapped sheet's description lacks
// the length of a row, which is then `if_wrapped`.
static int columns_of(const mon_sheet_desc *sheet, int if_wrapped)
{
    if (sheet->layout == MON_SHEET_WRAP)
        return if_wrapped;
    if (sheet->layout == MON_SHEET_GRID)
        return sheet->frames;
    return sheet->layout == MON_SHEET_ROW ? sheet->directions * sheet->frames : 1;
}

static int rows_of(const mon_sheet_desc *sheet, int columns)
{
    return (sheet->directions * sheet->frames + columns - 1) / columns;
}

static bool columns_suit(const mon_sheet_desc *sheet, int columns)
{
    return columns > 0 && columns <= sheet->directions * sheet->frames &&
           mon_size_is_sane((int64_t)columns * sheet->frame_width,
                            (int64_t)rows_of(sheet, columns) * sheet->frame_height);
}

// A generated header puts this byte after the last direction of a sheet that has fewer than its
// catalog. Sheets that merely differ prove nothing: a game's own table may count each in its order.
static bool asks_for_extras(const mon_sheet_desc *sheet)
{
    enum { FEWER = 0xED };
    return sheet->layout == MON_SHEET_WRAP || ((size_t)sheet->directions < sizeof sheet->compass &&
                                               sheet->compass[sheet->directions] == FEWER);
}

int mon_sheets_add(mon_compositor *compositor, const mon_sheet_desc *sheets, int count)
{
    if (!compositor || !sheets || count < 0 || (size_t)count > INT_MAX - compositor->sheets.count)
        return -1;
    for (int i = 0; i < count; i++)
        if (!desc_is_sound(&sheets[i]) || !columns_suit(&sheets[i], columns_of(&sheets[i], 1)))
            return -1;
    mon_array *known = &compositor->sheets;
    int first = (int)known->count;
    if (!mon_array_reserve(&compositor->allocator, known, known->count + (size_t)count,
                           sizeof(mon_loaded_sheet)))
        return -1;
    for (int i = 0; i < count; i++) {
        mon_loaded_sheet sheet = {.desc = &sheets[i],
                                  .columns = columns_of(&sheets[i], 0),
                                  .needs_extras = asks_for_extras(&sheets[i])};
        ((mon_loaded_sheet *)known->items)[known->count++] = sheet;
        compositor->sheets_needing_extras += sheet.needs_extras;
    }
    return first;
}

// A row is as long as its `size` says, and the fields that its release lacked are left zero. One
// that is longer than ours would be drawn wrongly, and gives no fields at all.
static mon_sheet_extras extras_at(const void *table, int index)
{
    uint32_t size = 0;
    memcpy(&size, table, sizeof size);
    mon_sheet_extras row = {0};
    if (size >= offsetof(mon_sheet_extras, slots) + sizeof row.slots && size <= sizeof row)
        memcpy(&row, (const char *)table + (size_t)index * size, size);
    row.size = size;
    return row;
}

// NaN unless each is a length of time.
static double length_of(const double *durations_ms, int frames)
{
    double length_ms = 0;
    for (int i = 0; durations_ms && i < frames; i++)
        length_ms += durations_ms[i] > 0 ? durations_ms[i] : NAN;
    return length_ms;
}

static bool extras_suit(mon_sheet_extras extras, const mon_loaded_sheet *loaded)
{
    const mon_sheet_desc *sheet = loaded->desc;
    int columns = columns_of(sheet, extras.columns);
    // Pixels may have been loaded for the columns that earlier extras gave.
    if (!columns_suit(sheet, columns) || (loaded->columns && columns != loaded->columns))
        return false;
    if (!isfinite(length_of(extras.durations_ms, sheet->frames)) ||
        extras.directions < sheet->directions || (size_t)extras.directions > sizeof extras.slots)
        return false;
    // Each of the sheet's directions is drawn for itself, or these are some other sheet's extras.
    unsigned own = 0;
    for (int i = 0; i < extras.directions; i++) {
        int slot = extras.slots[i];
        if (extras.compass[i] > MON_COMPASS_SE || slot >= sheet->directions)
            return false;
        own |= (unsigned)(sheet->compass[slot] == extras.compass[i]) << slot;
    }
    return own == (1U << sheet->directions) - 1;
}

mon_status mon_sheets_add_extras(mon_compositor *compositor, int first, const void *extras,
                                 int count)
{
    if (!compositor || !extras || count < 0)
        return MON_BAD_ARGUMENT;
    if (first < 0 || (size_t)first + (size_t)count > compositor->sheets.count)
        return MON_NOT_FOUND;
    mon_loaded_sheet *sheets = compositor->sheets.items;
    for (int i = 0; i < count; i++)
        if (sheets[first + i].reloaded || !extras_suit(extras_at(extras, i), &sheets[first + i]))
            return MON_BAD_ARGUMENT;
    for (int i = 0; i < count; i++) {
        mon_loaded_sheet *sheet = &sheets[first + i];
        sheet->extras = extras_at(extras, i);
        sheet->length_ms = length_of(sheet->extras.durations_ms, sheet->desc->frames);
        sheet->columns = columns_of(sheet->desc, sheet->extras.columns);
        compositor->sheets_needing_extras -= sheet->needs_extras;
        sheet->needs_extras = false;
    }
    return MON_OK;
}

static mon_loaded_sheet sheet_of(const mon_compositor *compositor, int asset)
{
    bool known = compositor && asset >= 0 && (size_t)asset < compositor->sheets.count;
    return known ? ((mon_loaded_sheet *)compositor->sheets.items)[asset] : (mon_loaded_sheet){0};
}

const mon_sheet_desc *mon_sheet_desc_of(const mon_compositor *compositor, int asset)
{
    return sheet_of(compositor, asset).desc;
}

const mon_texture *mon_sheet_texture_of(const mon_compositor *compositor, int asset)
{
    const mon_art *art = sheet_of(compositor, asset).art;
    return art ? art->passes[MON_PASS_COLOR] : NULL;
}

static mon_art *art_for(mon_compositor *compositor, const mon_sheet_desc *sheet, int columns)
{
    return mon_art_new(&compositor->allocator,
                       (mon_texture_shape){columns * sheet->frame_width,
                                           rows_of(sheet, columns) * sheet->frame_height,
                                           .cell_width = sheet->frame_width,
                                           .cell_height = sheet->frame_height});
}

mon_status mon_sheet_load_pass(mon_compositor *compositor, int asset, int pass, const void *rgba,
                               int width, int height, int stride_bytes)
{
    if (!compositor || !mon_pixels_are_sound(rgba, width, height, &stride_bytes))
        return MON_BAD_ARGUMENT;
    if (!mon_sheet_desc_of(compositor, asset))
        return MON_NOT_FOUND;
    mon_loaded_sheet *sheet = (mon_loaded_sheet *)compositor->sheets.items + asset;
    if (!sheet->columns)
        return MON_NEEDS_EXTRAS;
    compositor->has_shadows |= pass == MON_PASS_SHADOW;
    sheet->art = sheet->art ? sheet->art : art_for(compositor, sheet->desc, sheet->columns);
    return sheet->art ? mon_art_load(&compositor->allocator, sheet->art, pass, rgba, width, height,
                                     stride_bytes)
                      : MON_OUT_OF_MEMORY;
}

mon_status mon_sheet_load(mon_compositor *compositor, int asset, const void *rgba, int width,
                          int height, int stride_bytes)
{
    return mon_sheet_load_pass(compositor, asset, MON_PASS_COLOR, rgba, width, height,
                               stride_bytes);
}

typedef struct {
    mon_sheet_desc desc;
    double durations_ms[];
} reloaded_sheet;

// The game's MONSTER_DIR_* numbers must keep the meaning that they were compiled with.
static mon_sheet_extras extras_after(const mon_loaded_sheet *old, const mon_sheet_desc *sheet)
{
    mon_compass_list counted = mon_counted_directions(old);
    mon_sheet_extras extras = {.size = sizeof extras, .directions = counted.count};
    bool is_as_before = sheet->directions == old->desc->directions &&
                        memcmp(sheet->compass, old->desc->compass, (size_t)sheet->directions) == 0;
    for (int i = 0; i < counted.count; i++) {
        extras.compass[i] = counted.points[i];
        extras.slots[i] =
            (uint8_t)(is_as_before && !old->extras.size
                          ? i
                          : mon_nearest_in(mon_own_directions(sheet), counted.points[i]));
    }
    return extras;
}

mon_status mon_sheet_reload(mon_compositor *compositor, int asset, const mon_sheet_desc *sheet,
                            const double *durations_ms, const void *rgba, int width, int height,
                            int stride_bytes)
{
    if (!compositor || !sheet || !desc_is_sound(sheet) ||
        (size_t)sheet->directions > sizeof sheet->compass ||
        !isfinite(length_of(durations_ms, sheet->frames)))
        return MON_BAD_ARGUMENT;
    int columns = columns_of(sheet, width / sheet->frame_width);
    if (!columns_suit(sheet, columns))
        return MON_BAD_ARGUMENT;
    if (!mon_sheet_desc_of(compositor, asset))
        return MON_NOT_FOUND;
    mon_loaded_sheet *loaded = (mon_loaded_sheet *)compositor->sheets.items + asset;
    if (loaded->needs_extras)
        return MON_NEEDS_EXTRAS;
    const mon_allocator *allocator = &compositor->allocator;
    size_t durations_size = durations_ms ? (size_t)sheet->frames * sizeof *durations_ms : 0;
    reloaded_sheet *copy = mon_storage_new(allocator, 1, sizeof *copy + durations_size);
    mon_art *art = copy ? art_for(compositor, sheet, columns) : NULL;
    mon_status status =
        art ? mon_art_load(allocator, art, MON_PASS_COLOR, rgba, width, height, stride_bytes)
            : MON_OUT_OF_MEMORY;
    if (status != MON_OK) {
        mon_art_free(allocator, art);
        mon_storage_free(allocator, copy);
        return status;
    }
    copy->desc = *sheet;
    copy->desc.id = loaded->desc->id;
    copy->desc.file = loaded->desc->file;
    copy->desc.id_hash = loaded->desc->id_hash;
    mon_loaded_sheet fresh = {&copy->desc,
                              art,
                              extras_after(loaded, sheet),
                              length_of(durations_ms, sheet->frames),
                              columns,
                              .reloaded = copy};
    if (durations_ms)
        fresh.extras.durations_ms = memcpy(copy->durations_ms, durations_ms, durations_size);
    mon_art_free(allocator, loaded->art);
    mon_storage_free(allocator, loaded->reloaded);
    *loaded = fresh;
    return MON_OK;
}

// Sheets whose layout is fixed by the Liberated Pixel Cup (LPC) or by RPG Maker. A size alone
// proves nothing, so the frames must also lie where that layout has them.
#include <math.h>
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/gutters.h"
#include "adopt/steps.h"
#include "os/path.h"

#define LPC_SIDE 64
#define LPC_COLUMNS 13
#define LPC_FIRST_CLIPS 6 // the rest are those of the expanded sheet
#define LPC_LEAST_ROWS 12 // down to the walk
// An order of rows is certain if its misfit is under this share of every other order's.
#define SURE_SHARE 0.7

static const mon_rose lpc_rows = {4, {MON_N, MON_W, MON_S, MON_E}};
static const mon_rose rows_of_2000 = {4, {MON_N, MON_E, MON_S, MON_W}};
static const mon_rose rows_since_xp = {4, {MON_S, MON_W, MON_E, MON_N}};
static const mon_size size_of_2000 = {288, 256};

// From the top of the sheet.
static const struct {
    const char *name, *alias;
    int frames;
    mon_direction only; // if it has one row
} lpc_clips[] = {
    {"cast", "spellcast", 7, MON_DIRECTION_NONE},
    {"thrust", NULL, 8, MON_DIRECTION_NONE},
    {"walk", "walkcycle", 9, MON_DIRECTION_NONE},
    {"slash", NULL, 6, MON_DIRECTION_NONE},
    {"shoot", "bow", 13, MON_DIRECTION_NONE},
    {"hurt", NULL, 6, MON_S},
    {"climb", NULL, 6, MON_N},
    {"idle", NULL, 2, MON_DIRECTION_NONE},
    {"jump", NULL, 5, MON_DIRECTION_NONE},
    {"sit", NULL, 3, MON_DIRECTION_NONE},
    {"emote", NULL, 3, MON_DIRECTION_NONE},
    {"run", NULL, 8, MON_DIRECTION_NONE},
    {"combat_idle", NULL, 2, MON_DIRECTION_NONE},
    {"backslash", NULL, 13, MON_DIRECTION_NONE},
    {"halfslash", NULL, 6, MON_DIRECTION_NONE},
};

typedef struct {
    mon_inventory *art;
    mon_art_file *file;
    mon_image image;
    mon_gutters gutters;
    const char *name; // of its species
    const char *clip; // that its name ends in, or NULL
    // What is found in it.
    mon_art_series *series;
    size_t series_count;
    const char *layout;
    const char *doubt;
} sheet;

static bool is_blank(const mon_image *image, mon_rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (mon_image_at(image, x, y)->a)
                return false;
    return true;
}

static int filled_cells(const mon_image *image, mon_rect area, mon_size cell)
{
    int filled = 0;
    for (int y = area.y; y < area.y + area.height; y += cell.height)
        for (int x = area.x; x < area.x + area.width; x += cell.width)
            filled += !is_blank(image, (mon_rect){x, y, cell.width, cell.height});
    return filled;
}

static mon_art_series *add_series(sheet *in, mon_rect region, mon_size frame, mon_rose order)
{
    mon_art_series *series = MON_PUSH(in->art->arena, in->series, in->series_count);
    bool is_whole = region.width == in->image.width && region.height == in->image.height;
    *series = (mon_art_series){.form = in->file->path,
                               .files = in->file,
                               .file_count = 1,
                               .kind_text = in->name,
                               .frame_size = frame,
                               .region = is_whole ? (mon_rect){0} : region,
                               .layout = MON_LAYOUT_GRID,
                               .order = order,
                               .drawn = order,
                               .frames = region.width / frame.width};
    return series;
}

static int lpc_height(size_t clip)
{
    return LPC_SIDE * (lpc_clips[clip].only == MON_DIRECTION_NONE ? lpc_rows.count : 1);
}

typedef enum { ROWS_FIT, ROWS_LACK_FRAMES, ROWS_DIFFER } lpc_fit;

// Adds the clip, if the rows from `top` hold all of it.
static lpc_fit read_lpc_clip(sheet *in, size_t clip, int top)
{
    const mon_size cell = {LPC_SIDE, LPC_SIDE};
    mon_direction only = lpc_clips[clip].only;
    mon_rose order = only == MON_DIRECTION_NONE ? lpc_rows : (mon_rose){1, {only}};
    mon_rect region = {0, top, lpc_clips[clip].frames * LPC_SIDE, lpc_height(clip)};
    if (region.width > in->image.width)
        return ROWS_DIFFER;
    int filled = filled_cells(&in->image, region, cell);
    if (filled_cells(&in->image, (mon_rect){0, top, in->image.width, region.height}, cell) > filled)
        return ROWS_DIFFER;
    if (filled < lpc_clips[clip].frames * order.count)
        return filled ? ROWS_LACK_FRAMES : ROWS_FIT;
    mon_art_series *series = add_series(in, region, cell, order);
    series->clip_text = lpc_clips[clip].name;
    series->leaves_floor = order.count == 1 || mon_text_equal(series->clip_text, "sit");
    return ROWS_FIT;
}

// A file of one clip, which it is named after.
static bool read_lpc_part(sheet *in)
{
    for (size_t i = 0; i < MON_COUNT_OF(lpc_clips) && in->clip; i++) {
        if ((mon_text_equal_nocase(in->clip, lpc_clips[i].name) ||
             (lpc_clips[i].alias && mon_text_equal_nocase(in->clip, lpc_clips[i].alias))) &&
            in->image.height == lpc_height(i))
            read_lpc_clip(in, i, 0);
        if (!in->series_count)
            continue;
        in->series->clip_text = in->clip;
        in->layout = "a clip of an LPC sheet";
        in->doubt = "that is a guess from its name and grid; if its rows are not n, w, s, e, give "
                    "--cell and --directions";
        return true;
    }
    return false;
}

static bool read_lpc(sheet *in)
{
    const mon_image *image = &in->image;
    if (image->width % LPC_SIDE || image->height % LPC_SIDE)
        return false;
    if (image->width < LPC_COLUMNS * LPC_SIDE || image->height < LPC_LEAST_ROWS * LPC_SIDE)
        return !in->art->options->cell.width && read_lpc_part(in);
    int top = 0;
    for (size_t i = 0; i < MON_COUNT_OF(lpc_clips) && top + lpc_height(i) <= image->height; i++) {
        lpc_fit fit = read_lpc_clip(in, i, top);
        if (fit != ROWS_FIT && i >= LPC_FIRST_CLIPS)
            break;
        // One clip may be unfinished. More than that, and it is another layout.
        if (fit == ROWS_DIFFER || (fit == ROWS_LACK_FRAMES && in->doubt))
            return false;
        if (fit == ROWS_LACK_FRAMES)
            in->doubt = mon_text_format(in->art->arena,
                                        "its %s clip has blank frames, and is left out; add a clip "
                                        "with a `region` for what is drawn from y = %d",
                                        lpc_clips[i].name, top);
        top += lpc_height(i);
    }
    in->layout = "an LPC sheet";
    if (!is_blank(image, (mon_rect){0, top, image->width, image->height - top}))
        in->doubt = mon_text_format(in->art->arena,
                                    "%s%sits rows from y = %d down are not LPC's usual ones, and "
                                    "are left out; add a clip with a `region` for each",
                                    in->doubt ? in->doubt : "", in->doubt ? "; " : "", top);
    return in->series_count > 0;
}

// Adds each character that is not blank, and the evidence on its rows.
static bool cut_characters(sheet *in, mon_size characters, int frames, mon_facing_evidence *facing)
{
    mon_size cells = {characters.width * frames, characters.height * 4};
    mon_size frame = {in->image.width / cells.width, in->image.height / cells.height};
    if (!mon_gutters_allow(&in->gutters, cells) || mon_size_is_long(frame))
        return false;
    // A finer grid, such as 8 by 8, allows a coarser one too.
    mon_size finest = mon_gutters_count(&in->gutters);
    if (finest.width > cells.width || finest.height > cells.height)
        return false;
    for (int i = 0; i < characters.width * characters.height; i++) {
        mon_rect region = {0, 0, frames * frame.width, 4 * frame.height};
        region.x = i % characters.width * region.width;
        region.y = i / characters.width * region.height;
        int filled = filled_cells(&in->image, region, frame);
        if (filled && filled < 4 * frames)
            in->doubt = mon_text_format(in->art->arena,
                                        "character %d has blank frames, and is left out", i + 1);
        if (filled < 4 * frames)
            continue;
        mon_art_series *series = add_series(in, region, frame, rows_since_xp);
        series->clip_text = in->clip ? in->clip : "walk";
        if (characters.width > 1)
            series->kind_text = mon_text_format(in->art->arena, "%s_%d", in->name, i + 1);
        mon_sheet_shape shape = {
            .layout = MON_LAYOUT_GRID, .cell = frame, .directions = 4, .frames = frames};
        mon_sheet cut = mon_sheet_of_image(shape, &in->image, (mon_point){region.x, region.y});
        mon_facing_measure(facing, &cut, mon_catalog_defaults.alpha_threshold);
        mon_sheet_free(&cut);
        series->ping_pong = frames == 3 && mon_clip_sense_of(series->clip_text).loop;
        series->frames += series->ping_pong;
    }
    return in->series_count > 0;
}

// The least misfit of the ways to choose two other rows as the sides.
static double best_other_misfit(const mon_facing_evidence *facing, const mon_rose *order)
{
    static const mon_rose others[] = {
        {4, {MON_S, MON_W, MON_E, MON_N}}, {4, {MON_S, MON_W, MON_N, MON_E}},
        {4, {MON_S, MON_N, MON_W, MON_E}}, {4, {MON_W, MON_E, MON_S, MON_N}},
        {4, {MON_W, MON_S, MON_E, MON_N}}, {4, {MON_W, MON_S, MON_N, MON_E}},
    };
    double best = INFINITY;
    for (const mon_rose *other = others; other < others + MON_COUNT_OF(others); other++) {
        bool same_sides = true;
        for (int slot = 0; slot < 4; slot++)
            same_sides &= (other->order[slot] % 4 == 0) == (order->order[slot] % 4 == 0);
        if (!same_sides)
            best = fmin(best, mon_facing_misfit(facing, other));
    }
    return best;
}

static bool art_shows(const mon_facing_evidence *facing, const mon_rose *order)
{
    return mon_fits_plainly_better(mon_facing_misfit(facing, order),
                                   best_other_misfit(facing, order));
}

static bool read_rpg_maker(sheet *in, mon_size characters, int frames, const char *layout)
{
    mon_facing_evidence facing = {0};
    in->series_count = 0;
    in->series = NULL;
    in->doubt = NULL;
    if (!cut_characters(in, characters, frames, &facing))
        return false;
    const char *name = mon_path_name(in->file->path);
    bool is_marked = memchr(name, '$', strspn(name, "!$")) != NULL;
    // Many other sheets have 4 rows of 3 or 4 frames, and mirror images do not tell left from
    // right.
    if (characters.width == 1 && !is_marked)
        in->doubt = "that is a guess from its grid; if its rows are not s, w, e, n, give --cell "
                    "and --directions";
    bool as_since_xp = art_shows(&facing, &rows_since_xp);
    bool is_2000 = !as_since_xp && characters.width > 1 &&
                   mon_size_equal((mon_size){in->image.width, in->image.height}, size_of_2000);
    const mon_rose *order = is_2000 ? &rows_of_2000 : &rows_since_xp;
    for (size_t i = 0; i < in->series_count; i++)
        in->series[i].order = in->series[i].drawn = *order;
    in->layout = is_2000 ? "an RPG Maker 2000 sheet" : layout;
    if (mon_facing_misfit(&facing, order) < SURE_SHARE * best_other_misfit(&facing, order))
        return true;
    in->doubt = mon_text_format(
        in->art->arena,
        "its left and right views do not look like mirror images, as they should with rows %s; if "
        "it is another kind of sheet, give --cell and --directions",
        mon_rose_text(in->art->arena, order, ", "));
    if (as_since_xp || characters.width == 1)
        return as_since_xp || (is_marked && frames == 3);
    // Without mirror images as evidence, require one of RPG Maker's own sizes, or a blank
    // character.
    mon_size frame = in->series->frame_size;
    return is_2000 || in->series_count < 8 ||
           (frame.width == frame.height && (frame.width == 32 || frame.width == 48));
}

// The path, without folders that all the files share or that the file's name repeats.
static void read_name(sheet *in)
{
    const mon_inventory *art = in->art;
    const char *path = in->file->path;
    size_t start = 0;
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        size_t length = (size_t)(slash - path) + 1;
        mon_words folder =
            mon_words_of(art->arena, mon_arena_copy(art->arena, path + start, length - start));
        mon_words rest = mon_words_of_path(art->arena, slash + 1);
        bool shared = rest.count && !mon_is_clip_word(rest.items[0]);
        for (size_t i = 0; i < art->file_count && shared; i++)
            shared = strncmp(art->files[i].path, path, length) == 0;
        if (!shared && !mon_words_have(rest, 0, folder))
            break;
        start = length;
    }
    mon_words words = mon_words_of_path(art->arena, path + start);
    size_t end = words.count - (words.count && words.items[words.count - 1].is_number);
    if (end && mon_is_clip_word(words.items[end - 1])) {
        in->clip = mon_words_text(art->arena, mon_words_slice(words, end - 1, words.count));
        words.count = end - 1;
    }
    in->name = words.count ? mon_words_text(art->arena, words) : NULL;
    if (!in->name)
        in->name = mon_path_name(mon_path_absolute(art->arena, art->options->art_folder));
}

static bool read_sheet(sheet *in)
{
    mon_error left_for_later;
    if (!mon_inventory_load(in->art, in->file, &in->image, &left_for_later))
        return false;
    if (mon_adopt_has_color_key(&in->image))
        mon_adopt_clear_color(&in->image, in->image.pixels[0]);
    in->gutters = mon_gutters_new((mon_size){in->image.width, in->image.height});
    mon_gutters_add(&in->gutters, &in->image, mon_catalog_defaults.alpha_threshold);
    read_name(in);
    // With --cell, only a whole LPC sheet is recognised: the others could be sheets of one clip.
    bool known = read_lpc(in) ||
                 (!in->art->options->cell.width &&
                  (read_rpg_maker(in, (mon_size){4, 2}, 3, "an RPG Maker VX, MV or MZ sheet") ||
                   read_rpg_maker(in, (mon_size){1, 1}, 3, "an RPG Maker sheet of one character") ||
                   read_rpg_maker(in, (mon_size){1, 1}, 4, "an RPG Maker XP sheet")));
    mon_gutters_free(&in->gutters);
    mon_image_free(&in->image);
    return known;
}

void mon_adopt_find_known_sheets(mon_inventory *art)
{
    const mon_adopt_options *given = art->options;
    if (art->format != MON_SOURCE_IMAGE || art->names_directions || given->pattern ||
        given->directions.count ||
        (given->cell.width && !mon_size_equal(given->cell, (mon_size){LPC_SIDE, LPC_SIDE})))
        return;
    sheet *sheets = MON_NEW(art->arena, sheet, art->file_count);
    for (size_t i = 0, others = 0; i < art->file_count; i++) {
        sheets[i] = (sheet){.art = art, .file = &art->files[i]};
        if (read_sheet(&sheets[i]))
            continue;
        sheets[i].series_count = 0;
        if (2 * ++others > art->file_count)
            return;
    }
    art->has_known_sheets = true;
    for (const sheet *s = sheets; s < sheets + art->file_count; s++) {
        if (!s->series_count) {
            mon_inventory_ignore_file(
                art, s->file, "it is not an LPC or RPG Maker sheet, and the other files are");
            continue;
        }
        MON_CONCLUDE(art, "layout", "%s is %s, with rows %s", s->file->path, s->layout,
                     mon_rose_text(art->arena, &s->series->order, ", "));
        if (s->doubt)
            MON_DOUBT_OF(art, "layout", s->file->path, "is read as %s, but %s", s->layout,
                         s->doubt);
        for (size_t i = 0; i < s->series_count; i++)
            *MON_PUSH(art->arena, art->series, art->series_count) = s->series[i];
    }
}

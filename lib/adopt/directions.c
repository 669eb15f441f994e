#include "adopt/steps.h"
#include "base/text.h"
#include "catalog/catalog.h"

// If this share of the sheets fit one number of directions, the rest are left out.
#define FITTING_SHARE 0.6

mon_rose mon_adopt_usual_directions(int count)
{
    mon_rose rose = {0};
    int step = count == 3 || count == 4 ? 2 : 1;
    if (count == 1 || (count >= 3 && count <= 5) || count == MON_DIRECTION_COUNT)
        for (; rose.count < count; rose.count++)
            rose.order[rose.count] = (mon_direction)(rose.count * step);
    return rose;
}

static bool has(const mon_rose *rose, mon_direction direction)
{
    return mon_rose_slot(rose, direction) >= 0;
}

static void include(mon_rose *rose, mon_direction direction)
{
    if (!has(rose, direction))
        rose->order[rose->count++] = direction;
}

static mon_rose in_compass_order(const mon_rose *rose, bool with_partners)
{
    mon_rose sorted = {0};
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++)
        if (has(rose, d) || (with_partners && has(rose, mon_direction_mirror(d))))
            include(&sorted, d);
    return sorted;
}

// If any mirrored pair is drawn in full, a missing direction is a mistake that mirroring would
// hide.
static bool is_one_sided(const mon_rose *rose)
{
    int sides = 0;
    for (mon_direction d = MON_SW; d < MON_N; d++) {
        if (has(rose, d) && has(rose, mon_direction_mirror(d)))
            return false;
        sides += has(rose, d) || has(rose, mon_direction_mirror(d));
    }
    return sides && rose->count > 1;
}

static mon_size cells_of(const mon_art_series *series)
{
    return (mon_size){series->image_size.width / series->frame_size.width,
                      series->image_size.height / series->frame_size.height};
}

static bool is_line(mon_size cells)
{
    return cells.width == 1 || cells.height == 1;
}

// Lays the series' files out as holding so many directions each, if they can.
static bool lay_out(mon_art_series *series, int directions, bool prefer_columns)
{
    mon_size cells = cells_of(series);
    int count = cells.width * cells.height;
    series->frames = count / directions;
    series->layout = !is_line(cells)    ? MON_LAYOUT_GRID
                     : cells.width == 1 ? MON_LAYOUT_COLUMN
                                        : MON_LAYOUT_ROW;
    series->by_columns = !is_line(cells) && cells.width == directions &&
                         (prefer_columns || cells.height != directions);
    if (is_line(cells))
        return count % directions == 0;
    return series->by_columns || cells.height == directions;
}

static int likeliest_count(const mon_inventory *art)
{
    static const int counts[] = {MON_DIRECTION_COUNT, 4, 5, 1};
    int likeliest = 0;
    double most = FITTING_SHARE * (double)art->series_count;
    for (size_t i = 0; i < MON_COUNT_OF(counts) && !(likeliest && counts[i] == 1); i++) {
        size_t fitting = 0;
        for (size_t at = 0; at < art->series_count; at++)
            fitting += lay_out(&art->series[at], counts[i], false);
        // Whatever holds 8 directions in a line could hold 4, so fewer must fit plainly more.
        if ((double)fitting >= most) {
            likeliest = counts[i];
            most = (double)fitting / FITTING_SHARE;
        }
    }
    return likeliest;
}

static bool ask_for_directions(const mon_inventory *art, const char *problem, mon_error *error)
{
    mon_size cells = cells_of(art->series);
    mon_error_set(error, MON_ERROR_USAGE,
                  mon_inventory_path(art, art->arena, art->series->files->path), (mon_mark){0},
                  "the sheet is %d by %d cells, %s", cells.width, cells.height, problem);
    return MON_HINT(error, "check --cell, and give the number of directions with --directions");
}

static bool lay_out_sheets(mon_inventory *art, mon_error *error)
{
    int given = art->options->directions.count;
    int count = given ? given : likeliest_count(art);
    if (!count)
        return ask_for_directions(art, "and the sheets share no number of directions", error);
    size_t wide = 0;
    size_t tall = 0;
    size_t fitting = 0;
    bool animated = false;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        fitting += lay_out(s, count, false);
        wide += s->by_columns;
        tall += s->layout == MON_LAYOUT_GRID && s->frames != count && !s->by_columns;
        animated |= s->frames > 1;
    }
    if (!fitting)
        return ask_for_directions(art, "which does not fit --directions", error);
    if (!given && !animated && count > 1)
        return ask_for_directions(art, "which could be directions or frames", error);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        if (!lay_out(s, count, wide > tall))
            mon_inventory_ignore_series(
                art, s, mon_text_format(art->arena, "not a sheet of %d directions", count));
    mon_inventory_compact(art);
    if (!wide && !tall && art->series->layout == MON_LAYOUT_GRID)
        MON_DOUBT(art, "layout",
                  "the grids are square, and a row is taken for a direction; if a column "
                  "is one, set `layout: " MON_GRID_COLUMNS_NAME "`");
    art->art_order = given ? art->options->directions : mon_adopt_usual_directions(count);
    return true;
}

static bool number_directions(mon_inventory *art, mon_error *error)
{
    long count = 0;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        long first = MON_MIN(s->files[0].direction_index, 1);
        long last = s->files[s->file_count - 1].direction_index;
        if (last - first >= MON_DIRECTION_COUNT) {
            mon_error_set(error, MON_ERROR_SOURCE,
                          mon_inventory_path(art, art->arena, s->files[s->file_count - 1].path),
                          (mon_mark){0}, "%ld is past the last of 8 directions", last);
            return MON_HINT(error, "{direction_index} counts from 0 or 1, and cannot be degrees");
        }
        count = MON_MAX(count, last - first + 1);
    }
    art->art_order = art->options->directions;
    if (!art->art_order.count)
        art->art_order = mon_adopt_usual_directions((int)count);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        for (mon_art_file *file = s->files; file < s->files + s->file_count; file++) {
            long slot = file->direction_index - MON_MIN(s->files[0].direction_index, 1);
            if (slot < art->art_order.count)
                file->direction = art->art_order.order[slot];
        }
    }
    return true;
}

// Each file is of one direction. The fullest sets the count, and the packer names any that is
// short.
static void count_frames(const mon_inventory *art, mon_art_series *series)
{
    lay_out(series, 1, false);
    size_t longest = 1;
    for (size_t i = 0, run = 0; i < series->file_count; i++) {
        const mon_art_file *file = &series->files[i];
        run = i && file->direction == file[-1].direction ? run + 1 : 1;
        if (file->direction == MON_DIRECTION_NONE)
            continue;
        longest = MON_MAX(longest, run);
        include(&series->directions, file->direction);
    }
    if (art->numbers_frames)
        series->frames = (int)longest;
}

static bool choose_directions(mon_inventory *art, mon_rose drawn, mon_error *error)
{
    art->directions = in_compass_order(&drawn, is_one_sided(&drawn));
    if (art->names_directions && art->directions.count > 4)
        art->directions = mon_adopt_usual_directions(MON_DIRECTION_COUNT);
    int count = art->directions.count;
    if (count == 1 || count == 4 || count == MON_DIRECTION_COUNT)
        return true;
    mon_error_set(error, MON_ERROR_USAGE, art->options->art_folder, (mon_mark){0},
                  "a catalog has 1, 4 or 8 directions, and this art has %s",
                  drawn.count ? mon_rose_text(art->arena, &drawn, ", ") : "another number");
    return MON_HINT(error, "add the missing ones, or list those to use with --directions");
}

static void report(mon_inventory *art)
{
    bool given = art->options->directions.count > 0;
    MON_CONCLUDE(art, "directions", "%s%s", mon_rose_text(art->arena, &art->directions, ", "),
                 art->mirror ? "; those with no art are mirrored" : "");
    if (!given && !art->names_directions && art->art_order.count == 1)
        MON_DOUBT(art, "directions",
                  "no compass name or number tells of a second direction, so the art is "
                  "taken to face south; if not, give --directions or --pattern");
    else if (!given && !art->names_directions)
        MON_DOUBT(art, "directions",
                  "nothing names them, so their order is assumed to be %s; if it is "
                  "another, `build` offers the fix, or list it with --directions",
                  mon_rose_text(art->arena, &art->art_order, ", "));
}

bool mon_adopt_find_directions(mon_inventory *art, mon_error *error)
{
    bool sheets = mon_inventory_has_sheets(art);
    mon_rose given = art->options->directions;
    if (sheets ? !lay_out_sheets(art, error)
               : art->numbers_directions && !number_directions(art, error))
        return false;
    if (!sheets && !art->names_directions && !art->numbers_directions) {
        art->art_order = given.count == 1 ? given : mon_adopt_usual_directions(1);
        for (size_t i = 0; i < art->file_count; i++)
            art->files[i].direction = art->art_order.order[0];
    }
    mon_rose drawn = art->art_order;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (sheets)
            s->directions = art->art_order;
        else
            count_frames(art, s);
        for (int slot = 0; slot < s->directions.count; slot++)
            include(&drawn, s->directions.order[slot]);
    }
    if (!choose_directions(art, given.count ? given : drawn, error))
        return false;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        art->mirror |= is_one_sided(&s->directions) && s->directions.count < art->directions.count;
    report(art);
    return true;
}

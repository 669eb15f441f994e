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
        // Any row of 8 directions could also be read as 4, so a smaller count wins only if it fits
        // clearly more sheets.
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
    return MON_HINT(error,
                    "check --cell, and give the number of directions with --directions, or "
                    "--directions e for frames that all face right; " MON_ADOPT_SEVERAL_CLIPS);
}

// Among grids, an idle may have one row, and a minor species four.
static void lay_out_sheet(mon_inventory *art, mon_art_series *series, mon_rose order,
                          bool among_grids, bool prefer_columns)
{
    mon_size cells = cells_of(series);
    series->order = order;
    bool is_row = among_grids && cells.height == 1 && cells.width != order.count;
    if (!is_row && lay_out(series, order.count, prefer_columns))
        return;
    if (!among_grids || !(is_row || (cells.height == 4 && !art->options->directions.count))) {
        mon_inventory_ignore_series(
            art, series, mon_text_format(art->arena, "not a sheet of %d directions", order.count));
        return;
    }
    series->order = mon_adopt_usual_directions(cells.height);
    lay_out(series, cells.height, false);
    MON_DOUBT(art, "directions",
              "%s has fewer rows than the other sheets; its rows are assumed to face %s",
              series->files->path, mon_rose_text(art->arena, &series->order, ", "));
}

static bool lay_out_sheets(mon_inventory *art, mon_rose *order, mon_error *error)
{
    int given = art->options->directions.count;
    int count = given ? given : likeliest_count(art);
    if (!count)
        return ask_for_directions(art, "and no one number of directions fits most of the sheets",
                                  error);
    size_t wide = 0;
    size_t tall = 0;
    size_t fitting = 0;
    size_t grids = 0;
    bool animated = false;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        fitting += lay_out(s, count, false);
        wide += s->by_columns;
        tall += s->layout == MON_LAYOUT_GRID && s->frames != count && !s->by_columns;
        grids += s->layout == MON_LAYOUT_GRID;
        animated |= s->frames > 1;
    }
    if (!fitting)
        return ask_for_directions(art, "which does not fit --directions", error);
    if (!given && !animated && count > 1)
        return ask_for_directions(art, "which could be either directions or frames", error);
    *order = given ? art->options->directions : mon_adopt_usual_directions(count);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        lay_out_sheet(art, s, *order, 2 * grids >= art->series_count, wide > tall);
    mon_inventory_compact(art);
    if (!wide && !tall && art->series->layout == MON_LAYOUT_GRID)
        MON_DOUBT(art, "layout",
                  "the grids are square, so each row is assumed to be a direction; if each column "
                  "is a direction, set `layout: " MON_GRID_COLUMNS_NAME "`");
    return true;
}

static bool number_directions(mon_inventory *art, mon_rose *order, mon_error *error)
{
    long long count = 0;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        long long first = MON_MIN(s->files[0].direction_index, 1);
        long long last = s->files[s->file_count - 1].direction_index;
        if (last - first >= MON_DIRECTION_COUNT) {
            mon_error_set(
                error, MON_ERROR_SOURCE,
                mon_inventory_path(art, art->arena, s->files[s->file_count - 1].path),
                (mon_mark){0},
                "the direction number %lld is too high, since there are at most 8 directions",
                last);
            return MON_HINT(error,
                            "{direction_index} counts from 0 or 1; for degrees, use {direction}");
        }
        count = MON_MAX(count, last - first + 1);
    }
    mon_rose given = art->options->directions;
    *order = given.count ? given : mon_adopt_usual_directions((int)count);
    if (!order->count) {
        mon_error_set(
            error, MON_ERROR_USAGE, art->options->art_folder, (mon_mark){0},
            "the art has %lld numbered directions, and there is no usual order for that many",
            count);
        return MON_HINT(error, "list them with --directions, as in ne,e,se,sw,w,nw");
    }
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        long long first = MON_MIN(s->files[0].direction_index, 1);
        long long own = s->files[s->file_count - 1].direction_index - first + 1;
        s->order = *order;
        if (own == 1 && count > 1)
            s->order.count = 1;
        else if (own == 4 && count == MON_DIRECTION_COUNT && !given.count)
            s->order = mon_adopt_usual_directions(4);
        for (mon_art_file *file = s->files; file < s->files + s->file_count; file++)
            if (file->direction_index - first < s->order.count)
                file->direction = s->order.order[file->direction_index - first];
    }
    return true;
}

// Each file has one direction. The direction with the most frames sets the count, and the packer
// reports any direction that has fewer.
static void count_frames(mon_art_series *series)
{
    lay_out(series, 1, false);
    size_t longest = 1;
    for (size_t i = 0, run = 0; i < series->file_count; i++) {
        const mon_art_file *file = &series->files[i];
        run = i && file->direction == file[-1].direction ? run + 1 : 1;
        if (file->direction != MON_DIRECTION_NONE || !series->order.count)
            longest = MON_MAX(longest, run);
    }
    if (mon_series_has_frame_files(series))
        series->frames = (int)longest;
    else if (series->columns || series->files->format != MON_SOURCE_IMAGE)
        series->frames = 0;
}

static mon_rose named_in(const mon_inventory *art, const mon_art_series *series)
{
    const mon_rose *given = &art->options->directions;
    mon_rose named = {0};
    for (const mon_art_file *f = series->files; f < series->files + series->file_count; f++)
        if (f->direction != MON_DIRECTION_NONE &&
            (!given->count || art->in_degrees || has(given, f->direction)))
            include(&named, f->direction);
    return named;
}

// A clip that lacks only one of the directions that the others have, or one side of a pair, has
// lost files. The missing directions are added to `drawn`, so that the packer reports them.
static void expect_missing(mon_art_series *series, const mon_rose *all)
{
    mon_rose paired = in_compass_order(&series->drawn, true);
    if (series->drawn.count == 1 || is_one_sided(&series->drawn))
        return;
    for (int slot = 0; slot < all->count; slot++)
        if (has(&paired, all->order[slot]) || paired.count == MON_DIRECTION_COUNT - 1)
            include(&series->drawn, all->order[slot]);
}

static void find_named(mon_inventory *art)
{
    mon_rose all = {0};
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        s->drawn = named_in(art, s);
        for (int slot = 0; slot < s->drawn.count; slot++)
            include(&all, s->drawn.order[slot]);
    }
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (s->drawn.count) {
            expect_missing(s, &all);
        } else if (strstr(s->form, "{direction}")) {
            mon_inventory_ignore_series(art, s, "--directions lists none of its directions");
        } else {
            s->drawn = mon_adopt_usual_directions(1);
        }
    }
    mon_inventory_compact(art);
}

bool mon_adopt_find_directions(mon_inventory *art, mon_error *error)
{
    mon_rose given = art->options->directions;
    bool unnamed = !art->names_directions && !art->numbers_directions;
    bool sheets = mon_inventory_has_sheets(art) && art->format == MON_SOURCE_IMAGE;
    mon_rose order = given.count == 1 || (given.count && !art->numbers_frames)
                         ? given
                         : mon_adopt_usual_directions(1);
    if (sheets ? !lay_out_sheets(art, &order, error)
               : art->numbers_directions && !number_directions(art, &order, error))
        return false;
    if (art->names_directions)
        find_named(art);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (!sheets)
            count_frames(s);
        if (!sheets && unnamed)
            s->order = order;
        if (!art->names_directions)
            s->drawn = s->order;
    }
    if (given.count != 1 && !art->names_directions && order.count == 1)
        MON_DOUBT(art, "directions",
                  "the file names show only one direction, so the art is assumed to face south; if "
                  "it faces right, give --directions e; if it has more directions, give "
                  "--directions or --pattern");
    return true;
}

mon_rose mon_adopt_all_directions(const mon_inventory *art)
{
    mon_rose all = {0};
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        for (int slot = 0; slot < s->directions.count; slot++)
            include(&all, s->directions.order[slot]);
    return in_compass_order(&all, false);
}

bool mon_adopt_check_direction_count(const mon_inventory *art, mon_error *error)
{
    int given = art->options->directions.count;
    int found = mon_adopt_all_directions(art).count;
    bool fits = found == given;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        fits |= s->drawn.count == given;
    if (given <= 1 || fits)
        return true;
    found = art->apparent_directions ? art->apparent_directions : found;
    mon_error_set(error, MON_ERROR_USAGE, art->options->art_folder, (mon_mark){0},
                  "--directions gives %d directions, but the files seem to have %d", given, found);
    if (art->names_directions && !art->in_degrees)
        return MON_HINT(error, "leave out --directions, since the files name their directions");
    return MON_HINT(error,
                    "list all of the art's directions, starting with the lowest number; or, if "
                    "the names are misread, give a --pattern with {direction_index}");
}

void mon_adopt_add_reflections(mon_inventory *art)
{
    bool mirror = false;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        s->mirror = is_one_sided(&s->drawn);
        s->directions = in_compass_order(&s->drawn, s->mirror);
        mirror |= s->mirror;
    }
    mon_rose all = mon_adopt_all_directions(art);
    MON_CONCLUDE(art, "directions", "%s%s", mon_rose_text(art->arena, &all, ", "),
                 mirror ? "; those with no art are mirrored" : "");
    int most = 0;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        most = MON_MAX(most, s->directions.count);
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        int count = s->directions.count;
        bool lopsided = count > 1 && count < in_compass_order(&s->directions, true).count;
        if (art->names_directions && !strstr(s->form, "{direction}")) {
            MON_DOUBT_OF(art, "directions", s->files->path,
                         "names no direction, so its %s is assumed to face south; if not, set the "
                         "clip's `directions`",
                         s->clip);
        } else if (!art->has_known_sheets && (count < most || lopsided || count == 7)) {
            MON_DOUBT_OF(art, "directions", mon_text_format(art->arena, "%s_%s", s->kind, s->clip),
                         "has only %s; check that no files of the %s clip are missing",
                         mon_rose_text(art->arena, &s->directions, ", "), s->clip);
        }
    }
}

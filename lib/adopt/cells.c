// Where one frame ends and the next begins. Blank gutters show that for a strip. For a sheet, the
// cell size is only suggested to the user, because the directions and frames would be guessed from
// that guess.
#include <limits.h>

#include "adopt/clip_words.h"
#include "adopt/gutters.h"
#include "adopt/steps.h"
#include "base/text.h"

// A row that holds every direction has at least 4 directions of 3 frames.
#define LEAST_CELLS_OF_SHEET 12

static bool size_by_gutters(const mon_inventory *art, const mon_art_series *series, mon_size *frame,
                            mon_error *error)
{
    mon_size size = series->image_size;
    mon_gutters gutters = mon_gutters_new(size);
    bool ok = true;
    for (size_t i = 0; ok && i < series->file_count; i++) {
        mon_image image;
        ok = mon_adopt_load(art, series, &series->files[i], &image, error);
        if (ok)
            mon_gutters_add(&gutters, &image, art->alpha_threshold);
        mon_image_free(&image);
    }
    mon_size cells = mon_gutters_count(&gutters);
    *frame = (mon_size){size.width / cells.width, size.height / cells.height};
    mon_gutters_free(&gutters);
    return ok;
}

static bool ask_for_cell(const mon_inventory *art, const mon_art_series *series,
                         const char *problem, mon_error *error)
{
    mon_size guess;
    if (!size_by_gutters(art, series, &guess, error))
        return false;
    mon_size size = series->image_size;
    mon_error_set(error, MON_ERROR_USAGE, mon_inventory_path(art, art->arena, series->files->path),
                  (mon_mark){0}, "the image is %dx%d, %s", size.width, size.height, problem);
    const char *otherwise = mon_inventory_has_sheets(art) ? "; but " MON_ADOPT_SEVERAL_CLIPS : "";
    if (mon_size_is_long(guess))
        return MON_HINT(error, "give the size of one frame with --cell WxH%s", otherwise);
    return MON_HINT(
        error, "give the size of one frame; the gaps between its frames suggest --cell %dx%d%s",
        guess.width, guess.height, otherwise);
}

static const mon_art_series *largest_series(const mon_inventory *art)
{
    const mon_art_series *largest = art->series;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        if ((long)s->image_size.width * s->image_size.height >
            (long)largest->image_size.width * largest->image_size.height)
            largest = s;
    return largest;
}

static bool divides(mon_size cell, mon_size size)
{
    return size.width % cell.width == 0 && size.height % cell.height == 0;
}

static bool cut_sheets(mon_inventory *art, mon_error *error)
{
    mon_size cell = art->options->cell;
    if (!cell.width)
        return ask_for_cell(art, largest_series(art),
                            "and seems to be a sheet, but nothing says how large its cells are",
                            error);
    const char *problem =
        mon_text_format(art->arena, "not a whole number of %dx%d cells", cell.width, cell.height);
    const mon_art_series *misfit = NULL;
    size_t misfits = 0;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        misfits += !divides(cell, s->image_size);
        misfit = misfit || divides(cell, s->image_size) ? misfit : s;
    }
    if (misfit && 2 * misfits > art->series_count)
        return ask_for_cell(art, misfit, mon_text_format(art->arena, "which is %s", problem),
                            error);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        s->frame_size = cell;
        if (!divides(cell, s->image_size))
            mon_inventory_ignore_series(art, s, problem);
    }
    mon_inventory_compact(art);
    return true;
}

static bool size_frames(const mon_inventory *art, mon_art_series *series, mon_error *error)
{
    series->frame_size = art->options->cell;
    return (series->frame_size.width && divides(series->frame_size, series->image_size)) ||
           size_by_gutters(art, series, &series->frame_size, error);
}

// 0 if it has several rows.
static int cells_in_row(const mon_art_series *series)
{
    return series->frame_size.height == series->image_size.height
               ? series->image_size.width / MON_MAX(series->frame_size.width, 1)
               : 0;
}

// Side-on art has a row of frames for each clip. A row that holds all directions differs in its
// length: it is long, and a multiple of the number of directions.
static bool find_lone_strips(mon_inventory *art, mon_error *error)
{
    int given = art->options->directions.count;
    if (given > 1 || (given && art->options->cell.width))
        return true;
    size_t strips = 0;
    int longest = 0;
    int shortest = INT_MAX;
    bool in_fours = true;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (!size_frames(art, s, error))
            return false;
        int cells = cells_in_row(s);
        if (cells < 2)
            continue;
        strips += given || cells < LEAST_CELLS_OF_SHEET || (cells % 4 && cells % 5);
        longest = MON_MAX(longest, cells);
        shortest = MON_MIN(shortest, cells);
        in_fours &= cells % 4 == 0;
    }
    art->has_lone_strips =
        2 * strips > art->series_count &&
        (given || !in_fours || (shortest < longest && longest <= LEAST_CELLS_OF_SHEET));
    for (size_t i = 0; i < art->series_count && art->has_lone_strips; i++) {
        mon_art_series *s = &art->series[i];
        if (!mon_clip_sense_of(s->form).known && cells_in_row(s) < 2)
            mon_inventory_ignore_series(art, s,
                                        "it is not a strip of frames, and the other files are");
    }
    mon_inventory_compact(art);
    return true;
}

static bool cut_strip(mon_inventory *art, mon_art_series *series, mon_error *error)
{
    mon_size size = series->image_size;
    if (!size_frames(art, series, error))
        return false;
    if (mon_size_is_long(series->frame_size) &&
        !mon_size_equal(series->frame_size, art->options->cell))
        return ask_for_cell(art, series, "and cannot be cut into a strip of equal frames", error);
    if (series->frame_size.width < size.width && series->frame_size.height < size.height)
        series->columns = size.width / MON_MAX(series->frame_size.width, 1);
    return true;
}

static void size_parts(mon_inventory *art, mon_art_series *series)
{
    series->frame_size = series->files->size;
    bool differ = false;
    series->has_own_origins = true;
    for (const mon_art_file *f = series->files; f < series->files + series->file_count; f++) {
        differ |= !mon_size_equal(f->size, series->frame_size);
        series->has_own_origins &= f->has_origin && !art->options->has_pivot;
    }
    if (differ && !series->has_own_origins)
        MON_DOUBT(art, "origin",
                  "the frames of %s differ in size and have no pivots, so they are lined up by "
                  "their centres; export them with pivots, or with their untrimmed size",
                  series->form);
    series->has_own_origins |= differ;
    series->image_size = series->frame_size;
}

// Numbered sheets, such as attack_1.png and attack_2.png, are named like single frames.
static bool check_is_frame(const mon_inventory *art, const mon_art_series *series, mon_error *error)
{
    mon_size cell = art->options->cell;
    mon_size size = series->image_size;
    if (!cell.width || !divides(cell, size) || mon_size_equal(cell, size))
        return true;
    mon_size frame;
    if (!size_by_gutters(art, series, &frame, error))
        return false;
    return frame.width > cell.width || frame.height > cell.height ||
           MON_FAIL(error, MON_ERROR_USAGE,
                    mon_inventory_path(art, art->arena, series->files->path),
                    "the number in its name suggests one frame, but the image looks like a sheet "
                    "of %dx%d cells",
                    cell.width, cell.height) ||
           MON_HINT(error, "if it is a sheet, give a --pattern with no {frame}, such as "
                           "'{kind}_{clip}.png'");
}

static bool size_strips_and_frames(mon_inventory *art, mon_error *error)
{
    const mon_art_series *guessed = NULL;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        s->frame_size = s->image_size;
        if (art->format != MON_SOURCE_IMAGE) {
            size_parts(art, s);
        } else if (mon_series_has_frame_files(s) || s->has_own_origins) {
            if (!check_is_frame(art, s, error))
                return false;
        } else if (cut_strip(art, s, error)) {
            bool is_given = mon_size_equal(s->frame_size, art->options->cell);
            guessed = is_given || (guessed && !s->columns) ? guessed : s;
        } else if (error->kind == MON_ERROR_USAGE &&
                   (art->numbers_frames ||
                    (art->names_directions && !strstr(s->form, "{direction}")))) {
            mon_inventory_ignore_series(
                art, s, "it is not a strip of frames, and is not named like the other files");
        } else {
            return false;
        }
    }
    if (guessed)
        MON_DOUBT(art, "cell",
                  "the strips are cut at the gaps between frames, which cuts %s into frames of "
                  "%dx%d; if the frame counts are wrong, give --cell WxH",
                  guessed->files->path, guessed->frame_size.width, guessed->frame_size.height);
    mon_inventory_compact(art);
    return true;
}

bool mon_adopt_find_frame_sizes(mon_inventory *art, mon_error *error)
{
    if (art->format != MON_SOURCE_IMAGE || !mon_inventory_has_sheets(art))
        return size_strips_and_frames(art, error);
    return find_lone_strips(art, error) &&
           (art->has_lone_strips ? size_strips_and_frames : cut_sheets)(art, error);
}

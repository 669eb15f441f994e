// Where one frame ends and the next begins. Blank gutters show that for a strip. A sheet's cell is
// only suggested, because its directions and frames are guessed from it in turn.
#include <stdlib.h>

#include "adopt/steps.h"
#include "base/text.h"

// Which columns and rows of the series' files have any silhouette.
typedef struct {
    bool *columns, *rows;
} occupancy;

static void occupy(occupancy used, const mon_image *image, int threshold)
{
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (mon_image_at(image, x, y)->a >= threshold)
                used.columns[x] = used.rows[y] = true;
}

// Whether each step has something in it, and nothing runs from one to the next.
static bool cuts_cleanly(const bool *used, int length, int step)
{
    for (int start = 0; start < length; start += step) {
        bool any = false;
        for (int i = start; i < start + step; i++)
            any |= used[i];
        if (!any || (start && used[start - 1] && used[start]))
            return false;
    }
    return true;
}

static int shortest_step(const bool *used, int length)
{
    for (int count = MON_MIN(length, MON_MAX_FRAMES * MON_DIRECTION_COUNT); count > 1; count--)
        if (length % count == 0 && cuts_cleanly(used, length, length / count))
            return length / count;
    return length;
}

static bool size_by_gutters(const mon_inventory *art, const mon_art_series *series, mon_size *frame,
                            mon_error *error)
{
    mon_size size = series->image_size;
    occupancy used = {mon_alloc((size_t)size.width, sizeof(bool)),
                      mon_alloc((size_t)size.height, sizeof(bool))};
    bool ok = true;
    for (size_t i = 0; ok && i < series->file_count; i++) {
        mon_image image;
        ok = mon_adopt_load(art, series, &series->files[i], &image, error);
        if (ok)
            occupy(used, &image, art->alpha_threshold);
        mon_image_free(&image);
    }
    *frame =
        (mon_size){shortest_step(used.columns, size.width), shortest_step(used.rows, size.height)};
    free(used.columns);
    free(used.rows);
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
    if (mon_size_is_long(guess))
        return MON_HINT(error, "give the size of one frame with --cell WxH");
    return MON_HINT(error, "give the size of one frame; its blank gutters suggest --cell %dx%d",
                    guess.width, guess.height);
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

static bool is_strip_of(mon_size frame, mon_size size)
{
    return divides(frame, size) && (frame.width == size.width || frame.height == size.height);
}

static bool cut_strip(mon_inventory *art, mon_art_series *series, mon_error *error)
{
    mon_size size = series->image_size;
    series->frame_size = art->options->cell;
    if (series->frame_size.width && is_strip_of(series->frame_size, size))
        return true;
    if (!size_by_gutters(art, series, &series->frame_size, error))
        return false;
    return (is_strip_of(series->frame_size, size) && !mon_size_is_long(series->frame_size)) ||
           ask_for_cell(art, series, "and does not fall into a strip of frames", error);
}

// Numbered sheets, such as attack_1.png and attack_2.png, have the names of frames.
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
                    "its number makes this one frame, but it looks like a sheet of %dx%d cells",
                    cell.width, cell.height) ||
           MON_HINT(error, "if it is a sheet, give a --pattern with no {frame}, such as "
                           "'{kind}_{clip}.png'");
}

bool mon_adopt_find_frame_sizes(mon_inventory *art, mon_error *error)
{
    if (mon_inventory_has_sheets(art))
        return cut_sheets(art, error);
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        s->frame_size = s->image_size;
        if (!(art->numbers_frames ? check_is_frame(art, s, error) : cut_strip(art, s, error)))
            return false;
    }
    if (!art->numbers_frames && !art->options->cell.width)
        MON_DOUBT(art, "cell",
                  "the strips are cut at their blank gutters; if the frame counts are "
                  "wrong, give --cell WxH");
    return true;
}

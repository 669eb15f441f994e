#include "adopt/inventory.h"

#include <stdlib.h>
#include <string.h>

#include "adopt/words.h"
#include "base/sort.h"
#include "base/text.h"
#include "image/decode.h"
#include "image/png/png.h"
#include "os/file.h"
#include "os/path.h"

const char *mon_inventory_path(const mon_inventory *art, mon_arena *arena, const char *relative)
{
    return mon_path_join(arena, art->options->art_folder, relative);
}

bool mon_inventory_can_spell(mon_arena *arena, const char *path)
{
    return !strpbrk(path, "{}\\") && mon_text_equal(path, mon_text_printable(arena, path));
}

static bool draw_first_frame(const mon_inventory *art, mon_arena *scratch, const mon_art_file *file,
                             mon_image *image, mon_error *error)
{
    const mon_source_document *read =
        mon_store_document(art->store, file->picture, MON_SOURCE_ASEPRITE, error);
    const bool *visible = NULL;
    if (!read || !mon_aseprite_choose_layers(scratch, &read->aseprite, file->layers,
                                             file->layer_count, &visible, error))
        return false;
    *image = mon_image_new(read->aseprite.size);
    mon_rect canvas = {0, 0, image->width, image->height};
    if (mon_aseprite_draw(&read->aseprite, 0, visible, canvas, image, (mon_point){0}, error))
        return true;
    mon_image_free(image);
    return false;
}

bool mon_inventory_load(const mon_inventory *art, const mon_art_file *file, mon_image *image,
                        mon_error *error)
{
    mon_arena scratch = {0};
    *image = (mon_image){0};
    const char *path =
        file->picture ? file->picture : mon_inventory_path(art, &scratch, file->path);
    bool ok = file->format == MON_SOURCE_ASEPRITE
                  ? draw_first_frame(art, &scratch, file, image, error)
                  : mon_image_load(path, image, error);
    mon_arena_free(&scratch);
    return ok;
}

mon_size mon_inventory_size(const mon_inventory *art, const mon_art_file *file)
{
    mon_image image;
    mon_error left_for_later;
    if (!mon_inventory_load(art, file, &image, &left_for_later))
        return (mon_size){0};
    mon_size size = {image.width, image.height};
    mon_image_free(&image);
    return size;
}

void mon_inventory_note(mon_inventory *art, mon_notes *notes, const char *subject, const char *text)
{
    *MON_PUSH(art->arena, notes->items, notes->count) = (mon_note){subject, text};
}

void mon_inventory_doubt_of(mon_inventory *art, const char *subject, const char *name,
                            const char *text)
{
    mon_notes *doubts = &art->result->doubts;
    for (size_t i = 0; i < art->shared_doubt_count; i++) {
        mon_shared_doubt *shared = &art->shared_doubts[i];
        if (mon_text_equal(shared->text, text)) {
            doubts->items[shared->note] =
                (mon_note){subject, mon_text_format(art->arena, "%s (and %zu more like it) %s",
                                                    shared->name, ++shared->others, text)};
            return;
        }
    }
    *MON_PUSH(art->arena, art->shared_doubts, art->shared_doubt_count) =
        (mon_shared_doubt){name, text, doubts->count, 0};
    MON_DOUBT(art, subject, "%s %s", name, text);
}

void mon_inventory_skip(mon_inventory *art, const char *relative, const char *reason)
{
    mon_inventory_note(art, &art->result->ignored, mon_inventory_path(art, art->arena, relative),
                       reason);
}

void mon_inventory_ignore_file(mon_inventory *art, mon_art_file *file, const char *reason)
{
    mon_inventory_skip(art, file->path, reason);
    file->form = NULL;
    if (art->unused_images++ == 0)
        art->first_unused_image = mon_text_format(art->arena, "%s (%s)", file->path, reason);
}

void mon_inventory_ignore_series(mon_inventory *art, mon_art_series *series, const char *reason)
{
    for (size_t i = 0; i < series->file_count; i++)
        mon_inventory_ignore_file(art, &series->files[i], reason);
    series->file_count = 0;
}

static int compare_numbers(long long a, long long b)
{
    return (a > b) - (a < b);
}

static int compare_files(const void *left, const void *right)
{
    const mon_art_file *a = left;
    const mon_art_file *b = right;
    int order = mon_words_compare(a->form, b->form);
    order = order ? order : compare_numbers(a->direction, b->direction);
    order = order ? order : compare_numbers(a->direction_index, b->direction_index);
    order = order ? order : compare_numbers(a->frame, b->frame);
    return order ? order : strcmp(a->path, b->path);
}

void mon_inventory_compact_files(mon_inventory *art)
{
    size_t kept = 0;
    for (size_t i = 0; i < art->file_count; i++)
        if (art->files[i].form)
            art->files[kept++] = art->files[i];
    art->file_count = kept;
}

void mon_inventory_group(mon_inventory *art)
{
    mon_inventory_compact_files(art);
    mon_stable_sort(art->files, art->file_count, sizeof *art->files, compare_files);

    mon_art_series *series = NULL;
    for (mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        if (!series || mon_words_compare(series->form, file->form) != 0) {
            series = MON_PUSH(art->arena, art->series, art->series_count);
            *series = (mon_art_series){.form = file->form,
                                       .files = file,
                                       .kind_text = file->kind,
                                       .clip_text = file->clip};
        }
        series->file_count++;
    }
}

void mon_inventory_compact(mon_inventory *art)
{
    size_t kept = 0;
    for (size_t i = 0; i < art->series_count; i++)
        if (art->series[i].file_count)
            art->series[kept++] = art->series[i];
    art->series_count = kept;
}

mon_art_series *mon_inventory_species_end(const mon_inventory *art, mon_art_series *first)
{
    mon_art_series *end = first;
    while (end < art->series + art->series_count && mon_text_equal(end->kind, first->kind))
        end++;
    return end;
}

const char *mon_commonest_text(const char **texts, size_t count)
{
    mon_text_sort(texts, count);
    const char *commonest = "";
    size_t most = 0;
    for (size_t i = 0, run = 0; i < count; i++) {
        run = i && mon_text_equal(texts[i], texts[i - 1]) ? run + 1 : 1;
        if (run > most) {
            most = run;
            commonest = texts[i];
        }
    }
    return commonest;
}

void mon_inventory_read_headers(mon_inventory *art)
{
    for (mon_art_series *series = art->series; series < art->series + art->series_count; series++) {
        char header[32];
        mon_bytes start = {header, sizeof header};
        mon_size size = {0};
        mon_file_peek(mon_inventory_path(art, art->arena, series->files->path), header,
                      &start.size);
        if (mon_png_size(start, &size))
            series->png_pixels = MON_MIN(mon_pixel_count(size), MON_IMAGE_MAX_PIXELS);
    }
}

// A job decodes a whole file, and needs about half as much again for what it makes of it.
int mon_inventory_jobs(const mon_inventory *art)
{
    size_t largest = 1;
    for (size_t i = 0; i < art->series_count; i++)
        largest = MON_MAX(largest, art->series[i].png_pixels);
    size_t room = (size_t)art->options->memory_mb * 1000000 / (largest * sizeof(mon_rgba) * 3 / 2);
    return (int)MON_MAX(1, MON_MIN(room, (size_t)art->options->jobs));
}

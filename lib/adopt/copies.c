// A pack often holds each image several times: at other scales, as a mask for a shader, or as a GIF
// to show it off. A copy is recognised by its name, which is that of the original with a suffix.
#include <math.h>
#include <stdlib.h>

#include "adopt/steps.h"
#include "adopt/words.h"
#include "base/sort.h"

// Each frame of a scaled sheet is rounded to whole pixels.
#define SCALE_TOLERANCE 0.2

// "pc" is the player's colour.
static const char masks[] = "pc mask normal normals normalmap specular emission emissive ";

typedef struct {
    const char *ending, *original;
    double scale;
} scaled_name;

static const scaled_name scaled_names[] = {
    {"_0.5", "_1", 0.5}, {"_2", "_1", 2}, {"_4", "_1", 4},
    {"@2x", "", 2},      {"@3x", "", 3},  {"@4x", "", 4},
};

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const mon_art_file *)left)->path, ((const mon_art_file *)right)->path);
}

// The file that has `with` in place of `part` of this one's path, or NULL.
static const mon_art_file *beside(const mon_inventory *art, const mon_art_file *file, mon_word part,
                                  const char *with)
{
    mon_art_file wanted = {.path = mon_word_replace(art->arena, file->path, part, with)};
    return bsearch(&wanted, art->files, art->file_count, sizeof wanted, compare_paths);
}

static bool is_mask(const mon_inventory *art, const mon_art_file *file)
{
    mon_words words = mon_words_of_path(art->arena, file->path);
    if (words.count < 2)
        return false;
    const mon_word *last = &words.items[words.count - 1];
    // "cast_shadow" may be a clip, but "cast.shadow" is a pass.
    bool is_shadow = *last[-1].end == '.' && mon_word_is_among(*last, "shadow ");
    return (is_shadow || mon_word_is_among(*last, masks)) &&
           beside(art, file, (mon_word){last[-1].end, last->end, false}, "");
}

static const mon_art_file *original_of(const mon_inventory *art, const mon_art_file *file,
                                       const scaled_name *name)
{
    const char *dot = strrchr(file->path, '.');
    size_t length = strlen(name->ending);
    if (!file->form || !dot || (size_t)(dot - file->path) < length ||
        !mon_text_starts_nocase(dot - length, name->ending))
        return NULL;
    return beside(art, file, (mon_word){dot - length, dot, false}, name->original);
}

// Every file with the suffix must be scaled, because blast_2.png alone may just be a frame twice
// the size of blast_1.png.
static bool are_scaled(const mon_inventory *art, const scaled_name *name)
{
    for (const mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        const mon_art_file *original = original_of(art, file, name);
        if (!original)
            continue;
        mon_size copy = mon_inventory_size(art, file);
        mon_size size = mon_inventory_size(art, original);
        if (fabs(copy.width - name->scale * size.width) >= SCALE_TOLERANCE * copy.width ||
            fabs(copy.height - name->scale * size.height) >= SCALE_TOLERANCE * copy.height)
            return false;
    }
    return true;
}

static void drop(mon_inventory *art, mon_art_file *file, const char *reason)
{
    mon_inventory_skip(art, file->path, reason);
    file->form = NULL;
}

void mon_adopt_drop_copies(mon_inventory *art)
{
    if (art->format != MON_SOURCE_IMAGE || art->options->pattern)
        return;
    mon_stable_sort(art->files, art->file_count, sizeof *art->files, compare_paths);
    mon_art_file *end = art->files + art->file_count;
    size_t gifs = 0;
    for (const mon_art_file *file = art->files; file < end; file++)
        gifs += mon_text_ends_nocase(file->path, ".gif");
    for (mon_art_file *file = art->files; file < end; file++) {
        if (is_mask(art, file))
            drop(art, file, "a mask of the image beside it");
        else if (mon_text_ends_nocase(file->path, ".gif") && 3 * gifs <= 2 * art->file_count)
            mon_inventory_ignore_file(art, file, "a GIF among other images");
    }
    for (size_t i = 0; i < MON_COUNT_OF(scaled_names); i++) {
        if (!are_scaled(art, &scaled_names[i]))
            continue;
        for (mon_art_file *file = art->files; file < end; file++)
            if (original_of(art, file, &scaled_names[i]))
                drop(art, file, "a copy at another scale");
    }
    size_t found = art->file_count;
    mon_inventory_compact_files(art);
    if (art->file_count < found)
        MON_CONCLUDE(art, "files", "masks, scaled copies or GIFs left out: %zu",
                     found - art->file_count);
}

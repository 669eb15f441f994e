// Looks at the first image of each series for what is not part of the sprite: a flat background,
// which becomes the colour key, and a baked shadow, which raises the alpha threshold.
#include <string.h>

#include "adopt/steps.h"
#include "image/decode.h"
#include "image/png/png.h"
#include "os/threads.h"

// A baked shadow is near black, and half to three quarters opaque. Antialiased outlines are too,
// but they are a thin part of the whole.
#define SHADOW_MAX_LEVEL 32
#define ABOVE_SHADOW_ALPHA 200
#define SHADOW_SHARE 0.08
#define KEY_SHARE_OF_BORDER 0.75

typedef struct {
    size_t solid, shadow;
    bool has_backdrop; // that no colour key removes
} shading;

typedef struct {
    mon_inventory *art;
    shading *shadings; // by series
} sampling;

static bool is_colour(mon_rgba pixel, mon_rgba colour)
{
    return memcmp(&pixel, &colour, sizeof pixel) == 0;
}

bool mon_adopt_has_color_key(const mon_image *image)
{
    size_t border = 0;
    size_t alike = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            mon_rgba pixel = *mon_image_at(image, x, y);
            if (pixel.a != UINT8_MAX)
                return false;
            bool on_border = x == 0 || y == 0 || x == image->width - 1 || y == image->height - 1;
            border += on_border;
            alike += on_border && is_colour(pixel, image->pixels[0]);
        }
    }
    return (double)alike >= KEY_SHARE_OF_BORDER * (double)border;
}

void mon_adopt_clear_color(mon_image *image, mon_rgba key)
{
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (is_colour(image->pixels[i], key))
            image->pixels[i].a = 0;
}

bool mon_adopt_load(const mon_inventory *art, const mon_art_series *series,
                    const mon_art_file *file, mon_image *image, mon_error *error)
{
    if (!mon_inventory_load(art, file, image, error))
        return false;
    mon_size size = series->image_size;
    if (image->width == size.width && image->height == size.height) {
        if (series->has_color_key)
            mon_adopt_clear_color(image, series->color_key);
        return true;
    }
    mon_arena scratch = {0};
    mon_error_set(error, MON_ERROR_SOURCE, mon_inventory_path(art, &scratch, file->path),
                  (mon_mark){0},
                  "the %s of a clip differ in size: this one is %dx%d, but %s is %dx%d",
                  mon_series_has_frame_files(series) ? "frames" : "images", image->width,
                  image->height, series->files->path, size.width, size.height);
    mon_arena_free(&scratch);
    mon_image_free(image);
    return MON_HINT(
        error,
        "export them again with trimming (cropping) turned off, so that they are all one size");
}

static shading shading_of(const mon_image *image)
{
    shading pixels = {0};
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        mon_rgba p = image->pixels[i];
        pixels.solid += p.a >= ABOVE_SHADOW_ALPHA;
        pixels.shadow += p.a >= mon_catalog_defaults.alpha_threshold && p.a < ABOVE_SHADOW_ALPHA &&
                         MON_MAX(p.r, MON_MAX(p.g, p.b)) <= SHADOW_MAX_LEVEL;
    }
    return pixels;
}

// Like mon_inventory_load(), and also says whether the file is a PNG with a grAb chunk.
static bool load_with_origin(const mon_inventory *art, const mon_art_file *file, mon_image *image,
                             bool *has_origin, mon_error *error)
{
    if (file->format != MON_SOURCE_IMAGE)
        return mon_inventory_load(art, file, image, error);
    mon_arena scratch = {0};
    mon_buffer contents = {0};
    const char *path = mon_inventory_path(art, &scratch, file->path);
    bool ok = mon_image_file_read(path, &contents, error) &&
              mon_image_decode(mon_buffer_bytes(&contents), path, image, error);
    mon_point origin;
    *has_origin = ok && mon_png_origin(mon_buffer_bytes(&contents), &origin);
    mon_buffer_free(&contents);
    mon_arena_free(&scratch);
    return ok;
}

static bool sample_series(void *context, size_t index, mon_error *error)
{
    const sampling *job = context;
    mon_art_series *series = &job->art->series[index];
    const mon_art_file *first = series->files;
    // Many series may share one large atlas page, which needs to be examined only once.
    if (first->format == MON_SOURCE_ATLAS && index && first->picture == series[-1].files->picture)
        return true;
    mon_image image;
    bool has_origin = false;
    if (!load_with_origin(job->art, first, &image, &has_origin, error))
        return false;
    series->image_size = (mon_size){image.width, image.height};
    series->has_color_key = first->format != MON_SOURCE_ATLAS && mon_adopt_has_color_key(&image);
    series->color_key = image.pixels[0];
    series->has_own_origins = has_origin && !job->art->has_known_sheets;
    job->shadings[index] = shading_of(&image);
    job->shadings[index].has_backdrop =
        !series->has_color_key &&
        job->shadings[index].solid == (size_t)image.width * (size_t)image.height;
    mon_image_free(&image);
    return true;
}

bool mon_adopt_sample(mon_inventory *art, mon_error *error)
{
    sampling job = {art, MON_NEW(art->arena, shading, art->series_count)};
    mon_inventory_read_headers(art);
    if (!mon_parallel_for(art->series_count, mon_inventory_jobs(art), sample_series, &job, error))
        return false;
    size_t sampled = 0;
    for (size_t i = 0; i < art->series_count; i++)
        sampled += art->series[i].image_size.width > 0;
    size_t backed = 0;
    while (backed < art->series_count && !job.shadings[backed].has_backdrop)
        backed++;
    if (backed < art->series_count)
        MON_DOUBT(art, "background",
                  "%s is opaque all over, so its background counts as part of the sprite; to "
                  "remove the background, set `%s` in `source`",
                  art->series[backed].files->path,
                  art->format == MON_SOURCE_ASEPRITE ? "layers" : "color_key");
    size_t shadowed = 0;
    for (const shading *s = job.shadings; s < job.shadings + art->series_count; s++)
        shadowed += s->solid && (double)s->shadow > SHADOW_SHARE * (double)s->solid;
    art->alpha_threshold = mon_catalog_defaults.alpha_threshold;
    if (2 * shadowed >= sampled) {
        art->alpha_threshold = ABOVE_SHADOW_ALPHA;
        MON_DOUBT(art, "alpha",
                  "the art seems to have a shadow baked in; `alpha_threshold: %d` keeps the shadow "
                  "in the sheets, but makes the checks ignore it",
                  ABOVE_SHADOW_ALPHA);
    }
    return true;
}

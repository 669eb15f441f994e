// A plain image, or the part of one that `region` gives.
#include "image/decode.h"
#include "image/png/png.h"
#include "source/reader.h"
#include "source/readers/cutting.h"

static bool decode(const mon_reading *reading, mon_image *image, mon_rect *region, mon_error *error)
{
    const mon_source_file *file = reading->file;
    const mon_left_to_art *open = &reading->asset->open;
    // An image is wanted again if assets share it, or if it is measured before it is packed.
    if (!file->document && !open->cell && !open->frames)
        return mon_image_decode(file->contents, file->path, image, error);
    const mon_image *whole = mon_store_borrow(
        reading->store, (mon_stored_file){file->path, file->contents, file->hash}, false, error);
    if (!whole)
        return false;
    bool ok = mon_reading_region(reading, (mon_size){whole->width, whole->height}, region, error);
    if (ok) {
        *image = mon_image_new((mon_size){region->width, region->height});
        mon_image_copy(image, (mon_point){0, 0}, whole, *region);
    }
    mon_store_give_back(reading->store, whole);
    return ok;
}

static bool read_image(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    const mon_framing *framing = &reading->asset->source.framing;
    mon_rect region = {0};
    if (!decode(reading, &set->image, &region, error))
        return false;
    mon_point own = {0};
    bool has_own = (framing->origin_in_file || framing->any_size) &&
                   mon_png_origin(mon_file_with_origins(reading->file)->contents, &own);
    own = mon_point_within(own, region);
    return mon_cut_image(reading, has_own ? &own : NULL, set, error);
}

const mon_source_reader mon_image_reader = {.read = read_image};

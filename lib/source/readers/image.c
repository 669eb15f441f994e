// A plain image, or the part of one that `region` gives.
#include "image/decode.h"
#include "image/png/png.h"
#include "source/play_order.h"
#include "source/reader.h"
#include "source/readers/cutting.h"

static bool decode(const mon_reading *reading, mon_image *image, mon_rect *region, mon_error *error)
{
    const mon_source_file *file = reading->file;
    const mon_left_to_art *open = &reading->asset->open;
    // An image is wanted again if assets share it, or if it is measured before it is packed.
    if (!file->document && !open->cell && !open->frames)
        return mon_image_decode(file->contents, file->path, image, error);
    const mon_image *whole =
        mon_store_borrow(reading->store, (mon_stored_file){file->path, file->contents, file->hash},
                         file->document ? MON_STAY_SHARED : MON_STAY_BRIEFLY, error);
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

bool mon_source_decodes_in_bands(const mon_asset *asset)
{
    const mon_framing *framing = &asset->source.framing;
    return !framing->region.width && !framing->any_size &&
           !(framing->columns && !mon_source_frame_count(asset));
}

// A large sheet is decoded straight into its frames, and not before one is wanted. A size that
// cannot be right is left for the decoder to refuse.
static bool leave_undecoded(const mon_reading *reading, mon_image *image)
{
    const mon_source_file *file = reading->file;
    mon_size size = {0};
    size_t pixels =
        mon_png_size(file->contents, &size) && size.width > 0 ? mon_pixel_count(size) : 0;
    if (pixels <= MON_LARGE_IMAGE_PIXELS || pixels > MON_IMAGE_MAX_PIXELS ||
        pixels / MON_MAX_DEFLATE_RATIO > file->contents.size || file->frame != MON_ALL_FRAMES ||
        !mon_source_decodes_in_bands(reading->asset))
        return false;
    *image = (mon_image){size.width, size.height, NULL};
    return true;
}

static bool read_image(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    const mon_framing *framing = &reading->asset->source.framing;
    mon_rect region = {0};
    if (!leave_undecoded(reading, &set->image) && !decode(reading, &set->image, &region, error))
        return false;
    mon_point own = {0};
    bool has_own = (framing->origin_in_file || framing->any_size) &&
                   mon_png_origin(mon_file_with_origins(reading->file)->contents, &own);
    own = mon_point_within(own, region);
    return mon_cut_image(reading, has_own ? &own : NULL, set, error);
}

typedef struct {
    mon_cells *cells;
    const mon_frame **frames; // by `stored`; NULL for one that does not play
    int count;
} cutting;

static void cut_band(void *context, const mon_image *band, int y)
{
    const cutting *job = context;
    for (int i = 0; i < job->count; i++) {
        const mon_frame *frame = job->frames[i];
        if (frame)
            mon_cells_put(job->cells, i, (mon_point){0, y - frame->area.y}, band,
                          (mon_rect){frame->area.x, 0, frame->area.width, band->height});
    }
}

static bool decode_frames(const mon_reading *reading, mon_frame_set *set, mon_error *error)
{
    cutting job = {0};
    for (size_t i = 0; i < set->count; i++)
        job.count = MON_MAX(job.count, set->frames[i].stored + 1);
    job.frames = MON_NEW(reading->arena, const mon_frame *, (size_t)job.count);
    for (size_t i = 0; i < set->count; i++)
        job.frames[set->frames[i].stored] = &set->frames[i];
    mon_rect first = set->frames->area;
    job.cells = set->cells = mon_cells_new((mon_size){first.width, first.height}, job.count);
    mon_png_contents unused;
    return mon_png_scan(reading->file->contents, set->path, cut_band, &job, &unused, error);
}

static bool draw(const mon_reading *reading, mon_frame_set *set, const mon_frame *frame,
                 mon_image *image, mon_error *error)
{
    if (!set->cells && !decode_frames(reading, set, error))
        return false;
    mon_cells_copy_rows(set->cells, frame->stored, 0, image, 0);
    return true;
}

const mon_source_reader mon_image_reader = {.read = read_image, .draw = draw};

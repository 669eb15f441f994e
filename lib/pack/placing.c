#include "pack/placing.h"

#include "image/transform.h"

mon_point mon_offset_of(const mon_asset *asset, mon_direction direction, bool reflected)
{
    mon_point shared = asset->source.placement.offset;
    mon_point own = asset->source.placement.offsets_of[direction];
    return (mon_point){(reflected ? -shared.x : shared.x) + own.x, shared.y + own.y};
}

typedef struct {
    const mon_placer *placer;
    const mon_reading *reading;
    mon_frame_set *set;
    bool drawn[MON_DIRECTION_COUNT]; // has art of its own
} placing_job;

static void place(const placing_job *job, mon_placing placing)
{
    placing.offset = mon_offset_of(job->reading->asset, placing.frame.direction, placing.reflected);
    job->placer->place(job->placer->context, &placing);
}

static void replace_art(mon_placing *placing, const mon_image *image, mon_point origin)
{
    placing->image = image;
    placing->frame.area = mon_image_area(image);
    placing->frame.origin = origin;
}

static void place_reflection(const placing_job *job, mon_placing placing)
{
    mon_image reflection = {0};
    if (placing.image) {
        reflection = mon_image_reflect(placing.image, placing.frame.area);
        mon_point origin = placing.frame.origin;
        replace_art(&placing, &reflection, (mon_point){reflection.width - origin.x, origin.y});
    }
    for (int i = 0;
         job->reading->asset->pass == MON_PASS_NORMAL && i < reflection.width * reflection.height;
         i++)
        reflection.pixels[i].r = UINT8_MAX - reflection.pixels[i].r;
    placing.frame.direction = mon_direction_mirror(placing.frame.direction);
    placing.reflected = true;
    place(job, placing);
    mon_image_free(&reflection);
}

// How far before 0 a row of blocks must start for one of them to start at `origin`.
static int lead_to(int origin, int block)
{
    return (block - origin % block) % block;
}

// Gives the placing its pixels, at the cell's scale. The caller frees `own`, which may hold them.
static bool fetch_art(const placing_job *job, mon_placing *placing, mon_image *own,
                      mon_error *error)
{
    mon_point origin = placing->frame.origin;
    placing->image = &job->set->image;
    if (!placing->image->pixels) {
        if (!mon_source_draw(job->reading, job->set, &placing->source, own, error))
            return false;
        replace_art(placing, own, origin);
    }
    int factor = job->reading->asset->source.framing.downscale;
    if (factor > 1) {
        mon_point lead = {lead_to(origin.x, factor), lead_to(origin.y, factor)};
        mon_image reduced = mon_image_downscale(placing->image, placing->frame.area, factor, lead);
        mon_image_free(own);
        *own = reduced;
        replace_art(placing, own,
                    (mon_point){(origin.x + lead.x) / factor, (origin.y + lead.y) / factor});
    }
    return true;
}

// Fills the frame's own cell, and its partner's if that is to be a reflection.
static bool add_frame(const placing_job *job, mon_frame frame, mon_error *error)
{
    const mon_asset *asset = job->reading->asset;
    mon_direction partner = mon_direction_mirror(frame.direction);
    bool as_drawn = mon_rose_slot(&asset->geometry.directions, frame.direction) >= 0;
    bool reflected = asset->source.mirror && !job->drawn[partner] &&
                     mon_rose_slot(&asset->geometry.directions, partner) >= 0;
    if ((!as_drawn && !reflected) || !frame.area.width || !frame.area.height)
        return true;

    mon_placing placing = {.path = job->set->path, .frame = frame, .source = frame};
    mon_image own = {0};
    bool ok = job->placer->skips_pixels || fetch_art(job, &placing, &own, error);
    if (ok && as_drawn)
        place(job, placing);
    if (ok && reflected)
        place_reflection(job, placing);
    mon_image_free(&own);
    return ok;
}

bool mon_place_frames(const mon_placer *placer, const mon_reading *reading, mon_frame_set *set,
                      mon_error *error)
{
    placing_job job = {.placer = placer, .reading = reading, .set = set};
    const mon_source_files *source = placer->source;
    for (size_t i = 0; reading->asset->source.mirror && i < source->count; i++)
        if (source->files[i].direction != MON_DIRECTION_NONE)
            job.drawn[source->files[i].direction] = true;
    for (size_t i = 0; i < set->count; i++)
        job.drawn[set->frames[i].direction] = true;
    for (size_t i = 0; i < set->count; i++)
        if (!add_frame(&job, set->frames[i], error))
            return false;
    return true;
}

bool mon_place_file(const mon_placer *placer, const mon_reading *reading, mon_error *error)
{
    mon_frame_set set;
    bool ok =
        mon_source_frames(reading, &set, error) && mon_place_frames(placer, reading, &set, error);
    mon_frame_set_free(&set);
    return ok;
}

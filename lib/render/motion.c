#include "render/motion.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "pack/placing.h"
#include "render/stride.h"

#define STRIDE_KEY "stride"
#define FURTHEST_PX 1e6

static bool may_walk(const mon_asset *asset)
{
    return asset->timeline.loop && asset->grounded && !asset->species->flying;
}

static const char *key_of(mon_arena *arena, const mon_point_settings *point)
{
    return mon_text_format(arena, "%s of %s", point->at_tail ? "tail" : "head", point->bone);
}

// Adding 0 turns -0 into 0.
static double to_hundredths(double px)
{
    return round(px * 100) / 100 + 0;
}

static bool find_bone(mon_arena *arena, const mon_posed_species *posed,
                      const mon_point_settings *point, size_t *bone, mon_error *error)
{
    const mon_poses *poses = posed->poses;
    for (int ignores_case = 0; ignores_case < 2; ignores_case++)
        for (*bone = 0; *bone < poses->bone_count; ++*bone)
            if ((ignores_case ? mon_text_equal_nocase : mon_text_equal)(poses->bones[*bone],
                                                                        point->bone))
                return true;
    mon_error_set(error, MON_ERROR_CATALOG, posed->catalog->path, point->cue.mark,
                  "point '%s' of %s is at the bone '%s', which %s does not have", point->cue.name,
                  posed->species->name, point->bone, posed->species->model.path);
    const char *nearest = mon_text_nearest(point->bone, poses->bones, poses->bone_count);
    if (nearest)
        return MON_HINT(error, "did you mean '%s'?", nearest);
    return MON_HINT(error, "its bones and objects are %s",
                    mon_text_join(arena, poses->bones, poses->bone_count, ", "));
}

// "forward,left,up" for each frame.
static const char *bone_text(mon_arena *arena, const mon_posed_species *posed, size_t clip,
                             size_t bone, bool at_tail)
{
    mon_projection front = mon_projection_of(&posed->species->model, 0, posed->px_per_unit, MON_S);
    mon_buffer text = {0};
    for (int frame = 0; frame < posed->clips[clip]->frame_count; frame++) {
        const float *at = posed->clips[clip]->frames[frame].bones[bone][at_tail];
        mon_buffer_printf(&text, "%s%g,%g,%g", frame ? " " : "",
                          to_hundredths(-mon_projected(&front, MON_AXIS_AWAY, at)),
                          to_hundredths(mon_projected(&front, MON_AXIS_RIGHT, at)),
                          to_hundredths(-mon_projected(&front, MON_AXIS_DOWN, at)));
    }
    return mon_buffer_to_arena(arena, &text);
}

// Without `in_place`, a clip that travels already moves the creature in its cell, so its stride is
// 0.
static double stride_px(const mon_posed_species *posed, size_t clip)
{
    const mon_posed_clip *gait = posed->clips[clip];
    double travel_px = hypot(gait->travel[0], gait->travel[1]) * posed->px_per_unit;
    if (travel_px > 1)
        return posed->species->model.in_place ? travel_px : 0;
    double stride[2];
    mon_find_stride(gait, stride);
    return hypot(stride[0], stride[1]) * posed->px_per_unit;
}

bool mon_motion_record(mon_arena *arena, const mon_posed_species *posed, size_t clip,
                       mon_lock_items *measured, mon_error *error)
{
    const mon_asset *asset = &posed->species->assets[clip];
    if (may_walk(asset))
        mon_lock_set(arena, measured, STRIDE_KEY,
                     mon_text_format(arena, "%g", to_hundredths(stride_px(posed, clip))));
    for (size_t i = 0; i < asset->point_count; i++) {
        const mon_point_settings *point = &asset->points[i];
        size_t bone = 0;
        if (!point->bone)
            continue;
        if (!find_bone(arena, posed, point, &bone, error))
            return false;
        mon_lock_set(arena, measured, key_of(arena, point),
                     bone_text(arena, posed, clip, bone, point->at_tail));
    }
    return true;
}

// False unless it has a place for each frame.
static bool read_bone(const mon_asset *asset, const mon_point_settings *point,
                      mon_lock_items measured, mon_body_place places[MON_MAX_FRAMES])
{
    mon_arena scratch = {0};
    const char *text = mon_lock_value(measured, key_of(&scratch, point), "");
    mon_arena_free(&scratch);
    for (int frame = 0; frame < asset->timeline.frames; frame++) {
        double numbers[3];
        for (int i = 0; i < 3; i++) {
            char *end = NULL;
            numbers[i] = strtod(text, &end);
            if (end == text || !(fabs(numbers[i]) < FURTHEST_PX))
                return false;
            text = end + (*end == ',');
        }
        places[frame] = (mon_body_place){numbers[0], numbers[1], numbers[2]};
    }
    return !*text;
}

const char *mon_motion_lacking(mon_arena *arena, const mon_catalog *catalog, const mon_asset *asset,
                               mon_lock_items measured)
{
    mon_body_place places[MON_MAX_FRAMES];
    for (size_t i = 0; i < asset->point_count; i++)
        if (asset->points[i].bone && !read_bone(asset, &asset->points[i], measured, places))
            return mon_text_format(arena, "the bone of its point '%s'", asset->points[i].cue.name);
    return catalog->needs_tracks && may_walk(asset) && !mon_lock_value(measured, STRIDE_KEY, NULL)
               ? "its speed"
               : NULL;
}

static mon_frame_point on_screen(const mon_projection *view, mon_body_place place, mon_point offset)
{
    // The default model faces along -Y.
    const float at[3] = {(float)place.left, (float)-place.forward, (float)place.up};
    return (mon_frame_point){
        true, to_hundredths(mon_projected(view, MON_AXIS_RIGHT, at)) + offset.x,
        to_hundredths(mon_projected(view, MON_AXIS_DOWN, at)) + offset.y,
        to_hundredths(-mon_projected(view, MON_AXIS_DOWN, (const float[]){0, 0, at[2]}))};
}

static bool track_point(const mon_catalog *catalog, const mon_asset *asset,
                        const mon_point_settings *point, mon_lock_items measured,
                        const bool *reflected, mon_frame_point *track)
{
    double scale = catalog->camera.pixels_per_meter;
    mon_body_place places[MON_MAX_FRAMES];
    for (int frame = 0; frame < asset->timeline.frames; frame++)
        places[frame] = (mon_body_place){point->place_m.forward * scale,
                                         point->place_m.left * scale, point->place_m.up * scale};
    if (point->bone && !read_bone(asset, point, measured, places))
        return false;
    for (int slot = 0; slot < asset->geometry.directions.count; slot++) {
        mon_direction direction = asset->geometry.directions.order[slot];
        mon_projection view =
            mon_projection_of(&mon_default_model, catalog->camera.elevation_deg, 1, direction);
        // An offset moves a bone with the art. It brings the feet to the pivot, where metres start.
        mon_point offset = point->bone ? mon_offset_of(asset, direction, false) : (mon_point){0};
        for (int frame = 0; frame < asset->timeline.frames; frame++) {
            mon_body_place place = places[frame];
            place.left *= reflected[slot] ? -1 : 1;
            *track++ = on_screen(&view, place, offset);
        }
    }
    return true;
}

static void keep_its_frames(const mon_asset *asset, const mon_cue *cue, mon_frame_point *track)
{
    bool kept[MON_MAX_FRAMES] = {0};
    for (int i = 0; i < cue->count; i++)
        kept[cue->frames[i]] = true;
    int frames = asset->timeline.frames;
    for (int cell = 0; cue->count && cell < asset->geometry.directions.count * frames; cell++)
        if (!kept[cell % frames])
            track[cell] = (mon_frame_point){0};
}

bool mon_motion_track(const mon_catalog *catalog, const mon_asset *asset, mon_lock_items measured,
                      const bool reflected[MON_DIRECTION_COUNT], mon_tracks *tracks,
                      mon_error *error)
{
    double stride = may_walk(asset) ? strtod(mon_lock_value(measured, STRIDE_KEY, "0"), NULL) : 0;
    if (stride > 0 && stride < FURTHEST_PX)
        tracks->speed = to_hundredths(stride * asset->timeline.fps / asset->timeline.frames);
    for (size_t i = 0; i < asset->point_count; i++) {
        const mon_point_settings *point = &asset->points[i];
        mon_frame_point *track = tracks->points[i].points;
        if (!point->slice && !track_point(catalog, asset, point, measured, reflected, track))
            return MON_FAIL_AT(error, MON_ERROR_CATALOG, catalog->path, point->cue.mark,
                               "point '%s' of %s is at the bone '%s', which " MON_LOCK_NAME
                               " has no record of",
                               point->cue.name, asset->id, point->bone) ||
                   MON_HINT(error,
                            "run `monster-assets render`; art that was drawn by hand, or is stale "
                            "and was retouched, needs --force, which replaces that art");
        keep_its_frames(asset, &point->cue, track);
    }
    return true;
}

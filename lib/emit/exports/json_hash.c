// The JSON hash that PixiJS and Phaser read.
#include "base/text.h"
#include "emit/exports/export.h"
#include "os/path.h"

static void describe(const mon_export_job *job, size_t index, mon_buffer *text)
{
    const mon_page *page = &job->atlas->pages[index];
    cJSON *document = mon_json_new();
    cJSON *frames = mon_json_add_object(document, "frames");
    cJSON *animations = mon_json_add_object(document, "animations");
    cJSON *meta = mon_export_add_meta(document, job, index);
    // The format has no place for timing, so this is ours.
    cJSON *timings = mon_json_add_object(meta, "timings");
    for (const mon_atlas_animation *animation = page->animations;
         animation < page->animations + page->animation_count; animation++) {
        const char *name = mon_animation_name(job->arena, animation);
        cJSON *names = mon_json_add_array(animations, name);
        for (int frame = 0; frame < animation->asset->timeline.frames; frame++) {
            const char *key = mon_text_format(job->arena, "%s_%d", name, frame);
            cJSON *item = mon_export_add_frame(frames, key, &animation->asset->geometry,
                                               &animation->frames[frame]);
            mon_export_add_tracks(item, job, animation, frame);
            mon_json_add_text(names, NULL, key);
        }
        cJSON *timing = mon_json_add_object(timings, name);
        mon_json_add_number(timing, "fps", animation->asset->timeline.fps);
        mon_json_add_bool(timing, "loop", animation->asset->timeline.loop);
        mon_export_add_playback(timing, job, animation->asset);
    }
    cJSON *others = index == 0 && job->atlas->page_count > 1
                        ? mon_json_add_array(meta, "related_multi_packs")
                        : NULL;
    for (size_t other = 1; others && other < job->atlas->page_count; other++)
        mon_json_add_text(
            others, NULL,
            mon_path_name(mon_page_path(job->arena, job->export, other, job->export->extension)));
    mon_json_finish(document, text);
}

const mon_export_format mon_export_json_hash = {.signature = MON_JSON_SIGNATURE,
                                                .describe = describe};

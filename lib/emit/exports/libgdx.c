// The .atlas of libGDX 1.9.13 and later, which Spine's runtimes read too. A region may have fields
// of any name, each of up to four integers, and that is where all that a game needs goes. As in
// libGDX, their y grows upward.
#include <math.h>

#include "base/text.h"
#include "emit/exports/export.h"

// Both readers skip fields that come before the first page.
#define SIGNATURE "generator: monster-assets"

static void write_tracks(const mon_tracks *tracks, int cell, mon_buffer *text)
{
    if (tracks->speed > 0)
        mon_buffer_printf(text, "  speed: %ld\n", lround(tracks->speed));
    for (size_t i = 0; i < tracks->point_count; i++) {
        mon_frame_point point = tracks->points[i].points[cell];
        if (point.present)
            mon_buffer_printf(text, "  point_%s: %ld, %ld, %ld\n", tracks->points[i].name,
                              lround(point.x), lround(-point.y), lround(point.height));
    }
    for (size_t i = 0; i < tracks->box_count; i++) {
        mon_rect box = tracks->boxes[i].boxes[cell];
        if (box.width)
            mon_buffer_printf(text, "  box_%s: %d, %d, %d, %d\n", tracks->boxes[i].name, box.x,
                              -(box.y + box.height), box.width, box.height);
    }
}

static void write_region(const mon_export_job *job, const mon_atlas_animation *animation, int frame,
                         mon_buffer *text)
{
    const mon_asset *asset = animation->asset;
    mon_size cell = asset->geometry.cell;
    mon_rect area = animation->frames[frame].area;
    mon_point corner = animation->frames[frame].cutout->corner;
    mon_buffer_printf(text,
                      "%s\n  index: %d\n  bounds: %d, %d, %d, %d\n  offsets: %d, %d, %d, %d\n"
                      "  origin: %d, %d\n  duration: %d\n  loop: %d\n",
                      mon_animation_name(job->arena, animation), frame, area.x, area.y, area.width,
                      area.height, corner.x, cell.height - corner.y - area.height, cell.width,
                      cell.height, asset->geometry.pivot.x, cell.height - asset->geometry.pivot.y,
                      mon_export_duration_ms(asset, frame), asset->timeline.loop);
    for (size_t i = 0; i < asset->timeline.event_count; i++)
        for (int k = 0; k < asset->timeline.events[i].count; k++)
            if (asset->timeline.events[i].frames[k] == frame)
                mon_buffer_printf(text, "  event_%s: 1\n", asset->timeline.events[i].name);
    if (job->tracks)
        write_tracks(&job->tracks[asset->index], animation->slot * asset->timeline.frames + frame,
                     text);
}

static void describe(const mon_export_job *job, size_t first_page, mon_buffer *text)
{
    mon_buffer_puts(text, SIGNATURE "\n");
    for (size_t index = first_page; index < job->atlas->page_count; index++) {
        const mon_page *page = &job->atlas->pages[index];
        mon_buffer_printf(text,
                          "\n%s\nsize: %d, %d\nformat: RGBA8888\nfilter: Nearest, Nearest\n"
                          "repeat: none\npma: %s\n",
                          mon_page_image_name(job, index, MON_PASS_COLOR), page->size.width,
                          page->size.height, job->export->atlas.premultiply ? "true" : "false");
        for (size_t i = 0; i < page->animation_count; i++)
            for (int frame = 0; frame < page->animations[i].asset->timeline.frames; frame++)
                write_region(job, &page->animations[i], frame, text);
    }
}

const mon_export_format mon_export_libgdx = {.signature = SIGNATURE,
                                             .describes_all_pages = true,
                                             .needs_tracks = true,
                                             .describe = describe};

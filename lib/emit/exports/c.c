// A C header, from atlas.h.in. Timing, points and boxes are in the other two headers.
#include <string.h>

#include "base/text.h"
#include "emit/exports/export.h"
#include "emit/header/names.h"
#include "emit/manifest.h"

static const char template[] = {
#include "atlas.h.inc"
    '\0'};

static void write_page(const mon_export_job *job, size_t page, mon_buffer *text)
{
    for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
        const char *name = mon_page_image_name(job, page, pass);
        mon_buffer_printf(text, "%s%s", pass ? ", " : "    {{",
                          name ? mon_text_quoted(job->arena, name) : "MON_NULL_");
    }
    mon_size size = job->atlas->pages[page].size;
    mon_buffer_printf(text, "}, %d, %d},\n", size.width, size.height);
}

static void write_frames(const mon_export_job *job, const mon_atlas_animation *animation,
                         size_t page, mon_buffer *text)
{
    mon_buffer_printf(text, "    // %s\n", mon_animation_name(job->arena, animation));
    for (int i = 0; i < animation->asset->timeline.frames; i++) {
        mon_rect area = animation->frames[i].area;
        mon_point pivot = mon_atlas_pivot(animation, i);
        mon_buffer_printf(text, "    {%zu, {%d, %d, %d, %d}, %d, %d},\n", page, area.x, area.y,
                          area.width, area.height, pivot.x, pivot.y);
    }
}

static void describe(const mon_export_job *job, size_t first_page, mon_buffer *text)
{
    mon_arena *arena = job->arena;
    mon_buffer pages = {0}, frames = {0}, firsts = {0};
    size_t count = 0;
    for (size_t page = first_page; page < job->atlas->page_count; page++) {
        write_page(job, page, &pages);
        for (size_t i = 0; i < job->atlas->pages[page].animation_count; i++) {
            const mon_atlas_animation *animation = &job->atlas->pages[page].animations[i];
            if (animation->slot == 0)
                mon_buffer_printf(&firsts, "    %zu, // %s\n", count, animation->asset->id);
            write_frames(job, animation, page, &frames);
            count += (size_t)animation->asset->timeline.frames;
        }
    }
    mon_buffer_printf(&firsts, "    %zu", count);
    mon_placeholder placeholders[] = {
        [MON_STEM_COUNT] = {"include", mon_header_include(arena, job->catalog, job->export->path)},
        {"page_count", mon_text_format(arena, "%zu", job->atlas->page_count)},
        {"pages", mon_buffer_to_arena(arena, &pages)},
        {"frames", mon_buffer_to_arena(arena, &frames)},
        {"first_frames", mon_buffer_to_arena(arena, &firsts)},
        {"premultiplied", job->export->atlas.premultiply ? "true" : "false"},
    };
    const mon_header_spelling spelling = mon_header_spell(arena, job->catalog);
    memcpy(placeholders, spelling.stems, sizeof spelling.stems);
    const mon_condition extras = {"extras", mon_header_has_extras(job->catalog)};
    mon_template_expand(mon_template_choose(arena, template, &extras, 1), placeholders,
                        MON_COUNT_OF(placeholders), text);
}

const mon_export_format mon_export_c = {
    .signature = MON_BANNER, .describes_all_pages = true, .describe = describe};

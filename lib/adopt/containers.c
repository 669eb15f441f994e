// Lists the tags or frames of Aseprite files and atlases as files of their own. A folder often
// holds the same art twice, as drawn and as exported, so only one format is kept.
#include <stdlib.h>
#include <string.h>

#include "adopt/steps.h"
#include "os/path.h"
#include "source/readers/atlas_json.h"

#define FORMAT_COUNT (MON_SOURCE_ATLAS + 1)

typedef struct {
    mon_inventory *art;
    mon_art_file *parts;
    size_t part_count;
    const char **pages; // the resolved paths of the atlases' images and further descriptions
    size_t page_count;
} opening;

// `name` is NULL for the whole file.
static void add_part(opening *job, mon_art_file part, const char *key, const char *name)
{
    mon_inventory *art = job->art;
    if (name) {
        part.path = part.form = mon_text_format(art->arena, "%s/%s", part.path, name);
        part.part_key = key;
    }
    if (name && (!*name || !mon_inventory_can_spell(art->arena, name)))
        mon_inventory_ignore_file(
            art, &part,
            "its name is empty, or has a brace, a backslash or an unprintable character");
    else
        *MON_PUSH(art->arena, job->parts, job->part_count) = part;
}

static void add_tags(opening *job, mon_art_file part, const mon_aseprite *file)
{
    for (const mon_aseprite_tag *t = file->tags; t < file->tags + file->tag_count; t++) {
        mon_point pivot;
        part.frame_count = t->last - t->first + 1;
        part.has_origin = mon_aseprite_pivot(file, t->first, &pivot);
        add_part(job, part, "tag", t->name);
    }
    int untagged = 0;
    for (int frame = 0; frame < file->frame_count; frame++) {
        bool tagged = false;
        for (size_t i = 0; i < file->tag_count && !tagged; i++)
            tagged = file->tags[i].first <= frame && frame <= file->tags[i].last;
        untagged += !tagged;
    }
    if (untagged)
        MON_DOUBT(job->art, "files", "%s has %d frame%s in no tag, which no clip plays", part.path,
                  untagged, mon_plural((size_t)untagged));
}

static void doubt_pivot_slice(mon_inventory *art, const char *path, const mon_aseprite *file)
{
    for (size_t i = 0; i < mon_aseprite_slice_count(file); i++) {
        mon_aseprite_slice slice = mon_aseprite_slice_at(file, i, 0);
        if (slice.is_origin && !slice.has_pivot)
            MON_DOUBT(art, "pivot",
                      "the slice `%s` of %s has no pivot point, so it is not used; tick Pivot in "
                      "the slice's properties",
                      slice.name, path);
    }
}

static bool open_aseprite(opening *job, mon_art_file part, mon_error *error)
{
    part.picture = mon_inventory_path(job->art, job->art->arena, part.path);
    const mon_source_document *read =
        mon_store_document(job->art->store, part.picture, MON_SOURCE_ASEPRITE, error);
    if (!read)
        return false;
    mon_point pivot;
    part.size = read->aseprite.size;
    part.frame_count = read->aseprite.frame_count;
    part.has_origin = mon_aseprite_pivot(&read->aseprite, 0, &pivot);
    part.layer_count = mon_aseprite_foreground(job->art->arena, &read->aseprite, &part.layers);
    if (part.layer_count)
        MON_CONCLUDE(job->art, "layers",
                     "the background layer of %s is left out, by listing the others in "
                     "`source.layers`; add any new layer to that list",
                     part.path);
    if (!part.has_origin)
        doubt_pivot_slice(job->art, part.path, &read->aseprite);
    if (read->aseprite.tag_count)
        add_tags(job, part, &read->aseprite);
    else
        add_part(job, part, NULL, NULL);
    return true;
}

static bool is_page(const opening *job, const char *relative)
{
    mon_arena scratch = {0};
    const char *path = mon_path_resolve(&scratch, mon_inventory_path(job->art, &scratch, relative));
    bool found = false;
    for (size_t i = 0; i < job->page_count && !found; i++)
        found = mon_text_equal_nocase(job->pages[i], path);
    mon_arena_free(&scratch);
    return found;
}

static void add_pages(opening *job, mon_listing paths)
{
    mon_arena *arena = job->art->arena;
    for (size_t i = 0; i < paths.count; i++)
        *MON_PUSH(arena, job->pages, job->page_count) = mon_path_resolve(arena, paths.names[i]);
}

// A pivot in the very centre is a packer's default, and says nothing about the feet.
static mon_art_file with_frame(mon_art_file part, const mon_atlas_json_frame *frame)
{
    part.size = frame->size;
    part.has_origin = frame->has_origin && (abs(2 * frame->origin.x - frame->size.width) > 1 ||
                                            abs(2 * frame->origin.y - frame->size.height) > 1);
    return part;
}

static bool open_atlas(opening *job, mon_art_file part, mon_error *error)
{
    mon_inventory *art = job->art;
    if (is_page(job, part.path))
        return true;
    mon_atlas_json atlas = {0};
    if (!mon_atlas_json_load(art->arena, mon_inventory_path(art, art->arena, part.path), &atlas,
                             error)) {
        if (atlas.images.count)
            return false;
        mon_inventory_skip(art, part.path,
                           mon_text_format(art->arena, "not an atlas: %s", error->message));
        return true;
    }
    add_pages(job, atlas.images);
    add_pages(job, atlas.descriptions);
    part.picture = atlas.images.names[0];
    for (size_t i = 0; i < atlas.tag_count; i++) {
        part.frame_count = atlas.tags[i].count;
        add_part(job, with_frame(part, &atlas.frames[atlas.tags[i].frames[0]]), "tag",
                 atlas.tags[i].name);
    }
    part.frame_count = 1;
    for (size_t i = 0; i < atlas.frame_count && !atlas.tag_count; i++)
        add_part(job, with_frame(part, &atlas.frames[i]), "name", atlas.frames[i].name);
    return true;
}

// The one with the most frames, counting one for an image.
static mon_source_format fullest_format(const opening *job)
{
    long frames[FORMAT_COUNT] = {0};
    for (size_t i = 0; i < job->part_count; i++)
        frames[job->parts[i].format] += MON_MAX(job->parts[i].frame_count, 1);
    mon_source_format fullest = MON_SOURCE_IMAGE;
    for (mon_source_format format = fullest; format < FORMAT_COUNT; format++)
        fullest = frames[format] > frames[fullest] ? format : fullest;
    return fullest;
}

void mon_adopt_doubt_split_timelines(mon_inventory *art)
{
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++)
        if (art->format == MON_SOURCE_ASEPRITE && s->files->frame_count > 1 && s->drawn.count > 1 &&
            !strstr(s->form, "{direction"))
            MON_DOUBT_OF(art, "directions", s->files->path,
                         "names no direction, so its frames are split between %d directions; if "
                         "they all face right, give --directions e, and see "
                         "guide/from-aseprite.md in the manual to mirror them",
                         s->drawn.count);
}

bool mon_adopt_open_containers(mon_inventory *art, mon_error *error)
{
    static const char *const reasons[FORMAT_COUNT] = {"the images are read instead",
                                                      "the Aseprite files are read instead",
                                                      "the atlases are read instead"};
    opening job = {.art = art};
    bool damaged = false;
    for (size_t i = 0; i < art->file_count; i++) {
        mon_art_file *file = &art->files[i];
        if (file->format == MON_SOURCE_IMAGE ||
            (file->format == MON_SOURCE_ATLAS ? open_atlas : open_aseprite)(&job, *file, error))
            continue;
        mon_inventory_ignore_file(art, file, mon_text_copy(art->arena, error->message));
        damaged = true;
    }
    for (size_t i = 0; i < art->file_count; i++)
        if (art->files[i].format == MON_SOURCE_IMAGE &&
            !(job.page_count && is_page(&job, art->files[i].path)))
            add_part(&job, art->files[i], NULL, NULL);
    art->format = fullest_format(&job);
    art->files = job.parts;
    art->file_count = 0;
    for (size_t i = 0; i < job.part_count; i++) {
        if (job.parts[i].format == art->format)
            art->files[art->file_count++] = job.parts[i];
        else
            mon_inventory_ignore_file(art, &job.parts[i], reasons[art->format]);
    }
    return art->file_count || !damaged;
}

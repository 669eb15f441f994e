#include "project/sync/export_keys.h"

#include "os/path.h"
#include "project/sync/atlas_art.h"
#include "render/lock.h"

// Hashes the settings of the catalog, the lock and the command line that apply to all species.
static mon_hash common_key(const mon_catalog *catalog)
{
    mon_arena scratch = {0};
    const char *lock = mon_path_join(&scratch, catalog->folder, MON_LOCK_NAME);
    const mon_hash parts[] = {catalog->top_hash, catalog->passes, catalog->needs_tracks,
                              catalog->output.overrides.default_paths,
                              catalog->needs_tracks ? mon_file_hash(lock) : 0};
    mon_arena_free(&scratch);
    return mon_hash_bytes(parts, sizeof parts);
}

// A slice can move while no pixel does.
static mon_hash add_tracks(const mon_project *project, mon_hash key, mon_selection assets)
{
    for (size_t i = 0; project->catalog.needs_tracks && i < assets.count; i++)
        key = mon_hash_more(
            key, &project->cache.sheets[assets.assets[i].index][MON_PASS_COLOR].source, sizeof key);
    return key;
}

mon_hash mon_exports_key(const mon_project *project)
{
    const mon_catalog *catalog = &project->catalog;
    mon_hash key = mon_hash_more(common_key(catalog), &catalog->hash, sizeof key);
    for (size_t i = 0; i < catalog->asset_count; i++)
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            if (mon_asset_has_pass(&catalog->assets[i], pass))
                key = mon_hash_more(key, &project->cache.sheets[i][pass].pixels, sizeof key);
    return add_tracks(project, key, mon_selection_all(catalog));
}

mon_hash mon_page_image_key(const mon_project *project, const mon_export *export,
                            const mon_page *page, int pass)
{
    const int facts[] = {pass, page->size.width, page->size.height};
    mon_hash key = mon_hash_more(mon_atlas_settings_hash(&export->atlas), facts, sizeof facts);
    for (const mon_atlas_animation *animation = page->animations;
         animation < page->animations + page->animation_count; animation++) {
        const mon_frame_extent *extents = project->extents[animation->asset->index][pass];
        int frames = animation->asset->timeline.frames;
        for (int i = 0; i < frames; i++) {
            const mon_atlas_frame *frame = &animation->frames[i];
            if (frame->is_repeat || !extents)
                continue;
            // Not the cutout's hash, which also changes with the pixels of the other passes.
            mon_frame_extent own = extents[animation->slot * frames + i];
            const mon_rect places[] = {frame->area,
                                       {own.visible.x - frame->cutout->corner.x,
                                        own.visible.y - frame->cutout->corner.y, own.visible.width,
                                        own.visible.height}};
            key = mon_hash_more(mon_hash_more(key, places, sizeof places), &own.hash,
                                sizeof own.hash);
        }
    }
    return key;
}

mon_hash mon_descriptions_key(const mon_project *project, const mon_atlas *atlas)
{
    return mon_hash_more(common_key(&project->catalog), &atlas->page_count,
                         sizeof atlas->page_count);
}

mon_hash mon_add_page_to_key(const mon_project *project, mon_hash key, const mon_page *page)
{
    key = mon_hash_more(key, &page->size, sizeof page->size);
    for (const mon_atlas_animation *animation = page->animations;
         animation < page->animations + page->animation_count; animation++) {
        key = mon_hash_more(key, &animation->asset->species->hash, sizeof key);
        for (int i = 0; i < animation->asset->timeline.frames; i++) {
            const mon_atlas_frame *frame = &animation->frames[i];
            const int facts[] = {(int)animation->asset->index,
                                 animation->slot,
                                 frame->area.x,
                                 frame->area.y,
                                 frame->area.width,
                                 frame->area.height,
                                 frame->cutout->corner.x,
                                 frame->cutout->corner.y};
            key = mon_hash_more(key, facts, sizeof facts);
        }
    }
    return add_tracks(project, key, mon_page_assets(page));
}

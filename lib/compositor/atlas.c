// The pages of trimmed atlases, from which assets with no sheet of their own are drawn.
#include <limits.h>

#include "compositor/state.h"

static bool frame_is_sound(const mon_atlas_desc *atlas, int index, const mon_sheet_desc *sheet)
{
    const mon_frame_desc *frame = &atlas->frames[index];
    if (frame->page < (index ? frame[-1].page : 0) || frame->page >= atlas->page_count)
        return false;
    const mon_page_desc *page = &atlas->pages[frame->page];
    mon_sheet_rect area = frame->area;
    int64_t left = (int64_t)sheet->pivot_x - frame->pivot_x;
    int64_t top = (int64_t)sheet->pivot_y - frame->pivot_y;
    return area.x >= 0 && area.y >= 0 && area.width > 0 && area.height > 0 &&
           area.width <= page->width - area.x && area.height <= page->height - area.y &&
           left >= 0 && top >= 0 && left + area.width <= sheet->frame_width &&
           top + area.height <= sheet->frame_height;
}

static bool atlas_suits(const mon_atlas_desc *atlas, const mon_loaded_sheet *sheets)
{
    for (int i = 0; i < atlas->page_count; i++)
        if (!mon_size_is_sane(atlas->pages[i].width, atlas->pages[i].height))
            return false;
    int64_t next = 0;
    for (int asset = 0; asset < atlas->asset_count; asset++) {
        const mon_sheet_desc *sheet = sheets[asset].desc;
        int64_t end = next + (int64_t)sheet->directions * sheet->frames;
        if (atlas->first_frames[asset] != next || atlas->first_frames[asset + 1] != end)
            return false;
        for (; next < end; next++)
            if (!frame_is_sound(atlas, (int)next, sheet))
                return false;
    }
    return true;
}

static mon_trim *trims_of(const mon_allocator *allocator, const mon_atlas_desc *atlas,
                          const mon_loaded_sheet *sheets)
{
    mon_trim *trims =
        mon_storage_new(allocator, (size_t)atlas->first_frames[atlas->asset_count], sizeof *trims);
    for (int asset = 0; trims && asset < atlas->asset_count; asset++) {
        const mon_sheet_desc *sheet = sheets[asset].desc;
        for (int i = atlas->first_frames[asset]; i < atlas->first_frames[asset + 1]; i++) {
            const mon_frame_desc *frame = &atlas->frames[i];
            trims[i] = (mon_trim){frame->area, sheet->pivot_x - frame->pivot_x,
                                  sheet->pivot_y - frame->pivot_y, sheet->frame_width,
                                  sheet->frame_height};
        }
    }
    return trims;
}

// The frames of a page follow one another, so each page has a run of the trims.
static bool add_pages(mon_compositor *compositor, const mon_atlas_desc *atlas,
                      const mon_trim *trims)
{
    int frame_count = atlas->first_frames[atlas->asset_count];
    for (int page = 0, next = 0; page < atlas->page_count; page++) {
        mon_texture_shape shape = {atlas->pages[page].width, atlas->pages[page].height,
                                   .trims = trims + next};
        for (; next < frame_count && atlas->frames[next].page == page; next++)
            shape.trim_count++;
        mon_art *art = mon_art_new(&compositor->allocator, shape);
        if (!art)
            return false;
        art->premultiplied = atlas->premultiplied;
        ((mon_art **)compositor->pages.items)[compositor->pages.count++] = art;
    }
    return true;
}

int mon_atlas_add(mon_compositor *compositor, int first, const mon_atlas_desc *atlas)
{
    if (!compositor || !atlas || !atlas->pages || !atlas->frames || !atlas->first_frames ||
        first < 0 || atlas->asset_count < 1 ||
        (size_t)first + (size_t)atlas->asset_count > compositor->sheets.count ||
        (size_t)atlas->page_count > INT_MAX - compositor->pages.count)
        return -1;
    const mon_allocator *allocator = &compositor->allocator;
    mon_loaded_sheet *sheets = (mon_loaded_sheet *)compositor->sheets.items + first;
    mon_array *pages = &compositor->pages, *kept = &compositor->trims;
    size_t first_page = pages->count;
    if (!atlas_suits(atlas, sheets) ||
        !mon_array_reserve(allocator, pages, first_page + (size_t)atlas->page_count,
                           sizeof(mon_art *)) ||
        !mon_array_reserve(allocator, kept, kept->count + 1, sizeof(mon_trim *)))
        return -1;
    mon_trim *trims = trims_of(allocator, atlas, sheets);
    if (!trims || !add_pages(compositor, atlas, trims)) {
        while (pages->count > first_page)
            mon_art_free(allocator, ((mon_art **)pages->items)[--pages->count]);
        mon_storage_free(allocator, trims);
        return -1;
    }
    ((mon_trim **)kept->items)[kept->count++] = trims;
    for (int asset = 0; asset < atlas->asset_count; asset++) {
        int frame = atlas->first_frames[asset];
        sheets[asset].in_atlas = (mon_atlas_run){atlas->frames + frame, trims + frame, first_page};
    }
    return (int)first_page;
}

mon_status mon_page_load(mon_compositor *compositor, int page, int pass, const void *rgba,
                         int width, int height, int stride_bytes)
{
    if (!compositor)
        return MON_BAD_ARGUMENT;
    if (page < 0 || (size_t)page >= compositor->pages.count)
        return MON_NOT_FOUND;
    compositor->has_shadows |= pass == MON_PASS_SHADOW;
    return mon_art_load(&compositor->allocator, ((mon_art **)compositor->pages.items)[page], pass,
                        rgba, width, height, stride_bytes);
}

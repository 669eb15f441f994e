#include "compositor/raster.h"

#include "compositor/painter.h"
#include "compositor/storage.h"

enum { MAX_GROUP_DEPTH = 2 };

struct mon_raster {
    const mon_kernels *kernels;
    mon_gamma *gamma; // made when it is first needed
    // Each is the size of the view, so bands use different rows and need no lock.
    mon_array group_pixels[MAX_GROUP_DEPTH];
};

bool mon_raster_use_kernel(mon_raster *raster, mon_kernel kernel)
{
    const mon_kernels *chosen = mon_kernel_table(kernel);
    raster->kernels = chosen ? chosen : raster->kernels;
    return chosen != NULL;
}

mon_raster *mon_raster_new(const mon_allocator *allocator)
{
    mon_raster *raster = mon_storage_new(allocator, 1, sizeof *raster);
    for (int kernel = MON_KERNEL_SCALAR; raster && kernel <= MON_KERNEL_NEON; kernel++)
        mon_raster_use_kernel(raster, (mon_kernel)kernel);
    return raster;
}

void mon_raster_free(const mon_allocator *allocator, mon_raster *raster)
{
    if (!raster)
        return;
    for (int depth = 0; depth < MAX_GROUP_DEPTH; depth++)
        mon_storage_free(allocator, raster->group_pixels[depth].items);
    mon_storage_free(allocator, raster->gamma);
    mon_storage_free(allocator, raster);
}

bool mon_raster_prepare(const mon_allocator *allocator, const mon_draw_list *list, int group_depth)
{
    mon_raster *raster = list->raster;
    if (list->linear_light && !raster->gamma) {
        raster->gamma = mon_storage_new(allocator, 1, sizeof *raster->gamma);
        if (!raster->gamma)
            return false;
        mon_gamma_fill(raster->gamma);
    }
    for (int depth = 0; depth < group_depth; depth++)
        if (!mon_array_reserve(allocator, &raster->group_pixels[depth],
                               (size_t)list->width * (size_t)list->height, sizeof(mon_premul)))
            return false;
    return true;
}

static void draw_background(const mon_painter *painter, const mon_draw_list *list)
{
    static const mon_shading plain = {.multiply = {255, 255, 255, 255}};
    if (!list->keep_pixels)
        mon_paint_clear(painter, list->background);
    else if (list->background.a)
        mon_paint(painter,
                  &(mon_draw){.type = MON_DRAW_RECT, .color = list->background, .shading = plain});
}

// A group's two ends have the same bounds, so a band meets both or neither.
static void draw_all(mon_painter painter, const mon_draw_list *list)
{
    mon_sheet_rect band = painter.clip;
    mon_surface targets[MAX_GROUP_DEPTH + 1] = {painter.target};
    for (int i = 0; i < MAX_GROUP_DEPTH; i++)
        targets[i + 1] = (mon_surface){list->raster->group_pixels[i].items, list->width,
                                       list->height, list->width};
    int depth = 0;
    for (size_t i = 0; i < list->count; i++) {
        const mon_draw *draw = &list->draws[i];
        painter.clip = mon_rect_overlap(band, draw->bounds);
        if (painter.clip.width <= 0 || painter.clip.height <= 0)
            continue;
        if (draw->type == MON_DRAW_TEXTURE || draw->type == MON_DRAW_RECT) {
            mon_paint(&painter, draw);
        } else if (draw->type == MON_DRAW_CALLBACK) {
            draw->element->as.callback.draw(draw->element->as.callback.user, draw, painter.target,
                                            painter.clip);
        } else if (draw->type == MON_DRAW_BEGIN_GROUP && depth < MAX_GROUP_DEPTH) {
            painter.target = targets[++depth];
            mon_paint_clear(&painter, (mon_premul){0});
        } else if (draw->type == MON_DRAW_END_GROUP && depth > 0) {
            painter.target = targets[depth - 1];
            mon_paint_surface(&painter, draw, targets[depth--]);
        }
    }
}

mon_status mon_draw_band(const mon_draw_list *list, mon_surface target, int top, int bottom)
{
    target.stride_px = target.stride_px ? target.stride_px : target.width;
    if (!list || !list->raster || !target.pixels || target.width != list->width ||
        target.height != list->height || target.stride_px < target.width)
        return MON_BAD_ARGUMENT;
    top = top > 0 ? top : 0;
    bottom = bottom < target.height ? bottom : target.height;
    if (top >= bottom)
        return MON_OK;
    mon_painter painter = {list->raster->kernels,
                           list->linear_light ? list->raster->gamma : NULL,
                           target,
                           {0, top, target.width, bottom - top}};
    draw_background(&painter, list);
    draw_all(painter, list);
    return MON_OK;
}

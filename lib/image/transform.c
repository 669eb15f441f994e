#include "image/transform.h"

#include <assert.h>

#include "base/memory.h"

void mon_image_clear_colour(mon_image *image, mon_rgba colour)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    for (mon_rgba *pixel = image->pixels; pixel < image->pixels + count; pixel++)
        if (pixel->r == colour.r && pixel->g == colour.g && pixel->b == colour.b)
            *pixel = (mon_rgba){0};
}

static uint8_t rounded(uint32_t sum, uint32_t count)
{
    return (uint8_t)((2 * sum + count) / (2 * count));
}

// Colour is divided by the sum of the alphas, not by their rounded mean, so a block of one colour
// keeps it however faint it is.
static mon_rgba mean_of(const mon_image *from, mon_point first, mon_point end, int factor)
{
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    uint32_t alpha = 0;
    for (int y = first.y; y < end.y; y++) {
        const mon_rgba *row = mon_image_at(from, 0, y);
        for (int x = first.x; x < end.x; x++) {
            red += (uint32_t)row[x].r * row[x].a;
            green += (uint32_t)row[x].g * row[x].a;
            blue += (uint32_t)row[x].b * row[x].a;
            alpha += row[x].a;
        }
    }
    if (alpha == 0)
        return (mon_rgba){0};
    return (mon_rgba){rounded(red, alpha), rounded(green, alpha), rounded(blue, alpha),
                      rounded(alpha, (uint32_t)(factor * factor))};
}

mon_image mon_image_downscale(const mon_image *from, mon_rect area, int factor, mon_point lead)
{
    assert(factor >= 1 && factor <= MON_MAX_DOWNSCALE);
    assert(lead.x >= 0 && lead.x < factor && lead.y >= 0 && lead.y < factor);
    mon_image to = mon_image_new((mon_size){(lead.x + area.width + factor - 1) / factor,
                                            (lead.y + area.height + factor - 1) / factor});
    for (int y = 0; y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            mon_point block = {x * factor - lead.x, y * factor - lead.y};
            mon_point first = {area.x + MON_MAX(block.x, 0), area.y + MON_MAX(block.y, 0)};
            mon_point end = {area.x + MON_MIN(block.x + factor, area.width),
                             area.y + MON_MIN(block.y + factor, area.height)};
            *mon_image_at(&to, x, y) = mean_of(from, first, end, factor);
        }
    }
    return to;
}

mon_image mon_image_reflect(const mon_image *from, mon_rect area)
{
    mon_image to = mon_image_new((mon_size){area.width, area.height});
    for (int y = 0; y < area.height; y++) {
        const mon_rgba *row = mon_image_at(from, area.x, area.y + y);
        for (int x = 0; x < area.width; x++)
            *mon_image_at(&to, x, y) = row[area.width - 1 - x];
    }
    return to;
}

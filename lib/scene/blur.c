#include "scene/blur.h"

mon_fine_pixel mon_fine_of(mon_premul pixel, float share)
{
    float steps = share * MON_FINE_STEPS;
    return (mon_fine_pixel){{(uint16_t)((float)pixel.r * steps), (uint16_t)((float)pixel.g * steps),
                             (uint16_t)((float)pixel.b * steps),
                             (uint16_t)((float)pixel.a * steps)}};
}

static uint8_t nearest_byte(uint16_t fine)
{
    return (uint8_t)((fine + MON_FINE_STEPS / 2) / MON_FINE_STEPS);
}

mon_premul mon_fine_rounded(mon_fine_pixel pixel)
{
    return (mon_premul){nearest_byte(pixel.channels[0]), nearest_byte(pixel.channels[1]),
                        nearest_byte(pixel.channels[2]), nearest_byte(pixel.channels[3])};
}

static size_t longer_side(int width, int height)
{
    return (size_t)(width > height ? width : height);
}

size_t mon_blur_memory_size(int width, int height)
{
    return ((size_t)width * (size_t)height + 2 * longer_side(width, height)) *
           sizeof(mon_fine_pixel);
}

// A row or a column.
typedef struct {
    mon_fine_pixel *first;
    ptrdiff_t step;
} line;

static void box(line to, line from, int count, int radius)
{
    int last = count - 1;
    int inside = radius < last ? radius : last;
    int sums[4];
    for (int c = 0; c < 4; c++)
        sums[c] = (radius + 1) * from.first->channels[c] +
                  (radius - inside) * from.first[last * from.step].channels[c];
    for (int i = 1; i <= inside; i++)
        for (int c = 0; c < 4; c++)
            sums[c] += from.first[i * from.step].channels[c];
    for (int i = 0; i < count; i++) {
        mon_fine_pixel entering =
            from.first[(i + radius < last ? i + radius + 1 : last) * from.step];
        mon_fine_pixel leaving = from.first[(i > radius ? i - radius : 0) * from.step];
        for (int c = 0; c < 4; c++) {
            to.first[i * to.step].channels[c] = (uint16_t)((sums[c] + radius) / (2 * radius + 1));
            sums[c] += entering.channels[c] - leaving.channels[c];
        }
    }
}

// The three radii add up to `radius`. `spare` holds two lines.
static void blur_line(line pixels, int count, int radius, mon_fine_pixel *spare)
{
    line once = {spare, 1};
    line twice = {spare + count, 1};
    box(once, pixels, count, radius / 3);
    box(twice, once, count, (radius + 1) / 3);
    box(pixels, twice, count, (radius + 2) / 3);
}

void mon_blur(mon_fine_pixel *memory, int width, int height, int radius)
{
    mon_fine_pixel *spare = memory + (ptrdiff_t)width * height;
    for (int y = 0; y < height; y++)
        blur_line((line){memory + (ptrdiff_t)y * width, 1}, width, radius, spare);
    for (int x = 0; x < width; x++)
        blur_line((line){memory + x, width}, height, radius, spare);
}

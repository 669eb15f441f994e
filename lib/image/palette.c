// The colours start as one group, and the group that varies most is cut in two at its mean until
// there is a group for each entry.
#include "image/palette.h"

#include <math.h>
#include <stdlib.h>

enum { CHANNELS = 3, COLOUR_COUNT = 1 << 24 };

// A run of mon_palette.seen.
typedef struct {
    uint32_t *colours;
    size_t count;
    double pixels;
    double mean[CHANNELS];
    int widest;    // the channel that varies most
    double spread; // its squared distance from the mean, summed over the pixels
} group;

static uint32_t key_of(mon_rgba colour)
{
    return (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

static uint8_t channel_of(uint32_t key, int channel)
{
    return (uint8_t)(key >> (16 - 8 * channel));
}

mon_palette mon_palette_new(void)
{
    // The system backs only those pages of the table that are touched.
    return (mon_palette){.table = mon_alloc(COLOUR_COUNT, sizeof(uint32_t))};
}

void mon_palette_count(mon_palette *palette, const mon_image *image)
{
    const mon_rgba *end = mon_image_at(image, 0, image->height);
    for (const mon_rgba *pixel = image->pixels; pixel < end; pixel++) {
        uint32_t key = key_of(*pixel);
        if (palette->table[key] == 0)
            *MON_PUSH(&palette->arena, palette->seen, palette->seen_count) = key;
        if (palette->table[key] < UINT32_MAX)
            palette->table[key]++;
    }
}

static void measure(const mon_palette *palette, group *g)
{
    *g = (group){.colours = g->colours, .count = g->count};
    for (size_t i = 0; i < g->count; i++)
        g->pixels += palette->table[g->colours[i]];
    for (int channel = 0; channel < CHANNELS; channel++) {
        double sum = 0;
        for (size_t i = 0; i < g->count; i++)
            sum += (double)palette->table[g->colours[i]] * channel_of(g->colours[i], channel);
        g->mean[channel] = sum / g->pixels;
        double spread = 0;
        for (size_t i = 0; i < g->count; i++) {
            double distance = channel_of(g->colours[i], channel) - g->mean[channel];
            spread += palette->table[g->colours[i]] * distance * distance;
        }
        if (spread > g->spread) {
            g->spread = spread;
            g->widest = channel;
        }
    }
}

static void split(const mon_palette *palette, group *low, group *high)
{
    size_t below = 0;
    for (size_t i = 0; i < low->count; i++) {
        uint32_t key = low->colours[i];
        if (channel_of(key, low->widest) < low->mean[low->widest]) {
            low->colours[i] = low->colours[below];
            low->colours[below++] = key;
        }
    }
    *high = (group){.colours = low->colours + below, .count = low->count - below};
    low->count = below;
    measure(palette, low);
    measure(palette, high);
}

void mon_palette_choose(mon_palette *palette)
{
    group groups[MON_PALETTE_MAX] = {{.colours = palette->seen, .count = palette->seen_count}};
    measure(palette, &groups[0]);
    int count = 1;
    for (; count < MON_PALETTE_MAX; count++) {
        group *widest = groups;
        for (group *g = groups; g < groups + count; g++)
            widest = g->spread > widest->spread ? g : widest;
        if (widest->spread == 0)
            break;
        split(palette, widest, &groups[count]);
    }
    palette->entry_count = count;
    for (int entry = 0; entry < count; entry++) {
        for (int channel = 0; channel < CHANNELS; channel++)
            palette->entries[entry][channel] = (uint8_t)lround(groups[entry].mean[channel]);
        for (size_t i = 0; i < groups[entry].count; i++)
            palette->table[groups[entry].colours[i]] = (uint32_t)entry;
    }
}

uint8_t mon_palette_entry(const mon_palette *palette, mon_rgba counted)
{
    return (uint8_t)palette->table[key_of(counted)];
}

void mon_palette_free(mon_palette *palette)
{
    free(palette->table);
    mon_arena_free(&palette->arena);
    *palette = (mon_palette){0};
}

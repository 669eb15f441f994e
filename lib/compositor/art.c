#include "compositor/art.h"

#include <string.h>

#include "compositor/pixel.h"

typedef struct {
    mon_color color;
    mon_texture *texture;
} team_copy;

mon_art *mon_art_new(const mon_allocator *allocator, mon_texture_shape shape)
{
    mon_art *art = mon_storage_new(allocator, 1, sizeof *art);
    if (art)
        art->shape = shape;
    return art;
}

static void drop_teams(const mon_allocator *allocator, mon_art *art)
{
    while (art->teams.count)
        mon_texture_destroy(allocator, ((team_copy *)art->teams.items)[--art->teams.count].texture);
}

void mon_art_free(const mon_allocator *allocator, mon_art *art)
{
    if (!art)
        return;
    drop_teams(allocator, art);
    for (int pass = MON_PASS_COLOR; pass <= MON_PASS_MASK; pass++)
        mon_texture_destroy(allocator, art->passes[pass]);
    mon_storage_free(allocator, art->teams.items);
    mon_storage_free(allocator, art);
}

mon_status mon_art_load(const mon_allocator *allocator, mon_art *art, int pass, const void *rgba,
                        int width, int height, int stride_bytes)
{
    if (pass < MON_PASS_COLOR || pass > MON_PASS_MASK ||
        !mon_pixels_are_sound(rgba, width, height, &stride_bytes) || width != art->shape.width ||
        height != art->shape.height)
        return MON_BAD_ARGUMENT;
    mon_texture *texture = mon_texture_blank(allocator, art->shape);
    if (texture)
        mon_texture_fill(texture, rgba, stride_bytes,
                         art->premultiplied || pass == MON_PASS_NORMAL);
    bool is_drawn = pass == MON_PASS_COLOR || pass == MON_PASS_SHADOW;
    if (!texture || (is_drawn && !mon_texture_cut_blocks(allocator, texture))) {
        mon_texture_destroy(allocator, texture);
        return MON_OUT_OF_MEMORY;
    }
    texture->art = art;
    texture->is_shadow = pass == MON_PASS_SHADOW;
    if (pass == MON_PASS_COLOR || pass == MON_PASS_MASK)
        drop_teams(allocator, art);
    mon_texture_destroy(allocator, art->passes[pass]);
    art->passes[pass] = texture;
    return MON_OK;
}

const mon_texture *mon_texture_pass(const mon_texture *texture, int pass)
{
    bool known = texture && texture->art && pass >= MON_PASS_COLOR && pass <= MON_PASS_MASK;
    return known ? texture->art->passes[pass] : NULL;
}

static uint8_t brightest(mon_premul pixel)
{
    uint8_t most = pixel.r > pixel.g ? pixel.r : pixel.g;
    return most > pixel.b ? most : pixel.b;
}

static uint8_t dyed(unsigned own, unsigned light, unsigned team, unsigned amount)
{
    return mon_div255(own * (255 - amount) + mon_div255(light * team) * amount);
}

// Only the art's light and shade are kept, so cloth of any hue takes the team's. A mask may be
// white on clear or white on black.
static mon_premul in_team(mon_premul pixel, mon_premul mask, mon_color team)
{
    unsigned amount = mon_div255((unsigned)brightest(mask) * team.a);
    unsigned light = brightest(pixel);
    return (mon_premul){dyed(pixel.r, light, team.r, amount), dyed(pixel.g, light, team.g, amount),
                        dyed(pixel.b, light, team.b, amount), pixel.a};
}

const mon_texture *mon_art_of_team(const mon_allocator *allocator, mon_art *art, mon_color team)
{
    const team_copy *copies = art->teams.items;
    for (size_t i = 0; i < art->teams.count; i++)
        if (memcmp(&copies[i].color, &team, sizeof team) == 0)
            return copies[i].texture;
    mon_texture *texture = mon_texture_blank(allocator, art->shape);
    const mon_premul *color = art->passes[MON_PASS_COLOR]->surface.pixels;
    const mon_premul *mask = art->passes[MON_PASS_MASK]->surface.pixels;
    for (size_t i = 0; texture && i < (size_t)art->shape.width * (size_t)art->shape.height; i++)
        texture->surface.pixels[i] = in_team(color[i], mask[i], team);
    team_copy *copy = texture && mon_texture_cut_blocks(allocator, texture)
                          ? mon_array_push(allocator, &art->teams, sizeof *copy)
                          : NULL;
    if (!copy) {
        mon_texture_destroy(allocator, texture);
        return NULL;
    }
    texture->art = art;
    *copy = (team_copy){team, texture};
    return texture;
}

#include "render/raster/mipmap.h"

// A detail of 0 is the texture as it is, and one of N is its level N - 1.
// A texture is used as it is if its texels are larger than 1.4 px. Otherwise a level is chosen
// whose texels are from 0.7 to 1.4 px.
#define MAGNIFIED_UNDER 0.5F
#define MOST_TEXELS_PER_PX2 2.0F
// A sample is a quarter of a pixel wide.
#define LEVELS_TO_SAMPLE 2
// Colours are unlike from this distance on.
#define UNLIKE 24
// Going around a texel, the colour changes 0 times for an eye, 2 for an edge and 4 for a line.
#define NOISY_CHANGES 6

static int wrap(int at, int length, bool repeats)
{
    if (at >= 0 && at < length)
        return at;
    return repeats ? (at % length + length) % length : at < 0 ? 0 : length - 1;
}

static mon_rgba texel_at(const mon_image *level, int x, int y, bool repeats)
{
    return *mon_image_at(level, wrap(x, level->width, repeats), wrap(y, level->height, repeats));
}

// What is cut out has no say in the colour.
static mon_rgba mean_of(const mon_rgba *texels, int count)
{
    int r = 0, g = 0, b = 0, a = 0, weights = 0;
    for (int i = 0; i < count; i++) {
        int weight = texels[i].a * 16 + 1;
        r += texels[i].r * weight;
        g += texels[i].g * weight;
        b += texels[i].b * weight;
        a += texels[i].a;
        weights += weight;
    }
    weights = MON_MAX(weights, 1);
    int half = weights / 2;
    return (mon_rgba){(uint8_t)((r + half) / weights), (uint8_t)((g + half) / weights),
                      (uint8_t)((b + half) / weights), (uint8_t)((a + count / 2) / count)};
}

static mon_image new_level(mon_arena *arena, int width, int height)
{
    return (mon_image){width, height, MON_NEW(arena, mon_rgba, (size_t)width * (size_t)height)};
}

static mon_image halved(mon_arena *arena, const mon_image *from)
{
    mon_image half = new_level(arena, (from->width + 1) / 2, (from->height + 1) / 2);
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            mon_rgba four[4];
            for (int i = 0; i < 4; i++)
                four[i] = texel_at(from, 2 * x + i % 2, 2 * y + i / 2, false);
            *mon_image_at(&half, x, y) = mean_of(four, 4);
        }
    }
    return half;
}

// Whether `middle` is what a box over an edge between `a` and `b` gives.
static bool is_blend(mon_rgba a, mon_rgba middle, mon_rgba b)
{
    // It lies near the line between them if its two distances add up to little more than theirs.
    int64_t to_a = mon_color_distance2(middle, a), to_b = mon_color_distance2(middle, b);
    int64_t between = mon_color_distance2(a, b);
    int64_t slack = between * 5 / 4 - to_a - to_b;
    return between >= 4L * UNLIKE * UNLIKE && slack >= 0 && 4 * to_a * to_b <= slack * slack &&
           MON_MAX(to_a, to_b) <= between;
}

static mon_rgba crisp_texel(const mon_image *level, int x, int y, bool repeats)
{
    static const mon_point ring[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1},
                                     {1, 0},  {1, 1},   {0, 1},  {-1, 1}};
    mon_rgba near[9];
    mon_rgba own = near[8] = *mon_image_at(level, x, y);
    for (int i = 0; i < 8; i++)
        near[i] = texel_at(level, x + ring[i].x, y + ring[i].y, repeats);
    int changes = 0;
    for (int i = 0; i < 8; i++)
        changes += mon_color_distance2(near[i], near[(i + 1) % 8]) >= UNLIKE * UNLIKE;
    if (changes >= NOISY_CHANGES) {
        mon_rgba block[16];
        for (int i = 0; i < 16; i++)
            block[i] = texel_at(level, x - 2 + x % 2 + i % 4, y - 2 + y % 2 + i / 4, repeats);
        return mean_of(block, 16);
    }
    mon_rgba best = own;
    int widest = 0;
    for (int i = 0; changes && i < 4; i++) {
        mon_rgba a = near[i], b = near[i + 4];
        if (mon_color_distance2(a, b) > widest && is_blend(a, own, b)) {
            widest = mon_color_distance2(a, b);
            best = mon_color_distance2(own, a) <= mon_color_distance2(own, b) ? a : b;
        }
    }
    return best;
}

static mon_image crisp_level(mon_arena *arena, const mon_image *means, bool repeats)
{
    mon_image crisp = new_level(arena, means->width, means->height);
    for (int y = 0; y < crisp.height; y++)
        for (int x = 0; x < crisp.width; x++)
            *mon_image_at(&crisp, x, y) = crisp_texel(means, x, y, repeats);
    return crisp;
}

mon_mipmap *mon_mipmap_make(mon_arena *arena, mon_texture texture)
{
    mon_mipmap *mipmap = MON_NEW(arena, mon_mipmap, 1);
    mon_image level = {texture.size.width, texture.size.height, (mon_rgba *)texture.texels};
    mipmap->texture = texture;
    for (;; level = halved(arena, &level)) {
        mipmap->crisp[mipmap->level_count] = crisp_level(arena, &level, texture.repeats);
        mipmap->means[mipmap->level_count++] = level;
        if (level.width * level.height == 1 || mipmap->level_count == MON_MAX_MIP_LEVELS)
            return mipmap;
    }
}

uint8_t mon_mipmap_detail(const mon_mipmap *mipmap, float texels_per_px2)
{
    if (!(texels_per_px2 >= MAGNIFIED_UNDER))
        return 0;
    uint8_t detail = 1;
    for (; texels_per_px2 > MOST_TEXELS_PER_PX2 && detail < mipmap->level_count; detail++)
        texels_per_px2 /= 4;
    return detail;
}

// Rounds down. Any float is safe, though far from the texture none is exact.
static int whole_part(float value)
{
    const float far = 1e9F;
    int whole = value > -far && value < far ? (int)value : 0;
    return whole - ((float)whole > value);
}

// Of the texel that is `before` texels ahead of the point. A level with an odd side covers a little
// more than the texture does.
static mon_point place_in(const mon_mipmap *mipmap, int level, const float uv[2], float before)
{
    float at[2];
    for (int axis = 0; axis < 2; axis++)
        at[axis] = (mipmap->texture.repeats ? uv[axis] - (float)whole_part(uv[axis]) : uv[axis]) /
                   (float)(1 << level);
    return (mon_point){whole_part(at[0] * (float)mipmap->texture.size.width - before),
                       whole_part(at[1] * (float)mipmap->texture.size.height - before)};
}

static mon_rgba fine_texel(const mon_mipmap *mipmap, int detail, const float uv[2])
{
    int level = MON_MAX(detail - 1 - LEVELS_TO_SAMPLE, 0);
    mon_point at = place_in(mipmap, level, uv, 0);
    return texel_at(&mipmap->means[level], at.x, at.y, mipmap->texture.repeats);
}

mon_rgba mon_mipmap_color(const mon_mipmap *mipmap, int detail, const float uv[2])
{
    mon_rgba fine = fine_texel(mipmap, detail, uv);
    if (!detail)
        return fine;
    mon_point at = place_in(mipmap, detail - 1, uv, 0.5F);
    mon_rgba best = fine;
    int least = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        mon_rgba near = texel_at(&mipmap->crisp[detail - 1], at.x + i % 2, at.y + i / 2,
                                 mipmap->texture.repeats);
        int distance = mon_color_distance2(near, fine);
        if (distance < least) {
            least = distance;
            best = near;
        }
    }
    return best;
}

bool mon_mipmap_is_clear(const mon_mipmap *mipmap, int detail, const float uv[2])
{
    return mipmap->texture.cutoff && fine_texel(mipmap, detail, uv).a < mipmap->texture.cutoff;
}

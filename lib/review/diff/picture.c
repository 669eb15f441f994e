#include "review/diff/picture.h"

#include <stdlib.h>

#include "base/sort.h"
#include "base/text.h"
#include "image/png/png.h"
#include "review/diff/tiles.h"

enum {
    MAX_ASSETS = 12,
    MAX_FRAMES = 36,
    MAX_TILE_PIXELS = 8 << 20, // of all frames together; the first is shown whatever its size
    GOOD_WIDTH = 1600,         // of the frames that stand abreast
    // Cells may differ from asset to asset, so the text does not follow them.
    TEXT_SCALE = 2,
    LINE = 26,
    GAP = 4,
    MARGIN = 16,
};

// Large cells are reduced to bring the page within this.
#define GOOD_SIZE ((mon_size){2048, 4096})

typedef struct {
    const mon_asset_change *asset;
    mon_style style;
    size_t shown; // frames
} section;

// The page is laid out twice: on an empty canvas to measure it, and then again to draw it.
typedef struct {
    mon_arena arena;
    section sections[MAX_ASSETS];
    size_t section_count;
    size_t asset_count;
    bool has_one_zoom; // otherwise each asset has one that suits its cell
    mon_sides_loader *load;
    mon_progress *progress;
    mon_image canvas;
    int right, y;
} page;

static int width_of(const char *text)
{
    return mon_canvas_text_size(text, TEXT_SCALE).width;
}

// Returns where the next words on the line go.
static int put_text(page *p, int x, const char *text, mon_rgba colour)
{
    int width = width_of(text);
    mon_canvas_text(&p->canvas, (mon_rect){x, p->y, width, LINE}, text, TEXT_SCALE, colour);
    p->right = MON_MAX(p->right, x + width);
    return x + width + MARGIN;
}

static void put_line(page *p, const char *text, mon_rgba colour)
{
    put_text(p, MARGIN, text, colour);
    p->y += LINE;
}

static void put_legend(page *p)
{
    enum { SWATCH = 14 };
    static const mon_change order[] = {MON_ADDED, MON_REMOVED, MON_CHANGED};
    int x = put_text(p, MARGIN, "pixels:", MON_COLOUR_FAINT_TEXT);
    for (size_t i = 0; i < MON_COUNT_OF(order); i++) {
        mon_change_mark(&p->canvas, (mon_point){x, p->y + (LINE - SWATCH) / 2}, SWATCH, order[i]);
        const char *name = order[i] == MON_CHANGED ? "recoloured" : mon_change_names[order[i]];
        x = put_text(p, x + SWATCH + 2 * GAP, name, MON_COLOUR_TEXT) + 2 * GAP;
    }
    p->y += LINE;
}

// A frame to each asset in turn. One is enough to introduce an asset that is new or gone.
static void share_frames(page *p)
{
    size_t frames = 0;
    int64_t pixels = 0;
    for (size_t round = 0; round < MAX_FRAMES; round++)
        for (section *s = p->sections; s < p->sections + p->section_count; s++) {
            size_t wanted = s->asset->change == MON_CHANGED ? s->asset->frame_count : 1;
            int64_t cost =
                (int64_t)MON_CHANGE_TILE_COUNT * s->style.tile.width * s->style.tile.height;
            if (round >= wanted || frames == MAX_FRAMES ||
                (frames && pixels + cost > MAX_TILE_PIXELS))
                continue;
            s->shown++;
            frames++;
            pixels += cost;
        }
}

static int by_place(const void *left, const void *right)
{
    const mon_frame_change *a = left;
    const mon_frame_change *b = right;
    return a->direction != b->direction ? (int)a->direction - (int)b->direction
                                        : a->frame - b->frame;
}

// A frame that is new or gone has the most pixels, but the least to compare.
static int by_interest(const void *left, const void *right)
{
    const mon_frame_change *a = left;
    const mon_frame_change *b = right;
    if (a->change != b->change)
        return (int)a->change - (int)b->change;
    int lead = a->change == MON_CHANGED ? mon_changed_pixels(b) - mon_changed_pixels(a) : 0;
    return lead ? lead : by_place(a, b);
}

static const mon_frame_change *choose_frames(mon_arena *arena, const section *s)
{
    size_t count = s->asset->frame_count;
    mon_frame_change *frames = mon_arena_copy(arena, s->asset->frames, count * sizeof *frames);
    mon_stable_sort(frames, count, sizeof *frames, by_interest);
    mon_stable_sort(frames, s->shown, sizeof *frames, by_place);
    return frames;
}

static void put_caption(page *p, int x, const mon_frame_change *frame)
{
    const char *name = mon_text_format(
        &p->arena, "%s frame %d:", mon_direction_labels[frame->direction], frame->frame);
    int pixels = mon_changed_pixels(frame);
    const char *extent =
        frame->change == MON_CHANGED
            ? mon_text_format(&p->arena, "%d pixel%s", pixels, mon_plural((size_t)pixels))
            : mon_change_names[frame->change];
    put_text(p, put_text(p, x, name, MON_COLOUR_TEXT), extent, MON_COLOUR_FAINT_TEXT);
}

static void draw_frame(page *p, const section *s, const mon_sheet *sheets,
                       const mon_frame_change *frame, mon_point at, int pitch)
{
    mon_frame_view views[MON_SIDE_COUNT];
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        views[side] =
            mon_frame_view_of(s->asset->sides[side], &sheets[side], frame->direction, frame->frame);
    mon_change_tiles(&s->style, &p->canvas, at, pitch, views);
}

static void put_frames(page *p, const section *s, const mon_sheet *sheets)
{
    const char *const titles[MON_CHANGE_TILE_COUNT] = {"before", "after", "difference"};
    const mon_frame_change *frames = choose_frames(&p->arena, s);
    mon_size tile = s->style.tile;
    int pitch = MON_MAX(tile.width, width_of("difference")) + GAP;
    int stride = MON_CHANGE_TILE_COUNT * pitch + MARGIN;
    size_t abreast = (size_t)MON_MAX(1, GOOD_WIDTH / stride);

    for (size_t first = 0; first < s->shown; first += abreast) {
        int count = (int)MON_MIN(abreast, s->shown - first);
        for (int i = 0; i < count; i++) {
            const mon_frame_change *frame = &frames[first + (size_t)i];
            mon_point at = {MARGIN + i * stride, p->y + LINE};
            put_caption(p, at.x, frame);
            if (p->canvas.pixels)
                draw_frame(p, s, sheets, frame, at, pitch);
        }
        p->right = MON_MAX(p->right, count * stride - GAP);
        p->y += LINE + tile.height;
        for (int i = 0; i < count; i++)
            for (int k = 0; k < MON_CHANGE_TILE_COUNT; k++) {
                int indent = MON_MAX(0, (tile.width - width_of(titles[k])) / 2);
                put_text(p, MARGIN + i * stride + k * pitch + indent, titles[k],
                         MON_COLOUR_FAINT_TEXT);
            }
        p->y += LINE + 2 * GAP;
    }
}

static void put_rule(page *p)
{
    mon_canvas_fill(&p->canvas, (mon_rect){MARGIN, p->y + 2 * GAP, p->canvas.width - 2 * MARGIN, 1},
                    MON_COLOUR_WALL);
    p->y += 4 * GAP;
}

static void put_rest(page *p, size_t count, const char *noun)
{
    put_line(p, mon_text_format(&p->arena, "and %zu more %s%s", count, noun, mon_plural(count)),
             MON_COLOUR_TEXT);
}

static bool put_section(page *p, const section *s, mon_error *error)
{
    const mon_asset_change *asset = s->asset;
    put_rule(p);
    const char *caption = mon_change_names[asset->change];
    if (s->shown)
        caption = mon_zoom_caption(&p->arena, caption, s->style.zoom);
    put_text(p, put_text(p, MARGIN, asset->id, MON_COLOUR_ACCENT), caption, MON_COLOUR_FAINT_TEXT);
    p->y += LINE;
    for (int setting = 0; setting < MON_SETTING_COUNT; setting++) {
        const char *line = mon_setting_change(&p->arena, asset, (mon_setting)setting);
        if (line)
            put_line(p, line, MON_COLOUR_TEXT);
    }
    mon_sheet sheets[MON_SIDE_COUNT] = {0};
    bool loaded = !s->shown || !p->canvas.pixels || p->load(asset, sheets, error);
    if (loaded && s->shown)
        put_frames(p, s, sheets);
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        mon_sheet_free(&sheets[side]);
    if (asset->frame_count > s->shown)
        put_rest(p, asset->frame_count - s->shown, "frame");
    if (p->canvas.pixels)
        mon_progress_advance(p->progress, 1);
    return loaded;
}

static bool put_page(page *p, mon_error *error)
{
    p->right = 0;
    p->y = MARGIN / 2;
    if (p->asset_count)
        put_legend(p);
    else
        put_line(p, "no differences", MON_COLOUR_TEXT);
    for (size_t i = 0; i < p->section_count; i++)
        if (!put_section(p, &p->sections[i], error))
            return false;
    if (p->asset_count > p->section_count) {
        put_rule(p);
        put_rest(p, p->asset_count - p->section_count, "asset");
    }
    return true;
}

static mon_size lay_out(void *picture, mon_zoom zoom)
{
    page *p = picture;
    for (section *s = p->sections; s < p->sections + p->section_count; s++) {
        mon_geometry geometry = mon_shared_geometry(s->asset);
        mon_zoom own = mon_zoom_for_side(mon_longer_side(geometry), zoom.reduction);
        s->style = mon_style_of(geometry, p->has_one_zoom ? zoom : own);
        s->shown = 0;
    }
    share_frames(p);
    mon_error unused; // nothing is loaded yet
    (void)put_page(p, &unused);
    return (mon_size){p->right + MARGIN, p->y + MARGIN / 2};
}

bool mon_picture_changes(const mon_asset_change *assets, size_t count, int zoom,
                         mon_sides_loader *load, mon_progress *progress, mon_buffer *png,
                         mon_error *error)
{
    page p = {.asset_count = count, .has_one_zoom = zoom != 0, .load = load, .progress = progress};
    int side = 1;
    // Where a setting of the whole catalog has changed, it must not crowd out the changed art.
    for (int with_frames = 1; with_frames >= 0; with_frames--)
        for (size_t i = 0; i < count && p.section_count < MAX_ASSETS; i++)
            if ((assets[i].frame_count > 0) == with_frames) {
                p.sections[p.section_count++].asset = &assets[i];
                side = MON_MAX(side, mon_longer_side(mon_shared_geometry(&assets[i])));
            }
    mon_progress_begin(progress, "drawing changes", p.section_count);
    bool drawn =
        mon_zoom_choose((mon_zoom_choice){zoom, side, GOOD_SIZE, lay_out, &p}, &p.canvas, error) &&
        put_page(&p, error);
    if (drawn)
        mon_png_encode(&p.canvas, png);
    mon_image_free(&p.canvas);
    mon_arena_free(&p.arena);
    return drawn;
}

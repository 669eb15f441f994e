// The still pictures: tables of tiles with labelled rows and columns.
#include "review/preview/pictures.h"

#include "base/text.h"
#include "image/png/png.h"

typedef struct {
    const char **names;
    size_t count;
} labels;

typedef struct {
    const mon_style *style;
    const char *title; // NULL for none
    const char *caption;
    labels rows, columns;
    mon_arena arena;
    // Filled by draw_table().
    mon_point origin; // of the first tile
    mon_size pitch;
    mon_image canvas;
} table;

static void add_label(table *t, labels *list, const char *name)
{
    *MON_PUSH(&t->arena, list->names, list->count) = name;
}

static void add_directions(table *t, labels *list)
{
    const mon_rose *rose = &t->style->catalog->geometry.directions;
    for (int slot = 0; slot < rose->count; slot++)
        add_label(t, list, mon_direction_labels[rose->order[slot]]);
}

static int width_of(const table *t, const char *text)
{
    return mon_canvas_text_size(text, t->style->text_scale).width;
}

static int widest(const table *t, labels list)
{
    int width = 0;
    for (size_t i = 0; i < list.count; i++)
        width = MON_MAX(width, width_of(t, list.names[i]));
    return width;
}

static mon_point tile_at(const table *t, int row, int column)
{
    return (mon_point){t->origin.x + column * t->pitch.width, t->origin.y + row * t->pitch.height};
}

static bool lay_out(table *t, mon_error *error)
{
    const mon_style *s = t->style;
    t->origin = (mon_point){2 * s->margin + widest(t, t->rows),
                            s->margin / 2 + (t->title ? 3 : 1) * s->line};
    // Where tiles are tiny, the labels set the spacing.
    t->pitch = (mon_size){MON_MAX(s->tile.width, widest(t, t->columns) + s->gap) + s->gap,
                          MON_MAX(s->tile.height + s->gap, s->line)};
    int64_t right = t->origin.x + (int64_t)t->columns.count * t->pitch.width - s->gap;
    int64_t bottom = t->origin.y + (int64_t)t->rows.count * t->pitch.height - s->gap;
    if (t->title)
        right = MON_MAX(right, s->margin + MON_MAX(width_of(t, t->title), width_of(t, t->caption)));
    return mon_canvas_new(right + s->margin, bottom + s->margin, &t->canvas, error);
}

static void draw_heading(table *t, int line, const char *text, mon_rgba colour)
{
    const mon_style *s = t->style;
    mon_rect box = {s->margin, s->margin / 2 + line * s->line, width_of(t, text), s->line};
    mon_canvas_text(&t->canvas, box, text, s->text_scale, colour);
}

// Everything but the art.
static bool draw_table(table *t, mon_error *error)
{
    const mon_style *s = t->style;
    if (!lay_out(t, error))
        return false;
    if (t->title) {
        draw_heading(t, 0, t->title, MON_COLOUR_TEXT);
        draw_heading(t, 1, t->caption, MON_COLOUR_FAINT_TEXT);
    }
    for (int column = 0; column < (int)t->columns.count; column++) {
        mon_rect box = {tile_at(t, 0, column).x, t->origin.y - s->line, s->tile.width, s->line};
        mon_canvas_text(&t->canvas, box, t->columns.names[column], s->text_scale,
                        MON_COLOUR_FAINT_TEXT);
    }
    for (int row = 0; row < (int)t->rows.count; row++) {
        int width = width_of(t, t->rows.names[row]);
        mon_rect box = {t->origin.x - s->margin - width, tile_at(t, row, 0).y, width,
                        s->tile.height};
        mon_canvas_text(&t->canvas, box, t->rows.names[row], s->text_scale, MON_COLOUR_TEXT);
        for (int column = 0; column < (int)t->columns.count; column++)
            mon_tile_marked_ground(s, &t->canvas, tile_at(t, row, column));
    }
    return true;
}

static bool finish(table *t, bool drawn, mon_buffer *png)
{
    if (drawn)
        mon_png_encode(&t->canvas, png);
    mon_image_free(&t->canvas);
    mon_arena_free(&t->arena);
    return drawn;
}

bool mon_picture_contact_sheet(const mon_style *style, const mon_asset *asset,
                               mon_sheet_loader loader, mon_buffer *png, mon_error *error)
{
    table t = {.style = style, .title = asset->id};
    t.caption = mon_clip_caption(&t.arena, asset);
    add_directions(&t, &t.rows);
    for (int frame = 0; frame < asset->timeline.frames; frame++)
        add_label(&t, &t.columns, mon_text_format(&t.arena, "%d", frame));

    mon_image sheet = {0};
    bool drawn = draw_table(&t, error) && loader.load(loader.context, asset, &sheet, error);
    for (int slot = 0; drawn && slot < (int)t.rows.count; slot++)
        for (int frame = 0; frame < asset->timeline.frames; frame++)
            mon_tile_art(style, &t.canvas, tile_at(&t, slot, frame), asset, &sheet, slot, frame);
    mon_image_free(&sheet);
    return finish(&t, drawn, png);
}

bool mon_picture_line_up(const mon_style *style, mon_sheet_loader loader, mon_buffer *png,
                         mon_error *error)
{
    const mon_catalog *catalog = style->catalog;
    table t = {.style = style};
    add_directions(&t, &t.columns);
    for (size_t i = 0; i < catalog->species_count; i++)
        add_label(&t, &t.rows, catalog->species[i].name);

    bool drawn = draw_table(&t, error);
    for (int row = 0; drawn && row < (int)t.rows.count; row++) {
        const mon_asset *asset = catalog->species[row].reference;
        mon_image sheet;
        drawn = loader.load(loader.context, asset, &sheet, error);
        for (int slot = 0; drawn && slot < (int)t.columns.count; slot++)
            mon_tile_art(style, &t.canvas, tile_at(&t, row, slot), asset, &sheet, slot, 0);
        mon_image_free(&sheet);
    }
    return finish(&t, drawn, png);
}

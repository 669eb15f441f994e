// Contact sheets, of one asset or of all species: tiles with labelled rows and columns.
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
    // Filled by draw_backdrop().
    mon_point origin; // of the first tile
    mon_size pitch;
    mon_image canvas;
} contact_sheet;

static void add_label(contact_sheet *c, labels *list, const char *name)
{
    *MON_PUSH(&c->arena, list->names, list->count) = name;
}

static void add_directions(contact_sheet *c, labels *list)
{
    const mon_rose *rose = &c->style->geometry.directions;
    for (int slot = 0; slot < rose->count; slot++)
        add_label(c, list, mon_direction_labels[rose->order[slot]]);
}

static int width_of(const contact_sheet *c, const char *text)
{
    return mon_canvas_text_size(text, c->style->text_scale).width;
}

static int widest(const contact_sheet *c, labels list)
{
    int width = 0;
    for (size_t i = 0; i < list.count; i++)
        width = MON_MAX(width, width_of(c, list.names[i]));
    return width;
}

static mon_point tile_at(const contact_sheet *c, int row, int column)
{
    return (mon_point){c->origin.x + column * c->pitch.width, c->origin.y + row * c->pitch.height};
}

static bool lay_out(contact_sheet *c, mon_error *error)
{
    const mon_style *s = c->style;
    c->origin = (mon_point){2 * s->margin + widest(c, c->rows),
                            s->margin / 2 + (c->title ? 3 : 1) * s->line};
    // Where tiles are tiny, the labels set the spacing.
    c->pitch = (mon_size){MON_MAX(s->tile.width, widest(c, c->columns) + s->gap) + s->gap,
                          MON_MAX(s->tile.height + s->gap, s->line)};
    int64_t right = c->origin.x + (int64_t)c->columns.count * c->pitch.width - s->gap;
    int64_t bottom = c->origin.y + (int64_t)c->rows.count * c->pitch.height - s->gap;
    if (c->title)
        right = MON_MAX(right, s->margin + MON_MAX(width_of(c, c->title), width_of(c, c->caption)));
    return mon_canvas_new(right + s->margin, bottom + s->margin, &c->canvas, error);
}

static void draw_heading(contact_sheet *c, int line, const char *text, mon_rgba colour)
{
    const mon_style *s = c->style;
    mon_rect box = {s->margin, s->margin / 2 + line * s->line, width_of(c, text), s->line};
    mon_canvas_text(&c->canvas, box, text, s->text_scale, colour);
}

// Everything but the art.
static bool draw_backdrop(contact_sheet *c, mon_error *error)
{
    const mon_style *s = c->style;
    if (!lay_out(c, error))
        return false;
    if (c->title) {
        draw_heading(c, 0, c->title, MON_COLOUR_TEXT);
        draw_heading(c, 1, c->caption, MON_COLOUR_FAINT_TEXT);
    }
    for (int column = 0; column < (int)c->columns.count; column++) {
        mon_rect box = {tile_at(c, 0, column).x, c->origin.y - s->line, s->tile.width, s->line};
        mon_canvas_text(&c->canvas, box, c->columns.names[column], s->text_scale,
                        MON_COLOUR_FAINT_TEXT);
    }
    for (int row = 0; row < (int)c->rows.count; row++) {
        int width = width_of(c, c->rows.names[row]);
        mon_rect box = {c->origin.x - s->margin - width, tile_at(c, row, 0).y, width,
                        s->tile.height};
        mon_canvas_text(&c->canvas, box, c->rows.names[row], s->text_scale, MON_COLOUR_TEXT);
        for (int column = 0; column < (int)c->columns.count; column++)
            mon_tile_marked_ground(s, &c->canvas, tile_at(c, row, column));
    }
    return true;
}

static bool finish(contact_sheet *c, bool drawn, mon_buffer *png)
{
    if (drawn)
        mon_png_encode(&c->canvas, png);
    mon_image_free(&c->canvas);
    mon_arena_free(&c->arena);
    return drawn;
}

bool mon_picture_contact_sheet(const mon_style *style, const mon_asset *asset,
                               mon_sheet_loader loader, mon_buffer *png, mon_error *error)
{
    contact_sheet c = {.style = style, .title = asset->id};
    c.caption = mon_clip_caption(&c.arena, asset->timeline);
    add_directions(&c, &c.rows);
    for (int frame = 0; frame < asset->timeline.frames; frame++)
        add_label(&c, &c.columns, mon_text_format(&c.arena, "%d", frame));

    mon_image sheet = {0};
    bool drawn = draw_backdrop(&c, error) && loader.load(loader.context, asset, &sheet, error);
    for (int slot = 0; drawn && slot < (int)c.rows.count; slot++)
        for (int frame = 0; frame < asset->timeline.frames; frame++)
            mon_tile_art(style, &c.canvas, tile_at(&c, slot, frame), asset, &sheet, slot, frame);
    mon_image_free(&sheet);
    return finish(&c, drawn, png);
}

bool mon_picture_line_up(const mon_style *style, const mon_catalog *catalog,
                         mon_sheet_loader loader, mon_buffer *png, mon_error *error)
{
    contact_sheet c = {.style = style};
    add_directions(&c, &c.columns);
    for (size_t i = 0; i < catalog->species_count; i++)
        add_label(&c, &c.rows, catalog->species[i].name);

    bool drawn = draw_backdrop(&c, error);
    for (int row = 0; drawn && row < (int)c.rows.count; row++) {
        const mon_asset *asset = catalog->species[row].reference;
        mon_image sheet;
        drawn = loader.load(loader.context, asset, &sheet, error);
        for (int slot = 0; drawn && slot < (int)c.columns.count; slot++)
            mon_tile_art(style, &c.canvas, tile_at(&c, row, slot), asset, &sheet, slot, 0);
        mon_image_free(&sheet);
    }
    return finish(&c, drawn, png);
}

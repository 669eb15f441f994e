// Contact sheets, of one asset or of all species: tiles with labelled rows and columns.
#include "review/preview/pictures.h"

#include "base/text.h"
#include "image/png/png.h"
#include "review/preview/line_up_plan.h"

// A clip may have many frames to scroll through, but a line-up's directions should fit a screen.
#define GOOD_CLIP_SIZE ((mon_size){4096, 4096})
#define GOOD_LINE_UP_SIZE ((mon_size){2560, 4096})

// A row or a column, which is as wide as its own tiles need.
typedef struct {
    const char *label;
    mon_geometry geometry; // of all its tiles, pivot on pivot
    mon_style style;       // with that geometry
    int start;             // on the canvas
} track;

typedef struct {
    track *items;
    size_t count;
} tracks;

typedef struct {
    int side; // of the cell that the zoom suits
    mon_style style;
    const char *title;   // "" for none
    const char *remark;  // likewise
    const char *caption; // the remark and any reduction
    tracks rows, columns;
    mon_arena arena;
    mon_image canvas;
} contact_sheet;

static void add_track(contact_sheet *c, tracks *list, const char *label, mon_geometry geometry)
{
    *MON_PUSH(&c->arena, list->items, list->count) = (track){.label = label, .geometry = geometry};
}

static int width_of(const contact_sheet *c, const char *text)
{
    return mon_canvas_text_size(text, c->style.text_scale).width;
}

static int widest(const contact_sheet *c, tracks list)
{
    int width = 0;
    for (size_t i = 0; i < list.count; i++)
        width = MON_MAX(width, width_of(c, list.items[i].label));
    return width;
}

static mon_size lay_out(void *picture, mon_zoom zoom)
{
    contact_sheet *c = picture;
    const mon_style *s = &c->style;
    c->style = mon_style_for_side(c->side, zoom);
    c->caption = mon_zoom_caption(&c->arena, c->remark, zoom);
    // Where tiles are tiny, the labels set the spacing.
    int least_width = widest(c, c->columns) + s->gap;
    int right = 2 * s->margin + widest(c, c->rows);
    for (track *column = c->columns.items; column < c->columns.items + c->columns.count; column++) {
        column->style = mon_style_with(*s, column->geometry);
        column->start = right;
        right += MON_MAX(column->style.tile.width, least_width) + s->gap;
    }
    int lines = (*c->title != '\0') + (*c->caption != '\0') + 1;
    int bottom = s->margin / 2 + lines * s->line;
    for (track *row = c->rows.items; row < c->rows.items + c->rows.count; row++) {
        row->style = mon_style_with(*s, row->geometry);
        row->start = bottom;
        bottom += MON_MAX(row->style.tile.height + s->gap, s->line);
    }
    right = MON_MAX(right - s->gap,
                    s->margin + MON_MAX(width_of(c, c->title), width_of(c, c->caption)));
    return (mon_size){right + s->margin, bottom - s->gap + s->margin};
}

static void draw_heading(contact_sheet *c, int line, const char *text, mon_rgba colour)
{
    const mon_style *s = &c->style;
    mon_rect box = {s->margin, s->margin / 2 + line * s->line, width_of(c, text), s->line};
    mon_canvas_text(&c->canvas, box, text, s->text_scale, colour);
}

// Everything but the tiles.
static bool draw_backdrop(contact_sheet *c, int zoom, mon_size good, mon_error *error)
{
    const mon_style *s = &c->style;
    if (!mon_zoom_choose((mon_zoom_choice){zoom, c->side, good, lay_out, c}, &c->canvas, error))
        return false;
    draw_heading(c, 0, c->title, MON_COLOUR_TEXT);
    draw_heading(c, *c->title ? 1 : 0, c->caption, MON_COLOUR_FAINT_TEXT);
    for (size_t i = 0; i < c->columns.count; i++) {
        const track *column = &c->columns.items[i];
        mon_rect box = {column->start, c->rows.items->start - s->line, column->style.tile.width,
                        s->line};
        mon_canvas_text(&c->canvas, box, column->label, s->text_scale, MON_COLOUR_FAINT_TEXT);
    }
    for (size_t i = 0; i < c->rows.count; i++) {
        const track *row = &c->rows.items[i];
        int width = width_of(c, row->label);
        mon_rect box = {c->columns.items->start - s->margin - width, row->start, width,
                        row->style.tile.height};
        mon_canvas_text(&c->canvas, box, row->label, s->text_scale, MON_COLOUR_TEXT);
    }
    return true;
}

// A `slot` of -1 is a direction that the asset lacks, and gets a dash.
static void draw_tile(contact_sheet *c, const track *row, const track *column,
                      const mon_asset *asset, const mon_sheet *sheet, int slot, int frame)
{
    mon_style s = mon_style_with(c->style, asset->geometry);
    if (slot < 0) {
        mon_rect box = {column->start, row->start, column->style.tile.width, s.tile.height};
        mon_canvas_text(&c->canvas, box, "-", s.text_scale, MON_COLOUR_GUIDE);
        return;
    }
    int indent = column->style.geometry.pivot.x - s.geometry.pivot.x;
    mon_point at = {column->start + indent * s.zoom.times, row->start};
    mon_tile_marked_ground(&s, &c->canvas, at);
    mon_tile_art(&s, &c->canvas, at, mon_sheet_view(sheet, slot, frame), asset->geometry.pivot);
}

static bool finish(contact_sheet *c, bool drawn, mon_buffer *png)
{
    if (drawn)
        mon_png_encode(&c->canvas, png);
    mon_image_free(&c->canvas);
    mon_arena_free(&c->arena);
    return drawn;
}

bool mon_picture_contact_sheet(const mon_asset *asset, int zoom, mon_sheet_loader loader,
                               mon_buffer *png, mon_error *error)
{
    mon_geometry geometry = asset->geometry;
    contact_sheet c = {.side = mon_longer_side(geometry), .title = asset->id};
    c.remark = mon_clip_caption(&c.arena, asset->timeline);
    for (int slot = 0; slot < geometry.directions.count; slot++)
        add_track(&c, &c.rows, mon_direction_labels[geometry.directions.order[slot]], geometry);
    for (int frame = 0; frame < asset->timeline.frames; frame++)
        add_track(&c, &c.columns, mon_text_format(&c.arena, "%d", frame), geometry);

    mon_sheet sheet = {0};
    bool drawn = draw_backdrop(&c, zoom, GOOD_CLIP_SIZE, error) &&
                 loader.load(loader.context, asset, &sheet, error);
    for (int slot = 0; drawn && slot < (int)c.rows.count; slot++)
        for (int frame = 0; frame < asset->timeline.frames; frame++)
            draw_tile(&c, &c.rows.items[slot], &c.columns.items[frame], asset, &sheet, slot, frame);
    mon_sheet_free(&sheet);
    return finish(&c, drawn, png);
}

bool mon_picture_line_up(const mon_catalog *catalog, int zoom, mon_sheet_loader loader,
                         mon_buffer *png, mon_error *error)
{
    contact_sheet c = {.side = mon_line_up_side(catalog), .title = "", .remark = ""};
    for (size_t i = 0; i < catalog->species_count; i++)
        add_track(&c, &c.rows, catalog->species[i].name, catalog->species[i].reference->geometry);
    mon_rose rose = mon_line_up_directions(catalog);
    for (int slot = 0; slot < rose.count; slot++) {
        mon_geometry all = {0};
        for (const track *row = c.rows.items; row < c.rows.items + c.rows.count; row++)
            if (mon_rose_slot(&row->geometry.directions, rose.order[slot]) >= 0)
                all = mon_geometry_union(all, row->geometry);
        add_track(&c, &c.columns, mon_direction_labels[rose.order[slot]], all);
    }

    bool drawn = draw_backdrop(&c, zoom, GOOD_LINE_UP_SIZE, error);
    mon_progress_begin(loader.progress, "packing sheets", c.rows.count);
    for (int row = 0; drawn && row < (int)c.rows.count; row++) {
        const mon_asset *asset = catalog->species[row].reference;
        mon_sheet sheet;
        drawn = loader.load(loader.context, asset, &sheet, error);
        for (int column = 0; drawn && column < rose.count; column++)
            draw_tile(&c, &c.rows.items[row], &c.columns.items[column], asset, &sheet,
                      mon_rose_slot(&asset->geometry.directions, rose.order[column]), 0);
        mon_sheet_free(&sheet);
        mon_progress_advance(loader.progress, 1);
    }
    return finish(&c, drawn, png);
}

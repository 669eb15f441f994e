#include "review/ascii.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "review/reduction.h"

// Dark to light. Even the first has enough ink to show the silhouette, and none looks like a mark.
static const char ramp[] = "+*o%#@";

enum {
    RAMP_STEPS = sizeof ramp - 1,
    LUMA_LEVELS = 256,
    FAINT = '.',
    ON_EDGE = 'X',
    AT_FAULT = '!',
    FLOOR = '_', // lies at the bottom of its character, so on the line between two rows
    PIVOT_COLUMN = '|',
};

enum {
    GUTTER = 5,     // a row number of four digits and a space
    GAP = 2,        // between cells
    ROWS_ABOVE = 3, // title, ruler and border
    TITLE_WIDTH = sizeof "SW frame 255" - 1,
    RULER_STEP = 10,
    BORDERS = 2,
    NEVER_REDUCED = 64, // a cell up to this wide is drawn whole, however few the columns
};

typedef struct {
    const mon_asset *asset;
    const mon_sheet *sheet;
    int darkest, lightest;
    const mon_findings *findings;
    int reduction;
    mon_geometry shown; // in characters
    mon_point lead;     // of the reduction
} drawing;

// Characters, with no line ends. Whatever is put outside it is dropped.
typedef struct {
    int width, height;
    char *characters;
} canvas;

// Rec. 709's weights, in 256ths.
static int luma(mon_rgba pixel)
{
    return (54 * pixel.r + 183 * pixel.g + 19 * pixel.b) / 256;
}

// The level under which `rank` of the counted pixels lie.
static int level_at(const size_t *histogram, size_t rank)
{
    int level = 0;
    for (size_t seen = histogram[0]; seen <= rank && level < LUMA_LEVELS - 1;)
        seen += histogram[++level];
    return level;
}

// Most game art is dark, so the ramp is stretched over the sheet's own range, less a few glints and
// specks. It is the whole sheet's, so that a shade means the same in every cell.
static drawing begin_drawing(const mon_asset *asset, const mon_sheet *sheet)
{
    size_t histogram[LUMA_LEVELS] = {0};
    size_t count = 0;
    for (int index = 0; index < mon_sheet_cell_count(sheet->shape); index++) {
        const mon_rgba *pixels = mon_cells_view(sheet->cells, index).pixels;
        for (size_t i = 0; i < mon_pixel_count(sheet->shape.cell); i++) {
            if (pixels[i].a >= asset->alpha_threshold) {
                histogram[luma(pixels[i])]++;
                count++;
            }
        }
    }
    size_t outliers = count / 50;
    drawing draw = {.asset = asset, .sheet = sheet, .lightest = LUMA_LEVELS - 1};
    int darkest = level_at(histogram, outliers);
    int lightest = level_at(histogram, count - outliers - 1);
    if (lightest - darkest >= RAMP_STEPS) {
        draw.darkest = darkest;
        draw.lightest = lightest;
    }
    return draw;
}

static char shade(const drawing *draw, mon_rgba pixel)
{
    if (pixel.a < draw->asset->alpha_threshold)
        return pixel.a == 0 ? ' ' : FAINT;
    int level = MON_MIN(MON_MAX(luma(pixel), draw->darkest), draw->lightest) - draw->darkest;
    return ramp[level * RAMP_STEPS / (draw->lightest - draw->darkest + 1)];
}

static mon_image pixels_of(const drawing *draw, mon_cell_ref cell)
{
    int slot = mon_rose_slot(&draw->asset->geometry.directions, cell.direction);
    return mon_sheet_view(draw->sheet, slot, cell.frame);
}

static void put(canvas *page, int x, int y, char character)
{
    if (x >= 0 && x < page->width && y >= 0 && y < page->height)
        page->characters[(size_t)y * (size_t)page->width + (size_t)x] = character;
}

static void put_text(canvas *page, int x, int y, const char *text)
{
    for (; *text; text++)
        put(page, x++, y, *text);
}

static void put_number(canvas *page, int x, int y, int width, int number)
{
    char text[16];
    (void)snprintf(text, sizeof text, "%*d", width, number);
    put_text(page, x, y, text);
}

// The first of the pixels that a character stands for, by which it is numbered.
static mon_point first_pixel(const drawing *draw, int column, int row)
{
    return (mon_point){MON_MAX(0, column * draw->reduction - draw->lead.x),
                       MON_MAX(0, row * draw->reduction - draw->lead.y)};
}

// Marks the character that stands for a pixel. `left` is the column of the cell's first character.
static void put_mark(canvas *page, const drawing *draw, int left, mon_point pixel, char mark)
{
    put(page, left + (pixel.x + draw->lead.x) / draw->reduction,
        ROWS_ABOVE + (pixel.y + draw->lead.y) / draw->reduction, mark);
}

static void put_border(canvas *page, const drawing *draw, int left)
{
    mon_size cell = draw->shown.cell;
    mon_point pivot = draw->shown.pivot;
    int above = ROWS_ABOVE - 1;
    int below = ROWS_ABOVE + cell.height;
    for (int y = above; y <= below; y++) {
        char side = y == above || y == below ? '+' : '|';
        put(page, left - 1, y, side);
        put(page, left + cell.width, y, side);
    }
    for (int x = 0; x < cell.width; x++) {
        put(page, left + x, above, '-');
        put(page, left + x, below, '-');
        if (x % RULER_STEP == 0)
            put_number(page, left + x, above - 1, 0, first_pixel(draw, x, 0).x);
    }
    // The pivot is a corner, so each arrow's point falls between two characters.
    put_text(page, left + pivot.x - 1, above, "\\/");
    put_text(page, left + pivot.x - 1, below, "/\\");
    put(page, left - 1, above + pivot.y, FLOOR);
    put(page, left + cell.width, above + pivot.y, FLOOR);
}

static char marked_pixel(const drawing *draw, mon_image area, int x, int y)
{
    mon_rgba pixel = *mon_image_at(&area, x, y);
    if (pixel.a == 0 && y == draw->shown.pivot.y - 1)
        return FLOOR;
    if (pixel.a == 0 && x == draw->shown.pivot.x)
        return PIVOT_COLUMN;
    return shade(draw, pixel);
}

static bool is_solid(const drawing *draw, mon_image area, int x, int y)
{
    return x >= 0 && x < area.width && y >= 0 && y < area.height &&
           mon_image_at(&area, x, y)->a >= draw->asset->alpha_threshold;
}

static bool is_outermost(const drawing *draw, mon_image area, int x, int y)
{
    return is_solid(draw, area, x, y) &&
           !(is_solid(draw, area, x - 1, y) && is_solid(draw, area, x + 1, y) &&
             is_solid(draw, area, x, y - 1) && is_solid(draw, area, x, y + 1));
}

static void put_edge(canvas *page, const drawing *draw, mon_image area, int left)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            bool on_edge = x == 0 || y == 0 || x == area.width - 1 || y == area.height - 1;
            if (on_edge && is_solid(draw, area, x, y))
                put_mark(page, draw, left, (mon_point){x, y}, ON_EDGE);
        }
}

static bool lies_in(const mon_spot *spot, mon_cell_ref cell)
{
    return spot->direction == cell.direction && spot->frame == cell.frame;
}

static void put_spots(canvas *page, const drawing *draw, const mon_finding *finding,
                      mon_cell_ref cell, int left)
{
    for (size_t i = 0; i < finding->spot_count; i++) {
        const mon_spot *spot = &finding->spots[i];
        for (int y = spot->area.y; lies_in(spot, cell) && y < spot->area.y + spot->area.height; y++)
            for (int x = spot->area.x; x < spot->area.x + spot->area.width; x++)
                if (!spot->outline || is_outermost(draw, pixels_of(draw, cell), x, y))
                    put_mark(page, draw, left, (mon_point){x, y}, AT_FAULT);
    }
}

static void put_cell(canvas *page, const drawing *draw, mon_cell_ref cell, int left)
{
    char title[32];
    (void)snprintf(title, sizeof title, "%s frame %d", mon_direction_labels[cell.direction],
                   cell.frame);
    put_text(page, left - 1, 0, title);
    put_border(page, draw, left);
    mon_image area = pixels_of(draw, cell);
    mon_image shown = mon_reduced_cell(&area, draw->asset->geometry.pivot, draw->reduction);
    for (int y = 0; y < shown.height; y++) {
        for (int x = 0; x < shown.width; x++)
            put(page, left + x, ROWS_ABOVE + y, marked_pixel(draw, shown, x, y));
    }
    mon_image_free(&shown);
    put_edge(page, draw, area, left);
    for (size_t i = 0; i < draw->findings->count; i++)
        put_spots(page, draw, draw->findings->items[i], cell, left);
}

static void append_canvas(const canvas *page, mon_buffer *text)
{
    for (int y = 0; y < page->height; y++) {
        const char *line = page->characters + (size_t)y * (size_t)page->width;
        size_t length = (size_t)page->width;
        while (length > 0 && line[length - 1] == ' ')
            length--;
        mon_buffer_append(text, line, length);
        mon_buffer_puts(text, "\n");
    }
}

static int cell_pitch(const drawing *draw)
{
    return MON_MAX(draw->shown.cell.width + BORDERS, TITLE_WIDTH) + GAP;
}

static void reduce_to_fit(drawing *draw, int columns)
{
    mon_geometry geometry = draw->asset->geometry;
    int room = MON_MAX(columns - GUTTER - BORDERS, NEVER_REDUCED);
    do
        draw->shown = mon_reduced_geometry(geometry, ++draw->reduction);
    while (draw->shown.cell.width > room);
    draw->lead = mon_reduction_lead(geometry.pivot, draw->reduction);
}

static void append_abreast(const drawing *draw, const mon_cell_ref *cells, int count,
                           mon_buffer *text)
{
    int pitch = cell_pitch(draw);
    int rows = draw->shown.cell.height;
    canvas page = {.width = GUTTER + count * pitch, .height = ROWS_ABOVE + rows + 1};
    page.characters = mon_alloc((size_t)page.height, (size_t)page.width);
    memset(page.characters, ' ', (size_t)page.height * (size_t)page.width);
    for (int y = 0; y < rows; y++)
        put_number(&page, 0, ROWS_ABOVE + y, GUTTER - 1, first_pixel(draw, 0, y).y);
    for (int i = 0; i < count; i++)
        put_cell(&page, draw, cells[i], GUTTER + i * pitch + 1);
    append_canvas(&page, text);
    free(page.characters);
}

static void append_legend(const drawing *draw, mon_buffer *text)
{
    const mon_asset *asset = draw->asset;
    if (draw->reduction > 1)
        mon_buffer_printf(
            text, "Reduced: a character is %dx%d pixels. --width %d shows every pixel.\n",
            draw->reduction, draw->reduction, GUTTER + asset->geometry.cell.width + BORDERS);
    mon_buffer_printf(text, "%s  silhouette, dark to light\n", ramp);
    mon_buffer_printf(text, "%-*c  silhouette on the cell's edge\n", RAMP_STEPS, ON_EDGE);
    mon_buffer_printf(text, "%-*c  faint: alpha under %d\n", RAMP_STEPS, FAINT,
                      asset->alpha_threshold);
    mon_buffer_printf(text, "%-*c  floor line, y = %d\n", RAMP_STEPS, FLOOR,
                      asset->geometry.pivot.y);
    mon_buffer_printf(text, "%-*s  pivot, x = %d: the left side of the %c column\n", RAMP_STEPS,
                      "\\/", asset->geometry.pivot.x, PIVOT_COLUMN);
}

static bool marks_any(const mon_finding *finding, const mon_cell_ref *cells, size_t cell_count)
{
    for (size_t i = 0; i < finding->spot_count; i++)
        for (size_t k = 0; k < cell_count; k++)
            if (lies_in(&finding->spots[i], cells[k]))
                return true;
    return false;
}

// A fault in a cell that is not drawn gets the options that would show it.
static void append_faults(const mon_findings *findings, const mon_cell_ref *cells,
                          size_t cell_count, mon_buffer *text)
{
    mon_arena scratch = {0};
    for (size_t i = 0; i < findings->count; i++) {
        const mon_finding *finding = findings->items[i];
        if (!finding->spot_count)
            continue;
        const char *rule = mon_rules[finding->rule]->schema.id;
        if (marks_any(finding, cells, cell_count))
            mon_buffer_printf(text, "%-*c  %s: %s\n", RAMP_STEPS, AT_FAULT, rule,
                              mon_text_printable(&scratch, finding->message));
        else
            mon_buffer_printf(
                text, "%-*s  %s is in another frame; see it with --direction %s --frame %d\n",
                RAMP_STEPS, "", rule, mon_direction_names[finding->spots->direction],
                finding->spots->frame);
    }
    mon_arena_free(&scratch);
}

void mon_ascii_draw(const mon_asset *asset, const mon_sheet *sheet, const mon_findings *findings,
                    const mon_cell_ref *cells, size_t cell_count, int columns, mon_buffer *text)
{
    drawing draw = begin_drawing(asset, sheet);
    draw.findings = findings;
    reduce_to_fit(&draw, columns);
    size_t abreast = (size_t)MON_MAX((columns - GUTTER + GAP) / cell_pitch(&draw), 1);
    for (size_t first = 0; first < cell_count; first += abreast) {
        append_abreast(&draw, cells + first, (int)MON_MIN(abreast, cell_count - first), text);
        mon_buffer_puts(text, "\n");
    }
    append_legend(&draw, text);
    append_faults(findings, cells, cell_count, text);
}

void mon_ascii_pixels(const mon_asset *asset, const mon_sheet *sheet, const mon_cell_ref *cells,
                      size_t cell_count, mon_buffer *text)
{
    drawing draw = begin_drawing(asset, sheet);
    for (size_t i = 0; i < cell_count; i++) {
        mon_image area = pixels_of(&draw, cells[i]);
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                char character = shade(&draw, *mon_image_at(&area, x, y));
                mon_buffer_append(text, &character, 1);
            }
            mon_buffer_puts(text, "\n");
        }
    }
}

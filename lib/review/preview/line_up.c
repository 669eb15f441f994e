// The animated line-up: the species on one strip of ground, each above its name.
#include "review/preview/pictures.h"

#include "image/png/apng.h"
#include "review/preview/line_up_plan.h"
#include "review/preview/turntable.h"

// Up to six species stand in one row, and more in two or as many as they need.
enum { MAX_IN_ONE_ROW = 6, MAX_COLUMNS = 12 };

// Species that share a floor line.
typedef struct {
    int first, end;
    mon_geometry geometry; // of all their cells, pivot on pivot
    int top, width;
} row;

typedef struct {
    mon_style style;
    const mon_catalog *catalog;
    int count;
    int least_pitch; // which leaves room for the longest name
    row *rows;
    size_t row_count;
    mon_point *tiles; // by species: the corner of its cell
    mon_rose directions;
    int lap_ticks;
    int *starts; // the tick at which each frame starts, and then the lap's end
    size_t start_count;
    mon_image *sheets; // by species
    mon_image backdrop;
    mon_arena arena;
} line_up;

static mon_style style_of(const line_up *l, int species)
{
    return mon_style_with(l->style, l->catalog->species[species].reference->geometry);
}

static int pitch_of(const line_up *l, int species)
{
    return MON_MAX(style_of(l, species).tile.width, l->least_pitch);
}

static bool lay_out(line_up *l, mon_error *error)
{
    const mon_style *s = &l->style;
    for (int i = 0; i < l->count; i++) {
        mon_size name = mon_canvas_text_size(l->catalog->species[i].name, s->text_scale);
        l->least_pitch = MON_MAX(l->least_pitch, name.width + s->margin);
    }
    int rows = l->count <= MAX_IN_ONE_ROW ? 1 : MON_MAX(2, (l->count - 1) / MAX_COLUMNS + 1);
    int columns = (l->count - 1) / rows + 1;
    int width = 0;
    int height = 0;
    for (int first = 0; first < l->count; first += columns) {
        row next = {.first = first, .end = MON_MIN(first + columns, l->count), .top = height};
        for (int i = first; i < next.end; i++) {
            next.geometry = mon_geometry_union(next.geometry, style_of(l, i).geometry);
            next.width += pitch_of(l, i);
        }
        width = MON_MAX(width, next.width);
        height += next.geometry.cell.height * s->zoom + s->line + s->gap;
        *MON_PUSH(&l->arena, l->rows, l->row_count) = next;
    }
    return mon_canvas_new(width + 2 * s->margin, height, &l->backdrop, error);
}

// Draws the ground and the names, and finds where the tiles go.
static void draw_row(line_up *l, const row *r)
{
    mon_style s = mon_style_with(l->style, r->geometry);
    mon_tile_ground(&s, &l->backdrop, (mon_point){0, r->top}, l->backdrop.width);
    for (int i = r->first, before = 0; i < r->end; before += pitch_of(l, i++)) {
        mon_style own = style_of(l, i);
        int spare = l->backdrop.width - r->width + pitch_of(l, i) - own.tile.width;
        l->tiles[i] = (mon_point){before + spare / 2,
                                  r->top + (r->geometry.pivot.y - own.geometry.pivot.y) * s.zoom};
        mon_rect box = {l->tiles[i].x, r->top + s.tile.height, own.tile.width, s.line + s.gap};
        mon_canvas_text(&l->backdrop, box, l->catalog->species[i].name, s.text_scale,
                        MON_COLOUR_TEXT);
    }
}

// This picture alone holds a sheet of every species at once.
static bool check_sheets_fit(const mon_catalog *catalog, mon_error *error)
{
    uint64_t pixels = 0;
    for (size_t i = 0; i < catalog->species_count; i++) {
        mon_size size = mon_sheet_size(mon_asset_shape(catalog->species[i].reference));
        pixels += (uint64_t)size.width * (uint64_t)size.height;
    }
    return pixels <= MON_IMAGE_MAX_PIXELS ||
           MON_FAIL(error, MON_ERROR_LIMIT, NULL,
                    "the clips of the line-up are together past the limit of %zu Mi pixels",
                    MON_IMAGE_MAX_PIXELS >> 20) ||
           MON_HINT(error, "leave out --animate, or name one asset");
}

static mon_turntable_cell pose_of(const line_up *l, int species, int tick)
{
    return mon_turntable_cell_at(l->catalog->species[species].reference, &l->directions,
                                 l->lap_ticks, tick);
}

static bool any_moves(const line_up *l, int tick)
{
    for (int i = 0; i < l->count; i++) {
        mon_turntable_cell before = pose_of(l, i, tick - 1);
        mon_turntable_cell after = pose_of(l, i, tick);
        if (before.slot != after.slot || before.frame != after.frame)
            return true;
    }
    return false;
}

static void schedule(line_up *l)
{
    l->directions = mon_line_up_directions(l->catalog);
    l->lap_ticks = mon_turntable_lap_ticks(l->catalog);
    for (int tick = 0; tick <= l->lap_ticks; tick++)
        if (tick == 0 || tick == l->lap_ticks || any_moves(l, tick))
            *MON_PUSH(&l->arena, l->starts, l->start_count) = tick;
}

static double draw_frame(const void *context, int frame, mon_image *canvas)
{
    const line_up *l = context;
    mon_image_copy(canvas, (mon_point){0, 0}, &l->backdrop,
                   (mon_rect){0, 0, canvas->width, canvas->height});
    for (int i = 0; i < l->count; i++) {
        mon_turntable_cell pose = pose_of(l, i, l->starts[frame]);
        mon_tile_art(&l->style, canvas, l->tiles[i], l->catalog->species[i].reference,
                     &l->sheets[i], pose.slot, pose.frame);
    }
    return (double)(l->starts[frame + 1] - l->starts[frame]) / MON_TICKS_PER_SECOND;
}

bool mon_picture_animated_line_up(const mon_catalog *catalog, int zoom, mon_sheet_loader loader,
                                  mon_buffer *png, mon_error *error)
{
    line_up l = {.style = mon_line_up_style(catalog, zoom),
                 .catalog = catalog,
                 .count = (int)catalog->species_count};
    l.sheets = MON_NEW(&l.arena, mon_image, catalog->species_count);
    l.tiles = MON_NEW(&l.arena, mon_point, catalog->species_count);
    bool ready = check_sheets_fit(catalog, error) && lay_out(&l, error);
    for (int i = 0; ready && i < l.count; i++)
        ready = loader.load(loader.context, catalog->species[i].reference, &l.sheets[i], error);
    if (ready) {
        for (size_t i = 0; i < l.row_count; i++)
            draw_row(&l, &l.rows[i]);
        schedule(&l);
        mon_animation animation = {
            .size = {l.backdrop.width, l.backdrop.height},
            .frame_count = (int)l.start_count - 1,
            .draw = draw_frame,
            .context = &l,
            .reduce_colours = true,
        };
        mon_apng_encode(&animation, png);
    }
    for (int i = 0; i < l.count; i++)
        mon_image_free(&l.sheets[i]);
    mon_image_free(&l.backdrop);
    mon_arena_free(&l.arena);
    return ready;
}

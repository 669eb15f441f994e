// The animated line-up: the species on one strip of ground, each above its name.
#include "review/preview/pictures.h"

#include "image/png/apng.h"
#include "review/preview/line_up_plan.h"
#include "review/preview/turntable.h"
#include "review/reduction.h"

// Up to six species stand in one row, and more in two or as many as they need.
enum { MAX_IN_ONE_ROW = 6, MAX_COLUMNS = 12 };

// A banner heads a page, and each of its many frames adds to the file.
#define GOOD_SIZE ((mon_size){1600, 400})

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
    const char *caption; // "" for none
    int least_pitch;     // which leaves room for the longest name
    row *rows;
    size_t row_count;
    mon_point *tiles; // by species: the corner of its cell
    mon_rose directions;
    int lap_ticks;
    int *starts; // the tick at which each frame starts, and then the lap's end
    size_t start_count;
    // The reduced cells of all species, each in the corner of one that is as large as any. They are
    // one set, so that however many there are, few are in memory.
    mon_cells *poses;
    int *first_poses; // by species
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

static mon_size lay_out(void *picture, mon_zoom zoom)
{
    line_up *l = picture;
    const mon_style *s = &l->style;
    l->style = mon_style_for_side(mon_line_up_side(l->catalog), zoom);
    l->caption = mon_zoom_caption(&l->arena, "", zoom);
    l->least_pitch = 0;
    l->rows = NULL;
    l->row_count = 0;
    for (int i = 0; i < l->count; i++) {
        mon_size name = mon_canvas_text_size(l->catalog->species[i].name, s->text_scale);
        l->least_pitch = MON_MAX(l->least_pitch, name.width + s->margin);
    }
    int rows = l->count <= MAX_IN_ONE_ROW ? 1 : MON_MAX(2, (l->count - 1) / MAX_COLUMNS + 1);
    int columns = (l->count - 1) / rows + 1;
    int width = mon_canvas_text_size(l->caption, s->text_scale).width;
    int height = 0;
    for (int first = 0; first < l->count; first += columns) {
        row next = {.first = first, .end = MON_MIN(first + columns, l->count), .top = height};
        for (int i = first; i < next.end; i++) {
            next.geometry =
                mon_geometry_union(next.geometry, l->catalog->species[i].reference->geometry);
            next.width += pitch_of(l, i);
        }
        width = MON_MAX(width, next.width);
        height += mon_style_with(*s, next.geometry).tile.height + s->line + s->gap;
        *MON_PUSH(&l->arena, l->rows, l->row_count) = next;
    }
    return (mon_size){width + 2 * s->margin, height + (*l->caption ? s->line : 0)};
}

// Draws the ground and the names, and finds where the tiles go.
static void draw_row(line_up *l, const row *r)
{
    mon_style s = mon_style_with(l->style, r->geometry);
    mon_tile_ground(&s, &l->backdrop, (mon_point){0, r->top}, l->backdrop.width);
    for (int i = r->first, before = 0; i < r->end; before += pitch_of(l, i++)) {
        mon_style own = style_of(l, i);
        int spare = l->backdrop.width - r->width + pitch_of(l, i) - own.tile.width;
        l->tiles[i] =
            (mon_point){before + spare / 2,
                        r->top + (s.geometry.pivot.y - own.geometry.pivot.y) * s.zoom.times};
        mon_rect box = {l->tiles[i].x, r->top + s.tile.height, own.tile.width, s.line + s.gap};
        mon_canvas_text(&l->backdrop, box, l->catalog->species[i].name, s.text_scale,
                        MON_COLOUR_TEXT);
    }
}

static void draw_backdrop(line_up *l)
{
    const mon_style *s = &l->style;
    for (size_t i = 0; i < l->row_count; i++)
        draw_row(l, &l->rows[i]);
    mon_rect box = {0, l->backdrop.height - s->line - s->gap, l->backdrop.width, s->line};
    mon_canvas_text(&l->backdrop, box, l->caption, s->text_scale, MON_COLOUR_FAINT_TEXT);
}

static void make_room_for_poses(line_up *l)
{
    mon_size largest = {0};
    int count = 0;
    for (int i = 0; i < l->count; i++) {
        mon_size cell = style_of(l, i).geometry.cell;
        largest =
            (mon_size){MON_MAX(largest.width, cell.width), MON_MAX(largest.height, cell.height)};
        l->first_poses[i] = count;
        count += mon_sheet_cell_count(mon_asset_shape(l->catalog->species[i].reference));
    }
    l->poses = mon_cells_new(largest, count);
}

static bool load_poses(line_up *l, mon_sheet_loader loader, mon_error *error)
{
    make_room_for_poses(l);
    mon_progress_begin(loader.progress, "packing sheets", (size_t)l->count);
    for (int i = 0; i < l->count; i++) {
        const mon_asset *asset = l->catalog->species[i].reference;
        mon_sheet sheet;
        if (!loader.load(loader.context, asset, &sheet, error))
            return false;
        for (int index = 0; index < mon_sheet_cell_count(sheet.shape); index++) {
            mon_image cell = mon_cells_view(sheet.cells, index);
            mon_image pose =
                mon_reduced_cell(&cell, asset->geometry.pivot, l->style.zoom.reduction);
            mon_cells_put(l->poses, l->first_poses[i] + index, (mon_point){0, 0}, &pose,
                          mon_image_area(&pose));
            mon_image_free(&pose);
        }
        mon_sheet_free(&sheet);
        mon_progress_advance(loader.progress, 1);
    }
    return true;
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
    mon_image_copy(canvas, (mon_point){0, 0}, &l->backdrop, mon_image_area(canvas));
    for (int i = 0; i < l->count; i++) {
        mon_turntable_cell pose = pose_of(l, i, l->starts[frame]);
        int frames = l->catalog->species[i].reference->timeline.frames;
        mon_image art =
            mon_cells_view(l->poses, l->first_poses[i] + pose.slot * frames + pose.frame);
        mon_size cell = style_of(l, i).geometry.cell;
        mon_canvas_enlarge(canvas, l->tiles[i], &art, (mon_rect){0, 0, cell.width, cell.height},
                           l->style.zoom.times);
    }
    return (double)(l->starts[frame + 1] - l->starts[frame]) / MON_TICKS_PER_SECOND;
}

bool mon_picture_animated_line_up(const mon_catalog *catalog, int zoom, mon_sheet_loader loader,
                                  mon_buffer *png, mon_error *error)
{
    line_up l = {.catalog = catalog, .count = (int)catalog->species_count};
    l.first_poses = MON_NEW(&l.arena, int, catalog->species_count);
    l.tiles = MON_NEW(&l.arena, mon_point, catalog->species_count);
    mon_zoom_choice choice = {zoom, mon_line_up_side(catalog), GOOD_SIZE, lay_out, &l};
    bool ready = mon_zoom_choose(choice, &l.backdrop, error) && load_poses(&l, loader, error);
    if (ready) {
        draw_backdrop(&l);
        schedule(&l);
        mon_animation animation = {
            .size = {l.backdrop.width, l.backdrop.height},
            .frame_count = (int)l.start_count - 1,
            .draw = draw_frame,
            .context = &l,
            .reduce_colours = true,
            .progress = loader.progress,
        };
        mon_apng_encode(&animation, png);
    }
    mon_cells_free(l.poses);
    mon_image_free(&l.backdrop);
    mon_arena_free(&l.arena);
    return ready;
}

// The animated line-up: the species on one strip of ground, each above its name.
#include "review/preview/pictures.h"

#include "image/png/apng.h"
#include "review/preview/turntable.h"

// Up to six species stand in one row, and more in two or as many as they need.
enum { MAX_IN_ONE_ROW = 6, MAX_COLUMNS = 12 };

typedef struct {
    const mon_style *style;
    const mon_catalog *catalog;
    int count, columns, rows;
    mon_size pitch;
    int lap_ticks;
    int *starts; // the tick at which each frame starts, and then the lap's end
    size_t start_count;
    mon_image *sheets; // by species
    mon_image backdrop;
    mon_arena arena;
} line_up;

static mon_point tile_at(const line_up *l, int species)
{
    int row = species / l->columns;
    int in_row = MON_MIN(l->columns, l->count - row * l->columns);
    int first = (l->backdrop.width - (in_row - 1) * l->pitch.width - l->style->tile.width) / 2;
    return (mon_point){first + species % l->columns * l->pitch.width, row * l->pitch.height};
}

static bool lay_out(line_up *l, mon_error *error)
{
    const mon_style *s = l->style;
    l->rows = l->count <= MAX_IN_ONE_ROW ? 1 : MON_MAX(2, (l->count - 1) / MAX_COLUMNS + 1);
    l->columns = (l->count - 1) / l->rows + 1;
    l->pitch = (mon_size){s->tile.width, s->tile.height + s->line + s->gap};
    for (int i = 0; i < l->count; i++) {
        mon_size name = mon_canvas_text_size(l->catalog->species[i].name, s->text_scale);
        l->pitch.width = MON_MAX(l->pitch.width, name.width + s->margin);
    }
    return mon_canvas_new((int64_t)l->columns * l->pitch.width + s->margin + s->margin,
                          (int64_t)l->rows * l->pitch.height, &l->backdrop, error);
}

static void draw_backdrop(line_up *l)
{
    const mon_style *s = l->style;
    for (int row = 0; row < l->rows; row++)
        mon_tile_ground(s, &l->backdrop, (mon_point){0, row * l->pitch.height}, l->backdrop.width);
    for (int i = 0; i < l->count; i++) {
        mon_point at = tile_at(l, i);
        mon_rect box = {at.x, at.y + s->tile.height, s->tile.width, s->line + s->gap};
        mon_canvas_text(&l->backdrop, box, l->catalog->species[i].name, s->text_scale,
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

static mon_pose pose_of(const line_up *l, int species, int tick)
{
    return mon_turntable_pose(l->catalog->species[species].reference, l->lap_ticks, tick);
}

static bool any_moves(const line_up *l, int tick)
{
    for (int i = 0; i < l->count; i++) {
        mon_pose before = pose_of(l, i, tick - 1);
        mon_pose after = pose_of(l, i, tick);
        if (before.slot != after.slot || before.frame != after.frame)
            return true;
    }
    return false;
}

static void schedule(line_up *l)
{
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
        mon_pose pose = pose_of(l, i, l->starts[frame]);
        mon_tile_art(l->style, canvas, tile_at(l, i), l->catalog->species[i].reference,
                     &l->sheets[i], pose.slot, pose.frame);
    }
    return (double)(l->starts[frame + 1] - l->starts[frame]) / MON_TICKS_PER_SECOND;
}

bool mon_picture_animated_line_up(const mon_style *style, const mon_catalog *catalog,
                                  mon_sheet_loader loader, mon_buffer *png, mon_error *error)
{
    line_up l = {.style = style, .catalog = catalog, .count = (int)catalog->species_count};
    l.sheets = MON_NEW(&l.arena, mon_image, catalog->species_count);
    bool ready = check_sheets_fit(catalog, error) && lay_out(&l, error);
    for (int i = 0; ready && i < l.count; i++)
        ready = loader.load(loader.context, catalog->species[i].reference, &l.sheets[i], error);
    if (ready) {
        draw_backdrop(&l);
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

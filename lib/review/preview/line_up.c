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
} banner;

static mon_point tile_at(const banner *b, int species)
{
    int row = species / b->columns;
    int in_row = MON_MIN(b->columns, b->count - row * b->columns);
    int first = (b->backdrop.width - (in_row - 1) * b->pitch.width - b->style->tile.width) / 2;
    return (mon_point){first + species % b->columns * b->pitch.width, row * b->pitch.height};
}

static bool lay_out(banner *b, mon_error *error)
{
    const mon_style *s = b->style;
    b->rows = b->count <= MAX_IN_ONE_ROW ? 1 : MON_MAX(2, (b->count - 1) / MAX_COLUMNS + 1);
    b->columns = (b->count - 1) / b->rows + 1;
    b->pitch = (mon_size){s->tile.width, s->tile.height + s->line + s->gap};
    for (int i = 0; i < b->count; i++) {
        mon_size name = mon_canvas_text_size(b->catalog->species[i].name, s->text_scale);
        b->pitch.width = MON_MAX(b->pitch.width, name.width + s->margin);
    }
    return mon_canvas_new((int64_t)b->columns * b->pitch.width + s->margin + s->margin,
                          (int64_t)b->rows * b->pitch.height, &b->backdrop, error);
}

static void draw_backdrop(banner *b)
{
    const mon_style *s = b->style;
    for (int row = 0; row < b->rows; row++)
        mon_tile_ground(s, &b->backdrop, (mon_point){0, row * b->pitch.height}, b->backdrop.width);
    for (int i = 0; i < b->count; i++) {
        mon_point at = tile_at(b, i);
        mon_rect box = {at.x, at.y + s->tile.height, s->tile.width, s->line + s->gap};
        mon_canvas_text(&b->backdrop, box, b->catalog->species[i].name, s->text_scale,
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

static mon_pose pose_of(const banner *b, int species, int tick)
{
    return mon_turntable_pose(b->catalog, b->catalog->species[species].reference, b->lap_ticks,
                              tick);
}

static bool any_moves(const banner *b, int tick)
{
    for (int i = 0; i < b->count; i++) {
        mon_pose before = pose_of(b, i, tick - 1);
        mon_pose after = pose_of(b, i, tick);
        if (before.slot != after.slot || before.frame != after.frame)
            return true;
    }
    return false;
}

static void schedule(banner *b)
{
    b->lap_ticks = mon_turntable_lap_ticks(b->catalog);
    for (int tick = 0; tick <= b->lap_ticks; tick++)
        if (tick == 0 || tick == b->lap_ticks || any_moves(b, tick))
            *MON_PUSH(&b->arena, b->starts, b->start_count) = tick;
}

static double draw_frame(const void *context, int frame, mon_image *canvas)
{
    const banner *b = context;
    mon_image_copy(canvas, (mon_point){0, 0}, &b->backdrop,
                   (mon_rect){0, 0, canvas->width, canvas->height});
    for (int i = 0; i < b->count; i++) {
        mon_pose pose = pose_of(b, i, b->starts[frame]);
        mon_tile_art(b->style, canvas, tile_at(b, i), b->catalog->species[i].reference,
                     &b->sheets[i], pose.slot, pose.frame);
    }
    return (double)(b->starts[frame + 1] - b->starts[frame]) / MON_TICKS_PER_SECOND;
}

bool mon_picture_banner(const mon_style *style, mon_sheet_loader loader, mon_buffer *png,
                        mon_error *error)
{
    const mon_catalog *catalog = style->catalog;
    banner b = {.style = style, .catalog = catalog, .count = (int)catalog->species_count};
    b.sheets = MON_NEW(&b.arena, mon_image, catalog->species_count);
    bool ready = check_sheets_fit(catalog, error) && lay_out(&b, error);
    for (int i = 0; ready && i < b.count; i++)
        ready = loader.load(loader.context, catalog->species[i].reference, &b.sheets[i], error);
    if (ready) {
        draw_backdrop(&b);
        schedule(&b);
        mon_animation animation = {
            .size = {b.backdrop.width, b.backdrop.height},
            .frame_count = (int)b.start_count - 1,
            .draw = draw_frame,
            .context = &b,
            .reduce_colours = true,
        };
        mon_apng_encode(&animation, png);
    }
    for (int i = 0; i < b.count; i++)
        mon_image_free(&b.sheets[i]);
    mon_image_free(&b.backdrop);
    mon_arena_free(&b.arena);
    return ready;
}

// Fills in frames.h.in.
#include "emit/header/frames.h"

#include <math.h>
#include <string.h>

#include "base/name_table.h"
#include "base/text.h"
#include "emit/float_text.h"
#include "emit/header/names.h"

static const char template[] = {
#include "frames.h.inc"
    '\0'};

enum { LINE_WIDTH = 100, FLOAT_DIGITS = 9 };

// The rows of all the points, or of all the boxes, and the tracks that lead to them.
typedef struct {
    const char *infix;
    mon_buffer tracks, rows;
    size_t track_count, row_count;
    size_t column;
} table;

static void begin_track(mon_arena *arena, table *t, const mon_catalog *catalog,
                        const mon_asset *asset, const char *name)
{
    mon_buffer_printf(&t->tracks, "    {%s, %zu}, // %s\n",
                      mon_header_prefixed(arena, catalog, t->infix, name), t->row_count + 1,
                      asset->id);
    mon_buffer_printf(&t->rows, "    // %s of %s\n", name, asset->id);
    t->track_count++;
}

// Each direction starts a line.
static void add_row(table *t, const char *row, bool ends_direction)
{
    if (t->column + 1 + strlen(row) > LINE_WIDTH) {
        mon_buffer_puts(&t->rows, "\n");
        t->column = 0;
    }
    const char *gap = t->column ? " " : "    ";
    mon_buffer_printf(&t->rows, "%s%s%s", gap, row, ends_direction ? "\n" : "");
    t->column = ends_direction ? 0 : t->column + strlen(gap) + strlen(row);
    t->row_count++;
}

static void add_asset(table *points, table *boxes, const mon_catalog *catalog,
                      const mon_asset *asset, const mon_tracks *tracks)
{
    mon_arena scratch = {0};
    int frames = asset->timeline.frames;
    int cells = asset->geometry.directions.count * frames;
    for (size_t i = 0; i < tracks->point_count; i++) {
        begin_track(&scratch, points, catalog, asset, tracks->points[i].name);
        for (int cell = 0; cell < cells; cell++) {
            mon_frame_point point = tracks->points[i].points[cell];
            add_row(points,
                    mon_text_format(&scratch, "{%sf, %sf, %sf, %s},",
                                    mon_float_text(&scratch, point.x, FLOAT_DIGITS),
                                    mon_float_text(&scratch, point.y, FLOAT_DIGITS),
                                    mon_float_text(&scratch, point.height, FLOAT_DIGITS),
                                    point.present ? "true" : "false"),
                    (cell + 1) % frames == 0);
        }
    }
    for (size_t i = 0; i < tracks->box_count; i++) {
        begin_track(&scratch, boxes, catalog, asset, tracks->boxes[i].name);
        for (int cell = 0; cell < cells; cell++) {
            mon_rect box = tracks->boxes[i].boxes[cell];
            add_row(
                boxes,
                mon_text_format(&scratch, "{%d, %d, %d, %d},", box.x, box.y, box.width, box.height),
                (cell + 1) % frames == 0);
        }
    }
    mon_arena_free(&scratch);
}

// The body, and then the slices by name, so that redrawing them moves no constant.
static const char *box_enumerators(mon_arena *arena, const mon_catalog *catalog,
                                   const mon_tracks *tracks)
{
    const char **constants = NULL;
    size_t count = 0;
    mon_name_table listed = {0};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        for (size_t k = 0; k < tracks[i].box_count; k++) {
            const void **first = mon_name_table_at(arena, &listed, tracks[i].boxes[k].name);
            if (!*first)
                *MON_PUSH(arena, constants, count) =
                    mon_header_prefixed(arena, catalog, "_BOX_", tracks[i].boxes[k].name);
            *first = tracks;
        }
    }
    if (count)
        mon_text_sort(constants + 1, count - 1);
    return mon_template_enumerators(arena, constants, count);
}

void mon_frames_header_write(const mon_catalog *catalog, const mon_tracks *tracks, mon_buffer *text)
{
    mon_arena arena = {0};
    table points = {.infix = "_POINT_"}, boxes = {.infix = "_BOX_"};
    mon_buffer assets = {0};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        mon_buffer_printf(&assets, "    {%zu, %zu, %g}, // %s\n", points.track_count,
                          boxes.track_count, tracks[i].speed, catalog->assets[i].id);
        add_asset(&points, &boxes, catalog, &catalog->assets[i], &tracks[i]);
    }
    mon_buffer_printf(&assets, "    {%zu, %zu, 0}", points.track_count, boxes.track_count);

    const mon_header_spelling spelling = mon_header_spell(&arena, catalog);
    double squash = round(1e6 * sin(catalog->camera.elevation_deg * acos(-1) / 180)) / 1e6;
    const mon_condition conditions[] = {{"side_view", squash == 0},
                                        {"points", spelling.point_count > 0},
                                        {"extras", mon_header_has_extras(catalog)}};
    mon_placeholder placeholders[] = {
        [MON_STEM_COUNT] = {"include",
                            mon_header_include(&arena, catalog, catalog->output.frames_header)},
        {"elevation_deg", mon_float_text(&arena, catalog->camera.elevation_deg, FLOAT_DIGITS)},
        {"pixels_per_meter",
         mon_float_text(&arena, catalog->camera.pixels_per_meter, FLOAT_DIGITS)},
        {"squash", mon_float_text(&arena, squash, FLOAT_DIGITS)},
        {"point_names",
         mon_template_enumerators(&arena, spelling.point_constants, spelling.point_count)},
        {"box_names", box_enumerators(&arena, catalog, tracks)},
        {"assets", mon_buffer_to_arena(&arena, &assets)},
        {"point_tracks", mon_buffer_to_arena(&arena, &points.tracks)},
        {"box_tracks", mon_buffer_to_arena(&arena, &boxes.tracks)},
        {"points", mon_buffer_to_arena(&arena, &points.rows)},
        {"boxes", mon_buffer_to_arena(&arena, &boxes.rows)},
    };
    memcpy(placeholders, spelling.stems, sizeof spelling.stems);
    mon_template_expand(mon_template_choose(&arena, template, conditions, MON_COUNT_OF(conditions)),
                        placeholders, MON_COUNT_OF(placeholders), text);
    mon_arena_free(&arena);
}

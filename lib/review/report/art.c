#include "review/report/art.h"

#include "base/text.h"
#include "image/transform.h"

enum {
    MAX_PIECE_SIDE = 4096, // which phones take too
    MAX_PIECE_PIXELS = 8 << 20,
    MAX_THUMBNAIL_SIDE = 224, // twice the room that the lists have, for dense displays
};

// How a sheet is cut.
typedef struct {
    int columns, rows; // of the cells in a piece; the last may have fewer
    int pieces;
} cutting;

static cutting cutting_of(mon_sheet_shape shape)
{
    // A row of the tallest cells is within MAX_PIECE_PIXELS.
    int most = MAX_PIECE_PIXELS / (int)mon_pixel_count(shape.cell);
    int columns = MON_MIN(shape.frames, MAX_PIECE_SIDE / shape.cell.width);
    int rows = MON_MIN(most / columns, MAX_PIECE_SIDE / shape.cell.height);
    return (cutting){columns, rows, (mon_sheet_cell_count(shape) - 1) / (columns * rows) + 1};
}

// A power of two, as the page's zooms under 1 are.
static int thumbnail_reduction(const mon_asset *asset)
{
    int side = MON_MAX(asset->geometry.cell.width, asset->geometry.cell.height);
    int reduction = 1;
    while (side > reduction * MAX_THUMBNAIL_SIDE)
        reduction *= 2;
    return reduction;
}

static mon_sheet_shape thumbnail_shape(const mon_asset *asset)
{
    int reduction = thumbnail_reduction(asset);
    mon_sheet_shape shape = mon_asset_shape(asset);
    shape.frames = 1;
    shape.cell =
        (mon_size){(shape.cell.width - 1) / reduction + 1, (shape.cell.height - 1) / reduction + 1};
    return shape;
}

static mon_sheet make_thumbnail(const mon_asset *asset, const mon_sheet *sheet)
{
    mon_sheet thumbnail = mon_sheet_new(thumbnail_shape(asset));
    for (int slot = 0; slot < sheet->shape.directions; slot++) {
        mon_image cell = mon_sheet_view(sheet, slot, 0);
        mon_image small = mon_image_downscale(&cell, mon_image_area(&cell),
                                              thumbnail_reduction(asset), (mon_point){0, 0});
        mon_cells_put(thumbnail.cells, slot, (mon_point){0, 0}, &small, mon_image_area(&small));
        mon_image_free(&small);
    }
    return thumbnail;
}

typedef enum { WHOLE, THUMBNAIL } version;

static const char *piece_name(mon_arena *arena, const mon_asset *asset, version of, int piece)
{
    if (asset->pass != MON_PASS_COLOR)
        return mon_text_format(arena, "%s.%s.%d", asset->id, mon_pass_names[asset->pass], piece);
    return mon_text_format(arena, "%s.%s%d", asset->id, of == THUMBNAIL ? "small." : "", piece);
}

static bool hand_over(const mon_asset *asset, version of, const mon_sheet *sheet,
                      mon_piece_sink *sink, void *context, mon_error *error)
{
    mon_arena scratch = {0};
    cutting cut = cutting_of(sheet->shape);
    int full = cut.columns * cut.rows;
    bool ok = true;
    for (int piece = 0; ok && piece < cut.pieces; piece++) {
        int left = mon_sheet_cell_count(sheet->shape) - piece * full;
        mon_buffer png = {0};
        mon_sheet_encode_part(sheet, piece * full, MON_MIN(full, left), cut.columns, &png);
        ok = sink(context, piece_name(&scratch, asset, of, piece), mon_buffer_bytes(&png), error);
        mon_buffer_free(&png);
    }
    mon_arena_free(&scratch);
    return ok;
}

bool mon_report_cut_art(const mon_asset *asset, const mon_sheet *sheet, mon_piece_sink *sink,
                        void *context, mon_error *error)
{
    bool ok = hand_over(asset, WHOLE, sheet, sink, context, error);
    if (!ok || asset != asset->species->reference)
        return ok;
    mon_sheet thumbnail = make_thumbnail(asset, sheet);
    ok = hand_over(asset, THUMBNAIL, &thumbnail, sink, context, error);
    mon_sheet_free(&thumbnail);
    return ok;
}

size_t mon_report_cutting_bytes(const mon_asset *asset)
{
    // Noise does not compress, and base64 takes 4 bytes for 3.
    size_t pixels = mon_pixel_count(mon_sheet_size(mon_asset_shape(asset)));
    size_t png = MON_MIN(pixels, MAX_PIECE_PIXELS) * sizeof(mon_rgba);
    return png + png * 4 / 3;
}

static cJSON *describe(cJSON *parent, const char *key, const mon_asset *asset, version of)
{
    mon_sheet_shape shape = of == THUMBNAIL ? thumbnail_shape(asset) : mon_asset_shape(asset);
    cutting cut = cutting_of(shape);
    cJSON *item = mon_json_add_object(parent, key);
    mon_json_add_number(item, "width", shape.cell.width);
    mon_json_add_number(item, "height", shape.cell.height);
    mon_json_add_number(item, "columns", cut.columns);
    mon_json_add_number(item, "rows", cut.rows);
    cJSON *pieces = mon_json_add_array(item, "pieces");
    mon_arena scratch = {0};
    for (int piece = 0; piece < cut.pieces; piece++)
        mon_json_add_text(pieces, NULL, piece_name(&scratch, asset, of, piece));
    mon_arena_free(&scratch);
    return item;
}

void mon_report_describe_art(cJSON *clip, const mon_asset *asset, const char *const *troubles)
{
    describe(clip, "art", asset, WHOLE);
    if (asset == asset->species->reference)
        mon_json_add_number(describe(clip, "thumbnail", asset, THUMBNAIL), "reduction",
                            thumbnail_reduction(asset));
    cJSON *passes = mon_json_add_object(clip, "passes");
    cJSON *missing = mon_json_add_object(clip, "pass_troubles");
    mon_arena scratch = {0};
    for (int pass = MON_PASS_COLOR + 1; pass < MON_PASS_COUNT; pass++) {
        mon_asset in_pass = mon_asset_in_pass(&scratch, asset, pass);
        if (troubles[pass])
            mon_json_add_text(missing, mon_pass_names[pass], troubles[pass]);
        else if (mon_asset_has_pass(asset, pass))
            describe(passes, mon_pass_names[pass], &in_pass, WHOLE);
    }
    mon_arena_free(&scratch);
}

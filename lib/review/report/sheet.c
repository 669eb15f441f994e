#include "image/png/png.h"
#include "review/report/report.h"

static void append_base64(mon_buffer *text, mon_bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *data = bytes.data;
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = MON_MIN(3, bytes.size - at);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)data[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[(bits >> (18 - 6 * i)) & 63];
        mon_buffer_append(text, group, 4);
    }
}

// Always a grid: the column of a long clip is taller than browsers will decode.
void mon_report_encode_sheet(const mon_asset *asset, const mon_image *sheet, mon_buffer *text)
{
    mon_sheet_shape packed = mon_asset_shape(asset);
    mon_sheet_shape shape = packed;
    shape.layout = MON_LAYOUT_GRID;
    mon_image grid = mon_image_new(mon_sheet_size(shape));
    for (int slot = 0; slot < shape.directions; slot++) {
        for (int frame = 0; frame < shape.frames; frame++) {
            mon_rect to = mon_sheet_cell(shape, slot, frame);
            mon_image_copy(&grid, (mon_point){to.x, to.y}, sheet,
                           mon_sheet_cell(packed, slot, frame));
        }
    }
    mon_buffer png = {0};
    mon_png_encode(&grid, &png);
    append_base64(text, mon_buffer_bytes(&png));
    mon_buffer_free(&png);
    mon_image_free(&grid);
}

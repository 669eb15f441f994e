#include "measure/art_hash.h"

#include <stdio.h>
#include <string.h>

mon_hash mon_art_hash(const mon_asset *asset, const mon_sheet *sheet)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_image room = mon_image_new(shape.cell);
    mon_hash hash = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        int slot = mon_rose_slot(&asset->geometry.directions, d);
        for (int frame = 0; slot >= 0 && frame < shape.frames; frame++) {
            mon_image cell = mon_sheet_view(sheet, slot, frame);
            mon_rect box = mon_image_visible_part(&cell, mon_image_area(&cell));
            mon_image pixels = {box.width, box.height, room.pixels};
            mon_point corner = {0, 0};
            if (box.width) {
                mon_image_copy(&pixels, corner, &cell, box);
                corner =
                    (mon_point){box.x - asset->geometry.pivot.x, box.y - asset->geometry.pivot.y};
            }
            // As text, the numbers are the same in any byte order.
            char place[80];
            (void)snprintf(place, sizeof place, "%s %d %d %d %d %s", mon_direction_names[d],
                           corner.x, corner.y, box.width, box.height,
                           mon_hash_to_hex(mon_image_hash(&pixels)).text);
            hash = mon_hash_more(hash, place, strlen(place));
        }
    }
    mon_image_free(&room);
    return hash;
}

// Cells as plain ASCII, a character a pixel, for reviewing art where there is only a log.
#ifndef MON_REVIEW_ASCII_H
#define MON_REVIEW_ASCII_H

#include "base/buffer.h"
#include "catalog/catalog.h"
#include "image/image.h"
#include "sprite/sheet_pixels.h"
#include "validate/findings.h"

typedef struct {
    mon_direction direction;
    int frame;
} mon_cell_ref;

// Appends the cells of the asset's `sheet` to `text`, each titled and with its edge, pivot,
// floor line and the spots of the asset's `findings` marked, as many abreast as fit in `columns`,
// and then a legend. A large cell that is wider than that is reduced.
void mon_ascii_draw(const mon_asset *asset, const mon_sheet *sheet, const mon_findings *findings,
                    const mon_cell_ref *cells, size_t cell_count, int columns, mon_buffer *text);

// Appends the cells' pixels alone, never reduced: for each, cell.height lines of cell.width
// characters, with no marks.
void mon_ascii_pixels(const mon_asset *asset, const mon_sheet *sheet, const mon_cell_ref *cells,
                      size_t cell_count, mon_buffer *text);

#endif

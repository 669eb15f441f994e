// The source keys that say how frames lie in their files and how they become cells: `frame_size`,
// `origin`, `downscale`, `margin`, `spacing` and `color_key`.
#ifndef MON_CATALOG_READ_FRAMING_H
#define MON_CATALOG_READ_FRAMING_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "yaml/fields.h"

// Frames that are cells already.
mon_framing mon_framing_defaults(void);

// Reads the keys of `settings`, a `source` mapping, over the inherited ones.
bool mon_framing_override(const mon_field *settings, mon_framing *framing);

// Fills in the defaults, which depend on one another and on the cell.
bool mon_framing_resolve(const mon_field *entry, const mon_catalog *catalog, mon_asset *asset);

// Whether each frame has the cell's size and scale, and its origin on the pivot.
bool mon_framing_gives_cells(const mon_framing *framing, const mon_catalog *catalog);

// Six or three hex digits, with or without a '#'.
bool mon_colour_parse(const char *text, mon_rgba *colour);

#endif

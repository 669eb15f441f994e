// Tells a source file's layout from its size.
#ifndef MON_SOURCE_FRAME_LAYOUT_H
#define MON_SOURCE_FRAME_LAYOUT_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "source/find/files.h"
#include "source/frame_grid.h"

// `size` is that of the decoded `file`. If it is wrong, the error says what it would fit.
bool mon_frame_layout(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_size size, mon_frame_grid *grid,
                      mon_error *error);

#endif

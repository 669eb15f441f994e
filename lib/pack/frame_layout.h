// Where the frames lie in a source file. A strip is a sheet of one direction, and a single frame
// is a strip of one, so a sheet's shape describes them all.
#ifndef MON_PACK_FRAME_LAYOUT_H
#define MON_PACK_FRAME_LAYOUT_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "image/sheet.h"
#include "pack/source_files.h"

// `size` is that of the decoded `file`. If it is wrong, the error says what it would fit.
bool mon_frame_layout(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_size size, mon_sheet_shape *shape,
                      mon_error *error);

#endif

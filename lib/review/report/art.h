// A clip's art, as the report holds it. The sheet is cut into pieces that any browser decodes, each
// a PNG of whole cells in the sheet's order. A reference clip also has a thumbnail, which is all
// that the page's lists need: the first frame in each direction, as a small sheet of its own.
#ifndef MON_REVIEW_REPORT_ART_H
#define MON_REVIEW_REPORT_ART_H

#include "base/json.h"
#include "catalog/catalog.h"
#include "sprite/sheet_pixels.h"

// `name` suits both a file and an element of the page.
typedef bool mon_piece_sink(void *context, const char *name, mon_bytes png, mon_error *error);

// Hands over one piece at a time, and stops if the sink fails. `asset` may be that of a pass.
bool mon_report_cut_art(const mon_asset *asset, const mon_sheet *sheet, mon_piece_sink *sink,
                        void *context, mon_error *error);
// The most memory that a piece takes as a PNG and as text, on top of mon_sheet_working_bytes().
size_t mon_report_cutting_bytes(const mon_asset *asset);

// Adds what the page must know to find a cell: `art` for the clip's, and likewise `thumbnail` and
// each of `passes`. A pass that has an entry in `troubles` goes into `pass_troubles` instead.
void mon_report_describe_art(cJSON *clip, const mon_asset *asset, const char *const *troubles);

#endif

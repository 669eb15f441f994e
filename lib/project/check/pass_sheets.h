// No rule looks at the pixels of a pass, so its sheet is only held against the manifest's hash.
#ifndef MON_PROJECT_CHECK_PASS_SHEETS_H
#define MON_PROJECT_CHECK_PASS_SHEETS_H

#include "project/project.h"

// The `passes` of mon_output_files. The project's outputs are claimed.
mon_pixel_hashes *mon_hash_pass_sheets(mon_project *project, mon_selection selection);

#endif

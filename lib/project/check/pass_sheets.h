// No rule looks at the pixels of a pass, so its sheet is only compared with the manifest's hash.
#ifndef MON_PROJECT_CHECK_PASS_SHEETS_H
#define MON_PROJECT_CHECK_PASS_SHEETS_H

#include "project/project.h"

// Returns the `passes` of mon_output_files. Call mon_project_claim_outputs() first.
mon_pixel_hashes *mon_hash_pass_sheets(mon_project *project, mon_selection selection);

#endif

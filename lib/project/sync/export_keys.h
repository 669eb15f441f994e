// Each key is the hash of all that a file of the exports is made from. While it stays the same, the
// file need not be made again.
#ifndef MON_PROJECT_SYNC_EXPORT_KEYS_H
#define MON_PROJECT_SYNC_EXPORT_KEYS_H

#include "pack/atlas/atlas.h"
#include "project/project.h"

// Of all the files together. It needs no layout.
mon_hash mon_exports_key(const mon_project *project);

mon_hash mon_page_image_key(const mon_project *project, const mon_export *export,
                            const mon_page *page, int pass);

// What every description depends on, apart from its own pages.
mon_hash mon_descriptions_key(const mon_project *project, const mon_atlas *atlas);
// `key` with what a description says of this page.
mon_hash mon_add_page_to_key(const mon_project *project, mon_hash key, const mon_page *page);

#endif

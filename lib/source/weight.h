// How much memory reading an asset's source art takes, so that a job can wait for it beforehand.
#ifndef MON_SOURCE_WEIGHT_H
#define MON_SOURCE_WEIGHT_H

#include "source/find/files.h"

typedef struct {
    size_t file_bytes;  // of all its files
    size_t pixel_bytes; // that are in memory at a time
} mon_source_weight;

// An estimate. Files that cannot be read weigh nothing, and are left for the job to report.
mon_source_weight mon_source_weigh(mon_source_store *store, const mon_catalog *catalog,
                                   const mon_asset *asset);

#endif

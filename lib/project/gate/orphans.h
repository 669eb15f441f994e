// Which files the tool may delete. Only its own may be, and the manifest on disk is the proof: it
// lists the file, and the contents are still as it records.
#ifndef MON_PROJECT_GATE_ORPHANS_H
#define MON_PROJECT_GATE_ORPHANS_H

#include "emit/manifest.h"
#include "os/file.h"
#include "project/gate/ownership.h"

// The sheets and exports that no catalog has a use for any more. `exported` are this catalog's.
mon_listing mon_find_orphans(mon_ownership *ownership, mon_exported_files exported);

#endif

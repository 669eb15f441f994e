// Which files a build reads, and so which changes call for another. Only names that could be inputs
// count, which keeps outputs, swap files and logs from starting a build wherever they lie.
//
// Each round watches afresh, and watches every folder before anything in it is read. A change is
// therefore either seen by this round's build or starts the next.
#ifndef MON_PROJECT_WATCH_H
#define MON_PROJECT_WATCH_H

#include "catalog/catalog.h"
#include "os/watcher.h"

// Zeroed but for its `watcher`, it is ready.
typedef struct {
    mon_watcher *watcher;
    mon_arena arena;
    struct mon_watch_round *round;
} mon_watch;

// Starts a round, before the project is opened. With no `catalog_path`, it watches the places where
// a catalog is looked for.
void mon_watch_catalog(mon_watch *watch, const char *catalog_path);
// Adds all that the catalog leads to, before it is built. The catalog need not outlive the call.
void mon_watch_inputs(mon_watch *watch, const mon_catalog *catalog);
// Adds a file, which need not exist, and every folder and link on the way to it.
void mon_watch_file(mon_watch *watch, const char *path);

// Frees the watcher too.
void mon_watch_close(mon_watch *watch);

#endif

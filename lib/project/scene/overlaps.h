// Overlaps that come out in the wrong order because a layer sorts by its anchors.
#ifndef MON_PROJECT_SCENE_OVERLAPS_H
#define MON_PROJECT_SCENE_OVERLAPS_H

#include "project/scene/file.h"

// Gives the file a note for each layer in which, at this time, something covers part of an element
// that stands in front of it. A layer that has such a note gets no second.
void mon_scene_note_overlaps(mon_scene_file *file, double seconds);

#endif

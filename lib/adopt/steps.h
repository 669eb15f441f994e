// The steps of adopting a folder of art, in their order. Each is in the file that its comment
// names.
#ifndef MON_ADOPT_STEPS_H
#define MON_ADOPT_STEPS_H

#include "adopt/inventory.h"

// walk.c: lists the images. There is at least one.
bool mon_adopt_walk(mon_inventory *art, mon_error *error);

// path_roles.c: finds the direction and the frame number in each path.
bool mon_adopt_assign_roles(mon_inventory *art, mon_error *error);
// given_pattern.c: does so by the user's pattern instead, which finds the names too.
bool mon_adopt_match_pattern(mon_inventory *art, mon_error *error);

// color_key.c: each series' image size and colour key, and the alpha that leaves shadows out.
bool mon_adopt_sample(mon_inventory *art, mon_error *error);
// One of the series' files, with its key colour made transparent. Fails if it is of another size.
bool mon_adopt_load(const mon_inventory *art, const mon_art_series *series,
                    const mon_art_file *file, mon_image *image, mon_error *error);

// cells.c: the size of the frames in each file. Drops sheets that cannot be cut so.
bool mon_adopt_find_frame_sizes(mon_inventory *art, mon_error *error);
// directions.c: the directions, and with them each series' layout and number of frames.
bool mon_adopt_find_directions(mon_inventory *art, mon_error *error);

// names.c: which words are the species, and which the clip.
bool mon_adopt_find_names(mon_inventory *art, mon_error *error);
// spelling.c: their names in the catalog. Sorts the series, and drops any second one of an asset.
void mon_adopt_spell_names(mon_inventory *art);

// measure.c: where each series stands in its frames.
bool mon_adopt_measure(mon_inventory *art, mon_error *error);
// pivot.c: each series' origin, who flies, and the cell and pivot that hold them all.
void mon_adopt_place_pivot(mon_inventory *art);

// catalog_text.c: `folder` is the way from the catalog to the art.
const char *mon_adopt_write_catalog(mon_inventory *art, const char *folder);

#endif

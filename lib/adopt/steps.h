// The steps of adopting a folder of art, in their order. Each is in the file that its comment
// names.
#ifndef MON_ADOPT_STEPS_H
#define MON_ADOPT_STEPS_H

#include "adopt/inventory.h"
#include "measure/profile.h"
#include "source/find/files.h"

#define MON_ADOPT_SEVERAL_CLIPS                                                                    \
    "an image with several clips needs a hand-written catalog with `region` "                      \
    "(guide/from-a-sheet.md in the manual)"

// walk.c: lists the images and the models.
bool mon_adopt_walk(mon_inventory *art, mon_error *error);
// models/species.c: whether the folder's images are only its models' textures. If so, the second
// takes the place of all the steps below.
bool mon_adopt_prefers_models(const mon_inventory *art);
bool mon_adopt_models(mon_inventory *art, mon_error *error);
// containers.c: puts the parts of each Aseprite file and atlas in its place.
bool mon_adopt_open_containers(mon_inventory *art, mon_error *error);
// Once the directions are known: notes where one Aseprite timeline is shared out among several.
void mon_adopt_doubt_split_timelines(mon_inventory *art);
// copies.c: leaves out masks, and copies at other scales or as GIFs. At least one file stays.
void mon_adopt_drop_copies(mon_inventory *art);

// direction_words.c: finds the word for the direction in each path, if most have one.
void mon_adopt_find_direction_words(mon_inventory *art);
// What a word or a number of degrees most likely means, or MON_DIRECTION_NONE.
mon_direction mon_adopt_direction_of(const char *label);
void mon_adopt_take_direction(mon_inventory *art, mon_art_file *file, const char *label);
// Once all are taken: forgets the labels if {direction} matches them with no mapping.
void mon_adopt_drop_plain_labels(mon_inventory *art);
// Ignores a file that names no direction where others do, unless it names a clip.
void mon_adopt_lacks_direction(mon_inventory *art, mon_art_file *file);

// known_sheets.c: if most files are LPC's or RPG Maker's sheets, makes their series. That takes the
// place of the steps for paths, frame sizes, directions and names.
void mon_adopt_find_known_sheets(mon_inventory *art);

// path_roles.c: finds the numbers in each path that are its direction and its frame.
bool mon_adopt_assign_roles(mon_inventory *art, mon_error *error);
// given_pattern.c: does so by the user's pattern instead, which finds the names too.
bool mon_adopt_match_pattern(mon_inventory *art, mon_error *error);

// color_key.c: each series' image size and colour key, and the alpha that leaves shadows out.
bool mon_adopt_sample(mon_inventory *art, mon_error *error);
// Whether the image is opaque, with a border of its first pixel's colour.
bool mon_adopt_has_color_key(const mon_image *image);
void mon_adopt_clear_color(mon_image *image, mon_rgba key);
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
// `noun` stands in for a name with no letters to keep, and before one that starts with a digit.
const char *mon_catalog_name(mon_arena *arena, const char *text, const char *noun);

// measure.c: where each series stands in its frames.
bool mon_adopt_measure(mon_inventory *art, mon_error *error);
// Parses a catalog for the art as `build` will. `arena` holds the result.
bool mon_adopt_parse(const mon_inventory *art, mon_arena *arena, const char *text,
                     mon_catalog *catalog, mon_error *error);

// mon_source_find() for an asset of that catalog, with a hint that suits `init`.
bool mon_adopt_find_files(const mon_inventory *art, mon_arena *arena, const mon_catalog *catalog,
                          const mon_asset *asset, mon_source_files *files, mon_error *error);

// orientation.c: checks directions that were assumed against the pixels, and corrects them.
void mon_adopt_orient(mon_inventory *art);
// Of a walk in 8 directions, named in degrees: positive if 0 is north rather than south.
double mon_adopt_northward(const mon_profile *walk);
// directions.c: mirrors what is drawn from one side only.
void mon_adopt_add_reflections(mon_inventory *art);
mon_rose mon_adopt_all_directions(const mon_inventory *art);
// Fails if --directions gives several directions, and the art was read as having another number.
bool mon_adopt_check_direction_count(const mon_inventory *art, mon_error *error);

// pivot.c: each series' origin, cell and pivot, and who flies.
void mon_adopt_place_pivot(mon_inventory *art);

// variants.c: which species share a silhouette.
void mon_adopt_find_variants(mon_inventory *art);
// The series by which the species of `series` is judged.
mon_art_series *mon_adopt_reference_of(const mon_inventory *art, mon_art_series *series);

// catalog_text.c
const char *mon_adopt_write_catalog(mon_inventory *art);

#endif

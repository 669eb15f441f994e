// What is known so far about a folder of art. Each step of adopting it fills in more.
#ifndef MON_ADOPT_INVENTORY_H
#define MON_ADOPT_INVENTORY_H

#include <string.h>

#include "adopt/facing_evidence.h"
#include "adopt/options.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "measure/profile.h"
#include "pack/survey.h"
#include "source/store.h"

// An image, or a part of a container: an Aseprite file or an atlas. A tag or a frame's name counts
// as a further part of the path, as in goblin.aseprite/walk_s, so the same steps read them all.
typedef struct {
    const char *path; // relative to the art folder
    const char *form; // `path` with placeholders for its direction and frame; NULL once ignored
    const char *kind, *clip; // as a given pattern reads them; otherwise NULL
    mon_direction direction; // if it is named
    long long direction_index;
    long long frame;
    mon_source_format format;
    // The rest is set only for a part of a container.
    const char *part_key; // "tag" or "name"; NULL for a whole file
    const char *picture;  // the path to open: the Aseprite file, or the atlas' first page
    const char **layers;  // to draw, if not all the visible ones
    size_t layer_count;
    int frame_count;
    mon_size size;
    bool has_origin;
} mon_art_file;

// Where a creature stands, in the pixels of a frame.
typedef struct {
    double axis;    // the x that the creature turns around; NAN without opposite views
    double lowest;  // how far down its feet reach; NAN if every frame is empty
    double footing; // the highest floor that explains that
    double floor;   // the likeliest one
    double scale;   // its size, which floor-line's limits follow
} mon_art_position;

// The files whose paths differ only in direction and frame, which become one asset.
typedef struct {
    const char *form;
    mon_art_file *files;               // by direction, then by frame
    size_t file_count;                 // 0 once ignored
    const char *kind_text, *clip_text; // as the files spell them
    const char *kind, *clip;           // as the catalog does
    size_t png_pixels;                 // of its first file, by the header; 0 if that is not a PNG
    mon_size image_size;
    bool has_color_key;
    mon_rgba color_key;
    bool has_own_origins; // its files say where each frame stands, or their sizes differ
    mon_size frame_size;
    mon_rect region;   // of its file; zeroed for all of it
    mon_layout layout; // of each file
    bool by_columns;   // it is a grid with a column for each direction
    int columns;       // after which a strip wraps, or 0
    bool ping_pong;
    mon_rose order;      // of a sheet's directions, or of numbered ones; empty if they are named
    mon_rose drawn;      // the directions that it should have art for
    mon_rose directions; // those and, with `mirror`, their partners
    bool mirror;
    int frames; // as played; 0 if that is left to its files
    int measured_frames;
    bool leaves_floor; // whatever its name suggests
    bool grounded;
    mon_art_position position;
    mon_reach reach; // of all its silhouettes, from the corner of a frame
    mon_facing_evidence facing;
    double northward; // as mon_adopt_northward() gives it, or 0
    mon_point origin;
    mon_size cell; // zeroed for `auto`
    mon_point pivot;
    bool flying;
    mon_profile profile;    // owned; kept only for the reference of its species
    const char *variant_of; // set in the first series of a species
} mon_art_series;

typedef struct {
    const char *name, *text;
    size_t note; // its place among the doubts
    size_t others;
} mon_shared_doubt;

typedef struct {
    mon_arena *arena;
    const mon_adopt_options *options;
    mon_adopt_result *result;
    mon_source_store *store;
    const char *relative_folder; // the art folder, relative to the catalog; printable
    mon_source_format format;
    mon_art_file *files;
    size_t file_count;
    const char **models; // relative to the art folder
    size_t model_count;
    size_t unused_images;
    const char *first_unused_image;
    bool has_known_sheets; // the layout of every file is one that an engine or a standard fixes
    bool has_lone_strips;  // each file is a whole clip, of one direction
    bool names_directions, numbers_directions, numbers_frames;
    int apparent_directions; // that the files' numbers count, whatever --directions says; or 0
    // How the files spell each direction, if a catalog needs that said; otherwise all NULL.
    const char *labels[MON_DIRECTION_COUNT];
    bool in_degrees;
    mon_art_series *series; // once they are named: by species, then in the order of the clips
    size_t series_count;
    int alpha_threshold;
    mon_shared_doubt *shared_doubts;
    size_t shared_doubt_count;
} mon_inventory;

static inline bool mon_inventory_has_sheets(const mon_inventory *art)
{
    return !art->names_directions && !art->numbers_directions && !art->numbers_frames &&
           !art->has_lone_strips;
}

static inline bool mon_series_has_frame_files(const mon_art_series *series)
{
    return strstr(series->form, "{frame}") != NULL;
}

// Too long for one frame.
static inline bool mon_size_is_long(mon_size size)
{
    return 2L * MON_MAX(size.width, size.height) >= 5L * MON_MIN(size.width, size.height);
}

// Whether a catalog's `path` can hold this text.
bool mon_inventory_can_spell(mon_arena *arena, const char *path);
// Its image; of a part of a container, the first frame or page. Any thread may call it.
bool mon_inventory_load(const mon_inventory *art, const mon_art_file *file, mon_image *image,
                        mon_error *error);
// Of that image; zeroed if it cannot be read.
mon_size mon_inventory_size(const mon_inventory *art, const mon_art_file *file);
// The path by which to open or show a file of the art folder.
const char *mon_inventory_path(const mon_inventory *art, mon_arena *arena, const char *relative);

void mon_inventory_note(mon_inventory *art, mon_notes *notes, const char *subject,
                        const char *text);
#define MON_CONCLUDE(art, subject, ...)                                                            \
    mon_inventory_note(art, &(art)->result->conclusions, subject,                                  \
                       mon_text_format((art)->arena, __VA_ARGS__))
#define MON_DOUBT(art, subject, ...)                                                               \
    mon_inventory_note(art, &(art)->result->doubts, subject,                                       \
                       mon_text_format((art)->arena, __VA_ARGS__))

// A doubt that starts with the name of a file or an asset. If the same doubt comes up for further
// names, they are counted in the first note.
void mon_inventory_doubt_of(mon_inventory *art, const char *subject, const char *name,
                            const char *text);
#define MON_DOUBT_OF(art, subject, name, ...)                                                      \
    mon_inventory_doubt_of(art, subject, name, mon_text_format((art)->arena, __VA_ARGS__))

// Leaves out a file that is clearly not a sprite. Only -v lists it.
void mon_inventory_skip(mon_inventory *art, const char *relative, const char *reason);
// These leave out images that might be sprites, which the user is told about as a doubt.
void mon_inventory_ignore_file(mon_inventory *art, mon_art_file *file, const char *reason);
void mon_inventory_ignore_series(mon_inventory *art, mon_art_series *series, const char *reason);

// Closes the gaps that ignored files left.
void mon_inventory_compact_files(mon_inventory *art);
// Makes a series of the files of each form.
void mon_inventory_group(mon_inventory *art);
// Closes the gaps that ignored series left.
void mon_inventory_compact(mon_inventory *art);
// The end of the run of series that are of the same species as `first`.
mon_art_series *mon_inventory_species_end(const mon_inventory *art, mon_art_series *first);

// The text that most of `texts` have; of several, the first in strcmp() order. Sorts `texts`.
const char *mon_commonest_text(const char **texts, size_t count);

// Sets each series' `png_pixels`, without decoding the files.
void mon_inventory_read_headers(mon_inventory *art);
// How many series can then be examined in parallel, within --jobs and --memory.
int mon_inventory_jobs(const mon_inventory *art);

#endif

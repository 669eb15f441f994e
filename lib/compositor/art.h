// The pixels of one sheet or of one page of an atlas: a texture for each pass, and a copy of the
// colour for each team that has been drawn. A copy costs memory, but makes a monster of a team one
// plain draw, in any blend and on any GPU.
#ifndef MON_COMPOSITOR_ART_H
#define MON_COMPOSITOR_ART_H

#include "compositor/storage.h"
#include "compositor/texture.h"

typedef struct mon_art {
    mon_texture_shape shape;
    bool premultiplied;                     // as its images come
    mon_texture *passes[MON_PASS_MASK + 1]; // NULL until they are loaded
    mon_array teams;
} mon_art;

// Gives NULL if memory runs out.
mon_art *mon_art_new(const mon_allocator *allocator, mon_texture_shape shape);
// It accepts NULL.
void mon_art_free(const mon_allocator *allocator, mon_art *art);

// As mon_sheet_load_pass(). After a failure nothing has changed.
mon_status mon_art_load(const mon_allocator *allocator, mon_art *art, int pass, const void *rgba,
                        int width, int height, int stride_bytes);

// The colour pass dyed for a team. The art must have a mask too. Gives NULL if memory runs out.
const mon_texture *mon_art_of_team(const mon_allocator *allocator, mon_art *art, mon_color team);

#endif

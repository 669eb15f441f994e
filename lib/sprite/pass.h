// A pass is one of an asset's sheets. All have the same cells, and only the colour is judged.
#ifndef MON_SPRITE_PASS_H
#define MON_SPRITE_PASS_H

#include <stdbool.h>

// The generated header and the compositor have these too, and a file may include both.
#ifndef MON_PASS_DEFINED
#define MON_PASS_DEFINED
enum { MON_PASS_COLOR, MON_PASS_NORMAL, MON_PASS_EMISSIVE, MON_PASS_SHADOW, MON_PASS_MASK };
#endif

enum { MON_PASS_COUNT = MON_PASS_MASK + 1 };

// Whether the pass is drawn on screen. Normals and masks only describe the colour's pixels, and are
// often opaque around them.
static inline bool mon_pass_is_seen(int pass)
{
    return pass != MON_PASS_NORMAL && pass != MON_PASS_MASK;
}

extern const char *const mon_pass_names[MON_PASS_COUNT];

#endif

// A fixed-width bitmap font for printable ASCII, built in so that labels need no font file and
// look the same everywhere. It is constant, and any thread may use it.
//
// The tool's pictures use it too, and it is the one private module of the compositor that stages
// after scene/ may include. It lives here because a game builds this folder alone, and it is not
// public so that the glyphs can change. It must include nothing else of the compositor's.
#ifndef MON_COMPOSITOR_FONT_H
#define MON_COMPOSITOR_FONT_H

#include <stdbool.h>

enum {
    MON_FONT_WIDTH = 5,
    MON_FONT_HEIGHT = 7,  // nothing hangs below it
    MON_FONT_ADVANCE = 6, // from one glyph's left edge to the next one's
};

bool mon_font_has(char character);

// Whether the glyph has ink at x, y from its top left; outside the glyph it has none. A byte that
// the font lacks shows as a hollow box.
bool mon_font_pixel(char character, int x, int y);

#endif

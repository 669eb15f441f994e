// Drawing on an opaque image, and the colours that all pictures share.
#ifndef MON_REVIEW_CANVAS_H
#define MON_REVIEW_CANVAS_H

#include "image/image.h"

// Art stands on the wall and the floor, which are light enough for a black outline to show.
#define MON_COLOUR_PAGE ((mon_rgba){43, 47, 58, 255})
#define MON_COLOUR_WALL ((mon_rgba){88, 96, 112, 255})
#define MON_COLOUR_FLOOR ((mon_rgba){78, 85, 100, 255})
#define MON_COLOUR_GUIDE ((mon_rgba){106, 115, 133, 255})
#define MON_COLOUR_ACCENT ((mon_rgba){224, 184, 104, 255})
#define MON_COLOUR_TEXT ((mon_rgba){232, 235, 241, 255})
#define MON_COLOUR_FAINT_TEXT ((mon_rgba){160, 169, 186, 255})

// An image filled with the page's colour.
mon_image mon_canvas_new(mon_size size);

// These blend by alpha, and leave out what lies off the canvas.
void mon_canvas_fill(mon_image *canvas, mon_rect area, mon_rgba colour);
void mon_canvas_enlarge(mon_image *canvas, mon_point at, const mon_image *from, mon_rect area,
                        int zoom);
// One line of text in the middle of `box`.
void mon_canvas_text(mon_image *canvas, mon_rect box, const char *text, int scale, mon_rgba colour);

mon_size mon_canvas_text_size(const char *text, int scale);

#endif

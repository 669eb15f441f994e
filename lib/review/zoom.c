#include "review/zoom.h"

#include "base/text.h"
#include "image/transform.h"
#include "review/canvas.h"

enum { MAX_DEFAULT_ZOOM = 8, LEAST_REDUCED_SIDE = 128 };

mon_zoom mon_zoom_for_side(int side, int reduction)
{
    return (mon_zoom){MON_MAX(1, MON_MIN(MON_GOOD_TILE_SIDE / side, MAX_DEFAULT_ZOOM)),
                      MON_MAX(1, MON_MIN(side / LEAST_REDUCED_SIDE, reduction))};
}

static bool is_allowed(mon_size size)
{
    return mon_pixel_count(size) <= MON_IMAGE_MAX_PIXELS;
}

static mon_zoom good_zoom(const mon_zoom_choice *choice)
{
    mon_zoom zoom = mon_zoom_for_side(choice->side, 1);
    int most = mon_zoom_for_side(choice->side, MON_MAX_DOWNSCALE).reduction;
    for (; zoom.reduction < most; zoom.reduction++) {
        mon_size size = choice->lay_out(choice->picture, zoom);
        if (size.width <= choice->good.width && size.height <= choice->good.height)
            break;
    }
    return zoom;
}

// Makes `zoom` smaller until the picture is allowed, or can be no smaller. Gives its size.
static mon_size shrink(const mon_zoom_choice *choice, mon_zoom *zoom)
{
    mon_size size = choice->lay_out(choice->picture, *zoom);
    while (!is_allowed(size) && zoom->reduction < MON_MAX_DOWNSCALE) {
        if (zoom->times > 1)
            zoom->times--;
        else
            zoom->reduction++;
        size = choice->lay_out(choice->picture, *zoom);
    }
    return size;
}

static bool refuse(const mon_zoom_choice *choice, mon_size size, mon_error *error)
{
    mon_error_set(error, MON_ERROR_LIMIT, NULL, (mon_mark){0},
                  "the picture would be %dx%d, past the limit of %zu Mi pixels", size.width,
                  size.height, MON_IMAGE_MAX_PIXELS >> 20);
    mon_zoom zoom = {MON_MAX(choice->asked, 1), 1};
    if (!is_allowed(shrink(choice, &zoom)))
        return MON_HINT(error, "there are too many species for one picture; name one asset");
    if (zoom.reduction > 1)
        return MON_HINT(error, "leave out --zoom, and the art is reduced to fit");
    return MON_HINT(error, "the largest that fits is --zoom %d; or leave out --zoom", zoom.times);
}

bool mon_zoom_choose(mon_zoom_choice choice, mon_image *canvas, mon_error *error)
{
    mon_zoom zoom = choice.asked ? (mon_zoom){choice.asked, 1} : good_zoom(&choice);
    mon_size size = choice.asked ? choice.lay_out(choice.picture, zoom) : shrink(&choice, &zoom);
    if (!is_allowed(size))
        return refuse(&choice, size, error);
    *canvas = mon_canvas_new(size);
    return true;
}

const char *mon_zoom_caption(mon_arena *arena, const char *caption, mon_zoom zoom)
{
    if (zoom.reduction == 1)
        return caption;
    return mon_text_format(arena, "%s%sreduced to 1/%d size", caption, *caption ? ", " : "",
                           zoom.reduction);
}

// What any game has already: a window, a clock and an image loader.
//
// Given a folder and a list of times, a game needs no display. It saves the frame of each time
// there:
//
//     stairs shots 0 2.5 5
//
// A time such as 2.5@120,80 clicks on that pixel too.
#ifndef EXAMPLE_PLATFORM_H
#define EXAMPLE_PLATFORM_H

#include <stdlib.h>

#include <monster_assets/compositor.h>

enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 270 };

void platform_report_failure(const char *what);

// Exits with a message unless `condition` holds.
static inline void require(bool condition, const char *what)
{
    if (!condition) {
        platform_report_failure(what);
        exit(EXIT_FAILURE);
    }
}

// 8-bit RGBA, to be freed.
typedef struct {
    void *rgba;
    int width, height;
} platform_image;

platform_image platform_load_png(const char *folder, const char *name);

// What the player has done since the last frame.
typedef struct {
    bool clicked;
    int x, y;
    int key; // as a small letter, or 0
} platform_input;

// A compositor that knows the catalog, and has no pixels yet.
mon_compositor *platform_open(int argc, char **argv);
// Gives it every sheet, in all its passes.
void platform_load_sheets(mon_compositor *compositor);
// False when the game should end.
bool platform_next_frame(double *seconds);
platform_input platform_last_input(void);
void platform_show(mon_compositor *compositor);
void platform_close(mon_compositor *compositor);

#endif

// What any game has already: a window, a clock and an image loader.
//
// Given a folder and a list of times, a game needs no display. It saves the frame of each time
// there:
//
//     stairs shots 0 2.5 5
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

// A compositor that has every sheet of the catalog.
mon_compositor *platform_open(int argc, char **argv);
// False when the game should end.
bool platform_next_frame(double *seconds);
void platform_show(mon_compositor *compositor);
void platform_close(mon_compositor *compositor);

#endif

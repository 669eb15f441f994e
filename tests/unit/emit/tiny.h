// A catalog small enough to work its outputs out by hand.
#ifndef MON_TESTS_EMIT_TINY_H
#define MON_TESTS_EMIT_TINY_H

#include "catalog/catalog.h"
#include "texts.h"

// bat_walk has 2 frames at 3 a second and loops. bat_hit has 1 at 12.5 and does not.
#define TINY_CATALOG                                                                               \
    "cell: {width: 8, height: 16}\n"                                                               \
    "pivot: {x: 2, y: 12}\n"                                                                       \
    "directions: [s, w, n, e]\n"                                                                   \
    "source: {path: \"{kind}_{clip}.png\"}\n"                                                      \
    "clips: {walk: {frames: 2, fps: 3, loop: true}, hit: {frames: 1, fps: 12.5}}\n"                \
    "species: {bat: {}}\n"

mon_catalog load(const char *text);
void assert_has(const char *text, const char *part);

#endif

#include "playing_1.c"

#include <stdio.h>

#include "host.h"

void play_an_attack(void)
{
    double seconds = 0;
    MonsterPoint mouth;
    for (int step = 0; step < 60; step++)
        if (advance(MONSTER_ASSET_SPITTER_ATTACK, MONSTER_DIR_W, &seconds, 1.0 / 60, &mouth))
            printf("spits in step %d, to the %s\n", step, mouth.x < 0 ? "left" : "right");
}

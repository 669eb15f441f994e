// Prints each asset's ID, its frame rate and the path of its sheet.
#include <cstdio>

#include "monster_sprites.h"

int main()
{
    for (const mon_sheet_desc &sheet : MONSTER_SHEETS)
        std::printf("%s\t%g\t%s/%s\n", sheet.id, sheet.fps, SHEETS, sheet.file);
}

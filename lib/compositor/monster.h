// Which pixels a monster shows: the frame for its time, in its sheet or in an atlas.
#ifndef MON_COMPOSITOR_MONSTER_H
#define MON_COMPOSITOR_MONSTER_H

#include <math.h>

#include "compositor/state.h"

// tests/timeline_cases.inc holds this, the generated header and the report to one answer. In
// binary, a time such as 0.7 falls just short of the frame that it is meant to start, so a little
// is added.
static inline int mon_even_frame_at(const mon_sheet_desc *sheet, double seconds)
{
    double elapsed = seconds * sheet->fps + 1e-4;
    if (!(elapsed > 0))
        return 0;
    if (elapsed < sheet->frames)
        return (int)elapsed;
    if (!sheet->loop)
        return sheet->frames - 1;
    return elapsed < 1e18 ? (int)((int64_t)elapsed % sheet->frames) : 0;
}

static inline int mon_timed_frame_at(const mon_loaded_sheet *loaded, double seconds)
{
    const mon_sheet_desc *sheet = loaded->desc;
    const double *durations_ms = loaded->extras.durations_ms;
    double left_ms = 1000 * seconds + 0.01;
    if (!(seconds > 0) || (sheet->loop && left_ms >= 1e15))
        return 0;
    if (sheet->loop)
        left_ms = fmod(left_ms, loaded->length_ms);
    int frame = 0;
    while (frame < sheet->frames - 1 && left_ms >= durations_ms[frame])
        left_ms -= durations_ms[frame++];
    return frame;
}

typedef struct {
    const mon_sheet_desc *sheet;
    mon_art *art;
    mon_sheet_rect source;
    const mon_trim *trim; // NULL in a sheet
} mon_monster_cell;

// False if it makes no sense, or has no pixels yet. No sheet may still await its extras.
static inline bool mon_find_cell(const mon_compositor *compositor, const mon_element *element,
                                 mon_monster_cell *cell)
{
    int asset = element->as.monster.asset;
    int slot = element->as.monster.direction;
    if (asset < 0 || (size_t)asset >= compositor->sheets.count)
        return false;
    const mon_loaded_sheet *loaded = (const mon_loaded_sheet *)compositor->sheets.items + asset;
    const mon_sheet_desc *sheet = loaded->desc;
    if (loaded->extras.size)
        slot = slot >= 0 && slot < loaded->extras.directions ? loaded->extras.slots[slot] : -1;
    if (slot < 0 || slot >= sheet->directions)
        return false;
    double seconds = element->as.monster.seconds + compositor->view.seconds;
    int frame = loaded->extras.durations_ms ? mon_timed_frame_at(loaded, seconds)
                                            : mon_even_frame_at(sheet, seconds);
    int index = slot * sheet->frames + frame;
    int column = index % loaded->columns;
    int row = index / loaded->columns;
    *cell = (mon_monster_cell){sheet,
                               loaded->art,
                               {column * sheet->frame_width, row * sheet->frame_height,
                                sheet->frame_width, sheet->frame_height},
                               NULL};
    if (cell->art && cell->art->passes[MON_PASS_COLOR])
        return true;
    const mon_atlas_run *run = &loaded->in_atlas;
    if (!run->frames)
        return false;
    cell->art =
        ((mon_art **)compositor->pages.items)[run->first_page + (size_t)run->frames[index].page];
    cell->trim = &run->trims[index];
    return cell->art->passes[MON_PASS_COLOR] != NULL;
}

#endif

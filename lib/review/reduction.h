// Cells made smaller, for art that is too large to look at whole. A pixel stands for a square block
// of the cell's. Blocks meet at the pivot, so cells that stood pivot on pivot still do.
#ifndef MON_REVIEW_REDUCTION_H
#define MON_REVIEW_REDUCTION_H

#include "sprite/geometry.h"

// A `reduction` is the side of a block, from 1 to MON_MAX_DOWNSCALE.
mon_geometry mon_reduced_geometry(mon_geometry geometry, int reduction);
mon_point mon_reduced_pivot(mon_point pivot, int reduction);

// How far left of the cell and above it the first block starts.
mon_point mon_reduction_lead(mon_point pivot, int reduction);

// A new image, in which each pixel is the mean of its block.
mon_image mon_reduced_cell(const mon_image *cell, mon_point pivot, int reduction);

#endif

#include "review/reduction.h"

#include "image/transform.h"

static int blocks_in(int length, int reduction)
{
    return (length + reduction - 1) / reduction;
}

mon_point mon_reduced_pivot(mon_point pivot, int reduction)
{
    return (mon_point){blocks_in(pivot.x, reduction), blocks_in(pivot.y, reduction)};
}

mon_point mon_reduction_lead(mon_point pivot, int reduction)
{
    mon_point reduced = mon_reduced_pivot(pivot, reduction);
    return (mon_point){reduced.x * reduction - pivot.x, reduced.y * reduction - pivot.y};
}

mon_geometry mon_reduced_geometry(mon_geometry geometry, int reduction)
{
    mon_point lead = mon_reduction_lead(geometry.pivot, reduction);
    geometry.cell = (mon_size){blocks_in(lead.x + geometry.cell.width, reduction),
                               blocks_in(lead.y + geometry.cell.height, reduction)};
    geometry.pivot = mon_reduced_pivot(geometry.pivot, reduction);
    return geometry;
}

mon_image mon_reduced_cell(const mon_image *cell, mon_point pivot, int reduction)
{
    return mon_image_downscale(cell, mon_image_area(cell), reduction,
                               mon_reduction_lead(pivot, reduction));
}

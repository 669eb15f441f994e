// What the pixels say about which way a clip's views face. Left and right views are near mirror
// images, and the front and back are near their own, which shows where the compass' axis lies.
#ifndef MON_ADOPT_FACING_EVIDENCE_H
#define MON_ADOPT_FACING_EVIDENCE_H

#include "image/image.h"
#include "measure/silhouette.h"
#include "sprite/sheet_pixels.h"

// Zeroed, it says nothing. Evidence from several characters adds up.
typedef struct {
    // By slot of the sheet: how unlike one view is to the other's reflection, 0 to 1 for each.
    mon_pair_matrix unlike;
} mon_facing_evidence;

// Adds the sheet's evidence.
void mon_facing_measure(mon_facing_evidence *evidence, const mon_sheet *sheet, int alpha_threshold);

// How badly the art fits, if its slots face as `order` says. NAN if a view lacks its partner.
double mon_facing_misfit(const mon_facing_evidence *evidence, const mon_rose *order);

// Whether `misfit` is so much smaller than `other` that the difference can be trusted.
static inline bool mon_fits_plainly_better(double misfit, double other)
{
    return misfit < 0.85 * other;
}

#endif

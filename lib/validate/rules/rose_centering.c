#include <math.h>

#include "validate/centring.h"
#include "validate/check.h"

enum { OFFSET };

static const char *skip_reason(const mon_catalog *catalog)
{
    return mon_rose_is_balanced(&catalog->directions) ? NULL : "it needs each direction's opposite";
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    if (!profile || skip_reason(check->catalog))
        return;
    double offset = mon_axis_offset(profile, check->catalog->pivot);
    mon_measure measure = mon_check_measure(check, asset, OFFSET, fabs(offset));
    if (!measure.failed)
        return;
    mon_finding *finding =
        mon_check_report(check, asset, "the creature turns about a point %s of the pivot",
                         offset > 0 ? "right" : "left");
    finding->measure = measure;
    finding->hint = MON_SAY(check, "move every frame %.0f px %s", fmax(1, round(fabs(offset))),
                            offset > 0 ? "left" : "right");
    mon_check_spare_ungrounded(finding);
}

const mon_rule mon_rule_rose_centering = {
    .schema = {"rose-centering", MON_ERROR, {[OFFSET] = {"limit", 1, 0, MON_MAX_CELL_SIDE, 1}}},
    .gauges = {[OFFSET] = {"off centre", " px", MON_AT_MOST}},
    .summary = "A creature turns about its pivot",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};

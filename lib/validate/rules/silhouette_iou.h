// How silhouette-iou judges two species. The report asks it about every pair.
#ifndef MON_VALIDATE_RULES_SILHOUETTE_IOU_H
#define MON_VALIDATE_RULES_SILHOUETTE_IOU_H

#include "measure/lookalike.h"
#include "validate/findings.h"

typedef struct {
    mon_measure measure; // the rest counts only if it failed
    mon_severity severity;
    bool resized; // they are alike only once both are brought to one size
} mon_pair_verdict;

// Of two reference clips, each with what mon_likeness_beside() gives for it.
mon_pair_verdict mon_judge_silhouettes(const mon_asset *a, const mon_likeness *first,
                                       const mon_asset *b, const mon_likeness *second);

#endif

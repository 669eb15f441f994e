// Reports a clip whose directions are out of order. `mirror-pairs` and `direction-order` each take
// some kinds of fault, and word and mend them alike.
#ifndef MON_VALIDATE_DIAGNOSE_ORDER_FINDING_H
#define MON_VALIDATE_DIAGNOSE_ORDER_FINDING_H

#include "validate/check.h"

// NULL if the reference clip's finding stands for this one.
mon_finding *mon_check_report_order(mon_check *check, const mon_asset *asset, mon_measure measure);

#endif

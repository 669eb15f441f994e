// What the rules of a clip's motion share. One slip can look a little like another, so only the
// likeliest explanation of a frame is reported.
#ifndef MON_VALIDATE_DIAGNOSE_SLIP_FINDING_H
#define MON_VALIDATE_DIAGNOSE_SLIP_FINDING_H

#include "validate/check.h"

// Writes the message and the hint of a finding that has its direction, frame and marks.
typedef void mon_slip_wording(mon_check *check, const mon_slip *slip, mon_finding *finding);

// Reports the clip's slips of this kind that exceed the rule's limit.
void mon_report_slips(mon_check *check, const mon_asset *asset, mon_slip_kind kind,
                      mon_slip_wording *write_message);

#endif

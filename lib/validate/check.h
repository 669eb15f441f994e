// What a rule works with: the evidence, its own settings, and a way to report.
#ifndef MON_VALIDATE_CHECK_H
#define MON_VALIDATE_CHECK_H

#include <stdbool.h>

#include "base/name_table.h"
#include "base/text.h"
#include "validate/diagnose/diagnosis.h"
#include "validate/evidence.h"
#include "validate/findings.h"
#include "validate/rule.h"

struct mon_check {
    mon_rule_id rule;
    const mon_evidence *evidence;
    const mon_catalog *catalog;
    mon_findings *findings;
    mon_clip_diagnosis *diagnoses; // of the species in hand; NULL until a rule asks for them
    mon_arena *scratch;            // lasts until the rule returns
    bool *hidden;                  // by asset: a fault was found that makes any other meaningless
    mon_name_table said;           // what mon_check_report_once() has reported
};

// Whether the rule is on for `asset`, and no earlier finding hides it.
bool mon_check_applies(const mon_check *check, const mon_asset *asset);
// Whether findings about `asset` were asked for.
bool mon_check_selected(const mon_check *check, const mon_asset *asset);
// The profile of `asset`, or NULL if the rule does not apply or there is no sheet to measure.
const mon_profile *mon_check_profile(const mon_check *check, const mon_asset *asset);
// The same for its diagnosis, in a rule of a clip or a species.
const mon_clip_diagnosis *mon_check_diagnosis(mon_check *check, const mon_asset *asset);
// mon_species_scale() of its species, and one of the rule's limits for a creature of that size.
double mon_check_scale(const mon_check *check, const mon_asset *asset);
double mon_check_limit(const mon_check *check, const mon_asset *asset, int limit);

// Holds `value` to one of the rule's limits, and records both for `describe`.
mon_measure mon_check_measure(mon_check *check, const mon_asset *asset, int limit, double value);
// The same against a limit that the rule works out itself.
mon_measure mon_check_measure_to(mon_check *check, const mon_asset *asset, const mon_gauge *gauge,
                                 double value, double limit);

// Reports a fault of `asset` at the severity set for it. The caller fills in what else it knows,
// such as a better hint than the rule's `mending`.
// A fault of no one asset has NULL, and the highest severity set for any that were asked for.
mon_finding *mon_check_report(mon_check *check, const mon_asset *asset, const char *format, ...)
    MON_PRINTF(3, 4);
// The same, for a cause that many assets may share: only the first with this `message` is reported,
// and it counts the rest.
mon_finding *mon_check_report_once(mon_check *check, const mon_asset *asset, const char *message);

// Marks pixels as being at fault.
void mon_check_mark(mon_check *check, mon_finding *finding, mon_spot spot);
// Marks the outline of a whole frame, unless it is blank.
void mon_check_mark_outline(mon_check *check, mon_finding *finding, mon_direction direction,
                            int frame);
// Marks the outline of every frame of these views, starting with the finding's own.
void mon_check_mark_views(mon_check *check, mon_finding *finding, mon_direction_set views);

// Says which file to open and what to do, for a finding that is not about the source art.
void mon_check_place(mon_finding *finding, const char *file, mon_mark mark, const char *hint);

// Whether one finding on the reference clip, with one move, can stand for all the species' clips.
bool mon_check_speaks_for_species(const mon_check *check, const mon_species *species);

// Whether `duplicate-direction` reports the clip, which explains any other fault in its directions.
bool mon_check_repeats_direction(const mon_asset *asset, const mon_clip_diagnosis *clip);

// Gives the finding a fix that moves its clip, or its whole species, unless that would cut the art.
void mon_check_offer_move(const mon_check *check, mon_finding *finding, mon_point move,
                          bool whole_species);

// mon_check_measure() for the one limit of `rose-centering` or `direction-shift`.
mon_measure mon_check_measure_centring(mon_check *check, const mon_asset *asset, double value);

// A body that leaves the ground may well end up off centre or lopsided. On such a clip this lowers
// an error to a warning, unless the clip itself asks for the error.
void mon_check_spare_ungrounded(mon_finding *finding);

// Text that lasts as long as the findings.
#define MON_SAY(check, ...) mon_text_format(&(check)->findings->arena, __VA_ARGS__)

#endif

// Runs the rules. It opens no file: project/ gathers the evidence.
#ifndef MON_VALIDATE_VALIDATE_H
#define MON_VALIDATE_VALIDATE_H

#include "validate/cached_findings.h"
#include "validate/evidence.h"

// Whether judging the selection takes the sheet of `asset`: a clip is judged against the rest of
// its species, and a species against every other.
bool mon_validate_needs(const mon_evidence *evidence, const mon_asset *asset);

// Runs the rules about art, for each group of findings that is not yet known.
void mon_validate_art(const mon_evidence *evidence, mon_cached_findings *cached);

// Runs the other rules, and moves all findings into `findings`, with the accepted ones set aside.
void mon_validate(const mon_evidence *evidence, mon_cached_findings *cached,
                  mon_findings *findings);

#endif

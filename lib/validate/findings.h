// What validation found, as plain data. The files of formats/ turn it into text.
#ifndef MON_VALIDATE_FINDINGS_H
#define MON_VALIDATE_FINDINGS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"
#include "catalog/catalog.h"
#include "pack/trace.h"
#include "validate/fix.h"
#include "validate/rule.h"

#define MON_NO_FRAME (-1)

// A value beside the limit that a rule holds it to.
typedef struct {
    mon_rule_id rule;       // set only in mon_findings.measures
    const mon_gauge *gauge; // NULL in a finding that measures nothing
    double value;
    double limit;
    bool failed;
} mon_measure;

typedef struct {
    mon_rule_id rule;
    mon_severity severity;
    const mon_asset *asset;  // NULL if the fault is no one asset's
    const mon_species *twin; // the species that it looks like, if that is the fault
    const mon_asset **also;  // the other clips that it speaks for
    size_t also_count;
    // Tells a rule's findings on one asset apart in accepted.yaml, so it can never change. A rule
    // leaves it NULL to mean the key of the limit that was exceeded, or "" if that is `limit`.
    const char *check;
    mon_direction direction;
    int frame;
    mon_spot
        *spots; // the pixels at fault; the first is in that direction and frame, if it has them
    size_t spot_count;
    mon_measure measure;
    const char *file;       // a rule leaves it NULL to mean the source art
    mon_source_place place; // of the first spot in that art, if the finding names its cell
    mon_mark mark;
    const char *message;
    const char *hint;
    mon_fix fix;              // zeroed if no edit to the catalog mends it
    size_t ordinal;           // from 1, among those of its rule and asset, accepted or not
    const char *accepted_for; // the reason, which may be ""; NULL unless it is accepted
} mon_finding;

// Lowers an error to a warning, for a finding that rests on an estimate.
static inline void mon_finding_soften(mon_finding *finding)
{
    finding->severity = MON_MIN(finding->severity, MON_WARNING);
    finding->fix.sure = false;
}

typedef struct {
    mon_rule_id rule;
    const char *reason;       // it names the assets, unless it holds for all that were checked
    const mon_asset **assets; // none if it holds for all
    size_t asset_count;
} mon_skip;

// A zeroed list is empty and ready.
typedef struct {
    mon_arena arena; // holds all of the rest
    mon_finding **items;
    size_t count;
    mon_finding **accepted; // they are not among `items`
    size_t accepted_count;
    mon_measure *measures; // those that passed too
    size_t measure_count;
    mon_skip *skips;
    size_t skip_count;
    const mon_species **judged; // those whose findings the cache did not have
    size_t judged_count;
} mon_findings;

mon_measure mon_measure_make(const mon_gauge *gauge, double value, double limit);

// `finding` must live as long as the list.
void mon_findings_add(mon_findings *findings, mon_finding *finding);
// Moves what `from` found to the end of `findings`.
void mon_findings_merge(mon_findings *findings, mon_findings *from);
// Orders the findings by asset and then by rule, keeping ties in order. Those without an asset come
// last.
void mon_findings_sort(mon_findings *findings);
// Numbers the sorted findings, and moves those that are accepted to `accepted`.
void mon_findings_set_aside_accepted(mon_findings *findings);
size_t mon_findings_count(const mon_findings *findings, mon_severity severity);
// Errors fail; warnings fail if `strict`; notes never do.
bool mon_findings_pass(const mon_findings *findings, bool strict);
void mon_findings_free(mon_findings *findings);

#endif

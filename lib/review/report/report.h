// The report: a page with the clips, the findings and the likeness of the species. C supplies the
// facts, as JSON, and the scripts in report/ draw them.
#ifndef MON_REVIEW_REPORT_REPORT_H
#define MON_REVIEW_REPORT_REPORT_H

#include "base/json.h"
#include "catalog/catalog.h"
#include "sprite/tracks.h"
#include "validate/accepted/acceptances.h"
#include "validate/findings.h"

// What a clip has besides its colour. Any of it may be missing, as it is before `render`, and the
// page then says why.
typedef struct {
    mon_tracks tracks; // zeroed if it has only its body, which the page finds for itself
    const char *track_trouble;
    const char *pass_troubles[MON_PASS_COUNT];
} mon_report_extras;

typedef struct {
    const mon_catalog *catalog;
    // The first `subject_count` are what the report is about. Any others are there because a
    // finding compares a subject with them, and have only their reference clips.
    const mon_species **species;
    size_t species_count, subject_count;
    const mon_findings *findings;    // of the art alone, so each finding names an asset
    const mon_profile *profiles;     // by asset, with their masks
    const mon_report_extras *extras; // by asset
    const mon_acceptances *acceptances;
    int jobs;
} mon_report_content;

// What the page's scripts read. It is no public format. The caller deletes it.
cJSON *mon_report_data(const mon_report_content *content);

// Adds `iou` and `verdicts`, which have a row for each species, about each one before it. Both are
// null past 1,000 species, where a square of the matrix would be under a pixel.
//
// An IoU is the one that silhouette-iou judges, in thousandths, or null if the two have no
// direction in common. A row of verdicts is a string, since there may be half a million in all:
// e, w or n for a severity, r for a note on two that were resized, - for no fault, and ? for a pair
// that the rule does not judge.
void mon_report_add_matrix(cJSON *data, const mon_report_content *content);

#endif

// Loading catalogs from text, against two made-up rules, and checking how they are refused.
#ifndef MON_TESTS_CATALOG_LOADING_H
#define MON_TESTS_CATALOG_LOADING_H

#include "catalog/catalog.h"
#include "texts.h"

// The required keys, one line each.
#define CLIPS "clips: {walk: {frames: 8}, hit: {frames: 4}}\n"
#define SOURCE "source: {path: \"art/{kind}/{clip}.png\"}\n"
#define SPECIES "species: {bat: {}}\n"
#define REQUIRED CLIPS SOURCE SPECIES

// `drift` is an error, with `limit` 2 (a length), `area` 4 and `ratio` 0.5. `plain` is a warning.
enum { RULE_DRIFT, RULE_PLAIN };

mon_catalog load_at(const char *path, const char *output_root, mon_bytes bytes);
mon_catalog load(const char *text);
void assert_refused(mon_error_kind kind, refusal expected);

#endif

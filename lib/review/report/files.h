// The report's two forms: one page that holds its art, or a folder in which each piece of art is a
// file. A page opened from disk may not fetch a file, nor read the pixels of an image file, but it
// may run a script. So those files are scripts, which hand over a PNG as text.
#ifndef MON_REVIEW_REPORT_FILES_H
#define MON_REVIEW_REPORT_FILES_H

#include "review/report/report.h"

#define MON_REPORT_PAGE "index.html"
#define MON_REPORT_ART_FOLDER "report-art"
#define MON_REPORT_ART_EXTENSION ".js"

// Each appends a piece from art.h: as an element of the page, or as a whole file.
void mon_report_write_piece_element(const char *name, mon_bytes png, mon_buffer *html);
void mon_report_write_piece_file(const char *name, mon_bytes png, mon_buffer *script);

// Appends the page. `art` has the elements of each asset, which are freed as they are copied. It
// is NULL for the page of a folder.
void mon_report_write_page(const mon_report_content *content, mon_buffer *art, mon_buffer *html);

// Whether a file with this name and these first bytes belongs to a report's folder. A copy that
// somebody keeps under another name does not.
bool mon_report_owns_file(const char *name, mon_bytes start);

#endif

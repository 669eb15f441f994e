// Finds the string literals in C, C++ and Objective-C. It knows just enough of the languages to
// recognise a literal, and it does not preprocess, so it reads both arms of an #if. It accepts any
// text: an unclosed quote ends with its line.
#ifndef MON_PROJECT_CHECK_C_LITERALS_H
#define MON_PROJECT_CHECK_C_LITERALS_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/catalog.h"
#include "yaml/text_cursor.h"

typedef struct {
    mon_mark mark; // of the prefix, or else of the opening quote
    // The value, with '?' for each character that no name can hold. It is cut one past the longest
    // ID, which is two names and a '_'.
    char text[2 * MON_MAX_NAME_LENGTH + 3];
    size_t length;
} mon_c_literal;

// Moves `at` past the next string literal. Returns false if there is none.
bool mon_c_literal_next(mon_text_cursor *at, mon_c_literal *literal);

#endif

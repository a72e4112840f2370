/* words.h - English: articles, plurals, numbers in words, and letter case. */
#ifndef ROLL_TEXT_WORDS_H
#define ROLL_TEXT_WORDS_H

#include "base/str.h"

typedef enum {
    CASE_CAPITAL,
    CASE_LOWER,
    CASE_UPPER
} LetterCase;

bool words_take_an(const char *word);
const char *words_number(Arena *arena, int64_t number);
const char *words_ordinal(Arena *arena, int64_t number);
/* In digits outside 1 to 3999. */
const char *words_roman(Arena *arena, int64_t number);

/* These take and return rolled text (rolled.h), which reads right in each edition and form. */
const char *words_plural(Arena *arena, const char *noun);
const char *words_in_case(Arena *arena, const char *rolled, LetterCase letter_case);

#endif

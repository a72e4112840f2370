/* pattern.h - Perl's regular expressions, for tests that read rolled prose. */
#ifndef SUPPORT_PATTERN_H
#define SUPPORT_PATTERN_H

#include "base/str.h"

typedef struct Pattern Pattern;

/* Lasts as long as the test. Reads bytes, unless it starts with (*UTF). */
Pattern *pattern(const char *text);
/* Where the next match after *from starts, moving *from to its end; or NULL. */
const char *pattern_next(Pattern *pattern, const char **from);
/* `text`, with ${name} replaced by that group of the latest match. */
const char *pattern_expand(Arena *arena, const Pattern *pattern, const char *text);

#endif

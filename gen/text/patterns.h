/* patterns.h - Liang's hyphenation patterns, as LibreOffice's .dic files give them.
 *
 * A pattern such as hy3ph gives each gap between its letters a digit, and a full stop stands for
 * a word's end. The highest digit in a gap wins, and an odd one allows a division. Unlike in TeX,
 * of the patterns' beginnings that end at one letter of a word only the longest counts, and only if
 * it is a whole pattern: the files are written for that, and the German one goes wrong without it.
 * Patterns above a line NEXTLEVEL find the joints of a compound, and those below divide each part.
 */
#ifndef TEXT_PATTERNS_H
#define TEXT_PATTERNS_H

#include "base/str.h"

#define MAX_DIVIDED_BYTES 63 /* a bit for each */

typedef struct Patterns Patterns;

/* Borrows the file, which must end with a NUL. */
const Patterns *patterns_read(Arena *arena, Bytes file);
/* The file's first line, such as UTF-8 or ISO8859-1. */
const char *patterns_encoding(const Patterns *patterns);
/* Bit n is set if the word may be divided after n letters. It is in lower case and in the file's
 * encoding, and has at most MAX_DIVIDED_BYTES. */
uint64_t patterns_divide(const Patterns *patterns, const char *word);

#endif

/* likeness.h - whether one text may be another, mended. */
#ifndef ROLL_CARRY_LIKENESS_H
#define ROLL_CARRY_LIKENESS_H

#include "base/str.h"

/* Only so many bytes of a text are compared. */
#define LIKENESS_BYTES 200

/* From 0, for nothing in common, to 100, for the same but for the case of ASCII letters. */
int likeness(const char *a, const char *b);
/* At most the first or last `most` bytes, in whole characters. */
const char *likeness_head(Arena *arena, const char *text, size_t most);
const char *likeness_tail(Arena *arena, const char *text, size_t most);

#endif

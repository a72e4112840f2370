/* sketch.h - a sample of a text's wording, by which to know the text again after it is edited.
 *
 * It cannot be made without knowing the text, and so shows that a record was rolled from a file.
 */
#ifndef BUILD_SKETCH_H
#define BUILD_SKETCH_H

#include "base/str.h"

const char *sketch_of(Arena *arena, const char *text);
/* Roughly the share of the longer text's pairs of words that the other has too, from 0 to 100. */
int sketch_overlap(const char *a, const char *b);

#endif

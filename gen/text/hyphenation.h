/* hyphenation.h - where words may be divided, by libhyphen.
 *
 * English patterns are bundled; other languages' come from the system. Each set is loaded once and
 * shared by all threads.
 */
#ifndef TEXT_HYPHENATION_H
#define TEXT_HYPHENATION_H

#include "base/diag.h"

typedef struct Hyphenator Hyphenator;

/* Starts loading on another thread, to be ready when layout asks. `language` is a BCP 47 tag. */
void hyphenation_preload(const char *language);
/* NULL, with a warning at `loc`, if there are no patterns for the language. */
const Hyphenator *hyphenation_load(Diag *diag, SrcLoc loc, const char *language);
/* Bit n is set if the word may be divided after n bytes. Punctuation round it is ignored; a word
 * with digits or inner capitals is never divided. */
uint64_t hyphenation_points(const Hyphenator *hyphenator, const char *word);

#endif

/* hyphenation.h - where words may be divided.
 *
 * Patterns for eight languages are bundled; others come from the host's folder of them.
 */
#ifndef TEXT_HYPHENATION_H
#define TEXT_HYPHENATION_H

#include "text/font.h"

typedef struct Hyphenator Hyphenator;

/* `language` is a BCP 47 tag. NULL, with a warning at `loc`, if there are no patterns for it. */
const Hyphenator *hyphenation_load(Fonts *fonts, Diag *diag, SrcLoc loc, const char *language);
/* Bit n is set if the word may be divided after n bytes. Punctuation round it is ignored; a word
 * with digits or inner capitals is never divided. */
uint64_t hyphenation_points(const Hyphenator *hyphenator, const char *word);

#endif

/* pairs.h - a short cut past HarfBuzz for most of a long text's words. Private to text/.
 *
 * HarfBuzz shapes each pair of letters once. A word whose pairs are all merely kerned is then put
 * together from them. A font may have rules for three letters that no pair shows, so this is only
 * for the bundled fonts, which the tests hold to it.
 */
#ifndef TEXT_PAIRS_H
#define TEXT_PAIRS_H

#include "text/face.h"

typedef struct Pairs Pairs;

/* Borrows the features. */
Pairs *pairs_new(Fonts *fonts, const Font *font, const hb_feature_t *features, unsigned count);
/* Fills in a glyph for each of the word's bytes; or false, if HarfBuzz must shape it. */
bool pairs_shape(Pairs *pairs, const char *word, hb_glyph_info_t *glyphs,
                 hb_glyph_position_t *places);

#endif

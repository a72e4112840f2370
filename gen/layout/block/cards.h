/* cards.h - cards of a set size, on pages of their own, with their backs on the pages behind. */
#ifndef LAYOUT_BLOCK_CARDS_H
#define LAYOUT_BLOCK_CARDS_H

#include "layout/block/flow.h"

/* Of a DOC_SHEET whose box has a `cut`. */
void cards_add(const Place *place, const DocNode *sheet);
/* The edge on which a printer must turn such paper over for the backs to line up: "long" or
 * "short". */
const char *cards_flip_edge(Size paper);

#endif

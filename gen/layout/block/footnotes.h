/* footnotes.h - sets each footnote, across the page, when it is first mentioned. */
#ifndef LAYOUT_BLOCK_FOOTNOTES_H
#define LAYOUT_BLOCK_FOOTNOTES_H

#include "layout/block/flow.h"

/* Gives the mentioning item's `notes_end`. */
unsigned footnotes_mention(Flow *flow, const DocNodes *notes);

#endif

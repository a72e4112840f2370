/* sheets.h - slips and cards in a grid, with lines to cut and fold along. */
#ifndef LAYOUT_BLOCK_SHEETS_H
#define LAYOUT_BLOCK_SHEETS_H

#include "layout/block/flow.h"

void sheets_add(const Place *place, const DocNode *node);
bool sheets_want_span(const DocNode *sheet);

#endif

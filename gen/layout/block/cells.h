/* cells.h - a stat block's numbers, each under its label. */
#ifndef LAYOUT_BLOCK_CELLS_H
#define LAYOUT_BLOCK_CELLS_H

#include "layout/block/flow.h"

/* False, with nothing added, unless it is a header and one row in a box that has cells. */
bool cells_add(const Place *place, const DocNode *table);

#endif

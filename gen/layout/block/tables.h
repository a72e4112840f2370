/* tables.h - a table in the flow: as rows, or in a stat block as labelled cells. */
#ifndef LAYOUT_BLOCK_TABLES_H
#define LAYOUT_BLOCK_TABLES_H

#include "layout/block/flow.h"

void tables_add(const Place *place, const DocNode *table);

#endif

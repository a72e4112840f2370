/* blocks.h - sets the blocks of the document tree into a galley. */
#ifndef LAYOUT_BLOCK_BLOCKS_H
#define LAYOUT_BLOCK_BLOCKS_H

#include "layout/block/flow.h"

void blocks_add_children(const Place *place, const DocNode *parent);
/* The siblings from `first` up to `end`, which may be NULL. */
void blocks_add_range(const Place *place, const DocNode *first, const DocNode *end);

#endif

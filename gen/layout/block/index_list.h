/* index_list.h - the index, in narrow columns. */
#ifndef LAYOUT_BLOCK_INDEX_LIST_H
#define LAYOUT_BLOCK_INDEX_LIST_H

#include "layout/block/flow.h"

void index_list_add(const Place *place, const DocNode *index);

#endif

/* lists.h - lists, and other blocks that hang from a label. */
#ifndef LAYOUT_BLOCK_LISTS_H
#define LAYOUT_BLOCK_LISTS_H

#include "layout/block/flow.h"

void lists_add(const Place *place, const DocNode *list);
/* The children of `node`, indented, with `label` beside their first line. */
void lists_add_labelled(const Place *place, const DocNode *node, const Slice *label,
                        const Element *element, double indent);

#endif

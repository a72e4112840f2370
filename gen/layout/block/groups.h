/* groups.h - the layout tags that enclose blocks: wide, foot, keep, columns and spreads. */
#ifndef LAYOUT_BLOCK_GROUPS_H
#define LAYOUT_BLOCK_GROUPS_H

#include "layout/block/flow.h"

void groups_add(const Place *place, const DocNode *group);

/* Pins what was set `apart`, at the text block's width, to the foot of the page that the body has
 * reached. What is too tall for that joins the body instead. */
void groups_pin(Flow *flow, const Place *apart);

#endif

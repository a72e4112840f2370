/* props.h - a letter or a notice that fills a page of its own. */
#ifndef LAYOUT_BLOCK_PROPS_H
#define LAYOUT_BLOCK_PROPS_H

#include "layout/block/flow.h"

void props_add(const Place *place, const DocNode *callout);

#endif

/* boxes.h - callouts and quotations, with their titles. */
#ifndef LAYOUT_BLOCK_BOXES_H
#define LAYOUT_BLOCK_BOXES_H

#include "layout/block/flow.h"

/* A title whose style has a fill is a bar. It reaches the top and sides of `place->frame`, or of
 * `place->surround` for a box whose frame its maker draws. */
void boxes_add_title(const Place *place, const DocNode *title);

#endif

/* boxes.h - callouts and quotations, with their titles. */
#ifndef LAYOUT_BLOCK_BOXES_H
#define LAYOUT_BLOCK_BOXES_H

#include "layout/block/flow.h"

/* A callout, quotation or cut-out in `style`, within a frame that may be cut. */
void boxes_add(const Place *place, const DocNode *node, const Style *style, FrameKind frame);
/* A title whose style has a fill is a bar. It reaches the top and sides of `place->frame`, or of
 * `place->surround` for a box whose frame its maker draws. */
void boxes_add_title(const Place *place, const DocNode *title);

#endif

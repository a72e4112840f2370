/* beside.h - text that runs beside a picture, and on under it. */
#ifndef LAYOUT_BLOCK_BESIDE_H
#define LAYOUT_BLOCK_BESIDE_H

#include "layout/block/flow.h"

bool beside_has_room(const Place *place, double picture_width);
void beside_add(const Place *place, const Canvas *picture, Size size, bool at_right);

/* For the next lines, in `style`. */
Notch beside_notch(const Place *place, const Style *style);
/* Where `block` goes. Paragraphs and lists run round a picture line by line. Any other block is
 * narrowed as a whole, or else starts under it. */
Place beside_place(const Place *place, const DocNode *block);

#endif

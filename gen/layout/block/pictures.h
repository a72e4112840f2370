/* pictures.h - figures, images and a theme's ornaments, where they stand in the text. */
#ifndef LAYOUT_BLOCK_PICTURES_H
#define LAYOUT_BLOCK_PICTURES_H

#include "layout/block/flow.h"

/* A DOC_FIGURE or DOC_IMAGE, with its caption. */
void picture_add(const Place *place, const DocNode *node);
bool picture_wants_span(const Place *place, const DocNode *node);
/* It is printed elsewhere than where it is written, if at all. */
bool picture_is_out_of_flow(const DocNode *node);
/* No taller than `height`. */
const Canvas *picture_redraw(Flow *flow, const Picture *picture, double height);
void picture_add_caption(const Place *place, const DocNode *node, const char *text, bool centred);

/* Aligned as given; false if the theme has none for this place. */
bool picture_add_ornament(const Place *place, OrnamentPlace which, Align align);

#endif

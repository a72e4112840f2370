/* plates.h - pictures that take a page, a spread or a band. The text only says when each is due. */
#ifndef LAYOUT_BLOCK_PLATES_H
#define LAYOUT_BLOCK_PLATES_H

#include "layout/block/flow.h"

/* False, with a warning, if it must stand in the text instead. */
bool plates_add(const Place *place, Picture *picture);
/* Across the text block, in a galley of its own, which may be empty. */
Place plates_set_caption(Flow *flow, const DocNode *node);
/* Before a page break, and at the end: those that waited for more text go with what came before. */
void plates_close(Flow *flow);

#endif

/* front.h - what the template adds to the text: title, credits and contents. */
#ifndef LAYOUT_BLOCK_FRONT_H
#define LAYOUT_BLOCK_FRONT_H

#include "layout/block/flow.h"

/* Before and after the document's own blocks. */
void front_open(Flow *flow);
void front_close(Flow *flow);

/* A document prints them once. */
void front_add_credits(const Place *place);

#endif

/* title.h - the title, subtitle and author, in each form that a template can ask for. */
#ifndef LAYOUT_BLOCK_TITLE_H
#define LAYOUT_BLOCK_TITLE_H

#include "layout/block/flow.h"

/* A page of their own, with the publisher at its foot. */
void title_add_page(const Place *place);
/* A banner or a block. */
void title_add_above_text(const Place *place);

#endif

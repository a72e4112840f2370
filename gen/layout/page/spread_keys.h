/* spread_keys.h - what is drawn once it is known which entries fell on each spread. */
#ifndef LAYOUT_PAGE_SPREAD_KEYS_H
#define LAYOUT_PAGE_SPREAD_KEYS_H

#include "layout/block/flow.h"

/* Each `page_of` is by a heading's node id. */

/* Draws each spread's figures, and under them where the other entries are. */
void spread_keys_fill_in(Flow *flow, const int *page_of);
/* The entries on the spread that `page` is in, as "Rooms 1–5"; or NULL. */
const char *spread_keys_name(const Flow *flow, const int *page_of, size_t page);

#endif

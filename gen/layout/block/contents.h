/* contents.h - the list of contents.
 *
 * Its lines leave room for the page numbers, which are filled in afterwards, so it needs no second
 * layout.
 */
#ifndef LAYOUT_BLOCK_CONTENTS_H
#define LAYOUT_BLOCK_CONTENTS_H

#include "layout/block/flow.h"

/* A document has one list: any later request gives a warning at `loc`. */
void contents_add(const Place *place, SrcLoc loc);
/* As a template prints it, under the word "Contents". */
void contents_add_with_heading(const Place *place);
size_t contents_count(const Flow *flow);
/* `page_of` is by a heading's node id. */
void contents_fill_in(Flow *flow, const int *page_of);

#endif

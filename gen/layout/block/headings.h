/* headings.h - headings on the page, and the outline that they make. */
#ifndef LAYOUT_BLOCK_HEADINGS_H
#define LAYOUT_BLOCK_HEADINGS_H

#include "layout/block/flow.h"

void headings_add(const Place *place, const DocNode *heading);
/* The name of the anchor that the heading is drawn with. */
const char *headings_anchor(Arena *arena, const DocNode *heading);
/* Adds the bookmarks, and tags the headings so that no level is skipped. */
void headings_outline(Flow *flow, Pages *pages);
/* The least level that the document uses. */
int headings_top_level(const Doc *doc);

#endif

/* heads.h - running heads, and thumb tabs down the outer edge. */
#ifndef LAYOUT_PAGE_HEADS_H
#define LAYOUT_PAGE_HEADS_H

#include "layout/page/paginate.h"

/* For any type in the margins, which do not change as the body is fitted. */
Style heads_margin_style(const Flow *flow, StyleName name);
/* Makes room for them in the flow's geometry, `gap` from the text. */
void heads_plan(Flow *flow, double gap);
/* `page_of` is by a heading's node id. */
void heads_draw(Flow *flow, const CutPages *pages, const int *page_of);

#endif

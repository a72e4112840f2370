/* furniture.h - what stands in the margins: running heads, footers and page numbers. */
#ifndef LAYOUT_PAGE_FURNITURE_H
#define LAYOUT_PAGE_FURNITURE_H

#include "layout/page/paginate.h"

typedef struct {
    Style style;
    Slices footer, imprint; /* each as set, or empty */
    bool stacked;           /* the imprint is under the footer, not beside it */
    double number_room;     /* at the outer edge */
    double gap;             /* from the text block */
    Strings too_long;       /* for the margin, so printed once, after the text */
    Hash heads;             /* by text, of Slice */
} Furniture;

/* Sets the footer, and makes room for it and the running heads in the flow's geometry. */
Furniture furniture_plan(Flow *flow);
/* Adds what was too long for the margin to the end of the body. */
void furniture_close(Flow *flow, const Furniture *furniture);

void furniture_draw_foot(Flow *flow, const Furniture *furniture, Canvas *canvas, size_t page,
                         bool numbered);
/* A left page names the book, and a right page the last chapter begun. `page_of` is by a heading's
 * node id. */
void furniture_draw_heads(Flow *flow, Furniture *furniture, const CutPages *pages,
                          const int *page_of);

#endif

/* furniture.h - what stands in the bottom margin: footers and page numbers. */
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
} Furniture;

/* Sets the footer, and makes room for it and the running heads in the flow's geometry. */
Furniture furniture_plan(Flow *flow);
/* Adds what was too long for the margin to the end of the body. */
void furniture_close(Flow *flow, const Furniture *furniture);

void furniture_draw(Flow *flow, const Furniture *furniture, const CutPages *pages);

#endif

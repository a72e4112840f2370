/* paginate.h - cuts a flow's galleys into pages. */
#ifndef LAYOUT_PAGE_PAGINATE_H
#define LAYOUT_PAGE_PAGINATE_H

#include "layout/block/flow.h"

typedef struct {
    Canvas *canvas;
    PageKind kind;
    double filled;  /* the share of the text block in use */
    bool ends_part; /* at a page break */
    bool top_is_covered, foot_is_pictured;
    const Style *foot_style; /* of a panel that its footer stands on, or NULL */
} CutPage;

typedef VEC(CutPage) CutPages;

/* Gives at least one page, and stops one past MAX_PAGES. */
CutPages paginate(Flow *flow);

#endif

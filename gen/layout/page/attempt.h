/* attempt.h - lays the whole document out once, at one tightness. */
#ifndef LAYOUT_PAGE_ATTEMPT_H
#define LAYOUT_PAGE_ATTEMPT_H

#include "layout/block/flow.h"

typedef struct {
    double spacing;   /* as Setter's */
    double figures;   /* of each picture's height */
    double type_size; /* of the body */
    bool crammed;     /* boxes are cut wherever that saves room */
} Tightness;

/* What all attempts share. */
typedef struct {
    const LayoutJob *job;
    Geometry geometry;
    Artwork artwork;
    DrawnFigures figures;
    const Family *families[FAMILY_COUNT];
} Commission;

typedef struct Draft Draft;

typedef struct {
    Arena *arena; /* holds all of this, so an attempt that is not wanted can be freed */
    Diag diag;
    Pages *pages;
    double length; /* in pages, counting the last by how full it is */
    double lines_per_page;
    bool is_over_limit;        /* of pages: the pages are unfinished */
    bool last_page_overflowed; /* from the one before, with no page break between */
    bool credits_spilled;      /* the last page is there only for them */
    size_t page_breaks;
    int *page_of; /* by the id of a heading or a mention */
    Draft *draft; /* until it is finished */
} Attempt;

/* Goes as far as is needed to learn where everything falls. `citations` may be NULL. */
Attempt *attempt_start(Commission *commission, Tightness tightness, const Citations *citations);
/* One of these follows: the first draws what depends on where things fell, the second frees it. */
void attempt_finish(Attempt *attempt);
void attempt_abandon(Attempt *attempt);

#endif

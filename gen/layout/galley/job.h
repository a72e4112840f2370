/* job.h - what is to be laid out, and on what paper. */
#ifndef LAYOUT_GALLEY_JOB_H
#define LAYOUT_GALLEY_JOB_H

#include "doc/design/template.h"
#include "doc/design/theme.h"
#include "draw/pages.h"
#include "text/font.h"

#define PAMPHLET_PANELS 6

/* Where a page of a trifold lies on its side of the sheet. */
typedef struct {
    double x;
    double left, right; /* how far its art runs beyond it, to meet its neighbours' */
} FoldPanel;

typedef struct {
    const Doc *doc; /* its front matter gives `columns` */
    const Template *template;
    const Theme *theme;
    Fonts *fonts;
    Assets *assets;
    Size paper; /* the trimmed page */

    /* What a press asks for; zero asks nothing. */
    Margins safe;  /* no ink, running heads and page numbers included, is nearer the edge */
    Margins bleed; /* how far art runs beyond the trim; a page paints nothing further out */
    const FoldPanel *panels; /* PAMPHLET_PANELS of them, if the pages are a trifold's */
    double min_ppi;          /* no picture that layout sizes itself is printed coarser */
    int max_pages;           /* tighten to fit, as front matter's `pages` does */
    double min_type;         /* in points */
    bool facing;             /* mirror the margins and number the pages, whatever the template */
    bool credits;            /* print Doc.credits even if neither template nor text asks */
} LayoutJob;

/* Of two limits on pages, where 0 is none. */
static inline int stricter_limit(int limit, int other) {
    return limit && (!other || limit < other) ? limit : other;
}

#endif

/* layout.h - a document to pages. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "doc/template.h"
#include "doc/theme.h"
#include "draw/pages.h"
#include "text/font.h"

typedef struct {
    const Doc *doc; /* its front matter gives `columns` and `pages` */
    const Template *template;
    const Theme *theme;
    Fonts *fonts;
    Assets *assets;
    Size paper; /* the trimmed page */

    /* What a press asks for; zero asks nothing. */
    Margins safe;    /* no ink, running heads and page numbers included, is nearer the edge */
    int max_pages;   /* tighten to fit, as front matter's `pages` does */
    double min_type; /* in points */
    bool facing;     /* mirror the margins and number the pages, whatever the template */
    bool credits;    /* print Doc.credits even if neither template nor text asks */

    bool is_admitted; /* by a forecast; see layout_admit */
} LayoutJob;

/* The pages that a long manuscript will take, from a sample of it; NAN for a short one. The job
 * needs no `doc`. */
double layout_forecast(const LayoutJob *job, const Manuscript *manuscript);
/* Holds a long manuscript to MAX_PAGES before it is even parsed: false, with an error, if it is
 * forecast to be over. One that is admitted may then run over, since to refuse it after setting
 * it would save nobody's time. */
bool layout_admit(Diag *diag, LayoutJob *job, const Manuscript *manuscript);

/* Where layout gives up. */
static inline size_t layout_last_page(const LayoutJob *job) {
    return job->is_admitted ? 2 * MAX_PAGES : MAX_PAGES;
}

/* Each page is `paper` in size, with PURPOSE_SCREEN. If the text cannot fit, or on bad input,
 * adds errors and returns NULL. */
Pages *layout_pages(Arena *arena, Diag *diag, const LayoutJob *job);

#endif

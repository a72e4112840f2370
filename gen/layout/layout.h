/* layout.h - a document to pages. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "layout/galley/job.h"

/* The pages that a long manuscript will take, from a sample of it; NAN for a short one. The job
 * needs no `doc`. */
double layout_forecast(const LayoutJob *job, const Manuscript *manuscript);
/* Holds a long manuscript to MAX_PAGES before it is even parsed: false, with an error, if it is
 * forecast to be over. One that is admitted may then run over, since to refuse it after setting
 * it would save nobody's time. */
bool layout_admit(Diag *diag, LayoutJob *job, const Manuscript *manuscript);

/* Each page is `paper` in size, with PURPOSE_SCREEN. If the text cannot fit, or on bad input,
 * adds errors and returns NULL. */
Pages *layout_pages(Arena *arena, Diag *diag, const LayoutJob *job);

#endif

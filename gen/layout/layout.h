/* layout.h - a document to pages. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "layout/galley/job.h"

#define OVERFLOW_WORDS "the text does not fit" /* by which the press knows that error */

/* Each page is `paper` in size, with PURPOSE_SCREEN. If the text cannot fit, or on bad input,
 * adds errors and returns NULL. */
Pages *layout_pages(Arena *arena, Diag *diag, const LayoutJob *job);

#endif

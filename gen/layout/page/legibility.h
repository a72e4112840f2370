/* legibility.h - finds text that cannot be read against what is painted under it. */
#ifndef LAYOUT_PAGE_LEGIBILITY_H
#define LAYOUT_PAGE_LEGIBILITY_H

#include "layout/galley/job.h"

/* Warns once for each pair of colours. */
void legibility_check(Diag *diag, const LayoutJob *job, const Pages *pages);

#endif

/* heading_pages.h - where the headings fell, for the contents and page references. */
#ifndef LAYOUT_PAGE_HEADING_PAGES_H
#define LAYOUT_PAGE_HEADING_PAGES_H

#include "layout/page/paginate.h"

/* The page of each heading and mention, from 1, by its node id. */
int *heading_pages_find(const Flow *flow, const CutPages *pages);

#endif

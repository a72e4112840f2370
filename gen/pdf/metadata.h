/* metadata.h - what a PDF says about itself: title, dates, and the standards that it claims. */
#ifndef PDF_METADATA_H
#define PDF_METADATA_H

#include "draw/pages.h"
#include "pdf/container.h"

/* Defines the information dictionary, and adds entries to `catalogue`. */
void metadata_add(Arena *arena, Container *container, const Pages *pages, Buf *catalogue);
/* The catalogue's entry that tells a home printer not to scale, and how to turn sheets; or "". */
const char *metadata_print_preferences(Arena *arena, const Pages *pages);

#endif

/* picture_needs.h - how much of each bitmap a file's pages show, and how large. */
#ifndef PDF_PICTURE_NEEDS_H
#define PDF_PICTURE_NEEDS_H

#include "draw/pages.h"

/* Start with the first two set. */
typedef struct {
    Arena *arena;
    const Pages *pages;
    Hash by_asset; /* filled when first needed: most files have no large bitmap */
} PictureNeeds;

/* An image of those pages, reduced to what serves every use of it. */
const Image *picture_as_needed(PictureNeeds *needs, const Image *image);

#endif

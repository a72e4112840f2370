/* artwork.h - the pictures of a document and its theme, each read once for all attempts. */
#ifndef LAYOUT_PARAGRAPH_ARTWORK_H
#define LAYOUT_PARAGRAPH_ARTWORK_H

#include "doc/design/theme.h"
#include "draw/image/image.h"

/* Between a picture's name and its ppi, in any message that it is too coarse. */
#define COARSE_WORDS "' prints at "

#define LEAST_PPI 150 /* a picture with no size is made smaller, sooner than coarser */

/* Start with `{arena, diag, .assets = assets}`. */
typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    Hash images; /* by path */
} Artwork;

/* Of a DOC_IMAGE or a DOC_INLINE_IMAGE; NULL, with a warning in `diag`, if it cannot be used. */
const Image *artwork_picture(Artwork *artwork, Diag *diag, const DocNode *node);
/* NULL if there is none, or after an error. */
const Image *artwork_decoration(Artwork *artwork, Decoration decoration);

/* At the size that its author asks for, where a share is of `whole`; zeroed if they give none. */
Size artwork_asked_size(const Image *image, const Fitting *fitting, Size whole);
/* Warns at `loc` if it prints coarsely at this width. */
void artwork_check_resolution(Diag *diag, SrcLoc loc, const Image *image, double width);
const char *artwork_alt(Arena *arena, const Doc *doc, const DocNode *node);

#endif

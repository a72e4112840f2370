/* drawing.h - a picture or a figure, drawn at a size and tagged. */
#ifndef LAYOUT_BLOCK_DRAWING_H
#define LAYOUT_BLOCK_DRAWING_H

#include "figure/figure.h"
#include "layout/block/flow.h"

struct Picture {
    const DocNode *node;
    const Image *image; /* NULL for a figure */
    double width;       /* that it has to stand in */
    Colour ground, ink; /* of where it stands; a figure takes them for its white and black */
    Element *element;
    /* As in FigureSpace. */
    const Strings *keys;
    const Rect *seams;
    size_t seam_count;
    Drawing whole;     /* as first drawn */
    size_t entry_item; /* a filler's place in the body, if an entry of a spread offers it; or 0 */
    double max_height; /* that it was given, on a spread */
};

/* Of a DOC_FIGURE or DOC_IMAGE; NULL, with a warning, if its file cannot be used. */
Picture *drawing_start(const Place *place, const DocNode *node);
/* From (0, 0), and as wide as it needs. No canvas after an error. */
Drawing drawing_make(Flow *flow, Diag *diag, const Picture *picture, double max_height);
/* The same, with its place across the picture's width. */
Drawing drawing_make_aligned(Flow *flow, Diag *diag, const Picture *picture, double max_height);
/* `art`, which lies in `box`, as the picture that a screen reader and a preview see. */
const Canvas *drawing_tag(const Flow *flow, const Picture *picture, const Canvas *art, Rect box,
                          const char *alt);
/* Once for each that is printed: warns of a coarse image, and holds figures to the limit on art. */
void drawing_account(Flow *flow, const Picture *picture, const Drawing *drawing);

#endif

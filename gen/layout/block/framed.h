/* framed.h - a callout in a rectangle of a set size, with its type fitted to that. */
#ifndef LAYOUT_BLOCK_FRAMED_H
#define LAYOUT_BLOCK_FRAMED_H

#include "layout/block/flow.h"

typedef struct {
    Size size;
    double margin;   /* from its edges to its frame */
    double largest;  /* type size to try, in points */
    double height;   /* the share of the room that the text may take, unless it is at the floor */
    double sink;     /* the share of the spare room that goes above the text */
    bool is_centred; /* each line */
} Framing;

typedef struct {
    const Canvas *canvas;   /* the frame and all in it, from (0, 0); no ground */
    Colour ground;          /* NO_COLOUR for bare paper */
    const DocNode *backing; /* a picture to cover the ground, or NULL */
    unsigned notes_end;
} Framed;

/* Text that does not fit at the smallest type is an error at the callout, which `what` names. */
Framed framed_set(Flow *flow, const DocNode *callout, const Framing *framing, const char *what);
/* Its colour and backing, over `box`. */
void framed_paint_ground(Flow *flow, Canvas *canvas, const Framed *framed, Rect box);

/* A page of the body to itself, drawn from the corner of the trim. */
void framed_add_page(Flow *flow, const Canvas *canvas, Start start, unsigned notes_end);
/* False, after an error, if `place` is not in the body. */
bool framed_may_take_page(const Place *place, const DocNode *node, const char *what);

#endif

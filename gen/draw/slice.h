/* slice.h - one page's part of a drawing that runs across several. */
#ifndef DRAW_SLICE_H
#define DRAW_SLICE_H

#include "draw/canvas.h"

/* As canvas_crop, but text to the left or right of `box` is left out, where a search would still
 * find it if it were only hidden. */
DrawOp *canvas_slice(Canvas *canvas, const Canvas *inner, Rect box);

#endif

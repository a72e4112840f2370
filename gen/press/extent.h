/* extent.h - the rectangles that hold what is really inked. Where nothing is, they are zeroed. */
#ifndef PRESS_EXTENT_H
#define PRESS_EXTENT_H

#include "draw/canvas.h"

/* By the glyphs' outlines, which `cache` keeps. */
Rect extent_of_text(Arena *arena, Hash *cache, const DrawOp *op);
/* Of a path, text or image. */
Rect extent_of_op(Arena *arena, Hash *cache, const DrawOp *op);
/* Clips are ignored. */
Rect extent_of_canvas(Arena *arena, const Canvas *canvas);

#endif

/* ground.h - the colour that is painted under a point of a page. */
#ifndef DRAW_IMAGE_GROUND_H
#define DRAW_IMAGE_GROUND_H

#include "draw/image/image.h"

typedef struct {
    const DrawOp *op; /* a filled path, or a bitmap */
    Matrix matrix;
    Rect bounds; /* as clipped */
} Layer;

/* Start with `{.arena = arena}`. */
typedef struct {
    Arena *arena;
    VEC(Layer) layers;
    Hash thumbnails; /* by image */
} Grounds;

typedef struct {
    Colour colour;      /* white where nothing is painted */
    const Image *image; /* that gives it, or NULL */
} Underneath;

/* Calls `visit` for each run of glyphs, when `grounds` holds all that is painted before it. What
 * is tagged as a figure has its own lettering and grounds, and only its pictures count. */
typedef void TextVisit(void *context, const DrawOp *text, Matrix matrix);
void grounds_walk(Grounds *grounds, const Canvas *page, TextVisit *visit, void *context);
Underneath grounds_at(Grounds *grounds, Point point);

#endif

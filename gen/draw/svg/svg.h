/* svg.h - SVG drawings, as opaque paths and clips. */
#ifndef DRAW_SVG_SVG_H
#define DRAW_SVG_SVG_H

#include "base/assets.h"
#include "draw/canvas.h"

typedef struct {
    const Canvas *canvas; /* the view box, moved to (0, 0) */
    double width, height;
} SvgArt;

/* Adds a warning for each thing that is not drawn as the file asks. On bad input, or if that leaves
 * nothing to draw, adds an error and returns NULL. */
const SvgArt *svg_load(Arena *arena, Diag *diag, const Asset *asset);
/* A file of the drawn paths alone, from which svg_load gives the same drawing. */
Bytes svg_write(Arena *arena, const SvgArt *art);

#endif

/* svg.h - SVG line art: paths, basic shapes, groups and transforms. */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "base/assets.h"
#include "draw/canvas.h"

typedef struct {
    const Canvas *canvas; /* the view box, moved to (0, 0) */
    double width, height;
} SvgArt;

/* On bad input, or a feature beyond line art, adds an error that names it and returns NULL. */
const SvgArt *svg_load(Arena *arena, Diag *diag, const Asset *asset);
/* A file of the drawn paths alone, from which svg_load gives the same drawing. */
Bytes svg_write(Arena *arena, const SvgArt *art);

#endif

/* cover_art.h - the colours, pattern and picture of a cover. */
#ifndef PRESS_COVER_ART_H
#define PRESS_COVER_ART_H

#include "draw/image/image.h"
#include "press/lettering.h"

typedef struct {
    Colour ground, letters; /* the bands, and the type on them */
    Colour field, figure;   /* the pattern */
    Colour trimming;        /* rules and lesser type */
    Colour paper;           /* under the art and the blurb */
} Palette;

/* From front matter's `cover-colour`, the author's art, the theme's accent, or else the title. */
Palette cover_palette(const Pen *pen);
/* Fills `area` with tiles `tile` wide, turned by the seed and by `name`. */
void cover_pattern(const Pen *pen, Canvas *canvas, Rect area, double tile, const Palette *palette,
                   const char *name);

typedef struct {
    const Image *photo;   /* a PNG or JPEG; or else */
    const Canvas *canvas; /* line art on `paper`; both are NULL if there is no art */
    Rect box;             /* of the ink */
} Art;

/* Front matter's `cover`, or else the theme's title ornament. A figure is drawn to suit `room`. */
Art cover_art(Pen *pen, Size room, Colour paper);

#endif

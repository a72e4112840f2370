/* ink.h - sRGB colours and pixels as a press will print them, through Little CMS. */
#ifndef PDF_INK_H
#define PDF_INK_H

#include "draw/image/image.h"
#include "draw/pages.h"

typedef struct Separator Separator;

/* One grey, three of RGB or four inks, each from 0 to 1. */
typedef struct {
    double values[4];
    size_t count;
} DeviceColour;

Separator *separator_new(Arena *arena, Diag *diag, const Inks *inks);

/* Greys print in black ink alone. */
DeviceColour separator_colour(Separator *separator, Colour colour);
/* A CMYK picture's inks, within the limit, if the press has those four. Otherwise no bytes. */
Pixels separator_own_inks(const Separator *separator, Arena *arena, const Image *image);
/* The image's pixels, which it takes over, laid on white paper: one channel of grey, three of RGB,
 * or four inks. */
Pixels separator_pixels(Separator *separator, Arena *arena, const Image *image, Pixels pixels);

#endif

/* jacket.h - the pictures that an author gives for the whole of a front, a back or a wrap. */
#ifndef PRESS_JACKET_H
#define PRESS_JACKET_H

#include "press/lettering.h"

typedef struct {
    const Image *image; /* NULL: the side is of our own design */
    Rect part;          /* of the image, in its units */
    bool is_lettered;
} Face;

struct Jacket {
    Face front, back;
    const Image *wrap; /* back, spine and front in one; or NULL */
    Colour tone;       /* of the art as a whole, once jacket_tone has found it */
};

/* From the front matter. A picture that cannot be used is an error, and is left out. */
Jacket *jacket_read(Pen *pen);
/* Fills `box`, and warns if that loses much of the picture or leaves it coarse. */
void jacket_paint(const Pen *pen, Canvas *canvas, const Face *face, Rect box);
/* The same for the wrap, whose shape must be nearly exact, or its spine would miss the book's. */
void jacket_paint_wrap(const Pen *pen, Canvas *canvas, Rect sheet, double ppi);
/* NO_COLOUR if there is no art. */
Colour jacket_tone(const Pen *pen);

#endif

/* colour.h - mixing colours, and how well one reads on another. */
#ifndef BASE_COLOUR_H
#define BASE_COLOUR_H

#include "base/units.h"

/* Below this contrast, text is hard to read at any size. */
#define LEGIBLE_CONTRAST 3.0

static inline bool colour_eq(Colour a, Colour b) {
    return a.red == b.red && a.green == b.green && a.blue == b.blue && a.visible == b.visible;
}

bool colour_is_grey(Colour colour);
/* `share` of the way from one to the other. */
Colour colour_mix(Colour from, Colour to, double share);
/* WCAG's ratio: 1 for the same colour, 21 for black on white. */
double colour_contrast(Colour a, Colour b);
/* Black or white, whichever reads better on `ground`. */
Colour colour_against(Colour ground);

#endif

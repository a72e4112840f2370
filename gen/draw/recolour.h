/* recolour.h - a copy of a drawing in other colours. Bitmaps stay as they are. */
#ifndef DRAW_RECOLOUR_H
#define DRAW_RECOLOUR_H

#include "draw/canvas.h"

/* What black and white become. Each of red, green and blue goes as far between them as it was. */
typedef struct {
    Colour black, white;
    bool only_greys;
} Tones;

const Canvas *canvas_recoloured(Arena *arena, const Canvas *canvas, Tones tones);

#endif

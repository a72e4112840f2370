/* raster.h - a display list as a PNG picture. */
#ifndef PRESS_RASTER_H
#define PRESS_RASTER_H

#include "draw/canvas.h"

/* On white, one pixel to a unit. On failure, adds an error and returns no data. */
Bytes raster_png(Arena *arena, Diag *diag, const Canvas *canvas, Size size);

#endif

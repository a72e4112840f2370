/* raster.h - a display list as pixels. */
#ifndef PRESS_RASTER_H
#define PRESS_RASTER_H

#include "draw/bitmap/pixels.h"
#include "draw/canvas.h"

typedef struct {
    const Canvas *canvas;
    Matrix to_pixels;
    Size size; /* in whole pixels, and at most MAX_PICTURE_SIDE either way */
    int ppi;   /* to note in the file, or 0 */
} RasterPicture;

/* A PNG file, on white. On failure, adds an error and returns no data. */
Bytes raster_picture(Arena *arena, Diag *diag, const RasterPicture *picture);
/* The same, one pixel to a unit. */
Bytes raster_png(Arena *arena, Diag *diag, const Canvas *canvas, Size size);

/* What `page` has painted, in RGB, before it comes to the image `op`, which has `earlier` images
 * before it and is placed by `matrix`. The rows lie as the image's are stored. No bytes on failure.
 */
Pixels raster_under_image(Arena *arena, const Canvas *page, size_t earlier, const DrawOp *op,
                          Matrix matrix, Size size);

/* The darkest and lightest leave out a few specks. */
typedef struct {
    Colour mean, darkest, lightest;
} Tone;

Tone raster_tone(const Canvas *canvas, Rect area);

#endif

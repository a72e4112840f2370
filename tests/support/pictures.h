/* pictures.h - picture files for tests, and rendered pages to look at. */
#ifndef SUPPORT_PICTURES_H
#define SUPPORT_PICTURES_H

#include "draw/image.h"

/* Both are saved in the scratch folder. Quarters, in reading order: red, blue, nearly black and,
 * in the PNG, transparent, or in the JPEG, white. `orientation` is EXIF's, from 1 to 8. */
Bytes scratch_png(const char *name, int width, int height);
Bytes scratch_jpeg(const char *name, int width, int height, int orientation);

/* Of a PNG in the scratch folder. */
Pixels picture_read(const char *name);
/* A page of a PDF in the scratch folder, at one pixel to a point. */
Pixels picture_of_page(const char *name, int page);
/* 'r', 'g', 'b', 'k' or 'w' for the colour that the pixel is near; otherwise '?'. */
char picture_colour(Pixels pixels, double x, double y);

#endif

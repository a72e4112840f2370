/* image_file.h - a bitmap as a file for a browser or a PDF reader to decode. */
#ifndef DRAW_IMAGE_IMAGE_FILE_H
#define DRAW_IMAGE_IMAGE_FILE_H

#include "draw/image/image.h"

/* A file in which a browser sees the image's pixels, lying as stored. */
Bytes image_plain_file(Arena *arena, const Image *image);
/* A file in which a browser sees the bitmap as it is printed. */
Bytes image_upright_file(Arena *arena, const Image *image);
/* Of a reduced image that has `jpeg_channels`: in sRGB, and lying as stored. */
Bytes image_jpeg_for_print(Arena *arena, const Image *image);

#endif

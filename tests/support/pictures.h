/* pictures.h - picture files for tests, and rendered pages to look at. */
#ifndef SUPPORT_PICTURES_H
#define SUPPORT_PICTURES_H

#include "draw/image/image.h"

#include <stdio.h>

/* It needs FILE. */
#include <jpeglib.h>

/* Both are saved in the scratch folder. Quarters, in reading order: red, blue, nearly black and,
 * in the PNG, transparent, or in the JPEG, white. `orientation` is EXIF's, from 1 to 8. */
Bytes scratch_png(const char *name, int width, int height);
Bytes scratch_jpeg(const char *name, int width, int height, int orientation);

typedef struct {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *file;
    unsigned long size; /* libjpeg's type */
} JpegWriter;

/* Of RGB, or with four channels CMYK. The caller may change its settings, and then starts it. */
JpegWriter *jpeg_writer_new(size_t width, size_t height, size_t channels);
Bytes jpeg_writer_finish(JpegWriter *writer, uint8_t *pixels);

/* `file` with `size` bytes more, at `at`. */
Bytes bytes_with(Bytes file, size_t at, const void *bytes, size_t size);
/* Where `part` first is at or after `from`, or SIZE_MAX. */
size_t bytes_find(Bytes file, size_t from, const char *part);
/* A PNG with one more chunk, ahead of the first of the type `before`. */
Bytes png_with(Bytes file, const char *before, const char *type, Bytes content);
/* A JPEG with one more segment, at `at`. */
Bytes jpeg_with(Bytes file, size_t at, int marker, Bytes content);
#define LITERAL(text) ((Bytes){text, sizeof(text) - 1})

/* Of a PNG in the scratch folder. */
Pixels picture_read(const char *name);
/* A page of a PDF in the scratch folder, at one pixel to a point. */
Pixels picture_of_page(const char *name, int page);
/* The file of the first bitmap in a web page of the scratch folder. */
Bytes picture_in_web_page(const char *name);
/* 'r', 'g', 'b', 'k' or 'w' for the colour that the pixel is near; otherwise '?'. */
char picture_colour(Pixels pixels, double x, double y);

#endif

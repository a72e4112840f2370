/* pixels.h - bitmap files to pixels, and pixels to PNG and JPEG. */
#ifndef DRAW_BITMAP_PIXELS_H
#define DRAW_BITMAP_PIXELS_H

#include "base/bounds.h"
#include "base/str.h"

/* Rows from the top, as stored. */
typedef struct {
    uint8_t *bytes;
    size_t width, height;
    size_t channels; /* grey, grey and alpha, sRGB, or sRGB and alpha; alpha is not multiplied in */
} Pixels;

typedef struct {
    Pixels pixels; /* in the file's own colours */
    size_t width, height;
    unsigned orientation; /* EXIF's */
    int jpeg_channels;    /* see Image */
    Bytes profile;        /* ICC; or no data */
    bool is_ink;          /* the four channels are amounts of cyan, magenta, yellow and black */
    bool is_lossy;
    int photo_channels; /* see Image */
    const char *fault;  /* NULL if it was decoded, or was too large to try */
} Decoding;

static inline bool decoding_is_too_large(const Decoding *decoding) {
    return (uint64_t)decoding->width * decoding->height > MAX_PIXELS;
}

/* The file has the format's signature. `checking` is quicker, and gives only the pixels' channels.
 * Of an animation, they give the first frame. */
Decoding pixels_from_png(Arena *arena, Bytes file, bool checking);
Decoding pixels_from_jpeg(Arena *arena, Bytes file, bool checking);
Decoding pixels_from_webp(Arena *arena, Bytes file, bool checking);
Decoding pixels_from_gif(Arena *arena, Bytes file, bool checking);

#define JPEG_LARGEST_STEP 8
/* With one pixel for each `step` along a side, which is 1, 2, 4 or 8. */
Decoding pixels_from_jpeg_at(Arena *arena, Bytes file, unsigned step);

/* Of grey or sRGB; a fourth channel is ignored. `quality` is libjpeg's, up to 100. */
Bytes pixels_to_jpeg(Arena *arena, Pixels pixels, int quality);
Bytes pixels_to_png(Arena *arena, Pixels pixels);
/* With a note of its pixels to an inch, unless that is 0. */
Bytes pixels_to_png_at(Arena *arena, Pixels pixels, int ppi);
/* The coded pixels alone. No data if decoding would correct their gamma. */
Bytes pixels_plain_png(Arena *arena, Bytes file);

/* A part of a picture, in its pixels, and the size that it is to have, which is no larger. */
typedef struct {
    size_t left, top, right, bottom;
    size_t width, height;
} Shrinking;

/* If every pixel is either clear or solid, so is every new one. */
Pixels pixels_shrunk(Arena *arena, Pixels pixels, bool is_ink, Shrinking how);

/* Whether any is partly clear. */
bool pixels_are_soft(Pixels pixels);
/* Whether all that shows is grey, but for the noise that a lossy format adds. */
bool pixels_are_grey(Pixels pixels);

#endif

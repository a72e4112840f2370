/* pixels.h - bitmap files to pixels, and pixels to PNG. */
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
    const char *fault;    /* NULL if it was decoded, or was too large to try */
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

Bytes pixels_to_png(Arena *arena, Pixels pixels);
/* With a note of its pixels to an inch, unless that is 0. */
Bytes pixels_to_png_at(Arena *arena, Pixels pixels, int ppi);
/* The coded pixels alone. No data if decoding would correct their gamma. */
Bytes pixels_plain_png(Arena *arena, Bytes file);

/* Whether all that shows is grey, but for the noise that a lossy format adds. */
bool pixels_are_grey(Pixels pixels);

#endif

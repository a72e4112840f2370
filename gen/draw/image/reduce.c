#include "draw/image/reduce.h"

#include <math.h>

/* Less is not worth a second lossy coding. */
#define LEAST_SAVING 2
/* Bytes to a pixel. Lines and flat colours take far fewer than grain does, and would take more once
 * their edges were blurred. */
#define LINE_ART_DENSITY 0.25
#define LOSSLESS_SCALE 2

bool image_is_reducible(const Image *image) {
    double pixels = image->width * image->height;
    return image->format != IMAGE_SVG && !image->shrinking && pixels > SMALL_IMAGE &&
           (image->is_lossy || (double)image->asset->bytes.size > LINE_ART_DENSITY * pixels);
}

typedef struct {
    size_t from, to, count;
} Side;

/* Its ends fall on whole pixels of a JPEG that is decoded at any step. The pixel to spare keeps a
 * PDF's rounding from taking it under a vendor's resolution. */
static Side side_of(double from, double length, double whole, double scale) {
    double start = floor(CLAMP(from * whole, 0, whole - 1) / JPEG_LARGEST_STEP) * JPEG_LARGEST_STEP,
           end = ceil(fmax((from + length) * whole, start + 1) / JPEG_LARGEST_STEP);
    end = fmin(end * JPEG_LARGEST_STEP, whole);
    return (Side){(size_t)start, (size_t)end,
                  (size_t)fmin(ceil((end - start) * scale) + 1, end - start)};
}

const Image *image_reduced(Arena *arena, const Image *image, Rect part, double scale) {
    if (!image_is_reducible(image))
        return image;
    Size stored = image_stored_size(image);
    scale *= image->is_lossy ? 1 : LOSSLESS_SCALE;
    Side across = side_of(part.x, part.width, stored.width, scale),
         down = side_of(part.y, part.height, stored.height, scale);
    if (LEAST_SAVING * (double)across.count * (double)down.count >= stored.width * stored.height)
        return image;
    Shrinking how = {across.from, down.from, across.to, down.to, across.count, down.count};
    Image *reduced = arena_copy(arena, image, sizeof *image);
    reduced->shrinking = arena_copy(arena, &how, sizeof how);
    reduced->jpeg_channels = image->photo_channels;
    return reduced;
}

const Image *image_reduced_to(Arena *arena, const Image *image, double pixels) {
    return image_reduced(arena, image, (Rect){0, 0, 1, 1},
                         sqrt(pixels / (image->width * image->height)));
}

Matrix image_upright_part(const Image *image) {
    const Shrinking *how = image->shrinking;
    if (!how)
        return image->upright;
    Size stored = image_stored_size(image);
    Matrix to_part = {(double)(how->right - how->left) / stored.width,
                      0,
                      0,
                      (double)(how->bottom - how->top) / stored.height,
                      (double)how->left / stored.width,
                      (double)how->top / stored.height};
    return matrix_then(to_part, image->upright);
}

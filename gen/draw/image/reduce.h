/* reduce.h - a bitmap with no more pixels than an output needs.
 *
 * Each function gives the image itself unless that has over twice the pixels needed, and is neither
 * small nor line art. Nothing is decoded until the result's pixels or file are asked for.
 */
#ifndef DRAW_IMAGE_REDUCE_H
#define DRAW_IMAGE_REDUCE_H

#include "draw/image/image.h"

/* `part` is of the unit square, as stored, and `scale` is the pixels needed for each of its own,
 * along a side. A lossless picture may be a map with fine lettering, so it keeps twice that. */
const Image *image_reduced(Arena *arena, const Image *image, Rect part, double scale);
/* The whole of it, for a need of so many pixels in all. */
const Image *image_reduced_to(Arena *arena, const Image *image, double pixels);
/* Whether any need could reduce it. */
bool image_is_reducible(const Image *image);

/* Takes the unit square of what it holds, as stored, to that of the whole picture as seen. */
Matrix image_upright_part(const Image *image);

#endif

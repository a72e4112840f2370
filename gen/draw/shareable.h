/* shareable.h - a picture file as others may have it. */
#ifndef DRAW_SHAREABLE_H
#define DRAW_SHAREABLE_H

#include "base/assets.h"

/* A new PNG, JPEG or SVG file, made from only what draws the picture, so that no place, name, note,
 * thumbnail or hidden layer goes with it. It prints as the original does. No data for a file of
 * any other kind, a PNG whose chunks are damaged, or an SVG that is more than line art. */
Bytes picture_for_sharing(Arena *arena, const Asset *asset);
/* A PNG or JPEG as above; any other file, or a damaged one, as it is. */
Bytes bitmap_without_notes(Arena *arena, const Asset *asset);

#endif

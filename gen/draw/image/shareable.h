/* shareable.h - a picture file as others may have it. */
#ifndef DRAW_IMAGE_SHAREABLE_H
#define DRAW_IMAGE_SHAREABLE_H

#include "base/assets.h"

/* A new file of the same format, made from only what draws the picture, so that no place, name,
 * note, thumbnail or hidden layer goes with it. It prints as the original does. No data for a file
 * of any other kind, or one that is damaged. */
Bytes picture_for_sharing(Arena *arena, const Asset *asset);
/* The same for an SVG. If there is a copy, `diag` is told what that goes without. */
Bytes drawing_for_sharing(Arena *arena, Diag *diag, const Asset *asset);
/* A bitmap as above; any other file, or a damaged one, as it is. */
Bytes bitmap_without_notes(Arena *arena, const Asset *asset);

#endif

/* exif.h - the one thing that a picture's EXIF block is asked: which way up it is.
 *
 * A block here starts at its TIFF header. Orientations are EXIF's, from 1, upright, to 8.
 */
#ifndef DRAW_BITMAP_EXIF_H
#define DRAW_BITMAP_EXIF_H

#include "base/str.h"

#define EXIF_UPRIGHT 1

/* EXIF_UPRIGHT if the block is empty, damaged or silent. */
unsigned exif_orientation(Bytes block);
/* A block that says nothing else. */
Bytes exif_block(Arena *arena, unsigned orientation);

#endif

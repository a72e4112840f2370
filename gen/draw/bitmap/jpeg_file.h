/* jpeg_file.h - a JPEG file as a row of segments. Nothing here decodes the picture. */
#ifndef DRAW_BITMAP_JPEG_FILE_H
#define DRAW_BITMAP_JPEG_FILE_H

#include "base/str.h"

bool jpeg_file_has_signature(Bytes file);
/* EXIF's, from 1 to 8. */
unsigned jpeg_file_orientation(Bytes file);
/* No data if it has none. */
Bytes jpeg_file_profile(Arena *arena, Bytes file);
/* The coded picture, untouched, with its orientation and colour profile. */
Bytes jpeg_file_for_sharing(Arena *arena, Bytes file);
/* The same, without its orientation. */
Bytes jpeg_file_plain(Arena *arena, Bytes file);

#endif

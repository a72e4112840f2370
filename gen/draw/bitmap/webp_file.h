/* webp_file.h - WebP, through libwebp. pixels.h declares its decoder. */
#ifndef DRAW_BITMAP_WEBP_FILE_H
#define DRAW_BITMAP_WEBP_FILE_H

#include "base/str.h"

bool webp_file_has_signature(Bytes file);
/* The first coded frame, untouched, with its orientation and colour profile. No data if it is
 * damaged. */
Bytes webp_file_for_sharing(Arena *arena, Bytes file);

#endif

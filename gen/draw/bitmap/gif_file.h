/* gif_file.h - GIF, through giflib. pixels.h declares its decoder. */
#ifndef DRAW_BITMAP_GIF_FILE_H
#define DRAW_BITMAP_GIF_FILE_H

#include "base/str.h"

bool gif_file_has_signature(Bytes file);
/* The first coded frame, untouched. No data if it is damaged. */
Bytes gif_file_for_sharing(Arena *arena, Bytes file);

#endif

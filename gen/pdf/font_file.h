/* font_file.h - a subset font in the form that a PDF embeds. */
#ifndef PDF_FONT_FILE_H
#define PDF_FONT_FILE_H

#include "base/str.h"

/* The TrueType font with one character map, from each code below `count` to `glyphs[code]`. */
Bytes font_file_truetype(Arena *arena, Bytes font, const uint16_t *glyphs, size_t count);

/* An OpenType font's bare CFF table. Each of `glyphs` is replaced by its CID. */
Bytes font_file_cff(Arena *arena, Bytes font, uint16_t *glyphs, size_t count);

#endif

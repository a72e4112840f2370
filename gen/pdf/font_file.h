/* font_file.h - a subset of a font, in the form that a PDF embeds. */
#ifndef PDF_FONT_FILE_H
#define PDF_FONT_FILE_H

#include "text/font.h"

#define CODES 256 /* of a subset */

/* A TrueType font that maps each code to its glyph, or a bare CFF table. */
typedef struct {
    uint16_t glyphs[CODES]; /* by code: the id in the subset, or for CFF the CID */
    size_t plain_size, size;
    uint8_t compressed[];
} FontFile;

/* `glyphs` has the font's own id for each of the first `count` codes, or 0. */
const FontFile *font_file_of(Arena *arena, const Font *font, const uint16_t *glyphs, size_t count);

#endif

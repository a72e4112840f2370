/* glyphs.h - shaped text, as text/ makes it and draw/ carries it. */
#ifndef BASE_GLYPHS_H
#define BASE_GLYPHS_H

#include <stddef.h>
#include <stdint.h>

typedef struct Font Font; /* see text/font.h */

typedef struct {
    const char *text;     /* what copying it gives; not NUL-terminated */
    uint16_t text_length; /* 0 for the later glyphs of a cluster */
    uint16_t id;          /* 0 is the font's box for a missing character */
    float advance;        /* in ems; includes kerning, tracking and justification */
    float dx, dy;         /* in ems, y down; they do not move the pen */
} Glyph;

/* Glyphs of one font and size, left to right. Spaces are glyphs too. */
typedef struct {
    const Font *font;
    const Glyph *glyphs;
    size_t count;
    float size, width; /* in points */
} GlyphRun;

#endif

/* palette.h - a theme's colours as CSS, legible in a light and in a dark browser.
 *
 * In the dark they are turned over. A whole design, or a box, that would not bear that keeps its
 * colours in both.
 */
#ifndef HTML_PALETTE_H
#define HTML_PALETTE_H

#include "doc/design/theme.h"

typedef struct {
    const Theme *theme;
    Colour paper;
    Decoration backdrop; /* behind the whole page */
    bool is_fixed;
} Palette;

Palette palette_of(const Theme *theme);

/* The classes that give an element the style's fill, each after a space. */
const char *palette_classes(Arena *arena, const Palette *palette, int style);
/* Of the drop capital that follows a heading in this style. */
const char *palette_initial(Arena *arena, const Palette *palette, const Style *style);
/* The declarations that colour an element in this style. */
void palette_add_style(const Palette *palette, int index, Buf *css);
/* The variables that those use. */
void palette_write_css(const Palette *palette, Buf *css);

#endif

/* look.h - a theme as CSS. Only its numbers, colours and choices are written, never its text. */
#ifndef HTML_LOOK_H
#define HTML_LOOK_H

#include "html/palette.h"

/* The classes that give an element this style, but for its face. */
const char *look_classes(Arena *arena, const Palette *palette, int index);

/* The rules for those classes, and the colours, in light and dark. */
void look_write_css(const Palette *palette, Buf *css);

#endif

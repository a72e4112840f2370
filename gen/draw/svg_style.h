/* svg_style.h - how an SVG element is painted. For svg.c only. */
#ifndef DRAW_SVG_STYLE_H
#define DRAW_SVG_STYLE_H

#include "base/xml.h"
#include "draw/canvas.h"

typedef struct {
    Paint paint;
    Colour current; /* what currentColor means */
    bool fill_is_current, stroke_is_current;
    bool fill_is_clear, stroke_is_clear; /* of opacity 0 */
    bool round_caps, round_joins;
    bool invisible; /* which a child may undo */
    bool removed;   /* with all its children */
} SvgStyle;

#define SVG_FIRST_STYLE ((SvgStyle){.paint = {.fill = BLACK, .width = 1}, .current = BLACK})

/* The inherited style, changed by the element's attributes and then by its style="". */
SvgStyle svg_style_read(Arena *arena, Diag *diag, const XmlElement *element, SvgStyle inherited);
Paint svg_style_paint(const SvgStyle *style);

#endif

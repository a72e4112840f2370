/* frames.h - the borders and tints that a theme puts round blocks. */
#ifndef LAYOUT_GALLEY_FRAMES_H
#define LAYOUT_GALLEY_FRAMES_H

#include "layout/paragraph/setter.h"

#define HAIRLINE 0.5
#define CORNER_RADIUS 0.7 /* ems, of FRAME_ROUNDED */
#define OFF_THE_PAGE 12.0 /* points past the sheet, where a frame's sides do not show */
#define CUT_LINE(colour) ((Paint){.stroke = (colour), .width = HAIRLINE, .dash = 3.5F, .gap = 2.5F})

typedef struct {
    double top, right, bottom, left;
} Padding;

/* Between the frame's outer edge and the text inside. */
Padding frame_padding(const Setter *setter, const Style *style);
/* All ink stays within `box`. */
void frame_draw(const Setter *setter, Canvas *canvas, const Style *style, Rect box);
/* Of one that runs off `sheet`, so that only its inner edges show. */
void frame_draw_bled(const Setter *setter, Canvas *canvas, const Style *style, Rect box,
                     Rect sheet);

#endif

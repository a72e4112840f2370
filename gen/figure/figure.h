/* figure.h - draws a ```figure fence, once for PDF and HTML alike.
 *
 * A figure only draws: whatever the text cites was rolled earlier and arrives as data, with a
 * `seed` for decoration. Every kind also takes `alt`, `caption` and `wide`.
 */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/pen/space.h"

typedef struct {
    const Canvas *canvas; /* in black, white and greys; NULL after an error */
    double width, height;
    const char *alt;
    Frames frames; /* empty unless the space wants them and the figure has steps */
} Drawing;

/* `loc` is the fence's: errors point there, and motifs are found beside that file. */
Drawing figure_draw(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc);

/* Whether it asks to span the columns. */
bool figure_is_wide(const char *kind, const Value *data);

#endif

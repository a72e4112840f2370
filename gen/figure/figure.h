/* figure.h - draws a ```figure fence, once for PDF and HTML alike.
 *
 * A figure only draws: whatever the text cites was rolled earlier and arrives as data, with a
 * `seed` for decoration. Every kind also takes `alt`, `caption` and `wide`.
 */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "base/value.h"
#include "draw/canvas.h"
#include "text/shape.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    Fonts *fonts;
    const Family *label_family, *display_family;
    double width;      /* to fill, or to be centred in by the caller */
    double max_height; /* never exceeded */
    double scale;      /* of the height that the kind prefers: 1, or less as a page is tightened */
} FigureSpace;

typedef struct {
    const Canvas *canvas; /* in black, white and greys; NULL after an error */
    double width, height;
    const char *alt;
} Drawing;

/* `loc` is the fence's: errors point there, and motifs are found beside that file. */
Drawing figure_draw(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc);

/* Whether it asks to span the columns. */
bool figure_is_wide(const char *kind, const Value *data);

#endif

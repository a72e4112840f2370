/* figure.h - draws a ```figure fence, once for PDF and HTML alike.
 *
 * A figure only draws: whatever the text cites was rolled earlier and arrives as data, with a
 * `seed` for decoration. Every kind also takes `alt`, `caption` and `wide`.
 */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/pen/markable.h"
#include "figure/pen/mat.h"
#include "figure/pen/space.h"

typedef struct {
    const Canvas *canvas; /* in black, white and greys; NULL after an error */
    double width, height;
    const char *alt;
    bool has_own_colours; /* it shows the author's picture, so it must not be recoloured */
    const Image *bitmap;  /* or NULL */
    double bitmap_width;
    MapKeys keys;
    const CardPlay *play; /* NULL unless the space wants it and the figure's cards can move */
    Markables markables;
} Drawing;

/* `loc` is the fence's: errors point there, and motifs are found beside that file. */
Drawing figure_draw(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc);

typedef struct {
    Value *data;    /* NULL after an error */
    Value **motifs; /* the texts in `data` that name files, for a caller that moves the files */
    size_t motif_count;
} ShownFigure;

/* New data that draws the same picture, moves and alt text, and holds nothing else: what a
 * figure may be handed on as. It reads no motif and measures nothing, so it misses such faults,
 * and the space needs no size, assets or fonts. */
ShownFigure figure_shown(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc);

bool figure_has_grid(const char *kind);
/* The figure as maps for a virtual tabletop: none if it has no grid, is only a sketch, or after an
 * error. For players, it is drawn as with `player`. The space's size is not used. */
Mats figure_mats(const FigureSpace *space, const char *kind, const Value *data, SrcLoc loc,
                 bool for_players);

/* The data of front matter's `cover: {figure: KIND, ...}`. `seed` may be NULL. */
Value *figure_cover_data(Arena *arena, const Value *cover, const char *seed);

/* Whether it asks to span the columns. */
bool figure_is_wide(const char *kind, const Value *data);

#endif

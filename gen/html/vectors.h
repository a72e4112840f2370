/* vectors.h - display lists as inline SVG.
 *
 * Whatever is drawn more than once (a glyph, a card, a motif, a picture) is defined once for the
 * whole page. Greys are mixed from the page's ink and paper, so drawings follow dark mode.
 */
#ifndef HTML_VECTORS_H
#define HTML_VECTORS_H

#include "draw/canvas.h"
#include "draw/image/image.h"
#include "figure/figure.h"
#include "html/markup.h"

typedef struct Vectors Vectors;

/* Must be ended with vectors_finish, which writes the definitions and the paints' CSS. */
Vectors *vectors_start(Arena *arena);
void vectors_finish(Vectors *vectors, Markup *out, Buf *css);

/* Each writes inside an open <svg>. */
void vectors_draw(Vectors *vectors, Markup *out, const Canvas *canvas);
/* As a reference to its definition. The canvas must last until vectors_finish. */
void vectors_draw_shared(Vectors *vectors, Markup *out, const Canvas *canvas);

/* Only defines them: the "#id" of each of the groups that are all that `canvas` holds. */
Strings vectors_define_each(Vectors *vectors, const Canvas *canvas);

/* A bitmap as a data: URL. */
const char *vectors_data_url(Arena *arena, const Image *image);

#endif

/* flatten.h - a small drawing as few paths, since a browser pays for every element of every copy.
 */
#ifndef HTML_FLATTEN_H
#define HTML_FLATTEN_H

#include "draw/canvas.h"

/* The same marks. Lettering becomes outlines, and only a clipped group stays a group. The drawing
 * has no bitmap or dashes, and no stroke that a matrix stretches more one way than the other. */
const Canvas *flatten(Arena *arena, const Canvas *canvas);
/* Equal for canvases that flatten alike, and much quicker to make. */
Bytes flatten_key(Arena *arena, const Canvas *canvas);

#endif

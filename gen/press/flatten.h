/* flatten.h - pictures with soft edges, for files that cannot hold transparency.
 *
 * Each partly clear pixel is mixed with whatever lies under it on the page. Wholly clear pixels
 * stay so, for a stencil mask, through which the ground shows in its own inks.
 */
#ifndef PRESS_FLATTEN_H
#define PRESS_FLATTEN_H

#include "draw/canvas.h"

/* Start with `{arena}`, and use one for all of a file's pages. */
typedef struct {
    Arena *arena;
    Hash softness;  /* by asset */
    Hash flattened; /* by asset and ground */
    Hash ink_boxes;
} Flattener;

const Canvas *flatten_page(Flattener *flattener, const Canvas *page);

#endif

/* plate.h - a picture that takes a page, a spread or a band, drawn for the pages that it falls on.
 */
#ifndef LAYOUT_PAGE_PLATE_H
#define LAYOUT_PAGE_PLATE_H

#include "layout/block/drawing.h"

typedef struct {
    const Picture *picture;
    View pages;
    Drawing drawing; /* in the first page's coordinates */
    double depth;    /* that a band takes from the text block */
    Place caption;
    Point caption_at;
    Diag diag; /* heard only if it is drawn */
} Plate;

Plate *plate_set(Flow *flow, const Picture *picture, View pages);
/* An image runs off the page. A figure has lettering, so it keeps to the text block. */
bool plate_bleeds(const Plate *plate);
/* Its part on this page. */
void plate_draw(Flow *flow, const Plate *plate, Canvas *canvas, size_t page);

#endif

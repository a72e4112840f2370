/* preflight.h - what would make a vendor refuse a file, or print it badly. */
#ifndef PRESS_PREFLIGHT_H
#define PRESS_PREFLIGHT_H

#include "press/lettering.h"
#include "press/vendor.h"

/* The title and author, and the size of the page. */
void preflight_book(const Pen *pen, const Vendor *vendor);
/* `padded` is the count to be submitted. */
void preflight_count(const Pen *pen, const Vendor *vendor, BindingKind binding, const Stock *stock,
                     int padded);

/* Text outside `safe`, small type, missing glyphs and coarse images. `place` is such as "page 3".
 * Start with the first two members set, and use one for all of a file's pages. */
typedef struct {
    const Pen *pen;
    const Vendor *vendor;
    Hash ink_boxes; /* by font and glyph */
    Hash coarse;    /* the images reported */
    Strings small_type_places;
    double smallest_type;
} Preflight;

void preflight_canvas(Preflight *preflight, const Canvas *canvas, Rect safe, const char *place);
/* Reports what was gathered over all pages. */
void preflight_finish(const Preflight *preflight);

#endif

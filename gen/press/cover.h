/* cover.h - a cover in colour: the title on a deep ground, and art on a seeded pattern.
 *
 * Each part has (0, 0) at the top left of its trim, and paints into the bleed at its outer edges.
 */
#ifndef PRESS_COVER_H
#define PRESS_COVER_H

#include "press/lettering.h"

typedef struct {
    Size trim; /* of the front */
    double bleed, safe;
    Size barcode;     /* kept clear on the back, beside the spine */
    bool barcode_box; /* and painted white */
} CoverPlan;

const Canvas *cover_front(Pen *pen, const CoverPlan *plan);
const Canvas *cover_back(Pen *pen, const CoverPlan *plan);
/* To be drawn last; `width` is 0 for a fold. Lettered, reading downward, if legible type fits
 * across `text_room`. */
const Canvas *cover_spine(Pen *pen, const CoverPlan *plan, double width, double text_room);

#endif

/* cover.h - a cover in colour: the title on a deep ground, and art on a seeded pattern;
 * or the author's own pictures, bare or lettered.
 *
 * Each part has (0, 0) at the top left of its trim, and paints into the bleed at its outer edges.
 */
#ifndef PRESS_COVER_H
#define PRESS_COVER_H

#include "press/lettering.h"

typedef struct {
    Size trim; /* of the front */
    double bleed, safe;
    double inner_bleed; /* beyond the fold, where no spine lies over it */
    double spine;       /* its width; 0 for a fold */
    const Canvas *wrap; /* the author's, from the back's corner, if it is painted already */
    Size barcode;       /* kept clear on the back, beside the spine */
    bool barcode_box;   /* and painted white */
} CoverPlan;

const Canvas *cover_front(Pen *pen, const CoverPlan *plan);
const Canvas *cover_back(Pen *pen, const CoverPlan *plan);
/* To be drawn last. Lettered, reading downward, if legible type fits across `text_room`. */
const Canvas *cover_spine(Pen *pen, const CoverPlan *plan, double text_room);

/* The front or the back as one of the job's own pages. To a screen reader it is one picture. */
Page cover_page(Pen *pen, bool is_front);

#endif

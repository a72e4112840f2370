/* fitting.h - the size and place that an author gives a picture or a figure. */
#ifndef DOC_FITTING_H
#define DOC_FITTING_H

#include "base/units.h"
#include "base/value.h"

#define SCREEN_PPI 96 /* what a size in pixels means */
#define MOST_PAGES_ACROSS 3

typedef enum {
    ALIGN_AUTO,
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef enum {
    PLACE_IN_TEXT,
    PLACE_PAGE,
    PLACE_SPREAD,
    PLACE_TOP, /* a band */
    PLACE_BOTTOM,
    /* Kept for any hole in the pages: to stand in it, or to run off the page from it. */
    PLACE_GAP,
    PLACE_CORNER
} Placing;

/* Zeroed: not given. */
typedef struct {
    double amount; /* in points, or from 0 to 1 */
    bool is_share;
} Length;

typedef struct {
    Length width, height; /* with both, it fits within them: a picture is never stretched */
    Align align;          /* left or right: text runs beside it */
    Placing place;
    int pages; /* that a band runs across; 0 means 1 */
} Fitting;

/* From a map's `width`, `height`, `align`, `place` and `pages`. A bad value gives a warning at
 * `loc`, and is left out. `settings` may be NULL. */
Fitting fitting_read(Arena *arena, Diag *diag, SrcLoc loc, const Value *settings);
/* As attributes that fitting_read gives back, such as "{width=40% align=left}"; or "". */
const char *fitting_write(Arena *arena, const Fitting *fitting);

/* `whole` is what a share is of. */
double fitting_length(Length length, double whole);
bool fitting_is_beside(const Fitting *fitting);
bool fitting_is_filler(const Fitting *fitting);

#endif

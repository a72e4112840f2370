/* space.h - the room that a figure is given. */
#ifndef FIGURE_PEN_SPACE_H
#define FIGURE_PEN_SPACE_H

#include "base/language.h"
#include "draw/canvas.h"
#include "text/shape.h"

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    Fonts *fonts;
    const Language *language;
    const Family *label_family;
    double width;      /* to fill, or to be centred in by the caller */
    double max_height; /* never exceeded */
    double scale;      /* of the height that the kind prefers: 1, or less as a page is tightened */
    bool wants_play;   /* the output can move cards about; see Drawing */
    bool is_for_players; /* it is drawn no differently, but warns of a secret that it shows */
    /* 0 on paper. Otherwise its reader marks it: a step should be this large if there is room, and
     * those that start filled are left for the output to shade. */
    double fingertip;
    /* NULL, or the numbers of the entries that stand beside it: what has any other is drawn pale,
     * and these have their badges in `accent`. */
    const Strings *keys;
    Colour accent;
    const Rect *seams; /* where folds cross it, which lettering keeps off */
    size_t seam_count;
} FigureSpace;

typedef enum {
    KEY_SQUARE,
    KEY_ROUND,
    KEY_MENTION /* not the place itself, but its name or a way to it */
} MapKeyKind;

/* The part of a map that stands for the entry with this key. A later one lies over an earlier. */
typedef struct {
    const char *text;
    Rect box;
    MapKeyKind kind;
} MapKey;

typedef VEC(MapKey) MapKeys;

typedef struct CardPlay CardPlay; /* see cards/play.h */

#endif

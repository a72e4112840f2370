/* descent.h - the `descent` kind's data, shared by its layout (descent.c) and its ink
 * (descent_draw.c). */
#ifndef FIGURE_SCENE_DESCENT_H
#define FIGURE_SCENE_DESCENT_H

#include "figure/pen/ink.h"
#include "figure/pen/motif.h"

#define DESCENT_SCALE_WIDTH 13.0 /* the margin that counts the levels */

typedef struct {
    const Value *row; /* NULL if it is blank */
    const char *name, *card;
    Motifs textures;
    bool is_blank;
    int number;
    double knot; /* the x of the passage that comes down to it */
    Rect box;
    Points outline;
} Cavern;

typedef VEC(Cavern) Level;

typedef struct {
    VEC(Level) levels;
    VEC(Points) passages;
    const SvgArt *top;
    double surface, pitch, bore; /* the ground's y, a level's height and a passage's width */
    int cavern_count;
    bool continues; /* it hangs under another figure, so has no ground of its own */
} Descent;

/* Everything below the surface, but for the lettering. */
void descent_draw(Figure *figure, const Descent *descent);

#endif

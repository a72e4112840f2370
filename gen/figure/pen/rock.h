/* rock.h - the hatching that map-makers put round whatever is hollowed out of stone.
 *
 * Mark every wall, then draw the rock, then paint the hollows over it.
 */
#ifndef FIGURE_PEN_ROCK_H
#define FIGURE_PEN_ROCK_H

#include "figure/pen/ink.h"
#include "figure/pen/kind.h"

typedef struct {
    Figure *figure;
    Rect area;
    int columns, rows;
    float *clearance; /* of each patch: how far it lies outside the nearest hollow */
} Rock;

Rock rock_new(Figure *figure, Rect area);
/* A chamber with this outline. */
void rock_hollow(Rock *rock, const Points *outline);
/* A passage along this line. */
void rock_bore(Rock *rock, const Points *line, double width);
/* Roughly how far a point lies outside every hollow marked so far. */
double rock_clearance(const Rock *rock, Point at);
/* Hatches to about `reach` from the walls, and scatters grit a little further. */
void rock_draw(const Rock *rock, Canvas *canvas, double reach);

#endif

/* tunnels.h - winding routes over a grid, for the `places` kind.
 *
 * A tunnel meets another only by crossing it at a right angle, and a blind branch meets nothing,
 * so the map shows exactly the links that it was given.
 */
#ifndef FIGURE_SCENE_TUNNELS_H
#define FIGURE_SCENE_TUNNELS_H

#include "base/vec.h"
#include "dice/rng.h"

#include <stdbool.h>

typedef struct {
    int x, y;
} GridCell;

typedef VEC(GridCell) Route;

/* A square of cells, odd in size, with a door in the middle of each side. */
typedef struct {
    GridCell centre;
    int radius;
} Site;

typedef struct {
    Arena *arena;
    int columns, rows;
    uint8_t *use;
    int *cost;
} Tunnels;

Tunnels tunnels_new(Arena *arena, Rng *rng, int columns, int rows);
/* No tunnel enters a site; one passes under a label only if it must. */
void tunnels_add_site(Tunnels *tunnels, Site site);
void tunnels_add_label(Tunnels *tunnels, GridCell cell);

/* From an edge cell of one site to an edge cell of the other; empty if the way is shut. */
Route tunnels_join(Tunnels *tunnels, Site from, Site to);
/* A dead end that leaves `trunk`, from the cell where it does; empty if there is no room. */
Route tunnels_branch(Tunnels *tunnels, Rng *rng, const Route *trunk);

#endif

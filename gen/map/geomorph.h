/* geomorph.h - square tiles whose edges join in any rotation.
 *
 * Every edge is open at the same two squares, which are as far from one end as from the other.
 * On a tile, every opening and chamber can be reached from every other.
 */
#ifndef MAP_GEOMORPH_H
#define MAP_GEOMORPH_H

#include "map/chamber.h"

#define GEOMORPH_SIDE 13
#define GEOMORPH_OPENING 3 /* squares from each corner */
#define GEOMORPH_MAX_CHAMBERS 4
#define GEOMORPH_MAX_TILES 200

/* What a square holds. */
#define TILE_SOLID '#' /* rock, or pathless ground */
#define TILE_WAY '.'
#define TILE_DOOR '+'
#define TILE_CHAMBER 'o' /* within a chamber's plot */

typedef struct {
    char squares[GEOMORPH_SIDE][GEOMORPH_SIDE + 1]; /* rows, as strings */
    Chamber chambers[GEOMORPH_MAX_CHAMBERS];        /* the first is the tile's landmark */
    int chamber_count;
    const char *terrain;
} Geomorph;

/* Landmarks and terrains are dealt in rounds, so none is used again until all have been. */
void geomorph_plan(Rng *rng, bool outdoor, Geomorph *tiles, int count);

#endif

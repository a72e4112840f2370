/* tile.h - one geomorph, as its figure reads it. */
#ifndef FIGURE_PLAN_TILE_H
#define FIGURE_PLAN_TILE_H

#include "figure/plan/plan.h"

typedef enum {
    TERRAIN_ROCK,
    TERRAIN_WOOD,
    TERRAIN_PINES,
    TERRAIN_MARSH,
    TERRAIN_CRAGS,
    TERRAIN_HEATH
} Terrain;

typedef struct {
    const char *label;
    Terrain terrain;
    /* As many as each is long: '#' solid, '.' a way, '+' a door, 'o' a chamber's plot. */
    Strings rows;
    VEC(PlanRoom) rooms;
} Tile;

/* To the four neighbours of a square. */
static const int TILE_STEPS[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* Beyond an edge lies the like of the square inside it, as on any tile laid there. */
static inline char tile_square(const Tile *tile, int x, int y) {
    int last = (int)tile->rows.count - 1;
    return tile->rows.items[CLAMP(y, 0, last)][CLAMP(x, 0, last)];
}

static inline bool tile_has_way(const Tile *tile, int x, int y) {
    char square = tile_square(tile, x, y);
    return square == '.' || square == '+';
}

/* Trails, a clearing for each chamber, and the terrain between. */
void tile_paint_outdoors(const Plan *plan, const Tile *tile);

#endif

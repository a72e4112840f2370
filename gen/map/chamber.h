/* chamber.h - a furnished space on a grid of squares, in a dungeon or on a geomorph.
 *
 * x runs east and y runs south.
 */
#ifndef MAP_CHAMBER_H
#define MAP_CHAMBER_H

#include "dice/rng.h"

#include <stdbool.h>

typedef enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    SIDE_COUNT
} Side;

typedef struct {
    int x, y;
} Square;

typedef struct {
    int x, y, width, height;
} Plot;

typedef enum {
    SHAPE_HALL,
    SHAPE_GALLERY,
    SHAPE_ROUND,
    SHAPE_OCTAGON,
    SHAPE_CROSS,
    SHAPE_OVAL,
    SHAPE_CAVE,
    SHAPE_COUNT
} ChamberShape;

typedef enum {
    FEATURE_PILLARS,
    FEATURE_TOMBS,
    FEATURE_POOL,
    FEATURE_WELL,
    FEATURE_STATUE,
    FEATURE_ALTAR,
    FEATURE_RUBBLE,
    FEATURE_URNS,
    FEATURE_TABLE,
    FEATURE_SHELVES,
    FEATURE_BONES,
    FEATURE_ROOTS,
    FEATURE_PIT,
    /* These go with a room's role. */
    FEATURE_CAMP,
    FEATURE_CHEST,
    FEATURE_BIER,
    /* These stand out of doors. */
    FEATURE_STONES,
    FEATURE_MOUND,
    FEATURE_TREE,
    FEATURE_RUIN,
    /* These are an underworld's: in caves, under water, and its great hall. */
    FEATURE_STALAGMITES,
    FEATURE_FUNGUS,
    FEATURE_CHASM,
    FEATURE_STREAM,
    FEATURE_BOAT,
    FEATURE_SLUICE,
    FEATURE_WEED,
    FEATURE_HALL,
    FEATURE_NONE
} Feature;

#define COMMON_FEATURES (FEATURE_PIT + 1)

typedef struct {
    Plot plot;
    ChamberShape shape;
    Feature feature;
} Chamber;

Side side_opposite(Side side);
const char *side_name(Side side);
Square square_step(Square from, Side side, int steps);

/* The smallest plot that holds both squares. */
Plot plot_spanning(Square a, Square b);
/* Whether there is less than a square of rock between them. */
bool plots_touch(Plot a, Plot b);

Square plot_middle(Plot plot);
bool plot_within(Plot outer, Plot inner);
/* Along the grid. */
int squares_apart(Square a, Square b);
/* How far `to` lies beyond `from` in that direction. */
int squares_towards(Square from, Side side, Square to);

bool feature_suits(Feature feature, ChamberShape shape);
ChamberShape chamber_shape_for(Rng *rng, Feature feature);
/* At the origin, in a shape and size that suit the feature. */
Chamber chamber_roll(Rng *rng, Feature feature);
const char *chamber_shape_name(const Chamber *chamber);
const char *feature_name(Feature feature);

/* A wall's length, and how many squares at each end of it cannot take a door. */
int chamber_wall(const Chamber *chamber, Side side);
int chamber_inset(const Chamber *chamber, Side side);
/* The square just outside a wall, `offset` squares from its north or west end. */
Square chamber_doorstep(const Chamber *chamber, Side side, int offset);
/* Whether a door can stand on `square`, in that wall. */
bool chamber_opens_on(const Chamber *chamber, Side side, Square square);

#endif

#include "map/chamber.h"

#include <stdlib.h>

/* Each feature's shapes; one listed twice is twice as likely. */
static const struct {
    const char *name;
    ChamberShape shapes[4];
} FEATURES[] = {
    [FEATURE_PILLARS] = {"pillars", {SHAPE_HALL, SHAPE_HALL, SHAPE_OVAL, SHAPE_ROUND}},
    [FEATURE_TOMBS] = {"tombs", {SHAPE_HALL, SHAPE_HALL, SHAPE_GALLERY, SHAPE_CROSS}},
    [FEATURE_POOL] = {"pool", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_OCTAGON, SHAPE_HALL}},
    [FEATURE_WELL] = {"well", {SHAPE_ROUND, SHAPE_ROUND, SHAPE_OCTAGON, SHAPE_HALL}},
    [FEATURE_STATUE] = {"statue", {SHAPE_ROUND, SHAPE_CROSS, SHAPE_OCTAGON, SHAPE_HALL}},
    [FEATURE_ALTAR] = {"altar", {SHAPE_CROSS, SHAPE_OVAL, SHAPE_OVAL, SHAPE_HALL}},
    [FEATURE_RUBBLE] = {"rubble", {SHAPE_CAVE, SHAPE_HALL, SHAPE_HALL, SHAPE_GALLERY}},
    [FEATURE_URNS] = {"urns", {SHAPE_GALLERY, SHAPE_HALL, SHAPE_HALL, SHAPE_ROUND}},
    [FEATURE_TABLE] = {"table", {SHAPE_HALL, SHAPE_HALL, SHAPE_HALL, SHAPE_OVAL}},
    [FEATURE_SHELVES] = {"shelves", {SHAPE_GALLERY, SHAPE_GALLERY, SHAPE_HALL, SHAPE_HALL}},
    [FEATURE_BONES] = {"bones", {SHAPE_CAVE, SHAPE_GALLERY, SHAPE_HALL, SHAPE_CROSS}},
    [FEATURE_ROOTS] = {"roots", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_HALL, SHAPE_ROUND}},
    [FEATURE_PIT] = {"pit", {SHAPE_HALL, SHAPE_HALL, SHAPE_OCTAGON, SHAPE_CAVE}},
    [FEATURE_CAMP] = {"camp", {SHAPE_HALL, SHAPE_HALL, SHAPE_OCTAGON, SHAPE_CAVE}},
    [FEATURE_CHEST] = {"chest", {SHAPE_HALL, SHAPE_HALL, SHAPE_HALL, SHAPE_HALL}},
    [FEATURE_BIER] = {"bier", {SHAPE_ROUND, SHAPE_OCTAGON, SHAPE_CROSS, SHAPE_OVAL}},
    [FEATURE_STONES] = {"stones", {SHAPE_ROUND, SHAPE_ROUND, SHAPE_ROUND, SHAPE_ROUND}},
    [FEATURE_MOUND] = {"mound", {SHAPE_ROUND, SHAPE_ROUND, SHAPE_ROUND, SHAPE_ROUND}},
    [FEATURE_TREE] = {"tree", {SHAPE_ROUND, SHAPE_ROUND, SHAPE_ROUND, SHAPE_ROUND}},
    [FEATURE_RUIN] = {"ruin", {SHAPE_HALL, SHAPE_HALL, SHAPE_HALL, SHAPE_HALL}},
    [FEATURE_STALAGMITES] = {"stalagmites", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE}},
    [FEATURE_FUNGUS] = {"fungus", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE}},
    [FEATURE_CHASM] = {"chasm", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE}},
    [FEATURE_STREAM] = {"stream", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE, SHAPE_CAVE}},
    [FEATURE_BOAT] = {"boat", {SHAPE_CAVE, SHAPE_CAVE, SHAPE_OVAL, SHAPE_HALL}},
    [FEATURE_SLUICE] = {"sluice", {SHAPE_GALLERY, SHAPE_GALLERY, SHAPE_HALL, SHAPE_HALL}},
    [FEATURE_WEED] = {"weed", {SHAPE_CAVE, SHAPE_ROUND, SHAPE_OCTAGON, SHAPE_OVAL}},
    [FEATURE_HALL] = {"hall", {SHAPE_HALL, SHAPE_HALL, SHAPE_HALL, SHAPE_OVAL}},
    [FEATURE_NONE] = {"none", {SHAPE_HALL, SHAPE_HALL, SHAPE_HALL, SHAPE_HALL}},
};

/* Long side, then short. A curved wall is an odd number of squares, so that it has a middle. */
static const int SIZES[SHAPE_COUNT][4][2] = {
    [SHAPE_HALL] = {{4, 4}, {5, 4}, {6, 4}, {6, 5}},
    [SHAPE_GALLERY] = {{6, 3}, {7, 3}, {8, 3}, {9, 3}},
    [SHAPE_ROUND] = {{5, 5}, {5, 5}, {5, 5}, {7, 7}},
    [SHAPE_OCTAGON] = {{5, 5}, {5, 5}, {6, 6}, {6, 6}},
    [SHAPE_CROSS] = {{5, 5}, {7, 5}, {7, 5}, {7, 7}},
    [SHAPE_OVAL] = {{7, 5}, {7, 5}, {8, 5}, {9, 5}},
    [SHAPE_CAVE] = {{6, 5}, {6, 6}, {7, 5}, {8, 6}},
};

Side side_opposite(Side side) {
    return (Side)((side + 2) % SIDE_COUNT);
}

const char *side_name(Side side) {
    static const char *const NAMES[] = {"north", "east", "south", "west"};
    return NAMES[side];
}

Square square_step(Square from, Side side, int steps) {
    static const Square STEP[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return (Square){from.x + STEP[side].x * steps, from.y + STEP[side].y * steps};
}

Plot plot_spanning(Square a, Square b) {
    return (Plot){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, abs(a.x - b.x) + 1,
                  abs(a.y - b.y) + 1};
}

bool plots_touch(Plot a, Plot b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

Square plot_middle(Plot plot) {
    return (Square){plot.x + plot.width / 2, plot.y + plot.height / 2};
}

bool plot_within(Plot outer, Plot inner) {
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

int squares_apart(Square a, Square b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

int squares_towards(Square from, Side side, Square to) {
    Square unit = square_step((Square){0, 0}, side, 1);
    return (to.x - from.x) * unit.x + (to.y - from.y) * unit.y;
}

bool feature_suits(Feature feature, ChamberShape shape) {
    for (size_t i = 0; i < 4; i++)
        if (FEATURES[feature].shapes[i] == shape)
            return true;
    return false;
}

ChamberShape chamber_shape_for(Rng *rng, Feature feature) {
    return FEATURES[feature].shapes[rng_below(rng, 4)];
}

Chamber chamber_roll(Rng *rng, Feature feature) {
    ChamberShape shape = chamber_shape_for(rng, feature);
    const int *size = SIZES[shape][rng_below(rng, 4)];
    int length = size[0], breadth = size[1];
    if (feature == FEATURE_CHEST) {
        length = 4;
        breadth = 3;
    } else if (feature == FEATURE_BIER) {
        length = shape == SHAPE_OVAL ? 9 : 7;
        breadth = 7;
    } else if (shape == SHAPE_HALL && (feature == FEATURE_PILLARS || feature == FEATURE_TABLE ||
                                       feature == FEATURE_CAMP)) {
        length += 2;
        breadth = 5;
    }
    bool upright = rng_below(rng, 5) < 2;
    return (Chamber){
        {0, 0, upright ? breadth : length, upright ? length : breadth}, shape, feature};
}

const char *chamber_shape_name(const Chamber *chamber) {
    static const char *const NAMES[] = {"oblong",       "oblong", "round", "octagonal",
                                        "cross-shaped", "oval",   "rough"};
    bool is_square = chamber->shape == SHAPE_HALL && chamber->plot.width == chamber->plot.height;
    return is_square ? "square" : NAMES[chamber->shape];
}

const char *feature_name(Feature feature) {
    return FEATURES[feature].name;
}

int chamber_wall(const Chamber *chamber, Side side) {
    return side == NORTH || side == SOUTH ? chamber->plot.width : chamber->plot.height;
}

int chamber_inset(const Chamber *chamber, Side side) {
    int wall = chamber_wall(chamber, side);
    int across = chamber_wall(chamber, (Side)((side + 1) % SIDE_COUNT));
    int shorter = wall < across ? wall : across;
    switch (chamber->shape) {
    case SHAPE_ROUND:
    case SHAPE_OVAL:
        return shorter / 2;
    case SHAPE_OCTAGON:
    case SHAPE_CAVE:
        return 2;
    case SHAPE_CROSS:
        return shorter >= 7 ? 2 : 1;
    default:
        return 1;
    }
}

Square chamber_doorstep(const Chamber *chamber, Side side, int offset) {
    Plot plot = chamber->plot;
    switch (side) {
    case NORTH:
        return (Square){plot.x + offset, plot.y - 1};
    case EAST:
        return (Square){plot.x + plot.width, plot.y + offset};
    case SOUTH:
        return (Square){plot.x + offset, plot.y + plot.height};
    default:
        return (Square){plot.x - 1, plot.y + offset};
    }
}

bool chamber_opens_on(const Chamber *chamber, Side side, Square square) {
    int offset =
        side == NORTH || side == SOUTH ? square.x - chamber->plot.x : square.y - chamber->plot.y;
    int inset = chamber_inset(chamber, side);
    Square step = chamber_doorstep(chamber, side, offset);
    return offset >= inset && offset < chamber_wall(chamber, side) - inset && step.x == square.x &&
           step.y == square.y;
}

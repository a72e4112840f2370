/* Ways run between the odd squares, which keeps a square of rock between any two. Chambers are
 * set down first; a random spanning tree then joins everything, and dead ends are filled in. */
#include "map/geomorph.h"

#include "base/arena.h"

#include <string.h>

#define LAST (GEOMORPH_SIDE - 1)

static char *square_at(Geomorph *tile, Square square) {
    return &tile->squares[square.y][square.x];
}

static void add_chamber(Geomorph *tile, Rng *rng, Chamber chamber, int margin) {
    Plot *plot = &chamber.plot;
    plot->x = margin + 2 * rng_between(rng, 0, (GEOMORPH_SIDE - 2 * margin - plot->width) / 2);
    plot->y = margin + 2 * rng_between(rng, 0, (GEOMORPH_SIDE - 2 * margin - plot->height) / 2);
    for (int i = 0; i < tile->chamber_count; i++)
        if (plots_touch(*plot, tile->chambers[i].plot))
            return;
    tile->chambers[tile->chamber_count++] = chamber;
    for (int y = plot->y; y < plot->y + plot->height; y++)
        memset(&tile->squares[y][plot->x], TILE_CHAMBER, (size_t)plot->width);
}

static void add_chambers(Geomorph *tile, Rng *rng, Feature landmark, bool outdoor) {
    static const Feature SMALL[] = {FEATURE_NONE,   FEATURE_URNS,  FEATURE_RUBBLE, FEATURE_CHEST,
                                    FEATURE_STATUE, FEATURE_BONES, FEATURE_SHELVES};
    ChamberShape shape = outdoor ? SHAPE_CAVE : chamber_shape_for(rng, landmark);
    Chamber large = {{0, 0, 5, 5}, shape == SHAPE_GALLERY ? SHAPE_HALL : shape, landmark};
    if (!outdoor && shape != SHAPE_ROUND) {
        int size = rng_between(rng, 0, 2);
        bool is_even = shape == SHAPE_OCTAGON || (shape != SHAPE_OVAL && size == 0);
        large.plot.width = is_even || size == 1 ? 7 : 5;
        large.plot.height = is_even || size != 1 ? 7 : 5;
    }
    add_chamber(tile, rng, large, outdoor || shape != SHAPE_HALL ? 3 : 1);
    for (int i = 0; !outdoor && i < 24 && tile->chamber_count < GEOMORPH_MAX_CHAMBERS; i++) {
        Chamber small = {{0, 0, 3, 3}, SHAPE_HALL, SMALL[rng_below(rng, COUNT_OF(SMALL))]};
        if (i % 3 == 0)
            small.plot.width = 5;
        else if (i % 3 == 1)
            small.plot.height = 5;
        add_chamber(tile, rng, small, 1);
    }
}

/* The chamber whose plot holds the square, or NULL. */
static const Chamber *chamber_at(const Geomorph *tile, Square square) {
    for (int i = 0; i < tile->chamber_count; i++)
        if (plot_within(tile->chambers[i].plot, (Plot){square.x, square.y, 1, 1}))
            return &tile->chambers[i];
    return NULL;
}

/* Whether a way on `gap` may lead into the square on that side of it. */
static bool may_enter(const Geomorph *tile, Square gap, Side side) {
    const Chamber *chamber = chamber_at(tile, square_step(gap, side, 1));
    return !chamber || chamber->shape == SHAPE_HALL ||
           chamber_opens_on(chamber, side_opposite(side), gap);
}

/* Union-find, in which a chamber is its first square. */
static int region_of(const Geomorph *tile, const int *parents, Square square) {
    const Chamber *chamber = chamber_at(tile, square);
    int region = chamber ? chamber->plot.y * GEOMORPH_SIDE + chamber->plot.x
                         : square.y * GEOMORPH_SIDE + square.x;
    while (parents[region])
        region = parents[region];
    return region;
}

/* Returns whether everything was joined: a chamber may wall off a corner. */
static bool join_regions(Geomorph *tile, Rng *rng, bool outdoor) {
    Square gaps[GEOMORPH_SIDE * GEOMORPH_SIDE];
    int parents[GEOMORPH_SIDE * GEOMORPH_SIDE] = {0}, regions = tile->chamber_count;
    size_t count = 0;
    for (int y = 1; y < LAST; y++)
        for (int x = 1; x < LAST; x++) {
            if (tile->squares[y][x] != TILE_SOLID)
                continue;
            if ((x + y) % 2) {
                gaps[count++] = (Square){x, y};
            } else if (x % 2) {
                tile->squares[y][x] = TILE_WAY;
                regions++;
            }
        }
    rng_shuffle(rng, gaps, count, sizeof gaps[0]);
    /* Ways that hug the edge are a last resort: they would crowd the next tile's. */
    for (size_t i = 0; i < 2 * count; i++) {
        Square gap = gaps[i % count];
        bool hugs_edge = gap.x == 1 || gap.y == 1 || gap.x == LAST - 1 || gap.y == LAST - 1;
        Side side = gap.x % 2 ? SOUTH : EAST;
        if (hugs_edge != (i >= count) || !may_enter(tile, gap, side) ||
            !may_enter(tile, gap, side_opposite(side)))
            continue;
        Square a = square_step(gap, side, 1), b = square_step(gap, side, -1);
        int first = region_of(tile, parents, a), second = region_of(tile, parents, b);
        bool at_chamber = chamber_at(tile, a) || chamber_at(tile, b);
        if (first != second) {
            parents[first] = second;
            regions--;
        } else if (!at_chamber || hugs_edge || rng_below(rng, 3)) {
            continue;
        }
        *square_at(tile, gap) = at_chamber && !outdoor && rng_below(rng, 2) ? TILE_DOOR : TILE_WAY;
    }
    return regions == 1;
}

static void open_edges(Geomorph *tile) {
    for (int at = GEOMORPH_OPENING; at < LAST; at += LAST - 2 * GEOMORPH_OPENING)
        tile->squares[0][at] = tile->squares[LAST][at] = tile->squares[at][0] =
            tile->squares[at][LAST] = TILE_WAY;
}

static bool is_dead_end(Geomorph *tile, Square square) {
    int ways = 0;
    for (Side side = NORTH; side < SIDE_COUNT; side++)
        ways += *square_at(tile, square_step(square, side, 1)) != TILE_SOLID;
    return ways < 2 &&
           (*square_at(tile, square) == TILE_WAY || *square_at(tile, square) == TILE_DOOR);
}

static void fill_dead_ends(Geomorph *tile) {
    for (bool filled = true; filled;) {
        filled = false;
        for (int y = 1; y < LAST; y++)
            for (int x = 1; x < LAST; x++)
                if (is_dead_end(tile, (Square){x, y})) {
                    tile->squares[y][x] = TILE_SOLID;
                    filled = true;
                }
    }
}

static void plan_tile(Geomorph *tile, Rng *rng, Feature landmark, bool outdoor) {
    do {
        *tile = (Geomorph){0};
        for (int y = 0; y < GEOMORPH_SIDE; y++)
            memset(tile->squares[y], TILE_SOLID, GEOMORPH_SIDE);
        add_chambers(tile, rng, landmark, outdoor);
    } while (!join_regions(tile, rng, outdoor));
    open_edges(tile);
    fill_dead_ends(tile);
}

void geomorph_plan(Rng *rng, bool outdoor, Geomorph *tiles, int count) {
    Feature indoors[] = {FEATURE_PILLARS, FEATURE_TOMBS, FEATURE_POOL,  FEATURE_WELL,
                         FEATURE_STATUE,  FEATURE_ALTAR, FEATURE_TABLE, FEATURE_ROOTS,
                         FEATURE_PIT,     FEATURE_BIER};
    Feature outdoors[] = {FEATURE_STONES, FEATURE_MOUND, FEATURE_TREE, FEATURE_RUIN,   FEATURE_POOL,
                          FEATURE_WELL,   FEATURE_TOMBS, FEATURE_CAMP, FEATURE_STATUE, FEATURE_PIT};
    const char *terrains[] = {"wood", "pines", "marsh", "crags", "heath"};
    Feature *landmarks = outdoor ? outdoors : indoors;
    _Static_assert(sizeof indoors == sizeof outdoors, "one round serves both");
    for (size_t i = 0; i < (size_t)count; i++) {
        if (i % COUNT_OF(indoors) == 0)
            rng_shuffle(rng, landmarks, COUNT_OF(indoors), sizeof landmarks[0]);
        if (i % COUNT_OF(terrains) == 0)
            rng_shuffle(rng, terrains, COUNT_OF(terrains), sizeof terrains[0]);
        plan_tile(&tiles[i], rng, landmarks[i % COUNT_OF(indoors)], outdoor);
        tiles[i].terrain = outdoor ? terrains[i % COUNT_OF(terrains)] : "rock";
    }
}

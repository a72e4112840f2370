/* region.h - a country of hexes: its ground, rivers, village, sites and roads.
 *
 * region.c runs the stages in the order below. Each reads only what those before it have set.
 */
#ifndef MAP_REGION_H
#define MAP_REGION_H

#include "base/bounds.h"
#include "base/hex.h"
#include "dice/rng.h"

#define REGION_MIN_COLUMNS 5
#define REGION_MIN_ROWS 4
#define REGION_HEXES_A_SITE 4 /* at the least */
#define REGION_TOP 1000       /* of height and wetness */
#define ANYWHERE (-1)
#define NO_HEX (-1)

typedef enum {
    TERRAIN_WILD,
    TERRAIN_WATER,
    TERRAIN_SETTLED
} TerrainKind;

typedef struct {
    const char *name, *symbol;
    int height, wetness; /* where it lies best, or ANYWHERE */
    int share, cost;
    TerrainKind kind;
} Terrain;

typedef struct {
    Hex at;
    int next[HEX_SIDES]; /* its neighbours, or NO_HEX */
    bool is_edge, is_water;
    int height, wetness;
    int terrain, area, area_size;
    int river, volume; /* 0 without a river */
    int flow;          /* the side by which water leaves, river or not; NO_SIDE in a lake */
    HexSides river_sides, roads, tracks;
    int site;         /* its number, or 0 */
    int from, travel; /* the hex before it on the easiest way from the village; that way's cost */
} RegionHex;

typedef struct {
    int columns, rows, sites;
    int rivers; /* the most */
    Terrain terrains[MAX_REGION_TERRAINS];
    int terrain_count; /* 0 for the usual ones; otherwise, one or more are not water */
} RegionRequest;

typedef struct {
    Arena *arena;
    Rng *rng;
    RegionRequest asked;
    RegionHex *hexes; /* in the order of their ids */
    int count, village;
} Region;

Region region_plan(Arena *arena, Rng *rng, const RegionRequest *request);
/* "bridge", "ford" or "". */
const char *region_crossing(const RegionHex *hex);

/* The stages. */
void region_raise_ground(Region *region); /* height, is_water, flow */
void region_run_rivers(Region *region);   /* river, volume, river_sides */
void region_cover(Region *region);        /* wetness, the village, terrain, area */
void region_lay_roads(Region *region);
void region_place_sites(Region *region); /* site, tracks, from, travel */

/* What they share. */

/* Smooth, from 0 to REGION_TOP, changing over about `span` thousandths of a hex. */
int region_noise(uint64_t salt, Hex at, int span);
/* Replaces each value by its place among them all, spread from 1 to REGION_TOP. */
void region_rank(const Region *region, int *values);
/* How many hexes the terrains of this kind should cover. */
int region_quota(const Region *region, TerrainKind kind);
/* From the middle of the map: REGION_TOP at the middle of an edge. */
int region_off_centre(const Region *region, Hex at);
int region_root(int64_t square);
bool region_is_shore(const Region *region, const RegionHex *hex);

#endif

#include "map/region.h"

#include <stdlib.h>

static const Terrain USUAL_TERRAINS[] = {
    {"fields", "fields", ANYWHERE, ANYWHERE, 75, 1, TERRAIN_SETTLED},
    {"meadow", "meadow", 250, 450, 150, 1, TERRAIN_WILD},
    {"heath", "heath", 520, 120, 130, 2, TERRAIN_WILD},
    {"wood", "wood", 500, 780, 250, 2, TERRAIN_WILD},
    {"hills", "hills", 800, ANYWHERE, 160, 2, TERRAIN_WILD},
    {"mountains", "mountains", 1000, ANYWHERE, 115, 4, TERRAIN_WILD},
    {"marsh", "marsh", 50, 950, 75, 3, TERRAIN_WILD},
    {"lake", "lake", ANYWHERE, ANYWHERE, 50, 9, TERRAIN_WATER},
};

static int lattice(uint64_t salt, int x, int y) {
    uint64_t z = salt + (uint64_t)x * 0x9E3779B97F4A7C15U + (uint64_t)y * 0xC2B2AE3D27D4EB4FU;
    for (int round = 0; round < 2; round++)
        z = (z ^ z >> 32) * 0xD6E8FEB86659FD93U;
    return (int)((z >> 32) % (REGION_TOP + 1));
}

int region_noise(uint64_t salt, Hex at, int span) {
    int x = hex_x(at) + (int)(salt % 9973), y = hex_y(at) + (int)(salt % 9967);
    int64_t sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, below = corner / 2;
        sum += (int64_t)lattice(salt, x / span + right, y / span + below) *
               (right ? x % span : span - x % span) * (below ? y % span : span - y % span);
    }
    return (int)(sum / span / span);
}

void region_rank(const Region *region, int *values) {
    const int *was = arena_copy(region->arena, values, (size_t)region->count * sizeof *values);
    for (int i = 0; i < region->count; i++) {
        int lower = 0;
        for (int other = 0; other < region->count; other++)
            lower += was[other] < was[i];
        values[i] = 1 + lower * (REGION_TOP - 1) / MAX(region->count - 1, 1);
    }
}

int region_quota(const Region *region, TerrainKind kind) {
    int64_t all = 0, these = 0;
    int least = 0;
    for (int i = 0; i < region->asked.terrain_count; i++) {
        const Terrain *terrain = &region->asked.terrains[i];
        all += terrain->share;
        these += terrain->kind == kind ? terrain->share : 0;
        least += terrain->kind == kind;
    }
    return MAX(least, (int)((these * region->count + all / 2) / MAX(all, 1)));
}

int region_root(int64_t square) {
    int64_t root = square;
    for (int64_t better = (root + 1) / 2; better < root; better = (root + square / root) / 2)
        root = better;
    return (int)root;
}

int region_off_centre(const Region *region, Hex at) {
    int columns = region->asked.columns, rows = region->asked.rows;
    int64_t x = (2 * at.column - columns - 1) * REGION_TOP / (columns - 1);
    int64_t y = (2 * hex_y(at) - 1500 - 1000 * rows) / (rows - 1);
    return region_root(x * x + y * y);
}

bool region_is_shore(const Region *region, const RegionHex *hex) {
    FOR_SIDES (side) {
        if (hex->next[side] != NO_HEX && region->hexes[hex->next[side]].is_water)
            return true;
    }
    return false;
}

static void lay_grid(Region *region) {
    int columns = region->asked.columns, rows = region->asked.rows;
    region->count = columns * rows;
    region->hexes = NEW_ARRAY(region->arena, RegionHex, (size_t)region->count);
    for (int i = 0; i < region->count; i++) {
        RegionHex *hex = &region->hexes[i];
        hex->at = (Hex){i / rows + 1, i % rows + 1};
        FOR_SIDES (side) {
            Hex next = hex_step(hex->at, side);
            bool is_off =
                next.column < 1 || next.column > columns || next.row < 1 || next.row > rows;
            hex->next[side] = is_off ? NO_HEX : (next.column - 1) * rows + next.row - 1;
            hex->is_edge |= is_off;
        }
    }
}

/* One country is all forest and another all moor, so one terrain has twice its share. */
static void choose_usual_terrains(Region *region) {
    RegionRequest *asked = &region->asked;
    asked->terrain_count = COUNT_OF(USUAL_TERRAINS);
    int hexes = asked->columns * asked->rows;
    int ruling = rng_between(region->rng, 1, asked->terrain_count - 1);
    for (int i = 0; i < asked->terrain_count; i++) {
        int percent = rng_between(region->rng, 75, 125);
        asked->terrains[i] = USUAL_TERRAINS[i];
        asked->terrains[i].share *= i == ruling ? 190 : percent;
    }
    /* One village tills only so much, however large the map. */
    asked->terrains[0].share = asked->terrains[0].share * MIN(hexes, 200) / hexes;
}

Region region_plan(Arena *arena, Rng *rng, const RegionRequest *request) {
    Region region = {.arena = arena, .rng = rng, .asked = *request};
    if (!request->terrain_count)
        choose_usual_terrains(&region);
    lay_grid(&region);
    region_raise_ground(&region);
    region_run_rivers(&region);
    region_cover(&region);
    region_lay_roads(&region);
    region_place_sites(&region);
    return region;
}

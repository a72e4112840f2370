/* What covers the ground: wetness, the village, each hex's terrain, and the patches that they make.
 *
 * Every hex takes the terrain that suits it best for its price, and prices rise and fall until
 * each terrain has its share.
 */
#include "map/region.h"

#include <limits.h>

#define BIDDING_ROUNDS 120
#define UNSUITED (INT_MAX / 2)

typedef int Misfits[MAX_REGION_TERRAINS];

static void wet_ground(Region *region) {
    uint64_t broad = rng_next(region->rng);
    uint64_t fine = rng_next(region->rng);
    int *wetness = NEW_ARRAY(region->arena, int, (size_t)region->count);
    for (int i = 0; i < region->count; i++) {
        const RegionHex *hex = &region->hexes[i];
        wetness[i] = region_noise(broad, hex->at, 3600) + region_noise(fine, hex->at, 1900) / 3 +
                     (hex->river ? 70 : 0) + (region_is_shore(region, hex) ? 130 : 0) +
                     (hex->is_water ? 2 * REGION_TOP : 0);
    }
    region_rank(region, wetness);
    for (int i = 0; i < region->count; i++)
        region->hexes[i].wetness = wetness[i];
}

/* No road could leave it, for rivers and lakes on every side. */
static bool is_hemmed_in(const Region *region, const RegionHex *hex) {
    FOR_SIDES (side) {
        if (!hex_has_side(hex->river_sides, side) &&
            (hex->next[side] == NO_HEX || !region->hexes[hex->next[side]].is_water))
            return false;
    }
    return true;
}

static void found_village(Region *region) {
    int best = INT_MIN;
    for (int i = 0; i < region->count; i++) {
        const RegionHex *hex = &region->hexes[i];
        int score = rng_between(region->rng, 0, 120);
        score += hex->river ? 1000 : region_is_shore(region, hex) ? 850 : 0;
        score -= region_off_centre(region, hex->at) + 2 * MAX(0, hex->height - 550) +
                 (hex->is_edge ? 1500 : 0) + (is_hemmed_in(region, hex) ? 5000 : 0);
        if (!hex->is_water && score > best) {
            best = score;
            region->village = i;
        }
    }
}

static void choose_kinds(Region *region, TerrainKind *kinds) {
    int dry = 0;
    for (int i = 0; i < region->count; i++) {
        kinds[i] = region->hexes[i].is_water ? TERRAIN_WATER : TERRAIN_WILD;
        dry += !region->hexes[i].is_water;
    }
    uint64_t salt = rng_next(region->rng);
    Hex village = region->hexes[region->village].at;
    int quota = region_quota(region, TERRAIN_WILD) ? region_quota(region, TERRAIN_SETTLED) : dry;
    for (quota = MIN(quota, dry); quota > 0; quota--) {
        int best = 0, least = INT_MAX;
        for (int i = 0; i < region->count; i++) {
            const RegionHex *hex = &region->hexes[i];
            int score = i == region->village
                            ? INT_MIN
                            : 300 * hex_distance(village, hex->at) + 2 * MAX(0, hex->height - 550) +
                                  region_noise(salt, hex->at, 1800) / 2;
            if (kinds[i] == TERRAIN_WILD && score < least) {
                least = score;
                best = i;
            }
        }
        kinds[best] = TERRAIN_SETTLED;
    }
}

static int misfit(int value, int wanted) {
    return wanted == ANYWHERE ? 40000 : (value - wanted) * (value - wanted);
}

static Misfits *measure_misfits(Region *region, const TerrainKind *kinds) {
    Misfits *misfits = NEW_ARRAY(region->arena, Misfits, (size_t)region->count);
    for (int t = 0; t < region->asked.terrain_count; t++) {
        const Terrain *terrain = &region->asked.terrains[t];
        uint64_t salt = rng_next(region->rng); /* parts terrains that like the same ground */
        for (int i = 0; i < region->count; i++) {
            const RegionHex *hex = &region->hexes[i];
            misfits[i][t] = terrain->kind != kinds[i] ? UNSUITED
                                                      : 3 * misfit(hex->height, terrain->height) +
                                                            misfit(hex->wetness, terrain->wetness) +
                                                            40 * region_noise(salt, hex->at, 3000);
        }
    }
    return misfits;
}

static void bid(Region *region, Misfits *misfits, const TerrainKind *kinds, int *counts) {
    const Terrain *terrains = region->asked.terrains;
    int count = region->asked.terrain_count, prices[MAX_REGION_TERRAINS] = {0};
    int64_t hexes[TERRAIN_SETTLED + 1] = {0}, shares[TERRAIN_SETTLED + 1] = {0};
    for (int i = 0; i < region->count; i++)
        hexes[kinds[i]]++;
    for (int t = 0; t < count; t++)
        shares[terrains[t].kind] += terrains[t].share;
    for (int round = 0, step = 60000; round < BIDDING_ROUNDS; round++, step -= step / 20) {
        memset(counts, 0, sizeof prices);
        for (int i = 0; i < region->count; i++) {
            int best = 0;
            for (int t = 1; t < count; t++)
                best = misfits[i][t] + prices[t] < misfits[i][best] + prices[best] ? t : best;
            counts[region->hexes[i].terrain = best]++;
        }
        for (int t = 0; t < count; t++) {
            int64_t all = shares[terrains[t].kind];
            int64_t due = MAX(1, (terrains[t].share * hexes[terrains[t].kind] + all / 2) / all);
            prices[t] += counts[t] > due ? step : counts[t] < due ? -step : 0;
        }
    }
}

/* A hex unlike all its neighbours joins the one that suits it best, unless it is a rarity. */
static void merge_strays(Region *region, Misfits *misfits, int *counts) {
    for (int i = 0; i < region->count; i++) {
        RegionHex *hex = &region->hexes[i];
        int best = -1;
        bool is_stray = counts[hex->terrain] > 2;
        FOR_SIDES (side) {
            if (hex->next[side] == NO_HEX)
                continue;
            int other = region->hexes[hex->next[side]].terrain;
            is_stray &= other != hex->terrain;
            best = best < 0 || misfits[i][other] < misfits[i][best] ? other : best;
        }
        if (is_stray && best >= 0 && misfits[i][best] < misfits[i][hex->terrain] + 500000) {
            counts[hex->terrain]--;
            counts[hex->terrain = best]++;
        }
    }
}

static void spread_area(Region *region, int start, int area, int *queue) {
    int size = 0;
    region->hexes[queue[size++] = start].area = area;
    for (int done = 0; done < size; done++)
        FOR_SIDES (side) {
            int next = region->hexes[queue[done]].next[side];
            if (next != NO_HEX && region->hexes[next].area != area &&
                region->hexes[next].terrain == region->hexes[start].terrain)
                region->hexes[queue[size++] = next].area = area;
        }
    for (int i = 0; i < size; i++)
        region->hexes[queue[i]].area_size = size;
}

static void number_areas(Region *region) {
    int *queue = NEW_ARRAY(region->arena, int, (size_t)region->count), areas = 0;
    for (int i = 0; i < region->count; i++)
        if (!region->hexes[i].area)
            spread_area(region, i, -1, queue);
    for (int size = region->count; size > 0; size--)
        for (int i = 0; i < region->count; i++)
            if (region->hexes[i].area < 0 && region->hexes[i].area_size == size)
                spread_area(region, i, ++areas, queue);
}

void region_cover(Region *region) {
    wet_ground(region);
    found_village(region);
    TerrainKind *kinds = NEW_ARRAY(region->arena, TerrainKind, (size_t)region->count);
    choose_kinds(region, kinds);
    Misfits *misfits = measure_misfits(region, kinds);
    int counts[MAX_REGION_TERRAINS];
    bid(region, misfits, kinds, counts);
    merge_strays(region, misfits, counts);
    number_areas(region);
}

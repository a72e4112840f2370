/* The shape of the ground: ranges, lakes or a sea, and a way down from every hex. */
#include "map/region.h"

#include <limits.h>
#include <stdlib.h>

#define HEXES_A_RANGE 130
#define MOST_RANGES 8
#define HEXES_A_LAKE 7

typedef struct {
    int64_t x, y;
} Pair;

typedef struct {
    Pair from, to;
} Range;

static Pair place_of(const RegionHex *hex) {
    return (Pair){hex_x(hex->at), hex_y(hex->at)};
}

static int distance_to_range(Pair at, Range range) {
    Pair along = {range.to.x - range.from.x, range.to.y - range.from.y};
    Pair off = {at.x - range.from.x, at.y - range.from.y};
    int64_t length = MAX(1, along.x * along.x + along.y * along.y);
    int64_t part = CLAMP(off.x * along.x + off.y * along.y, 0, length);
    off = (Pair){off.x - along.x * part / length, off.y - along.y * part / length};
    return region_root(off.x * off.x + off.y * off.y);
}

/* The best of some tries: long, but clear of the middle, where the village will be. */
static Range choose_range(Region *region) {
    Pair first = place_of(region->hexes), last = place_of(&region->hexes[region->count - 1]);
    Pair middle = {(first.x + last.x) / 2, (first.y + last.y) / 2};
    int wanted = rng_between(region->rng, 3500, 8000), least_fault = INT_MAX;
    int clear = MIN(2600, (int)MIN(last.x - first.x, last.y - first.y) * 2 / 5);
    Range best = {0};
    for (int i = 0; i < 24; i++) {
        Range range;
        range.from = place_of(&region->hexes[rng_below(region->rng, (uint64_t)region->count)]);
        range.to = place_of(&region->hexes[rng_below(region->rng, (uint64_t)region->count)]);
        int length = distance_to_range(range.to, (Range){range.from, range.from});
        int fault = abs(length - wanted) + 6 * MAX(0, clear - distance_to_range(middle, range));
        if (fault < least_fault) {
            least_fault = fault;
            best = range;
        }
    }
    return best;
}

static int *rough_heights(Region *region) {
    Range ranges[MOST_RANGES];
    int range_count = 1 + region->count / HEXES_A_RANGE;
    range_count += region->count >= 60 && rng_below(region->rng, 3) == 0;
    for (int i = 0; i < range_count; i++)
        ranges[i] = choose_range(region);
    uint64_t broad = rng_next(region->rng);
    uint64_t fine = rng_next(region->rng);
    /* Where most is sea, rough ground breaks the rest into islands. */
    int roughness = region_quota(region, TERRAIN_WATER) * 2 > region->count ? 24 : 1;
    int *heights = NEW_ARRAY(region->arena, int, (size_t)region->count);
    for (int i = 0; i < region->count; i++) {
        const RegionHex *hex = &region->hexes[i];
        int nearest = INT_MAX;
        for (int r = 0; r < range_count; r++)
            nearest = MIN(nearest, distance_to_range(place_of(hex), ranges[r]));
        heights[i] = 16000000 / (nearest + 3000) - nearest / 8 +
                     region_noise(broad, hex->at, 3800) +
                     roughness * region_noise(fine, hex->at, roughness > 1 ? 1350 : 1700) * 2 / 3;
        heights[i] -= roughness > 1 && hex->is_edge ? 5000 : 0;
    }
    region_rank(region, heights);
    return heights;
}

static int lowest_dry(const Region *region, const int *heights, bool is_lake, bool is_new) {
    int best = NO_HEX, least = INT_MAX;
    for (int i = 0; i < region->count; i++) {
        const RegionHex *hex = &region->hexes[i];
        int score = heights[i];
        if (is_lake) {
            score += hex->is_edge ? 260 : 0;
            score += region_off_centre(region, hex->at) < 300 ? 300 : 0;
            score += region_is_shore(region, hex) == is_new ? 10 * REGION_TOP : 0;
        }
        if (!hex->is_water && score < least) {
            least = score;
            best = i;
        }
    }
    return best;
}

static void level_water(Region *region, int *heights) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < region->count; i++)
            FOR_SIDES (side) {
                int next = region->hexes[i].next[side];
                if (region->hexes[i].is_water && next != NO_HEX && region->hexes[next].is_water &&
                    heights[next] < heights[i]) {
                    heights[i] = heights[next];
                    changed = true;
                }
            }
    }
}

/* A little water makes lakes, and much makes a sea. */
static void flood(Region *region, int *heights) {
    int quota = MIN(region_quota(region, TERRAIN_WATER), region->count * 4 / 5);
    bool is_lake = quota * 7 < region->count;
    uint64_t salt = rng_next(region->rng);
    int *hollows = NEW_ARRAY(region->arena, int, (size_t)region->count);
    for (int i = 0; i < region->count; i++)
        hollows[i] = heights[i] + (is_lake ? region_noise(salt, region->hexes[i].at, 2100) / 2 : 0);
    for (int left = 0; quota > 0; quota--, left--) {
        bool is_new = left == 0;
        if (is_new)
            left = rng_between(region->rng, 1 + region->count / 150,
                               HEXES_A_LAKE + region->count / 60);
        region->hexes[lowest_dry(region, hollows, is_lake, is_new)].is_water = true;
    }
    level_water(region, heights);
}

static bool is_outlet(const Region *region, const int *heights, int index) {
    const RegionHex *hex = &region->hexes[index];
    FOR_SIDES (side) {
        if (hex->next[side] != NO_HEX && heights[hex->next[side]] < heights[index])
            return hex->is_water;
    }
    return hex->is_water || hex->is_edge;
}

/* Works uphill from the outlets, raising each hollow until it spills (Barnes's priority flood). */
static void fill_hollows(Region *region, int *heights) {
    enum {
        UNSEEN,
        QUEUED,
        DONE
    };
    char *states = NEW_ARRAY(region->arena, char, (size_t)region->count);
    int lowest_edge = 0;
    for (int i = 0; i < region->count; i++) {
        states[i] = is_outlet(region, heights, i) ? QUEUED : UNSEEN;
        lowest_edge =
            region->hexes[i].is_edge && heights[i] < heights[lowest_edge] ? i : lowest_edge;
    }
    states[lowest_edge] = QUEUED;
    for (int done = 0; done < region->count; done++) {
        int low = NO_HEX;
        for (int i = 0; i < region->count; i++)
            low = states[i] == QUEUED && (low == NO_HEX || heights[i] < heights[low]) ? i : low;
        states[low] = DONE;
        FOR_SIDES (side) {
            int next = region->hexes[low].next[side];
            if (next != NO_HEX && states[next] == UNSEEN) {
                states[next] = QUEUED;
                heights[next] = MAX(heights[next], heights[low] + 1);
            }
        }
    }
}

/* Any lower neighbour will do, so water wanders, and keeps off the edge while it can. */
static void choose_flow(Region *region, RegionHex *hex) {
    int best = INT_MIN;
    hex->flow = NO_SIDE;
    FOR_SIDES (side) {
        const RegionHex *next = hex->next[side] == NO_HEX ? NULL : &region->hexes[hex->next[side]];
        if (hex->is_water || (next && next->height >= hex->height))
            continue;
        int whim = rng_between(region->rng, 0, 140);
        int score = !next ? whim - 5 * REGION_TOP
                          : hex->height - next->height + whim + (next->is_water ? 150 : 0) -
                                (next->is_edge ? 250 : 0);
        if (score > best) {
            best = score;
            hex->flow = side;
        }
    }
}

void region_raise_ground(Region *region) {
    int *heights = rough_heights(region);
    flood(region, heights);
    fill_hollows(region, heights);
    region_rank(region, heights);
    for (int i = 0; i < region->count; i++)
        region->hexes[i].height = heights[i];
    for (int i = 0; i < region->count; i++)
        choose_flow(region, &region->hexes[i]);
}

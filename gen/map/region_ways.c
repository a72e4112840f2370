/* Roads, sites and their tracks, and the easiest way to every hex. */
#include "map/region.h"

#include <limits.h>
#include <stdlib.h>

#define BARRED (INT_MAX / 4)
#define LONGEST_TRACK 4 /* in hexes */

typedef int StepCost(const Region *region, const RegionHex *from, int side);

static int terrain_cost(const Region *region, const RegionHex *hex) {
    return region->asked.terrains[hex->terrain].cost;
}

static int walking_cost(const Region *region, const RegionHex *from, int side) {
    return hex_has_side(from->roads | from->tracks, side)
               ? 1
               : terrain_cost(region, &region->hexes[from->next[side]]);
}

/* No way shares a side with a river, so that it is always plain which bank it is on. */
static int building_cost(const Region *region, const RegionHex *from, int side) {
    const RegionHex *to = &region->hexes[from->next[side]];
    if (hex_has_side(from->roads | from->tracks, side))
        return 3;
    if (to->is_water || hex_has_side(from->river_sides, side) || to->roads || to->tracks)
        return BARRED;
    int climb = abs(to->height - from->height);
    return 10 * terrain_cost(region, to) + climb / 40 + (to->river ? 8 : 0) +
           (from->is_edge ? 25 : 0);
}

/* Dijkstra's search from the village, which sets each hex's `from` and `travel`. */
static void search(Region *region, StepCost *cost) {
    RegionHex *hexes = region->hexes;
    int *open = NEW_ARRAY(region->arena, int, (size_t)region->count), open_count = 0;
    for (int i = 0; i < region->count; i++) {
        hexes[i].travel = BARRED;
        hexes[i].from = NO_HEX;
    }
    hexes[open[open_count++] = region->village].travel = 0;
    while (open_count) {
        int least = 0;
        for (int i = 1; i < open_count; i++)
            least = hexes[open[i]].travel < hexes[open[least]].travel ? i : least;
        int at = open[least];
        open[least] = open[--open_count];
        FOR_SIDES (side) {
            int next = hexes[at].next[side];
            int travel =
                next == NO_HEX ? BARRED : hexes[at].travel + cost(region, &hexes[at], side);
            if (next == NO_HEX || travel >= hexes[next].travel)
                continue;
            if (hexes[next].travel == BARRED)
                open[open_count++] = next;
            hexes[next].travel = travel;
            hexes[next].from = at;
        }
    }
}

static int side_towards(const RegionHex *hex, int other) {
    int side = 0;
    while (side < HEX_SIDES - 1 && hex->next[side] != other)
        side++;
    return side;
}

/* Builds back from `end` along the last search, as far as there is no way yet. */
static void build(Region *region, int end, bool is_road) {
    for (int at = end; at != region->village; at = region->hexes[at].from) {
        RegionHex *hex = &region->hexes[at], *before = &region->hexes[hex->from];
        int side = side_towards(hex, hex->from);
        if (hex_has_side(hex->roads | hex->tracks, side))
            return;
        *(is_road ? &hex->roads : &hex->tracks) |= 1U << side;
        *(is_road ? &before->roads : &before->tracks) |= 1U << hex_opposite(side);
    }
}

/* The side by which a road leaves the map at this edge (0 north, 1 east...), or NO_SIDE. */
static int exit_side(const Region *region, const RegionHex *hex, int edge) {
    static const int SIDES[4][2] = {{0, 0}, {1, 2}, {3, 3}, {4, 5}};
    bool is_on[] = {hex->at.row == 1, hex->at.column == region->asked.columns,
                    hex->at.row == region->asked.rows, hex->at.column == 1};
    if (!is_on[edge] || hex->travel == BARRED || hex->roads)
        return NO_SIDE;
    int onward = hex->from == NO_HEX ? 0 : hex_opposite(side_towards(hex, hex->from));
    int side = SIDES[edge][onward == SIDES[edge][1]];
    return hex_has_side(hex->river_sides, side) ? NO_SIDE : side;
}

static bool lay_road(Region *region, int edge) {
    search(region, building_cost);
    int end = NO_HEX, least = INT_MAX;
    for (int i = 0; i < region->count; i++) {
        const RegionHex *hex = &region->hexes[i];
        if (exit_side(region, hex, edge) == NO_SIDE)
            continue;
        int cost = hex->travel + rng_between(region->rng, 0, 20);
        for (int other = 0; other < region->count; other++)
            if (region->hexes[other].is_edge && region->hexes[other].roads)
                cost += 25 * MAX(0, 5 - hex_distance(hex->at, region->hexes[other].at));
        end = cost < least ? i : end;
        least = MIN(least, cost);
    }
    if (end == NO_HEX)
        return false;
    int side = exit_side(region, &region->hexes[end], edge);
    build(region, end, true);
    region->hexes[end].roads |= 1U << side;
    return true;
}

/* One road goes through, and there may be a side road or two. */
void region_lay_roads(Region *region) {
    static const int TURNS[] = {0, 2, 1, 3};
    int first = rng_between(region->rng, 0, 3);
    int wanted = rng_between(region->rng, 2, region->count < 50 ? 2 : 3) + (region->count > 200);
    for (size_t i = 0; i < COUNT_OF(TURNS) && wanted; i++)
        wanted -= lay_road(region, (first + TURNS[i]) % 4);
}

/* Far from the others, and on a terrain that has few. `spacing` is the distance to the nearest. */
static int choose_site(Region *region, const int *spacing, const int *used) {
    int best = NO_HEX, most = INT_MIN;
    int enough = MAX(2, region_root(region->count / (region->asked.sites + 1)));
    for (int i = 0; i < region->count; i++) {
        const RegionHex *hex = &region->hexes[i];
        if (hex->is_water || !spacing[i])
            continue;
        int score = rng_between(region->rng, 0, 70);
        score += 100 * MIN(spacing[i], enough + 1) - (spacing[i] == 1 ? 2000 : 0) -
                 (hex->is_edge ? 150 : 0) -
                 (used[hex->terrain] ? 130 + 15 * used[hex->terrain] : 0);
        best = score > most ? i : best;
        most = MAX(most, score);
    }
    return best;
}

static void lay_track(Region *region, int site) {
    search(region, building_cost);
    if (region->hexes[site].travel == BARRED)
        return;
    int length = 0;
    for (const RegionHex *hex = &region->hexes[site];
         hex->from != NO_HEX && !hex->roads && !hex->tracks; hex = &region->hexes[hex->from])
        length++;
    if (length <= LONGEST_TRACK)
        build(region, site, false);
}

static void number_sites(Region *region) {
    Hex village = region->hexes[region->village].at;
    int number = 0;
    for (int distance = 1; distance <= region->asked.columns + region->asked.rows; distance++)
        for (int i = 0; i < region->count; i++)
            if (region->hexes[i].site && hex_distance(village, region->hexes[i].at) == distance)
                region->hexes[i].site = ++number;
}

void region_place_sites(Region *region) {
    int *spacing = NEW_ARRAY(region->arena, int, (size_t)region->count);
    int used[MAX_REGION_TERRAINS] = {0};
    for (int at = region->village, placed = 0; at != NO_HEX; placed++) {
        RegionHex *hex = &region->hexes[at];
        used[hex->terrain]++;
        for (int i = 0; i < region->count; i++) {
            int distance = hex_distance(hex->at, region->hexes[i].at);
            spacing[i] = placed ? MIN(spacing[i], distance) : distance;
        }
        hex->site = placed;
        if (placed % 2 && terrain_cost(region, hex) < 4)
            lay_track(region, at);
        at = placed < region->asked.sites ? choose_site(region, spacing, used) : NO_HEX;
    }
    number_sites(region);
    search(region, walking_cost);
}

static bool spans_river(HexSides ways, HexSides river) {
    FOR_SIDES (a) {
        FOR_SIDES (b) {
            if (hex_has_side(ways, a) && hex_has_side(ways, b) && !hex_same_bank(river, a, b))
                return true;
        }
    }
    return false;
}

const char *region_crossing(const RegionHex *hex) {
    return spans_river(hex->roads, hex->river_sides)                 ? "bridge"
           : spans_river(hex->roads | hex->tracks, hex->river_sides) ? "ford"
                                                                     : "";
}

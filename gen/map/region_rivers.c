/* Rivers: each starts at the high spring that adds most to the map, and follows the flow. */
#include "map/region.h"

#include <limits.h>

#define LOWEST_SPRING 560
#define VALLEY_REACH 4 /* hexes */

/* A river that reaches the edge leaves there: along the edge it would be half off the page. */
static int way_out(const Region *region, int index, int came_by) {
    const RegionHex *hex = &region->hexes[index];
    if (!hex->is_edge || came_by == NO_SIDE ||
        (hex->next[hex->flow] != NO_HEX && region->hexes[hex->next[hex->flow]].is_water))
        return hex->flow;
    static const int TURNS[] = {0, 1, 5, 2, 4};
    for (size_t i = 0; i < COUNT_OF(TURNS); i++)
        if (hex->next[(came_by + TURNS[i]) % HEX_SIDES] == NO_HEX)
            return (came_by + TURNS[i]) % HEX_SIDES;
    return hex->flow;
}

static bool is_open(const Region *region, int index) {
    return index != NO_HEX && !region->hexes[index].is_water && !region->hexes[index].river;
}

static int rivers_beside(const Region *region, int index) {
    int count = 0;
    FOR_SIDES (side) {
        int next = region->hexes[index].next[side];
        count += next != NO_HEX && region->hexes[next].river;
    }
    return count;
}

/* 0 if a river from here would be too short, or crowd another. */
static int worth_of_spring(const Region *region, int spring) {
    if (!is_open(region, spring) || region->hexes[spring].height < LOWEST_SPRING ||
        rivers_beside(region, spring))
        return 0;
    int worth = region->hexes[spring].height / 6, length = 0, at = spring, middle = 0;
    for (int side = NO_SIDE; is_open(region, at); at = region->hexes[at].next[side], length++) {
        side = way_out(region, at, side);
        worth += rivers_beside(region, at) ? 10 : region->hexes[at].is_edge ? 30 : 100;
        middle = MAX(middle, 600 - region_off_centre(region, region->hexes[at].at));
    }
    bool joins = at != NO_HEX && region->hexes[at].river;
    return length < (joins || region->count < 50 ? 2 : 3) ? 0
                                                          : worth + middle / 2 + (joins ? 220 : 0);
}

static void run_river(Region *region, int spring, int number) {
    for (int at = spring, side = NO_SIDE; is_open(region, at);) {
        RegionHex *hex = &region->hexes[at];
        side = hex->flow = way_out(region, at, side);
        hex->river = number;
        hex->river_sides |= 1U << side;
        at = hex->next[side];
        if (at != NO_HEX && !region->hexes[at].is_water)
            region->hexes[at].river_sides |= 1U << hex_opposite(side);
    }
}

/* Turns the flow towards the rivers wherever they can be reached downhill, as their valleys do. */
static void carve_valleys(Region *region) {
    int *steps = NEW_ARRAY(region->arena, int, (size_t)region->count); /* 0: none is reached */
    for (int i = 0; i < region->count; i++)
        steps[i] = region->hexes[i].river > 0;
    for (int ring = 1; ring <= VALLEY_REACH; ring++)
        for (int i = 0; i < region->count; i++) {
            RegionHex *hex = &region->hexes[i];
            for (int turn = 0; turn < HEX_SIDES && !steps[i] && !hex->is_water; turn++) {
                int side = (hex->flow + turn) % HEX_SIDES, next = hex->next[side];
                if (next != NO_HEX && steps[next] == ring &&
                    region->hexes[next].height < hex->height &&
                    (ring == 1 || !region->hexes[next].is_edge)) {
                    steps[i] = ring + 1;
                    hex->flow = side;
                }
            }
        }
}

static void number_by_length(Region *region) {
    int lengths[MAX_REGION_RIVERS + 1] = {0};
    for (int i = 0; i < region->count; i++)
        lengths[region->hexes[i].river]++;
    for (int i = 0; i < region->count; i++) {
        int old = region->hexes[i].river, number = 1;
        for (int other = 1; other <= MAX_REGION_RIVERS; other++)
            number +=
                lengths[other] > lengths[old] || (lengths[other] == lengths[old] && other < old);
        region->hexes[i].river = old ? number : 0;
    }
}

void region_run_rivers(Region *region) {
    int carved =
        rng_between(region->rng, 1, 2); /* at 2, the second river has a valley of its own */
    for (int number = 1; number <= region->asked.rivers; number++) {
        int spring = NO_HEX, best = 0;
        for (int i = 0; i < region->count; i++) {
            int worth = worth_of_spring(region, i);
            spring = worth > best ? i : spring;
            best = MAX(best, worth);
        }
        if (spring != NO_HEX)
            run_river(region, spring, number);
        if (number % 3 == carved)
            carve_valleys(region);
    }
    number_by_length(region);
    for (int i = 0; i < region->count; i++)
        for (int at = i; at != NO_HEX && region->hexes[at].river;
             at = region->hexes[at].next[region->hexes[at].flow])
            region->hexes[at].volume++;
}

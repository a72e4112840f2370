#include "figure/scene/tunnels.h"

#include "figure/pen/ink.h"

/* What a cell holds. A straight run can be crossed the other way; TAKEN cannot be entered. */
enum {
    FREE,
    LABEL,
    RUN_ACROSS,
    RUN_DOWN,
    TAKEN
};

#define LABEL_COST 400
#define DOORSTEP_COST 60 /* keeps passing tunnels from walling in a door */
#define CROSSING_COST 150

static const GridCell HEADINGS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static GridCell stepped(GridCell cell, int heading, int steps) {
    return (GridCell){cell.x + HEADINGS[heading].x * steps, cell.y + HEADINGS[heading].y * steps};
}

/* -1 if it is off the grid. */
static int index_of(const Tunnels *tunnels, GridCell cell) {
    bool inside = cell.x >= 0 && cell.x < tunnels->columns && cell.y >= 0 && cell.y < tunnels->rows;
    return inside ? cell.y * tunnels->columns + cell.x : -1;
}

static GridCell cell_at(const Tunnels *tunnels, int index) {
    return (GridCell){index % tunnels->columns, index / tunnels->columns};
}

static int use_of(const Tunnels *tunnels, GridCell cell) {
    int index = index_of(tunnels, cell);
    return index < 0 ? TAKEN : tunnels->use[index];
}

/* Patches of hard ground make the cheapest way a winding one. */
Tunnels tunnels_new(Arena *arena, Rng *rng, int columns, int rows) {
    size_t count = (size_t)columns * (size_t)rows;
    Tunnels tunnels = {arena, columns, rows, NEW_ARRAY(arena, uint8_t, count),
                       NEW_ARRAY(arena, int, count)};
    uint64_t salt = rng_next(rng);
    for (int i = 0; i < (int)count; i++) {
        GridCell cell = cell_at(&tunnels, i);
        double hardness = ink_noise(salt, cell.x / 1.6, cell.y / 1.6);
        tunnels.cost[i] = 1 + (int)(90 * hardness * hardness * hardness);
    }
    return tunnels;
}

void tunnels_add_site(Tunnels *tunnels, Site site) {
    for (int y = -site.radius - 1; y <= site.radius + 1; y++)
        for (int x = -site.radius - 1; x <= site.radius + 1; x++) {
            int index = index_of(tunnels, (GridCell){site.centre.x + x, site.centre.y + y});
            bool inside = x * x <= site.radius * site.radius && y * y <= site.radius * site.radius;
            if (index >= 0 && inside)
                tunnels->use[index] = TAKEN;
            else if (index >= 0)
                tunnels->cost[index] += x && y ? DOORSTEP_COST / 4 : DOORSTEP_COST;
        }
}

void tunnels_add_label(Tunnels *tunnels, GridCell cell) {
    if (use_of(tunnels, cell) != FREE)
        return;
    tunnels->use[index_of(tunnels, cell)] = LABEL;
    tunnels->cost[index_of(tunnels, cell)] += LABEL_COST;
}

typedef struct {
    int *distance, *previous;
    bool *waiting;
    VEC(int) queue;
} Search;

static void reach(Tunnels *tunnels, Search *search, GridCell cell, int from, int distance) {
    if (use_of(tunnels, cell) > LABEL)
        return;
    int index = index_of(tunnels, cell);
    distance += tunnels->cost[index];
    if (search->distance[index] && search->distance[index] <= distance)
        return;
    search->distance[index] = distance;
    search->previous[index] = from;
    if (!search->waiting[index])
        VEC_PUSH(tunnels->arena, &search->queue, index);
    search->waiting[index] = true;
}

/* Bellman-Ford with a queue, outwards from every free door. A distance of 0 means unreached. */
static Search search_from(Tunnels *tunnels, Site site) {
    size_t count = (size_t)tunnels->columns * (size_t)tunnels->rows;
    Search search = {.distance = NEW_ARRAY(tunnels->arena, int, count),
                     .previous = NEW_ARRAY(tunnels->arena, int, count),
                     .waiting = NEW_ARRAY(tunnels->arena, bool, count)};
    for (int heading = 0; heading < 4; heading++)
        reach(tunnels, &search, stepped(site.centre, heading, site.radius + 1), -1, 0);
    for (size_t next = 0; next < search.queue.count; next++) {
        int index = search.queue.items[next];
        search.waiting[index] = false;
        for (int heading = 0; heading < 4; heading++) {
            int steps = 1, crossable = heading % 2 ? RUN_ACROSS : RUN_DOWN;
            while (use_of(tunnels, stepped(cell_at(tunnels, index), heading, steps)) == crossable)
                steps++;
            reach(tunnels, &search, stepped(cell_at(tunnels, index), heading, steps), index,
                  search.distance[index] + (steps - 1) * CROSSING_COST);
        }
    }
    return search;
}

static void claim(Tunnels *tunnels, const Route *route) {
    for (size_t i = 1; i + 1 < route->count; i++) {
        GridCell before = route->items[i - 1], after = route->items[i + 1];
        uint8_t *use = &tunnels->use[index_of(tunnels, route->items[i])];
        *use = *use != FREE          ? TAKEN
               : before.y == after.y ? RUN_ACROSS
               : before.x == after.x ? RUN_DOWN
                                     : TAKEN;
    }
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

static GridCell one_step_towards(GridCell from, GridCell to) {
    return (GridCell){from.x + sign(to.x - from.x), from.y + sign(to.y - from.y)};
}

/* Searches from the far end, so that following the trail back gives the cells in order. */
Route tunnels_join(Tunnels *tunnels, Site from, Site to) {
    Search search = search_from(tunnels, to);
    int door = -1;
    for (int heading = 0; heading < 4; heading++) {
        int index = index_of(tunnels, stepped(from.centre, heading, from.radius + 1));
        if (index >= 0 && search.distance[index] &&
            (door < 0 || search.distance[index] < search.distance[door]))
            door = index;
    }
    Route route = {0};
    if (door < 0)
        return route;
    GridCell cell = one_step_towards(cell_at(tunnels, door), from.centre);
    VEC_PUSH(tunnels->arena, &route, cell);
    for (int index = door; index >= 0; index = search.previous[index])
        while (index_of(tunnels, cell) != index) {
            cell = one_step_towards(cell, cell_at(tunnels, index));
            VEC_PUSH(tunnels->arena, &route, cell);
        }
    VEC_PUSH(tunnels->arena, &route, one_step_towards(cell, to.centre));
    claim(tunnels, &route);
    return route;
}

/* Free, with rock ahead and to both sides, so that a dead end cannot be mistaken for a way on. */
static bool is_solid_ahead(const Tunnels *tunnels, GridCell cell, int heading) {
    if (use_of(tunnels, cell) != FREE)
        return false;
    for (int turn = 3; turn <= 5; turn++) {
        GridCell beside = stepped(cell, (heading + turn) % 4, 1);
        if (index_of(tunnels, beside) >= 0 && use_of(tunnels, beside) > LABEL)
            return false;
    }
    return true;
}

Route tunnels_branch(Tunnels *tunnels, Rng *rng, const Route *trunk) {
    Route route = {0};
    if (trunk->count < 3)
        return route;
    GridCell cell = trunk->items[1 + rng_below(rng, trunk->count - 2)];
    int use = use_of(tunnels, cell), length = rng_between(rng, 3, 9);
    if (use != RUN_ACROSS && use != RUN_DOWN)
        return route;
    int heading = (use == RUN_ACROSS) + 2 * rng_between(rng, 0, 1);
    VEC_PUSH(tunnels->arena, &route, cell);
    for (int tries = 0; tries < 24 && (int)route.count <= length; tries++) {
        int turned = route.count > 1 && rng_below(rng, 5) < 2
                         ? (heading + 1 + 2 * rng_between(rng, 0, 1)) % 4
                         : heading;
        if (!is_solid_ahead(tunnels, stepped(cell, turned, 1), turned))
            continue;
        heading = turned;
        cell = stepped(cell, heading, 1);
        tunnels->use[index_of(tunnels, cell)] = TAKEN;
        VEC_PUSH(tunnels->arena, &route, cell);
    }
    if (route.count < 2)
        return (Route){0};
    for (size_t i = 1; i + 1 < route.count; i++)
        tunnels->use[index_of(tunnels, route.items[i])] = FREE;
    claim(tunnels, &route);
    tunnels->use[index_of(tunnels, route.items[0])] = TAKEN;
    return route;
}

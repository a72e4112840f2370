/* Finds room in the rock for an underworld's chambers, and for passages of up to two bends. */
#include "map/quarry.h"

#define BUD_TRIES 120
/* A room's entry lists its exits, so they are kept few. A stair or a secret door may add to them.
 */
#define MOST_DOORS 4
#define MOST_HALL_DOORS 8

static const Chamber *chamber_of(const Quarry *quarry, int room) {
    return &quarry->dig.level->rooms[room].chamber;
}

static RoomSet rooms_with_wall_to_spare(const Quarry *quarry) {
    const DungeonLevel *level = quarry->dig.level;
    int doors[DUNGEON_MAX_ROOMS] = {0};
    RoomSet rooms = 0;
    for (int i = 0; i < level->passage_count; i++)
        if (!passage_leaves_level(&level->passages[i])) {
            doors[level->passages[i].from]++;
            doors[level->passages[i].to]++;
        }
    for (int room = 0; room < level->room_count; room++)
        if (room != quarry->sanctum &&
            doors[room] <
                (chamber_of(quarry, room)->feature == FEATURE_HALL ? MOST_HALL_DOORS : MOST_DOORS))
            rooms |= room_set(room);
    return rooms;
}

/* Where digging may go: in a mirrored level, only north of the axis. */
static Plot diggable(const Quarry *quarry) {
    Plot bounds = quarry->dig.bounds;
    bounds.x++; /* which leaves space for a stair in any west wall */
    bounds.width--;
    if (quarry->is_mirrored)
        bounds.height = quarry->axis - bounds.y;
    return bounds;
}

static bool is_route_clear(const Quarry *quarry, const Passage *passage) {
    int last = passage_legs(passage) - 1;
    if (!squares_apart(passage->route[last], passage->route[last + 1]))
        last--;
    for (int leg = 0; leg <= last; leg++) {
        Plot plot = plot_spanning(passage->route[leg], passage->route[leg + 1]);
        if (!plot_within(diggable(quarry), plot) ||
            !dig_is_solid(&quarry->dig, plot, leg ? -1 : passage->from,
                          leg == last ? passage->to : -1))
            return false;
    }
    return true;
}

static int add_room(Quarry *quarry, Chamber chamber) {
    DungeonLevel *level = quarry->dig.level;
    level->rooms[level->room_count] = (DungeonRoom){.chamber = chamber};
    quarry->twins[level->room_count] = level->room_count;
    return level->room_count++;
}

static Side mirrored_side(Side side) {
    return side == NORTH || side == SOUTH ? side_opposite(side) : side;
}

static void add_passage(Quarry *quarry, Passage passage) {
    dig_add_passage(&quarry->dig, passage);
    if (!quarry->is_mirrored)
        return;
    passage.from = quarry->twins[passage.from];
    passage.to = quarry->twins[passage.to];
    passage.leaves = mirrored_side(passage.leaves);
    passage.enters = mirrored_side(passage.enters);
    for (int i = 0; i <= passage_legs(&passage); i++)
        passage.route[i].y = 2 * quarry->axis - passage.route[i].y;
    dig_add_passage(&quarry->dig, passage);
}

int quarry_place(Quarry *quarry, Chamber chamber, Square middle) {
    chamber.plot.x = middle.x - chamber.plot.width / 2;
    chamber.plot.y = middle.y - chamber.plot.height / 2;
    return dig_is_solid(&quarry->dig, chamber.plot, -1, -1) ? add_room(quarry, chamber) : -1;
}

int quarry_extend(Quarry *quarry, Chamber chamber, int parent, int length, PassageKind kind) {
    const Chamber *from = chamber_of(quarry, parent);
    Square first = chamber_doorstep(from, EAST, from->plot.height / 2);
    Square last = square_step(first, EAST, length - 1);
    if (!dig_is_solid(&quarry->dig, plot_spanning(first, last), parent, -1))
        return -1;
    int room = quarry_place(quarry, chamber, square_step(last, EAST, 1 + chamber.plot.width / 2));
    if (room >= 0)
        dig_add_passage(&quarry->dig, (Passage){.kind = kind,
                                                .from = parent,
                                                .to = room,
                                                .leaves = EAST,
                                                .enters = WEST,
                                                .route = {first, last, last}});
    return room;
}

/* A tomb's doors are in the middle of all but its longest walls. */
static Square roll_doorstep(const Quarry *quarry, const Chamber *chamber, Side side) {
    int wall = chamber_wall(chamber, side), inset = chamber_inset(chamber, side);
    if (quarry->is_mirrored && wall < 9)
        return chamber_doorstep(chamber, side, wall / 2);
    return chamber_doorstep(chamber, side,
                            wall >= 9 ? rng_between(quarry->dig.rng, inset, wall - 1 - inset)
                                      : dig_roll_offset(quarry->dig.rng, chamber, side));
}

/* Leads a passage out of its room, and moves `chamber` to its end. */
static void roll_bud(const Quarry *quarry, const Budding *budding, Passage *passage,
                     Chamber *chamber) {
    Rng *rng = quarry->dig.rng;
    Square *route = passage->route;
    Side heading = passage->leaves = (Side)rng_below(rng, SIDE_COUNT);
    int length = rng_between(rng, budding->shortest, budding->longest);
    route[0] = roll_doorstep(quarry, chamber_of(quarry, passage->from), heading);
    route[1] = route[2] = square_step(route[0], heading, length - 1);
    if (length > 1 && rng_between(rng, 1, 100) <= budding->bends) {
        Side aside = (Side)((heading + (rng_below(rng, 2) ? 1 : 3)) % SIDE_COUNT);
        int across = rng_between(rng, 1, 3);
        passage->bends_twice = length > 2 && !quarry->is_mirrored;
        if (passage->bends_twice) {
            route[1] = square_step(route[0], heading, (length - 1) / 2);
            route[3] = square_step(route[2], aside, across);
        } else {
            heading = aside;
        }
        route[2] = square_step(route[1], aside, across);
    }
    passage->enters = side_opposite(heading);
    Square step = roll_doorstep(quarry, chamber, passage->enters);
    chamber->plot.x += route[passage_legs(passage)].x - step.x;
    chamber->plot.y += route[passage_legs(passage)].y - step.y;
}

/* Of its passage, the new room may touch only the last leg. */
static bool fits(const Quarry *quarry, const Passage *passage, Plot plot) {
    return plot_within(diggable(quarry), plot) && dig_is_solid(&quarry->dig, plot, -1, -1) &&
           is_route_clear(quarry, passage);
}

int quarry_bud(Quarry *quarry, Chamber chamber, Budding budding, PassageKind kind) {
    RoomSet allowed = budding.parents & rooms_with_wall_to_spare(quarry);
    int parents[DUNGEON_MAX_ROOMS], count = 0, found = 0, nearest = 0;
    for (int room = 0; room < quarry->dig.level->room_count; room++)
        if (allowed & room_set(room) &&
            chamber_of(quarry, room)->plot.y < diggable(quarry).y + diggable(quarry).height)
            parents[count++] = room;
    Passage best = {0};
    Chamber placed = chamber;
    for (int i = 0; count && i < BUD_TRIES && found < budding.choices; i++) {
        Passage passage = {.kind = kind, .to = -1};
        passage.from = parents[rng_below(quarry->dig.rng, (uint64_t)count)];
        roll_bud(quarry, &budding, &passage, &chamber);
        if (!fits(quarry, &passage, chamber.plot))
            continue;
        int distance = squares_apart(plot_middle(chamber.plot), budding.towards);
        if (!found++ || distance < nearest) {
            best = passage;
            placed = chamber;
            nearest = distance;
        }
    }
    if (!found)
        return -1;
    best.to = add_room(quarry, placed);
    if (quarry->is_mirrored) {
        placed.plot.y = 2 * quarry->axis + 1 - placed.plot.y - placed.plot.height;
        int twin = add_room(quarry, placed);
        quarry->twins[best.to] = twin;
        quarry->twins[twin] = best.to;
    }
    add_passage(quarry, best);
    return best.to;
}

/* Fills in a route between the walls named: straight or a Z between those that face each other, a
 * U between those that face the same way, and otherwise an L. */
static bool roll_route(const Quarry *quarry, Passage *passage) {
    const Chamber *to = chamber_of(quarry, passage->to);
    Side leaves = passage->leaves, enters = passage->enters;
    Square *route = passage->route;
    Square first = route[0] = roll_doorstep(quarry, chamber_of(quarry, passage->from), leaves);
    Square last = roll_doorstep(quarry, to, enters);
    int ahead = squares_towards(first, leaves, last);
    route[1] = route[2] = square_step(first, leaves, ahead);
    if (enters == side_opposite(leaves) && chamber_opens_on(to, enters, route[1]))
        return ahead >= 0;
    if (enters % 2 != leaves % 2) {
        route[2] = last;
        return ahead >= 1 && squares_towards(last, enters, route[1]) >= 1;
    }
    int out = enters == leaves ? MAX(ahead, 0) + 1 : ahead / 2;
    passage->bends_twice = true;
    route[1] = square_step(first, leaves, out);
    route[2] = square_step(last, leaves, out - ahead);
    route[3] = last;
    return enters == leaves ? squares_apart(route[1], route[2]) > 2 : ahead >= 2;
}

bool quarry_join(Quarry *quarry, RoomSet these, RoomSet those, int longest, PassageKind kind) {
    const DungeonLevel *level = quarry->dig.level;
    RoomSet spare = rooms_with_wall_to_spare(quarry);
    Passage best = {0};
    int best_score = 0, distances[DUNGEON_MAX_ROOMS];
    for (int from = 0; from < level->room_count; from++) {
        if (!(these & spare & room_set(from)))
            continue;
        dig_distances(level, from, PASSAGE_SECRET, distances);
        Plot plot = chamber_of(quarry, from)->plot;
        int reach = longest * 2 / 3;
        Plot nearby = {plot.x - reach, plot.y - reach, plot.width + 2 * reach,
                       plot.height + 2 * reach};
        for (int to = 0; to < level->room_count; to++) {
            int worth = 2 * longest + 3 * MIN(distances[to], 6);
            if (!(those & spare & room_set(to)) || (these == those && to > from) ||
                distances[to] < 2 || worth <= best_score ||
                !plots_touch(nearby, chamber_of(quarry, to)->plot))
                continue;
            for (int walls = 0; walls < SIDE_COUNT * SIDE_COUNT; walls++) {
                Passage passage = {.kind = kind,
                                   .from = from,
                                   .to = to,
                                   .leaves = (Side)(walls / SIDE_COUNT),
                                   .enters = (Side)(walls % SIDE_COUNT)};
                if (!roll_route(quarry, &passage))
                    continue;
                int length = passage_length(&passage), score = worth - length;
                if (length <= longest && score > best_score && is_route_clear(quarry, &passage)) {
                    best = passage;
                    best_score = score;
                }
            }
        }
    }
    if (best_score)
        add_passage(quarry, best);
    return best_score > 0;
}

PassageKind quarry_roll_kind(Quarry *quarry) {
    return quarry->layout == LAYOUT_CAVES && rng_below(quarry->dig.rng, 6)
               ? PASSAGE_OPEN
               : dig_roll_kind(quarry->dig.rng);
}

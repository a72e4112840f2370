#include "map/dig.h"

#define TRIES 10

/* In squares. */
#define LONGEST_LOOP 14
#define STAIR_LENGTH 2
#define PAST_EVERY_ROOM 1000

bool dig_is_solid(const Dig *dig, Plot plot, int room, int other_room) {
    for (int i = 0; i < dig->level->room_count; i++)
        if (i != room && i != other_room && plots_touch(plot, dig->level->rooms[i].chamber.plot))
            return false;
    for (int i = 0; i < dig->taken_count; i++)
        if (plots_touch(plot, dig->taken[i]))
            return false;
    return true;
}

void dig_add_passage(Dig *dig, Passage passage) {
    dig->level->passages[dig->level->passage_count++] = passage;
    for (int leg = 0; leg < passage_legs(&passage); leg++)
        dig->taken[dig->taken_count++] = plot_spanning(passage.route[leg], passage.route[leg + 1]);
}

int dig_roll_offset(Rng *rng, const Chamber *chamber, Side side) {
    int wall = chamber_wall(chamber, side), inset = chamber_inset(chamber, side);
    return rng_below(rng, 2) ? wall / 2 : rng_between(rng, inset, wall - 1 - inset);
}

void dig_first_room(Dig *dig, Feature feature) {
    Chamber chamber = chamber_roll(dig->rng, feature);
    chamber.plot.x = (dig->bounds.width - chamber.plot.width) / 2;
    chamber.plot.y = rng_between(dig->rng, 0, dig->bounds.height - chamber.plot.height);
    dig->level->rooms[dig->level->room_count++].chamber = chamber;
}

bool dig_room(Dig *dig, int beside, Feature feature, PassageKind kind) {
    static const int LENGTHS[] = {1, 1, 1, 2, 3, 3, 4, 5};
    const Chamber *parent = &dig->level->rooms[beside].chamber;
    Chamber chamber = chamber_roll(dig->rng, feature);
    for (int i = 0; i < TRIES; i++) {
        Side leaves = (Side)rng_below(dig->rng, SIDE_COUNT), enters = side_opposite(leaves);
        Square first = chamber_doorstep(parent, leaves, dig_roll_offset(dig->rng, parent, leaves));
        int length = kind == PASSAGE_SECRET ? 1 : LENGTHS[rng_below(dig->rng, COUNT_OF(LENGTHS))];
        Square last = square_step(first, leaves, length - 1);
        Square step =
            chamber_doorstep(&chamber, enters, dig_roll_offset(dig->rng, &chamber, enters));
        chamber.plot.x += last.x - step.x;
        chamber.plot.y += last.y - step.y;
        if (!plot_within(dig->bounds, chamber.plot) || !dig_is_solid(dig, chamber.plot, -1, -1) ||
            !dig_is_solid(dig, plot_spanning(first, last), beside, -1))
            continue;
        int added = dig->level->room_count++;
        dig->level->rooms[added].chamber = chamber;
        dig_add_passage(dig, (Passage){.kind = kind,
                                       .from = beside,
                                       .to = added,
                                       .leaves = leaves,
                                       .enters = enters,
                                       .route = {first, last, last}});
        return true;
    }
    return false;
}

/* Three squares each way, just past the end of a stair: the map prints its label there. */
static Plot label_plot(Square last, Side side) {
    Square middle = square_step(last, side, 2);
    return (Plot){middle.x - 1, middle.y - 1, 3, 3};
}

bool dig_stair_at(Dig *dig, int room, PassageKind kind, Side leaves, int offset) {
    Plot limit = {dig->bounds.x - 4, dig->bounds.y - 3, dig->bounds.width + 8,
                  dig->bounds.height + 6};
    Square first = chamber_doorstep(&dig->level->rooms[room].chamber, leaves, offset);
    Square last = square_step(first, leaves, STAIR_LENGTH - 1);
    Plot label = label_plot(last, leaves);
    /* A way in must face open ground. */
    Square clear_to = kind == PASSAGE_OUTSIDE ? square_step(last, leaves, PAST_EVERY_ROOM) : last;
    if (!plot_within(limit, label) || !dig_is_solid(dig, label, -1, -1) ||
        !dig_is_solid(dig, plot_spanning(first, clear_to), room, -1))
        return false;
    dig_add_passage(
        dig,
        (Passage){
            .kind = kind, .from = room, .to = -1, .leaves = leaves, .route = {first, last, last}});
    /* A stair has no second leg, so its label takes that place. */
    dig->taken[dig->taken_count - 1] = label;
    dig->taken[dig->taken_count++] = plot_spanning(last, clear_to);
    return true;
}

bool dig_stair(Dig *dig, int room, PassageKind kind) {
    for (int i = 0; i < TRIES; i++) {
        Side leaves = (Side)rng_below(dig->rng, SIDE_COUNT);
        int offset = dig_roll_offset(dig->rng, &dig->level->rooms[room].chamber, leaves);
        if (dig_stair_at(dig, room, kind, leaves, offset))
            return true;
    }
    return false;
}

/* Fills in a straight or once-bent route between the walls named; returns its length, or 0. */
static int find_route(const Dig *dig, Passage *passage) {
    const Chamber *from = &dig->level->rooms[passage->from].chamber;
    const Chamber *to = &dig->level->rooms[passage->to].chamber;
    bool straight = passage->enters == side_opposite(passage->leaves);
    Square first =
        chamber_doorstep(from, passage->leaves, dig_roll_offset(dig->rng, from, passage->leaves));
    Square last =
        chamber_doorstep(to, passage->enters, dig_roll_offset(dig->rng, to, passage->enters));
    int out = squares_towards(first, passage->leaves, last);
    Square bend = square_step(first, passage->leaves, out);
    int back = squares_towards(last, passage->enters, bend);
    if (straight)
        last = bend;
    bool meets =
        straight ? out >= 0 && chamber_opens_on(to, passage->enters, last) : out >= 1 && back >= 1;
    if (!meets || out + back >= LONGEST_LOOP ||
        !dig_is_solid(dig, plot_spanning(first, bend), passage->from,
                      straight ? passage->to : -1) ||
        (!straight && !dig_is_solid(dig, plot_spanning(bend, last), passage->to, -1)))
        return 0;
    passage->route[0] = first;
    passage->route[1] = bend;
    passage->route[2] = last;
    return out + back + 1;
}

/* The goal and the secret rooms keep their one door. */
static bool takes_loops(const DungeonRoom *room) {
    return room->chamber.feature != FEATURE_BIER && room->chamber.feature != FEATURE_CHEST;
}

bool dig_loop(Dig *dig, PassageKind kind) {
    const DungeonLevel *level = dig->level;
    Passage best = {0};
    int best_score = 0, distances[DUNGEON_MAX_ROOMS];
    for (int from = 0; from < level->room_count; from++) {
        dig_distances(level, from, PASSAGE_SECRET, distances);
        Plot plot = level->rooms[from].chamber.plot;
        Plot nearby = {plot.x - 8, plot.y - 8, plot.width + 16, plot.height + 16};
        for (int to = 0; to < from; to++) {
            if (distances[to] < 2 || !takes_loops(&level->rooms[from]) ||
                !takes_loops(&level->rooms[to]) ||
                !plots_touch(nearby, level->rooms[to].chamber.plot))
                continue;
            for (int walls = 0; walls < SIDE_COUNT * SIDE_COUNT; walls++) {
                Passage passage = {.kind = kind,
                                   .from = from,
                                   .to = to,
                                   .leaves = (Side)(walls / SIDE_COUNT),
                                   .enters = (Side)(walls % SIDE_COUNT)};
                int length = passage.leaves == passage.enters ? 0 : find_route(dig, &passage);
                int score = LONGEST_LOOP + 4 * distances[to] - length;
                if (length && score > best_score) {
                    best = passage;
                    best_score = score;
                }
            }
        }
    }
    if (best_score)
        dig_add_passage(dig, best);
    return best_score > 0;
}

int dig_first_way_in(const DungeonLevel *level) {
    const Passage *passage = level->passages;
    while (!passage_is_way_in(passage))
        passage++;
    return passage->from;
}

void dig_distances(const DungeonLevel *level, int start, PassageKind hardest, int *distances) {
    int queue[DUNGEON_MAX_ROOMS] = {start}, queued = 1;
    for (int i = 0; i < DUNGEON_MAX_ROOMS; i++)
        distances[i] = i == start ? 0 : UNREACHED;
    for (int next = 0; next < queued; next++) {
        int room = queue[next];
        for (int i = 0; i < level->passage_count; i++) {
            const Passage *passage = &level->passages[i];
            if (passage->kind > hardest || (passage->from != room && passage->to != room))
                continue;
            int beyond = passage->from == room ? passage->to : passage->from;
            if (distances[beyond] == UNREACHED) {
                distances[beyond] = distances[room] + 1;
                queue[queued++] = beyond;
            }
        }
    }
}

void dig_remoteness(const DungeonLevel *level, bool ways_in_only, int *scores) {
    int distances[DUNGEON_MAX_ROOMS];
    for (int i = 0; i < DUNGEON_MAX_ROOMS; i++)
        scores[i] = UNREACHED;
    for (int i = 0; i < level->passage_count; i++) {
        const Passage *passage = &level->passages[i];
        if (ways_in_only ? !passage_is_way_in(passage) : !passage_leaves_level(passage))
            continue;
        dig_distances(level, passage->from, PASSAGE_SECRET, distances);
        for (int room = 0; room < level->room_count; room++)
            if (distances[room] < scores[room])
                scores[room] = distances[room];
    }
}

PassageKind dig_roll_kind(Rng *rng) {
    int roll = rng_between(rng, 1, 10);
    return roll <= 4 ? PASSAGE_OPEN : roll <= 9 ? PASSAGE_DOOR : PASSAGE_GRATE;
}

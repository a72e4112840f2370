/* Ways on foot through one level of an underworld. */
#include "map/dig.h"
#include "map/underworld.h"

#define TRIAL_WALKS 10

Walks walks_measure(const DungeonLevel *level) {
    Walks walks = {.count = level->room_count};
    DungeonLevel plain = *level;
    plain.passage_count = 0;
    for (int i = 0; i < level->passage_count; i++) {
        const Passage *passage = &level->passages[i];
        if (passage->kind != PASSAGE_SECRET ||
            level->rooms[passage->to].chamber.feature == FEATURE_CHEST)
            plain.passages[plain.passage_count++] = *passage;
    }
    for (int room = 0; room < level->room_count; room++)
        dig_distances(&plain, room, PASSAGE_SECRET, walks.steps[room]);
    return walks;
}

int walks_find(const Walks *walks, int start, RoomSet ends, int *rooms) {
    int end = start, fewest = UNREACHED, count = 0;
    for (int room = 0; room < walks->count; room++)
        if (ends & room_set(room) && walks->steps[start][room] < fewest) {
            end = room;
            fewest = walks->steps[start][room];
        }
    rooms[count++] = start;
    for (int at = start; at != end; rooms[count++] = at) {
        int next = 0;
        while (walks->steps[at][next] != 1 || walks->steps[next][end] >= walks->steps[at][end])
            next++;
        at = next;
    }
    return count;
}

RoomSet level_rooms_with(const DungeonLevel *level, PassageKind kind) {
    RoomSet rooms = 0;
    for (int i = 0; i < level->passage_count; i++)
        if (level->passages[i].kind == kind)
            rooms |= room_set(level->passages[i].from);
    return rooms;
}

/* How far a reader's eye and the party's feet must go from one number to the next. */
static int stride(const DungeonLevel *level, const Walks *walks, int from, int to) {
    return 8 * walks->steps[from][to] + squares_apart(plot_middle(level->rooms[from].chamber.plot),
                                                      plot_middle(level->rooms[to].chamber.plot));
}

/* Goes on to a near room each time, and to a dead end sooner than past it. Returns a cost, in which
 * one long stride counts for more than two short ones. */
static int try_walk(const DungeonLevel *level, const Walks *walks, Rng *rng, int *order) {
    int unseen_doors[DUNGEON_MAX_ROOMS] = {0}, cost = 0;
    RoomSet seen = 0, joined = 0;
    for (int room = 0; room < walks->count; room++)
        for (int other = 0; other < walks->count; other++)
            unseen_doors[room] += walks->steps[room][other] == 1;
    for (int place = 1; place < walks->count; place++) {
        int at = order[place - 1], least = 0;
        seen |= room_set(at);
        order[place] = -1;
        for (int room = 0; room < walks->count; room++) {
            if (walks->steps[at][room] == 1) {
                joined |= room_set(room);
                unseen_doors[room]--;
            }
            if (!(joined & ~seen & room_set(room)))
                continue;
            int score = stride(level, walks, at, room) + rng_between(rng, 0, 12) +
                        (unseen_doors[room] ? 14 : 0) +
                        (level->rooms[room].chamber.feature == FEATURE_BIER ? UNREACHED : 0);
            if (order[place] < 0 || score < least) {
                order[place] = room;
                least = score;
            }
        }
        int length = stride(level, walks, at, order[place]);
        cost += length * length;
    }
    return cost;
}

void walks_number(DungeonLevel *level, Rng *rng, int start, int first_number) {
    Walks walks = walks_measure(level);
    for (int trial = 0, least = 0; trial < TRIAL_WALKS; trial++) {
        int order[DUNGEON_MAX_ROOMS] = {start}, cost = try_walk(level, &walks, rng, order);
        if (trial && cost >= least)
            continue;
        least = cost;
        for (int place = 0; place < level->room_count; place++)
            level->rooms[order[place]].number = first_number + place;
    }
}

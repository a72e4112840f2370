/* Gives the rooms of an underworld's level their parts to play. */
#include "map/quarry.h"

#define STAIRS 2
#define LARGEST_SUITE 3

typedef struct {
    Quarry *quarry;
    DungeonLevel *level;
    Rng *rng;
    RoomSet open;  /* with no lock before them */
    RoomSet porch; /* the room with the goal's door, on the last level */
    RoomSet hall, camps, stairs;
    int scores[DUNGEON_MAX_ROOMS];
} Casting;

static int count_rooms(RoomSet rooms) {
    int count = 0;
    for (; rooms; rooms &= rooms - 1)
        count++;
    return count;
}

/* Takes the one with the highest score out of `rooms`; -1 if none is left. */
static int take_best(const Casting *casting, RoomSet *rooms) {
    int best = -1;
    for (int room = 0; room < casting->level->room_count; room++)
        if (*rooms & room_set(room) && (best < 0 || casting->scores[room] > casting->scores[best]))
            best = room;
    if (best >= 0)
        *rooms &= ~room_set(best);
    return best;
}

/* The rooms that can be reached only through the passage, going its way. */
static RoomSet rooms_beyond(DungeonLevel *level, Passage *passage) {
    int distances[DUNGEON_MAX_ROOMS];
    PassageKind kind = passage->kind;
    RoomSet rooms = 0;
    passage->kind = PASSAGE_SECRET;
    dig_distances(level, passage->to, PASSAGE_LOCKED, distances);
    passage->kind = kind;
    for (int room = 0; room < level->room_count; room++)
        if (distances[room] != UNREACHED)
            rooms |= room_set(room);
    return rooms & room_set(passage->from) ? 0 : rooms;
}

static void lock(Casting *casting, Passage *passage, int mark) {
    RoomSet shut = rooms_beyond(casting->level, passage);
    passage->kind = PASSAGE_LOCKED;
    passage->mark = mark;
    casting->open &= ~shut;
    for (int room = 0; room < casting->level->room_count; room++)
        if (shut & room_set(room))
            casting->level->rooms[room].behind = mark;
}

/* The first lock is the sanctum's. Each of the others shuts off a room or a small suite. */
static bool add_locks(Casting *casting) {
    const Quarry *quarry = casting->quarry;
    DungeonLevel *level = casting->level;
    Passage *door = level->passages;
    while (door->to != quarry->sanctum)
        door++;
    lock(casting, door, 1);
    if (quarry->is_last) {
        level->rooms[quarry->sanctum].chamber.feature = FEATURE_BIER;
        casting->porch = room_set(door->from);
    }
    for (int mark = 2; mark <= locks_for(quarry->rooms); mark++) {
        Passage *best = NULL;
        for (int i = 0, most = 0; i < level->passage_count; i++) {
            RoomSet shut = rooms_beyond(level, &level->passages[i]);
            int size = count_rooms(shut), score = size + rng_between(casting->rng, 0, 3);
            if (size && size <= LARGEST_SUITE && size <= quarry->rooms / 7 && score > most &&
                !(shut & (~casting->open | casting->hall)) &&
                casting->open & room_set(level->passages[i].from)) {
                best = &level->passages[i];
                most = score;
            }
        }
        if (!best)
            return false;
        lock(casting, best, mark);
    }
    return true;
}

/* Within the level's outline if it can be, which keeps the map large on the page. */
static bool add_stair(Casting *casting, RoomSet allowed, PassageKind kind) {
    Dig *dig = &casting->quarry->dig;
    Plot bounds = dig->bounds;
    allowed &= casting->open & ~casting->stairs & ~casting->camps;
    for (int room; (room = take_best(casting, &allowed)) >= 0;) {
        dig->bounds = (Plot){bounds.x + 1, bounds.y + 2, bounds.width - 2, bounds.height - 4};
        bool is_dug = dig_stair(dig, room, kind);
        dig->bounds = (Plot){bounds.x - 1, bounds.y + 1, bounds.width + 2, bounds.height - 2};
        is_dug = is_dug || dig_stair(dig, room, kind);
        dig->bounds = bounds;
        if (is_dug) {
            casting->stairs |= room_set(room);
            return true;
        }
    }
    return false;
}

static PassageKind way_in(const Casting *casting) {
    return casting->quarry->is_first ? PASSAGE_OUTSIDE : PASSAGE_UP;
}

/* In a west wall, near the middle of the level's west end: on a tomb's axis. A players' map that
 * starts there has the whole level before it. */
static bool add_first_way_in(Casting *casting) {
    DungeonLevel *level = casting->level;
    Dig *dig = &casting->quarry->dig;
    RoomSet allowed = casting->open & ~casting->porch & ~casting->hall &
                      (casting->quarry->layout == LAYOUT_TOMB ? room_set(0) : ALL_ROOMS);
    for (int room = 0; room < level->room_count; room++) {
        Plot plot = level->rooms[room].chamber.plot;
        casting->scores[room] = -squares_apart((Square){2 * plot.x, plot_middle(plot).y},
                                               (Square){0, dig->bounds.height / 2});
    }
    for (int room; (room = take_best(casting, &allowed)) >= 0;)
        if (dig_stair_at(dig, room, way_in(casting), WEST,
                         level->rooms[room].chamber.plot.height / 2)) {
            casting->stairs = room_set(room);
            return level->rooms[room].chamber.plot.x < dig->bounds.width / 4;
        }
    return false;
}

/* Dry, roomy, and with ground to fight over between them. */
static bool add_camps(Casting *casting) {
    DungeonLevel *level = casting->level;
    RoomSet allowed = casting->open & ~(casting->stairs | casting->hall | casting->porch);
    int distances[DUNGEON_MAX_ROOMS], most = 0;
    for (int room = 0; room < level->room_count; room++) {
        Plot plot = level->rooms[room].chamber.plot;
        casting->scores[room] =
            (plot.width > 3 && plot.height > 3 ? 5 : 0) + rng_between(casting->rng, 0, 3);
        if (level->rooms[room].flooded)
            allowed &= ~room_set(room);
    }
    for (int one = 0; one < level->room_count; one++) {
        if (!(allowed & room_set(one)))
            continue;
        dig_distances(level, one, PASSAGE_GRATE, distances);
        for (int other = 0; other < one; other++) {
            int score =
                2 * MIN(distances[other], 5) + casting->scores[one] + casting->scores[other];
            if (allowed & room_set(other) && distances[other] > 1 && score > most) {
                casting->camps = room_set(one) | room_set(other);
                most = score;
            }
        }
    }
    for (int room = 0; room < level->room_count; room++)
        if (casting->camps & room_set(room))
            level->rooms[room].chamber.feature = FEATURE_CAMP;
    return most > 0;
}

/* Far on foot from the stairs so far; `eastward` is what a step to the east is worth. Returns the
 * rooms that do not adjoin one with a stair. */
static RoomSet score_for_stairs(Casting *casting, int eastward) {
    dig_remoteness(casting->level, false, casting->scores);
    RoomSet apart = 0;
    for (int room = 0; room < casting->level->room_count; room++) {
        apart |= casting->scores[room] > 1 ? room_set(room) : 0;
        casting->scores[room] = 20 * MIN(casting->scores[room], 3) +
                                eastward * casting->level->rooms[room].chamber.plot.x;
    }
    return apart;
}

static bool add_other_stairs(Casting *casting) {
    const Quarry *quarry = casting->quarry;
    int ways_in = quarry->is_first && quarry->rooms >= 18 ? 3 : 2;
    int ways_on = quarry->is_last ? 0 : STAIRS;
    /* A great hall has a stair only where there are too few other rooms, and it leads in. */
    bool needs_hall =
        casting->hall && count_rooms(casting->open & ~casting->camps & ~casting->hall &
                                     ~casting->porch) < ways_in + ways_on;
    for (int way = 2; way <= ways_in; way++) {
        RoomSet apart = score_for_stairs(casting, quarry->is_first ? 0 : -1);
        if (!add_stair(casting,
                       (needs_hall ? casting->hall : ~casting->hall & apart) & ~casting->porch,
                       way_in(casting)))
            return false;
    }
    for (int way = 0; way < ways_on; way++) {
        score_for_stairs(casting, 1);
        if (!add_stair(casting, ~casting->hall, PASSAGE_DOWN))
            return false;
    }
    return true;
}

/* One at most in a room, and seldom near its lock or a way in. */
static bool hide_keys(Casting *casting) {
    DungeonLevel *level = casting->level;
    RoomSet empty = casting->open & ~casting->camps;
    int from_lock[DUNGEON_MAX_ROOMS];
    for (Passage *door = level->passages; door < level->passages + level->passage_count; door++) {
        if (door->kind != PASSAGE_LOCKED)
            continue;
        dig_distances(level, door->from, PASSAGE_GRATE, from_lock);
        dig_remoteness(level, true, casting->scores);
        for (int room = 0; room < level->room_count; room++)
            casting->scores[room] =
                2 * casting->scores[room] + from_lock[room] + rng_between(casting->rng, 0, 3);
        RoomSet allowed = empty & ~room_set(door->from);
        door->key_room = take_best(casting, &allowed);
        if (door->key_room < 0)
            return false;
        empty &= ~room_set(door->key_room);
    }
    return true;
}

/* They come last, so that the rest of the level takes no shape from them. */
static bool add_secrets(Casting *casting) {
    Quarry *quarry = casting->quarry;
    RoomSet hosts = casting->open & ~casting->camps, parents = hosts;
    for (int i = 0; i < quarry->secret_rooms; i++) {
        Chamber closet = quarry->layout == LAYOUT_CAVES
                             ? (Chamber){{0, 0, 5, 5}, SHAPE_CAVE, FEATURE_CHEST}
                             : chamber_roll(casting->rng, FEATURE_CHEST);
        Budding budding = {parents, 1, 1, 0, plot_middle(quarry->dig.bounds), 1};
        if (quarry_bud(quarry, closet, budding, PASSAGE_SECRET) < 0)
            return false;
        parents &= ~room_set(casting->level->passages[casting->level->passage_count - 1].from);
    }
    for (int i = 0; i < quarry->secret_rooms; i++)
        quarry_join(quarry, hosts, hosts, 9, PASSAGE_SECRET);
    return true;
}

bool quarry_give_roles(Quarry *quarry) {
    DungeonLevel *level = quarry->dig.level;
    Casting casting = {.quarry = quarry,
                       .level = level,
                       .rng = quarry->dig.rng,
                       .open = room_set(level->room_count) - 1,
                       .hall = quarry->layout == LAYOUT_HALL ? room_set(0) : 0};
    return add_locks(&casting) && add_first_way_in(&casting) && add_camps(&casting) &&
           add_other_stairs(&casting) && hide_keys(&casting) && add_secrets(&casting);
}

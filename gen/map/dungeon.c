/* A level is grown room by room inside fixed bounds, then given stairs, loops, locks and secrets.
 * If any part finds no space, the level starts again with a little more room, so it always ends. */
#include "map/dungeon.h"

#include "map/dig.h"

#include <stdlib.h>

#define CAMPS 2
#define STAIRS 2

typedef struct {
    const DungeonLevel *above; /* NULL for the first level */
    bool is_last;
    int rooms, common_rooms, secret_rooms;
    Feature features[DUNGEON_MAX_ROOMS]; /* of the common rooms */
} Brief;

typedef struct {
    Feature cards[COMMON_FEATURES];
    int left;
} FeatureDeck;

static Feature deal_feature(FeatureDeck *deck, Rng *rng) {
    if (!deck->left) {
        for (; deck->left < COMMON_FEATURES; deck->left++)
            deck->cards[deck->left] = (Feature)deck->left;
        rng_shuffle(rng, deck->cards, COMMON_FEATURES, sizeof deck->cards[0]);
    }
    return deck->cards[--deck->left];
}

static bool is_common(const DungeonRoom *room) {
    return room->chamber.feature < COMMON_FEATURES;
}

#define SPENT (-UNREACHED)

/* Takes the common room with the highest score that is not yet spent; -1 if none is left. */
static int take_best(const DungeonLevel *level, int *scores) {
    int best = -1;
    for (int i = 0; i < level->room_count; i++)
        if (is_common(&level->rooms[i]) && scores[i] != SPENT &&
            (best < 0 || scores[i] > scores[best]))
            best = i;
    if (best >= 0)
        scores[best] = SPENT;
    return best;
}

static void score_at_random(Dig *dig, int *scores) {
    for (int i = 0; i < DUNGEON_MAX_ROOMS; i++)
        scores[i] = rng_between(dig->rng, 0, 99);
}

static bool add_room(Dig *dig, int *scores, Feature feature, PassageKind kind) {
    for (int room; (room = take_best(dig->level, scores)) >= 0;)
        if (dig_room(dig, room, feature, kind))
            return true;
    return false;
}

/* No room gets two. */
static bool add_stair(Dig *dig, int *scores, PassageKind kind) {
    for (int i = 0; i < dig->level->passage_count; i++)
        if (passage_leaves_level(&dig->level->passages[i]))
            scores[dig->level->passages[i].from] = SPENT;
    for (int room; (room = take_best(dig->level, scores)) >= 0;)
        if (dig_stair(dig, room, kind))
            return true;
    return false;
}

/* One to the west and one to the east, so that there is ground to fight over between them. */
static bool add_camps(Dig *dig) {
    int scores[DUNGEON_MAX_ROOMS] = {0};
    for (int camp = 0; camp < CAMPS; camp++) {
        for (int i = 0; i < dig->level->room_count; i++)
            scores[i] = dig->level->rooms[i].chamber.plot.x * (camp ? 1 : -1);
        if (!add_room(dig, scores, FEATURE_CAMP, PASSAGE_DOOR))
            return false;
    }
    return true;
}

static bool grow_rooms(Dig *dig, const Brief *brief) {
    int scores[DUNGEON_MAX_ROOMS];
    dig_first_room(dig, brief->features[0]);
    for (int i = 1; i < brief->common_rooms; i++) {
        score_at_random(dig, scores);
        if (!add_room(dig, scores, brief->features[i], dig_roll_kind(dig->rng)) ||
            (i == brief->common_rooms * 2 / 3 && !add_camps(dig)))
            return false;
    }
    return true;
}

static bool add_entrances(Dig *dig, int count) {
    int scores[DUNGEON_MAX_ROOMS] = {0};
    for (int i = 0; i < dig->level->room_count; i++)
        scores[i] = -dig->level->rooms[i].chamber.plot.x - dig->level->rooms[i].chamber.plot.y;
    for (int way = 1; way <= count; way++) {
        if (!add_stair(dig, scores, PASSAGE_OUTSIDE))
            return false;
        dig->level->passages[dig->level->passage_count - 1].mark = way;
        dig_remoteness(dig->level, true, scores);
    }
    return true;
}

/* Each comes out as nearly under its head as it can. */
static bool add_stairs_up(Dig *dig, const DungeonLevel *above) {
    int scores[DUNGEON_MAX_ROOMS] = {0};
    for (int i = 0; i < above->passage_count; i++) {
        const Passage *down = &above->passages[i];
        if (down->kind != PASSAGE_DOWN)
            continue;
        for (int room = 0; room < dig->level->room_count; room++) {
            Plot plot = dig->level->rooms[room].chamber.plot;
            scores[room] = -squares_apart(plot_middle(plot), down->route[2]);
        }
        if (!add_stair(dig, scores, PASSAGE_UP))
            return false;
        dig->level->passages[dig->level->passage_count - 1].to = down->from;
    }
    return true;
}

/* Stairs down, or the goal, as far as can be from the ways in, and never beside one. */
static bool add_ways_on(Dig *dig, const Brief *brief) {
    int scores[DUNGEON_MAX_ROOMS];
    for (int i = 0; i < (brief->is_last ? 1 : STAIRS); i++) {
        dig_remoteness(dig->level, false, scores);
        for (int room = 0; room < dig->level->room_count; room++)
            if (scores[room] < (brief->is_last && brief->rooms >= 10 ? 2 : 1))
                scores[room] = SPENT;
        if (brief->is_last ? !add_room(dig, scores, FEATURE_BIER, PASSAGE_LOCKED)
                           : !add_stair(dig, scores, PASSAGE_DOWN))
            return false;
    }
    return true;
}

/* How many common rooms are open to a party with no keys; 0 if a way in or a camp is shut off. */
static int count_open_rooms(const DungeonLevel *level) {
    int distances[DUNGEON_MAX_ROOMS], count = 0;
    dig_distances(level, dig_first_way_in(level), PASSAGE_GRATE, distances);
    for (int i = 0; i < level->passage_count; i++)
        if (passage_is_way_in(&level->passages[i]) &&
            distances[level->passages[i].from] == UNREACHED)
            return 0;
    for (int i = 0; i < level->room_count; i++) {
        if (distances[i] == UNREACHED && level->rooms[i].chamber.feature == FEATURE_CAMP)
            return 0;
        count += distances[i] != UNREACHED && is_common(&level->rooms[i]);
    }
    return count;
}

/* Prefers the door that shuts off most, short of half the level; failing that, a short cut. */
static bool add_lock(Dig *dig, const Brief *brief) {
    Passage *best = NULL;
    int fewest = UNREACHED;
    for (int i = 0; i < dig->level->passage_count; i++) {
        Passage *passage = &dig->level->passages[i];
        PassageKind kind = passage->kind;
        if (kind >= PASSAGE_LOCKED)
            continue;
        passage->kind = PASSAGE_LOCKED;
        int open = count_open_rooms(dig->level);
        passage->kind = kind;
        if (2 * open > brief->common_rooms && open < fewest) {
            best = passage;
            fewest = open;
        }
    }
    if (best)
        best->kind = PASSAGE_LOCKED;
    return best != NULL;
}

/* In open rooms, one at most in each, and seldom beside the lock or a way in. */
static bool hide_keys(Dig *dig) {
    DungeonLevel *level = dig->level;
    int open[DUNGEON_MAX_ROOMS], from_lock[DUNGEON_MAX_ROOMS], scores[DUNGEON_MAX_ROOMS];
    dig_distances(level, dig_first_way_in(level), PASSAGE_GRATE, open);
    for (int i = 0; i < level->passage_count; i++) {
        Passage *lock = &level->passages[i];
        if (lock->kind != PASSAGE_LOCKED)
            continue;
        dig_distances(level, lock->from, PASSAGE_LOCKED, from_lock);
        dig_remoteness(level, true, scores);
        for (int room = 0; room < level->room_count; room++) {
            int luck = rng_between(dig->rng, 0, 3);
            bool is_barred = open[room] == UNREACHED || room == lock->from || room == lock->to;
            scores[room] = is_barred ? SPENT : 2 * scores[room] + from_lock[room] + luck;
        }
        lock->key_room = take_best(level, scores);
        if (lock->key_room < 0)
            return false;
        open[lock->key_room] = UNREACHED;
    }
    return true;
}

static bool add_secrets(Dig *dig, const Brief *brief) {
    int scores[DUNGEON_MAX_ROOMS];
    score_at_random(dig, scores);
    for (int i = 0; i < brief->secret_rooms; i++)
        if (!add_room(dig, scores, FEATURE_CHEST, PASSAGE_SECRET))
            return false;
    for (int i = 0; i < brief->secret_rooms; i++)
        dig_loop(dig, PASSAGE_SECRET);
    return true;
}

static bool dig_level(Dig *dig, const Brief *brief) {
    if (!grow_rooms(dig, brief))
        return false;
    int loops = 0;
    while (loops < 1 + brief->rooms / 8 && dig_loop(dig, dig_roll_kind(dig->rng)))
        loops++;
    if (loops < 1 + brief->rooms / 15)
        return false;
    if (brief->above ? !add_stairs_up(dig, brief->above)
                     : !add_entrances(dig, brief->rooms < 18 ? 2 : 3))
        return false;
    /* The last rooms may stand a little proud of the rest. */
    dig->bounds = (Plot){-3, -1, dig->bounds.width + 6, dig->bounds.height + 2};
    if (!add_ways_on(dig, brief))
        return false;
    for (int locks = brief->is_last ? 1 : 0; locks < 1 + brief->rooms / 13; locks++)
        if (!add_lock(dig, brief))
            return false;
    return hide_keys(dig) && add_secrets(dig, brief);
}

/* In the order of a walk, so that neighbours on the map are neighbours in the key. */
static void number_from(DungeonLevel *level, int room, int *last_number) {
    level->rooms[room].number = ++*last_number;
    for (int i = 0; i < level->passage_count; i++) {
        const Passage *passage = &level->passages[i];
        bool is_secret_loop = passage->kind == PASSAGE_SECRET && passage->to < passage->from;
        if (passage_leaves_level(passage) || is_secret_loop ||
            (passage->from != room && passage->to != room))
            continue;
        int beyond = passage->from == room ? passage->to : passage->from;
        if (!level->rooms[beyond].number && level->rooms[beyond].chamber.feature != FEATURE_BIER)
            number_from(level, beyond, last_number);
    }
}

static void number_level(DungeonLevel *level, int *last_room, int *last_lock) {
    int depths[DUNGEON_MAX_ROOMS];
    dig_remoteness(level, true, depths);
    number_from(level, dig_first_way_in(level), last_room);
    for (int i = 0; i < level->room_count; i++) {
        level->rooms[i].depth = depths[i];
        if (!level->rooms[i].number)
            level->rooms[i].number = ++*last_room;
    }
    for (int i = 0; i < level->passage_count; i++)
        if (level->passages[i].kind == PASSAGE_LOCKED)
            level->passages[i].mark = ++*last_lock;
}

/* The stairs up were dug in the order of the stairs down. */
static void join_stairs(DungeonLevel *above, const DungeonLevel *below) {
    const Passage *up = below->passages;
    for (int i = 0; i < above->passage_count; i++) {
        if (above->passages[i].kind != PASSAGE_DOWN)
            continue;
        while (up->kind != PASSAGE_UP)
            up++;
        above->passages[i].to = up++->from;
    }
}

/* A small level is wide, to head a page; a large one is tall, to fill it. */
static Plot bounds_for(int rooms, int attempt) {
    int width = rooms < 16 ? 39 : 25 + rooms / 3;
    return (Plot){0, 0, width + attempt / 8, 2 + rooms * 62 / width + attempt / 4};
}

Dungeon dungeon_plan(Arena *arena, Rng *rng, int rooms, int levels) {
    Dungeon dungeon = {NEW_ARRAY(arena, DungeonLevel, (size_t)levels), levels};
    FeatureDeck deck = {0};
    int last_room = 0, last_lock = 0;
    for (int index = 0; index < levels; index++) {
        DungeonLevel *level = &dungeon.levels[index];
        Brief brief = {.above = index ? level - 1 : NULL,
                       .is_last = index == levels - 1,
                       .rooms = rooms,
                       .secret_rooms = rooms < 18 ? 1 : 2};
        brief.common_rooms = rooms - CAMPS - brief.secret_rooms - (brief.is_last ? 1 : 0);
        for (int i = 0; i < brief.common_rooms; i++)
            brief.features[i] = deal_feature(&deck, rng);
        for (int attempt = 0;; attempt++) {
            *level = (DungeonLevel){0};
            Dig dig = {.level = level, .rng = rng, .bounds = bounds_for(rooms, attempt)};
            if (dig_level(&dig, &brief))
                break;
        }
        number_level(level, &last_room, &last_lock);
        if (index)
            join_stairs(level - 1, level);
    }
    return dungeon;
}

/* dungeon.h - the plan of a dungeon: levels of rooms, passages, stairs, locks and keys.
 *
 * Every level has a loop, two or more ways in, a lock, a secret room and two camps. Without
 * opening a lock or finding a secret door, each way in reaches the others, both camps and every
 * key. Secrets are dug last, so the rest of a level takes no shape from them.
 */
#ifndef MAP_DUNGEON_H
#define MAP_DUNGEON_H

#include "base/arena.h"
#include "map/chamber.h"

#define DUNGEON_MIN_ROOMS 8
#define DUNGEON_MAX_ROOMS 30
#define DUNGEON_MAX_LEVELS 12
#define DUNGEON_SQUARE_FEET 5
/* A tree, its loops and its stairs come to well under this. */
#define DUNGEON_MAX_PASSAGES (2 * DUNGEON_MAX_ROOMS)

typedef enum {
    PASSAGE_OPEN,
    PASSAGE_DOOR,
    PASSAGE_GRATE,
    PASSAGE_LOCKED,
    PASSAGE_SECRET,
    /* These leave the level. */
    PASSAGE_OUTSIDE,
    PASSAGE_UP,
    PASSAGE_DOWN
} PassageKind;

typedef struct {
    PassageKind kind;
    int from, to; /* indices of rooms; `to` is on the next level for stairs, -1 for outside */
    Side leaves, enters; /* the walls of `from` and of `to` */
    Square route[4];     /* first square, bend and last square; a door stands on the first */
    bool bends_twice;    /* and so uses the fourth */
    int mark;            /* the number of its lock or its way in, from 1 */
    int key_room;        /* a lock's: the index of the room with its key */
} Passage;

typedef struct {
    Chamber chamber;
    int number; /* from 1, running on from level to level */
    int depth;  /* passages from the nearest way into the level */
    /* These are an underworld's. */
    int behind; /* the number of the lock that shuts it off, or 0 */
    bool flooded;
} DungeonRoom;

typedef struct {
    DungeonRoom rooms[DUNGEON_MAX_ROOMS];
    Passage passages[DUNGEON_MAX_PASSAGES];
    int room_count, passage_count;
} DungeonLevel;

typedef struct {
    DungeonLevel *levels;
    int level_count;
} Dungeon;

/* `rooms` is for each level. Common features are dealt in rounds, so none is used again until
 * all have been. */
Dungeon dungeon_plan(Arena *arena, Rng *rng, int rooms, int levels);

static inline bool passage_leaves_level(const Passage *passage) {
    return passage->kind >= PASSAGE_OUTSIDE;
}

static inline bool passage_is_way_in(const Passage *passage) {
    return passage->kind == PASSAGE_OUTSIDE || passage->kind == PASSAGE_UP;
}

/* Some may have no length. */
static inline int passage_legs(const Passage *passage) {
    return passage->bends_twice ? 3 : 2;
}

/* In squares. */
static inline int passage_length(const Passage *passage) {
    int length = 1;
    for (int leg = 0; leg < passage_legs(passage); leg++)
        length += squares_apart(passage->route[leg], passage->route[leg + 1]);
    return length;
}

#endif

/* quarry.h - one level of an underworld while it is being dug. Private to map/.
 *
 * It is dug with its first way in to the west and its sanctum to the east. The sanctum is a fine
 * room with one door, which will be locked: the goal, on the last level.
 */
#ifndef MAP_QUARRY_H
#define MAP_QUARRY_H

#include "map/dig.h"
#include "map/underworld.h"

#define ALL_ROOMS (~(RoomSet)0)

typedef struct {
    Dig dig;
    LevelLayout layout;
    int rooms, secret_rooms; /* the first counts the second */
    int flooded_rooms;
    bool is_first, is_last;
    int sanctum;      /* its index, or -1 until it is dug */
    bool is_mirrored; /* while so, what is dug north of the axis is dug south of it too */
    int axis;         /* a row */
    int twins[DUNGEON_MAX_ROOMS]; /* each room's mirror image, which may be itself */
} Quarry;

static inline int locks_for(int rooms) {
    return 1 + rooms / 13;
}

/* How a new room is joined on. */
typedef struct {
    RoomSet parents;
    int shortest, longest; /* of its passage, in squares, before any bend */
    int bends;             /* in a hundred passages */
    Square towards;        /* of a few places that it could take, it takes the nearest to this */
    int choices;
} Budding;

/* Those that return a room give -1, and the others false, if they find no space. */

int quarry_place(Quarry *quarry, Chamber chamber, Square middle);
int quarry_bud(Quarry *quarry, Chamber chamber, Budding budding, PassageKind kind);
/* Straight on from the middle of the east wall of `parent`. */
int quarry_extend(Quarry *quarry, Chamber chamber, int parent, int length, PassageKind kind);
/* Joins one of `these` to one of `those`, near in the rock and far apart on foot, by a passage of
 * up to `longest` squares. */
bool quarry_join(Quarry *quarry, RoomSet these, RoomSet those, int longest, PassageKind kind);
/* A kind of passage that suits the layout. */
PassageKind quarry_roll_kind(Quarry *quarry);

/* The steps, in order. This digs every room but the secret ones, and the loops. */
bool quarry_lay_out(Quarry *quarry);
/* Locks, ways in and on, camps, keys and secrets. */
bool quarry_give_roles(Quarry *quarry);

/* What the levels so far have used, and how many more rooms of this one may take cave features. */
typedef struct {
    int uses[FEATURE_NONE];
    int cave_rooms;
} Furnishing;

void quarry_furnish(Quarry *quarry, Furnishing *furnishing);

#endif

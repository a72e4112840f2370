/* underworld.h - a dungeon whose levels differ in plan.
 *
 * It keeps every promise of dungeon.h. Besides, each lock is the only way to what it shuts off,
 * and no lock lies behind another or before a secret room.
 */
#ifndef MAP_UNDERWORLD_H
#define MAP_UNDERWORLD_H

#include "map/dungeon.h"

typedef enum {
    LAYOUT_TOMB,
    LAYOUT_CAVES,
    LAYOUT_FLOODED,
    LAYOUT_HALL,
    LAYOUT_SCATTERED,
    LAYOUT_COUNT /* as a wish: any */
} LevelLayout;

const char *layout_name(LevelLayout layout);

/* `layouts` has a wish for each level. Those left open are filled in, each with one of the least
 * used. */
Dungeon underworld_plan(Arena *arena, Rng *rng, int rooms, int levels, LevelLayout *layouts);

/* Rooms of one level: a bit for each index. */
typedef uint32_t RoomSet;

static inline RoomSet room_set(int room) {
    return (RoomSet)1 << room;
}

/* Passages between the rooms of a level, by any way but a secret short cut. Locks and secret rooms
 * are dead ends, so a shortest walk passes one only to leave or reach what it shuts off. */
typedef struct {
    int count;
    int steps[DUNGEON_MAX_ROOMS][DUNGEON_MAX_ROOMS];
} Walks;

Walks walks_measure(const DungeonLevel *level);
/* Fills `rooms` with a shortest walk from `start` to the nearest of `ends`; returns its length. */
int walks_find(const Walks *walks, int start, RoomSet ends, int *rooms);
/* Numbers the rooms along a walk from `start`, each joining an earlier one, and the goal last. */
void walks_number(DungeonLevel *level, Rng *rng, int start, int first_number);

/* Where those of its passages start that are of this kind. */
RoomSet level_rooms_with(const DungeonLevel *level, PassageKind kind);

#endif

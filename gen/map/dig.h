/* dig.h - finds room in the rock for the parts of one level. Private to map/. */
#ifndef MAP_DIG_H
#define MAP_DIG_H

#include "map/dungeon.h"

typedef struct {
    DungeonLevel *level;
    Rng *rng;
    Plot bounds;
    Plot taken[3 * DUNGEON_MAX_PASSAGES]; /* the legs of passages, and room for their labels */
    int taken_count;
} Dig;

#define UNREACHED 1000

void dig_first_room(Dig *dig, Feature feature);

/* Each returns false, and digs nothing, if it finds no space. */
bool dig_room(Dig *dig, int beside, Feature feature, PassageKind kind);
/* A stair or a way in. */
bool dig_stair(Dig *dig, int room, PassageKind kind);
/* Joins two rooms that are near in the rock and far apart on foot. */
bool dig_loop(Dig *dig, PassageKind kind);

/* How many passages each room is from `start`, or UNREACHED, by those up to kind `hardest`. */
void dig_distances(const DungeonLevel *level, int start, PassageKind hardest, int *distances);

#endif

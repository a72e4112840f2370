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

/* The plot may touch the two rooms named, and nothing else. */
bool dig_is_solid(const Dig *dig, Plot plot, int room, int other_room);
void dig_add_passage(Dig *dig, Passage passage);
/* Where a door stands in that wall: builders favour the middle. */
int dig_roll_offset(Rng *rng, const Chamber *chamber, Side side);
/* Open, a door or a grate. */
PassageKind dig_roll_kind(Rng *rng);

void dig_first_room(Dig *dig, Feature feature);

/* Each returns false, and digs nothing, if it finds no space. */
bool dig_room(Dig *dig, int beside, Feature feature, PassageKind kind);
/* A stair or a way in. */
bool dig_stair(Dig *dig, int room, PassageKind kind);
bool dig_stair_at(Dig *dig, int room, PassageKind kind, Side leaves, int offset);
/* Joins two rooms that are near in the rock and far apart on foot. */
bool dig_loop(Dig *dig, PassageKind kind);

/* The room that it leads into. */
int dig_first_way_in(const DungeonLevel *level);
/* How many passages each room is from `start`, or UNREACHED, by those up to kind `hardest`. */
void dig_distances(const DungeonLevel *level, int start, PassageKind hardest, int *distances);
/* Passages to the nearest stair or way in; with `ways_in_only`, stairs down do not count. */
void dig_remoteness(const DungeonLevel *level, bool ways_in_only, int *scores);

#endif

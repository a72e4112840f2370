/* map.h - what the dungeon, underworld and geomorph generators share. */
#ifndef ROLL_GENERATOR_MAP_H
#define ROLL_GENERATOR_MAP_H

#include "map/dungeon.h"
#include "roll/generator/generator.h"

#include <limits.h>

#define STEPS_A_ROOM 600 /* planning one, or a tile, takes about as long as so many steps */

/* `fallback` if the argument is absent; -1 if it is not a count. */
static inline int generator_map_number(const GeneratorCall *call, size_t index, int fallback) {
    const Value *argument = value_at(call->arguments, index);
    int64_t number;
    if (!argument)
        return fallback;
    return argument->kind == VALUE_TEXT && str_to_integer(argument->text, &number) && number >= 0 &&
                   number <= INT_MAX
               ? (int)number
               : -1;
}

static inline void generator_describe_chamber(Arena *arena, Value *row, const Chamber *chamber) {
    value_set_text(arena, row, "feature", feature_name(chamber->feature));
    value_set_text(arena, row, "shape", chamber_shape_name(chamber));
    value_set_integer(arena, row, "x", chamber->plot.x);
    value_set_integer(arena, row, "y", chamber->plot.y);
    value_set_integer(arena, row, "width", chamber->plot.width);
    value_set_integer(arena, row, "height", chamber->plot.height);
}

/* A row for each room, in the order of their numbers. Sets the call's steps. */
Value *generator_describe_dungeon(GeneratorCall *call, Dungeon dungeon);

#endif

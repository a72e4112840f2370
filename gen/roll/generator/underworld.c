/* `underworld ROOMS, LEVELS, PLAN...`: a dungeon's list of rooms, with more fields. docs/maps.md
 * lists them. */
#include "map/underworld.h"

#include "roll/generator/map.h"

#define FIRST_PLAN 2 /* among the arguments */

/* Whither every room of a level has a walk. */
typedef struct {
    const char *field;
    RoomSet ends;
} Errand;

static Value *describe_walk(Arena *arena, const DungeonLevel *level, const Walks *walks, int start,
                            RoomSet ends) {
    int rooms[DUNGEON_MAX_ROOMS], count = walks_find(walks, start, ends, rooms);
    Value *walk = value_new(arena, VALUE_LIST);
    for (int i = 0; i < count; i++)
        value_push(arena, walk,
                   value_from_text(arena, language_digits(arena, level->rooms[rooms[i]].number)));
    return walk;
}

/* Only the first way in is common knowledge. */
static void hide_entrances(Arena *arena, const Value *exits) {
    for (size_t i = 0; i < value_count(exits); i++) {
        Value *exit = value_at(exits, i);
        bool is_hidden = str_eq(value_text(exit, "kind", ""), "outside") &&
                         !str_eq(value_text(exit, "to", ""), "A");
        value_set_text(arena, exit, "hidden", is_hidden ? "yes" : "no");
    }
}

static void describe_level(Arena *arena, const DungeonLevel *level, LevelLayout layout,
                           Value *rows) {
    Walks walks = walks_measure(level);
    Errand errands[] = {{"to_entry", level_rooms_with(level, PASSAGE_OUTSIDE) |
                                         level_rooms_with(level, PASSAGE_UP)},
                        {"to_onward", level_rooms_with(level, PASSAGE_DOWN)},
                        {"to_camp_1", 0},
                        {"to_camp_2", 0}};
    for (const Passage *door = level->passages; door < level->passages + level->passage_count;
         door++)
        if (door->kind == PASSAGE_LOCKED && level->rooms[door->to].chamber.feature == FEATURE_BIER)
            errands[1].ends = room_set(door->from);
    for (int i = 0; i < level->room_count; i++) {
        int64_t camp = value_integer(value_at(rows, (size_t)level->rooms[i].number - 1), "camp", 0);
        if (camp)
            errands[1 + camp].ends = room_set(i);
    }
    for (int i = 0; i < level->room_count; i++) {
        const DungeonRoom *room = &level->rooms[i];
        Value *row = value_at(rows, (size_t)room->number - 1);
        bool is_open = !room->behind && room->chamber.feature != FEATURE_CHEST;
        value_set_text(arena, row, "plan", layout_name(layout));
        value_set_text(arena, row, "open", is_open ? "yes" : "no");
        value_set_integer(arena, row, "behind", room->behind);
        value_set_text(arena, row, "flooded", room->flooded ? "yes" : "no");
        hide_entrances(arena, value_get(row, "exits"));
        for (size_t errand = 0; errand < COUNT_OF(errands); errand++)
            value_set(arena, row, errands[errand].field,
                      describe_walk(arena, level, &walks, i, errands[errand].ends));
    }
}

/* "any" leaves a level to the seed. */
static bool read_layout(GeneratorCall *call, const Value *argument, LevelLayout *layout) {
    const char *name = !argument ? "any" : argument->text ? argument->text : "…";
    for (*layout = 0; *layout < LAYOUT_COUNT; ++*layout)
        if (str_eq(name, layout_name(*layout)))
            return true;
    if (!str_eq(name, "any"))
        diag_error(call->diag, call->loc,
                   "a level's plan is tomb, caves, flooded, hall, scattered or any, not '%s'",
                   name);
    return str_eq(name, "any");
}

Value *generator_underworld(GeneratorCall *call) {
    int rooms = generator_map_number(call, 0, 10), levels = generator_map_number(call, 1, 1);
    if (rooms < DUNGEON_MIN_ROOMS || rooms > DUNGEON_MAX_ROOMS || levels < 1 ||
        levels > DUNGEON_MAX_LEVELS ||
        value_count(call->arguments) > FIRST_PLAN + DUNGEON_MAX_LEVELS) {
        diag_error(call->diag, call->loc,
                   "an underworld has %d to %d rooms a level and 1 to %d levels, as in {{let rooms "
                   "= underworld 12, 2, tomb, caves}}",
                   DUNGEON_MIN_ROOMS, DUNGEON_MAX_ROOMS, DUNGEON_MAX_LEVELS);
        return NULL;
    }
    /* Plans past the last level are only checked, so that LEVELS may be a parameter. */
    LevelLayout layouts[DUNGEON_MAX_LEVELS];
    for (size_t i = 0; i < DUNGEON_MAX_LEVELS; i++)
        if (!read_layout(call, value_at(call->arguments, FIRST_PLAN + i), &layouts[i]))
            return NULL;
    Dungeon dungeon = underworld_plan(call->arena, &call->rng, rooms, levels, layouts);
    Value *rows = generator_describe_dungeon(call, dungeon);
    for (int i = 0; i < levels; i++)
        describe_level(call->arena, &dungeon.levels[i], layouts[i], rows);
    return rows;
}

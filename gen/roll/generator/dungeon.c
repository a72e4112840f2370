/* `dungeon ROOMS, LEVELS`: a list of every room, in the order of their numbers. docs/maps.md
 * lists the fields. */
#include "roll/generator/map.h"

typedef struct {
    Arena *arena;
    const DungeonLevel *level; /* within an array, so that stairs can see the next */
    int room;
    const Language *language;
} Place;

static const char *const KINDS[] = {"open",   "door",    "grate", "locked",
                                    "secret", "outside", "up",    "down"};

static int number_of(const DungeonLevel *level, int room) {
    return level->rooms[room].number;
}

static const char *route_text(Arena *arena, const Passage *passage) {
    const Square *route = passage->route;
    Buf text = {.arena = arena};
    for (int i = 0; i <= passage_legs(passage); i++)
        if (i == 0 || route[i].x != route[i - 1].x || route[i].y != route[i - 1].y)
            buf_format(&text, "%s%d,%d", i ? " " : "", route[i].x, route[i].y);
    return buf_text(&text);
}

static const char *destination(const Place *place, const Passage *passage) {
    const DungeonLevel *level =
        place->level + (passage->kind == PASSAGE_DOWN) - (passage->kind == PASSAGE_UP);
    if (passage->kind == PASSAGE_OUTSIDE)
        return str_format(place->arena, "%c", 'A' + passage->mark - 1);
    return str_format(place->arena, "%d",
                      number_of(level, passage->from == place->room ? passage->to : passage->from));
}

static const char *exit_name(const Passage *passage) {
    static const char *const NAMES[] = {"passage",     "door",      "grate",    "locked door",
                                        "secret door", "steps out", "stair up", "stair down"};
    return passage->kind == PASSAGE_OPEN && passage_length(passage) == 1 ? "arch"
                                                                         : NAMES[passage->kind];
}

static Value *describe_exit(const Place *place, const Passage *passage, Side side) {
    Arena *arena = place->arena;
    Value *exit = value_new(arena, VALUE_MAP);
    bool is_locked = passage->kind == PASSAGE_LOCKED;
    value_set_text(arena, exit, "name", exit_name(passage));
    value_set_text(arena, exit, "direction", side_name(side));
    value_set_text(arena, exit, "kind", KINDS[passage->kind]);
    value_set_text(arena, exit, "to", destination(place, passage));
    value_set_integer(arena, exit, "feet", (int64_t)passage_length(passage) * DUNGEON_SQUARE_FEET);
    value_set_integer(arena, exit, "lock", is_locked ? passage->mark : 0);
    value_set_integer(arena, exit, "key_in",
                      is_locked ? number_of(place->level, passage->key_room) : 0);
    value_set_text(arena, exit, "route",
                   passage->from == place->room ? route_text(arena, passage) : "");
    return exit;
}

/* Clockwise from the north wall. */
static Value *describe_exits(const Place *place) {
    Value *exits = value_new(place->arena, VALUE_LIST);
    for (Side side = NORTH; side < SIDE_COUNT; side++)
        for (int i = 0; i < place->level->passage_count; i++) {
            const Passage *passage = &place->level->passages[i];
            bool leaves = passage->from == place->room && passage->leaves == side;
            bool enters = !passage_leaves_level(passage) && passage->to == place->room &&
                          passage->enters == side;
            if (leaves || enters)
                value_push(place->arena, exits, describe_exit(place, passage, side));
        }
    return exits;
}

static const char *role_of(const Place *place) {
    Feature feature = place->level->rooms[place->room].chamber.feature;
    for (int i = 0; i < place->level->passage_count; i++) {
        const Passage *passage = &place->level->passages[i];
        if (passage->from == place->room && passage_leaves_level(passage))
            return passage->kind == PASSAGE_OUTSIDE ? "entrance"
                   : passage->kind == PASSAGE_UP    ? "landing"
                                                    : "stairhead";
    }
    return feature == FEATURE_BIER    ? "goal"
           : feature == FEATURE_CHEST ? "secret"
           : feature == FEATURE_CAMP  ? "camp"
                                      : "room";
}

/* 1 for the camp with the lower number, 2 for the other, 0 for any other room. */
static int camp_of(const Place *place) {
    const DungeonRoom *rooms = place->level->rooms;
    int camp = 0;
    for (int i = 0; i < place->level->room_count; i++)
        camp += rooms[i].chamber.feature == FEATURE_CAMP &&
                rooms[i].number <= rooms[place->room].number;
    return rooms[place->room].chamber.feature == FEATURE_CAMP ? camp : 0;
}

static void describe_key(const Place *place, Value *row) {
    int holds = 0;
    const char *opens = "";
    for (int i = 0; i < place->level->passage_count; i++) {
        const Passage *lock = &place->level->passages[i];
        if (lock->kind != PASSAGE_LOCKED || lock->key_room != place->room)
            continue;
        int a = number_of(place->level, lock->from), b = number_of(place->level, lock->to);
        holds = lock->mark;
        opens = str_format(place->arena, "%d %s %d", a < b ? a : b,
                           language_markdown(place->arena, place->language, "and"), a < b ? b : a);
    }
    value_set_integer(place->arena, row, "holds", holds);
    value_set_text(place->arena, row, "opens", opens);
}

static Value *describe_room(const Place *place, int level) {
    Arena *arena = place->arena;
    const DungeonRoom *room = &place->level->rooms[place->room];
    Value *row = value_new(arena, VALUE_MAP);
    value_set_integer(arena, row, "number", room->number);
    value_set_integer(arena, row, "level", level);
    generator_describe_chamber(arena, row, &room->chamber);
    const char *feet = str_format(arena, "%d×%d", room->chamber.plot.width * DUNGEON_SQUARE_FEET,
                                  room->chamber.plot.height * DUNGEON_SQUARE_FEET);
    value_set_text(arena, row, "size",
                   str_replace(arena, language_markdown(arena, place->language, "{feet} ft", feet),
                               " ", "\u00A0"));
    value_set_text(arena, row, "role", role_of(place));
    value_set_integer(arena, row, "depth", room->depth);
    value_set_integer(arena, row, "camp", camp_of(place));
    describe_key(place, row);
    value_set(arena, row, "exits", describe_exits(place));
    return row;
}

Value *generator_describe_dungeon(GeneratorCall *call, Dungeon dungeon) {
    int rooms = dungeon.levels->room_count;
    Value *rows = value_new(call->arena, VALUE_LIST);
    call->steps = STEPS_A_ROOM * (size_t)rooms * (size_t)dungeon.level_count;
    for (int number = 1; number <= rooms * dungeon.level_count; number++) {
        int level = (number - 1) / rooms;
        Place place = {call->arena, &dungeon.levels[level], 0, call->language};
        while (number_of(place.level, place.room) != number)
            place.room++;
        value_push(call->arena, rows, describe_room(&place, level + 1));
    }
    return rows;
}

Value *generator_dungeon(GeneratorCall *call) {
    int rooms = generator_map_number(call, 0, 10), levels = generator_map_number(call, 1, 1);
    if (value_count(call->arguments) > 2 || rooms < DUNGEON_MIN_ROOMS ||
        rooms > DUNGEON_MAX_ROOMS || levels < 1 || levels > DUNGEON_MAX_LEVELS) {
        diag_error(call->diag, call->loc,
                   "a dungeon has %d to %d rooms a level and 1 to %d levels, as in {{let rooms = "
                   "dungeon 12, 2}}",
                   DUNGEON_MIN_ROOMS, DUNGEON_MAX_ROOMS, DUNGEON_MAX_LEVELS);
        return NULL;
    }
    return generator_describe_dungeon(call, dungeon_plan(call->arena, &call->rng, rooms, levels));
}

/* `geomorph COUNT, indoor` or `outdoor`: a list of tiles. docs/maps.md lists the fields. */
#include "roll/generator/map.h"

#include "map/geomorph.h"

static Value *describe_tile(Arena *arena, const Geomorph *tile, int number) {
    Value *row = value_new(arena, VALUE_MAP), *rooms = value_new(arena, VALUE_LIST);
    Buf squares = {.arena = arena};
    for (int y = 0; y < GEOMORPH_SIDE; y++)
        buf_format(&squares, "%s%s", y ? "/" : "", tile->squares[y]);
    for (int i = 0; i < tile->chamber_count; i++) {
        Value *room = value_new(arena, VALUE_MAP);
        generator_describe_chamber(arena, room, &tile->chambers[i]);
        value_push(arena, rooms, room);
    }
    value_set_integer(arena, row, "number", number);
    value_set_text(arena, row, "terrain", tile->terrain);
    value_set_text(arena, row, "feature", feature_name(tile->chambers[0].feature));
    value_set_text(arena, row, "squares", buf_text(&squares));
    value_set(arena, row, "rooms", rooms);
    return row;
}

Value *generator_geomorph(GeneratorCall *call) {
    int count = generator_map_number(call, 0, 6);
    const Value *setting = value_at(call->arguments, 1);
    bool outdoor = setting && str_eq(setting->text, "outdoor");
    if (value_count(call->arguments) > 2 || count < 1 || count > GEOMORPH_MAX_TILES ||
        (setting && !outdoor && !str_eq(setting->text, "indoor"))) {
        diag_error(call->diag, call->loc,
                   "geomorph takes a count from 1 to %d, then indoor or outdoor, as in {{let tiles "
                   "= geomorph 6, outdoor}}",
                   GEOMORPH_MAX_TILES);
        return NULL;
    }
    call->steps = STEPS_A_ROOM * (size_t)count;
    Geomorph *tiles = NEW_ARRAY(call->arena, Geomorph, (size_t)count);
    Value *rows = value_new(call->arena, VALUE_LIST);
    geomorph_plan(&call->rng, outdoor, tiles, count);
    for (int i = 0; i < count; i++)
        value_push(call->arena, rows, describe_tile(call->arena, &tiles[i], i + 1));
    return rows;
}

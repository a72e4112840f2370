/* `region COLUMNS, ROWS, SITES, TERRAINS, RIVERS`: a list of every hex, in the order of their ids.
 * docs/regions.md lists the fields. */
#include "roll/generator/map.h"

#include "base/bounds.h"
#include "map/region.h"

#define STEPS_A_HEX 100
#define NEARBY_SITES 4
#define NEAR 2 /* hexes */

/* The position of a field's word among `words`, which ends with NULL; -1 if it is empty. */
static int read_word(GeneratorCall *call, const Value *row, const char *name, const char *key,
                     const char *const *words) {
    const char *text = str_slug(call->arena, value_text(row, key, ""));
    Strings known = {0};
    for (int i = 0; words[i]; i++) {
        if (str_eq(text, words[i]))
            return i;
        VEC_PUSH(call->arena, &known, words[i]);
    }
    if (*text && !str_eq(text, "any"))
        diag_error(call->diag, call->loc, "the %s of the terrain '%s' cannot be '%s'; it takes %s",
                   key, name, value_text(row, key, NULL), str_join(call->arena, &known, ", "));
    return -1;
}

static int read_number(GeneratorCall *call, const Value *row, const char *name, const char *key,
                       int most) {
    const char *text = value_text(row, key, NULL);
    int64_t number = 1;
    if (text && str_ends(text, "%"))
        text = str_trim_n(call->arena, text, strlen(text) - 1);
    if (!text || (str_to_integer(text, &number) && number >= 1 && number <= most))
        return (int)number;
    diag_error(call->diag, call->loc,
               "the %s of the terrain '%s' is '%s'; it takes a whole number from 1 to %d", key,
               name, text, most);
    return 1;
}

static Terrain read_terrain(GeneratorCall *call, const Value *row) {
    static const char *const HEIGHTS[] = {"lowest", "low", "middle", "high", "highest", NULL};
    static const char *const WETNESSES[] = {"driest", "dry", "middle", "wet", "wettest", NULL};
    static const char *const KINDS[] = {"wild", "water", "settled", NULL};
    const char *name =
        row->text ? row->text : value_text(row, "name", value_text(row, "terrain", NULL));
    if (!name)
        diag_error(call->diag, call->loc, "each of a region's terrains needs a 'name'");
    name = name ? name : "";
    int height = read_word(call, row, name, "height", HEIGHTS);
    int wetness = read_word(call, row, name, "wetness", WETNESSES);
    int kind = read_word(call, row, name, "kind", KINDS);
    Terrain terrain = {.name = name,
                       .symbol = value_text(row, "symbol", NULL),
                       .height = height < 0 ? ANYWHERE : height * REGION_TOP / 4,
                       .wetness = wetness < 0 ? ANYWHERE : wetness * REGION_TOP / 4,
                       .kind = kind < 0 ? TERRAIN_WILD : (TerrainKind)kind};
    terrain.share = read_number(call, row, name, "share", 1000);
    terrain.cost = read_number(call, row, name, "cost", 99);
    return terrain;
}

static void read_terrains(GeneratorCall *call, const Value *list, RegionRequest *request) {
    if (value_count(list) == 1 && str_eq(value_at(list, 0)->text, "usual"))
        return;
    if (value_count(list) < 2 || value_count(list) > MAX_REGION_TERRAINS) {
        diag_error(call->diag, call->loc,
                   "a region's terrains are 'usual', or a table or list of 2 to the limit of %d",
                   MAX_REGION_TERRAINS);
        return;
    }
    bool has_land = false;
    for (size_t i = 0; i < value_count(list); i++) {
        request->terrains[request->terrain_count++] = read_terrain(call, value_at(list, i));
        has_land |= request->terrains[i].kind != TERRAIN_WATER;
    }
    if (!has_land)
        diag_error(call->diag, call->loc, "a region needs a terrain that is not water");
}

static bool read_request(GeneratorCall *call, RegionRequest *request) {
    size_t errors = call->diag->errors;
    int columns = request->columns = generator_map_number(call, 0, 10);
    int rows = request->rows = generator_map_number(call, 1, 8);
    if (value_count(call->arguments) > 5 || columns < REGION_MIN_COLUMNS ||
        rows < REGION_MIN_ROWS || columns > MAX_REGION_SIDE || rows > MAX_REGION_SIDE) {
        diag_error(call->diag, call->loc,
                   "a region has %d to %d columns and %d to %d rows, as in {{let land = region 10, "
                   "8}}",
                   REGION_MIN_COLUMNS, MAX_REGION_SIDE, REGION_MIN_ROWS, MAX_REGION_SIDE);
        return false;
    }
    int hexes = columns * rows;
    request->sites = generator_map_number(call, 2, hexes / 9);
    int rivers = MAX(2, 2 + hexes / 45 + rng_between(&call->rng, -1, 1));
    request->rivers = generator_map_number(call, 4, rivers);
    if (request->sites < 0 || request->sites > hexes / REGION_HEXES_A_SITE)
        diag_error(call->diag, call->loc, "a region of %d by %d has 0 to %d sites", columns, rows,
                   hexes / REGION_HEXES_A_SITE);
    if (request->rivers < 0 || request->rivers > MAX_REGION_RIVERS)
        diag_error(call->diag, call->loc, "a region has 0 to %d rivers", MAX_REGION_RIVERS);
    if (value_at(call->arguments, 3))
        read_terrains(call, value_at(call->arguments, 3), request);
    return call->diag->errors == errors;
}

typedef struct {
    Arena *arena;
    const Region *region;
    const char **ids;
} Atlas;

/* A row that prints as the id. */
static Value *row_for(const Atlas *atlas, int index) {
    Value *row = value_new(atlas->arena, VALUE_MAP);
    value_set_text(atlas->arena, row, "id", index == NO_HEX ? "" : atlas->ids[index]);
    return row;
}

static void describe_bearing(Arena *arena, Value *row, Hex from, Hex to) {
    value_set_integer(arena, row, "distance", hex_distance(from, to));
    value_set_text(arena, row, "bearing", hex_bearing(from, to));
}

static void describe_sides(const Atlas *atlas, const RegionHex *hex, Value *row) {
    Arena *arena = atlas->arena;
    const Region *region = atlas->region;
    Value *roads = value_new(arena, VALUE_LIST), *neighbours = value_new(arena, VALUE_LIST);
    FOR_SIDES (side) {
        int next = hex->next[side];
        if (hex_has_side(hex->roads | hex->tracks, side)) {
            Value *road = row_for(atlas, next);
            value_set_text(arena, road, "direction", hex_side_name(side));
            value_set_text(arena, road, "kind", hex_has_side(hex->roads, side) ? "road" : "track");
            value_push(arena, roads, road);
        }
        if (next != NO_HEX) {
            Value *neighbour = row_for(atlas, next);
            value_set_text(arena, neighbour, "direction", hex_side_name(side));
            value_set_text(arena, neighbour, "terrain",
                           region->asked.terrains[region->hexes[next].terrain].name);
            value_push(arena, neighbours, neighbour);
        }
    }
    value_set_text(arena, row, "road", hex->roads ? "road" : hex->tracks ? "track" : "");
    value_set(arena, row, "roads", roads);
    value_set_text(arena, row, "crossing", region_crossing(hex));
    value_set(arena, row, "neighbours", neighbours);
}

static void add_trail(const Atlas *atlas, int index, Value *trail) {
    if (index == atlas->region->village)
        return;
    add_trail(atlas, atlas->region->hexes[index].from, trail);
    value_push(atlas->arena, trail, value_from_text(atlas->arena, atlas->ids[index]));
}

static void describe_surroundings(const Atlas *atlas, const RegionHex *hex, Value *row) {
    Arena *arena = atlas->arena;
    const Region *region = atlas->region;
    Value *near = value_new(arena, VALUE_LIST), *nearby = value_new(arena, VALUE_LIST);
    /* Each pass takes the hexes at one distance, and finds the next distance that has a site. */
    for (int distance = 1, next = 0; distance < INT_MAX; distance = next) {
        next = distance < NEAR ? distance + 1 : INT_MAX;
        for (int i = 0; i < region->count; i++) {
            bool is_wanted = (region->hexes[i].site || i == region->village) &&
                             value_count(nearby) < NEARBY_SITES;
            if (!is_wanted && distance > NEAR)
                continue;
            int apart = hex_distance(hex->at, region->hexes[i].at);
            next = is_wanted && apart > distance ? MIN(next, apart) : next;
            if (apart == distance && distance <= NEAR)
                value_push(arena, near, value_from_text(arena, atlas->ids[i]));
            if (apart == distance && is_wanted) {
                Value *site = row_for(atlas, i);
                describe_bearing(arena, site, hex->at, region->hexes[i].at);
                value_push(arena, nearby, site);
            }
        }
    }
    value_set(arena, row, "near", near);
    value_set(arena, row, "nearby", nearby);
}

static Value *describe_hex(const Atlas *atlas, int index) {
    Arena *arena = atlas->arena;
    const Region *region = atlas->region;
    const RegionHex *hex = &region->hexes[index];
    const Terrain *terrain = &region->asked.terrains[hex->terrain];
    int downstream = hex->river ? hex->next[hex->flow] : NO_HEX;
    Value *row = row_for(atlas, index), *trail = value_new(arena, VALUE_LIST);
    value_set_integer(arena, row, "column", hex->at.column);
    value_set_integer(arena, row, "row", hex->at.row);
    value_set_text(arena, row, "terrain", terrain->name);
    value_set_text(arena, row, "symbol", terrain->symbol ? terrain->symbol : "");
    value_set_text(arena, row, "water", hex->is_water ? "yes" : "no");
    value_set_integer(arena, row, "height", hex->height);
    value_set_integer(arena, row, "wetness", hex->wetness);
    value_set_integer(arena, row, "cost", terrain->cost);
    value_set_integer(arena, row, "area", hex->area);
    value_set_integer(arena, row, "area_size", hex->area_size);
    value_set_integer(arena, row, "river", hex->river);
    value_set_text(arena, row, "flow", hex->river ? hex_side_name(hex->flow) : "");
    value_set_text(arena, row, "downstream", downstream == NO_HEX ? "" : atlas->ids[downstream]);
    value_set_integer(arena, row, "volume", hex->volume);
    describe_sides(atlas, hex, row);
    value_set_text(arena, row, "role",
                   index == region->village ? "village"
                   : hex->site              ? "site"
                                            : "");
    value_set_integer(arena, row, "number", hex->site);
    describe_bearing(arena, row, region->hexes[region->village].at, hex->at);
    add_trail(atlas, index, trail);
    value_set(arena, row, "trail", trail);
    value_set_integer(arena, row, "travel", hex->travel);
    describe_surroundings(atlas, hex, row);
    return row;
}

Value *generator_region(GeneratorCall *call) {
    RegionRequest request = {0};
    if (!read_request(call, &request))
        return NULL;
    Region region = region_plan(call->arena, &call->rng, &request);
    call->steps = STEPS_A_HEX * (size_t)region.count;
    Atlas atlas = {call->arena, &region,
                   NEW_ARRAY(call->arena, const char *, (size_t)region.count)};
    int sites = 0;
    for (int i = 0; i < region.count; i++) {
        atlas.ids[i] = hex_id(call->arena, region.hexes[i].at);
        sites += region.hexes[i].site > 0;
    }
    if (sites < request.sites && value_at(call->arguments, 2)) {
        diag_error(call->diag, call->loc,
                   "this region has dry land for only %d sites; ask for fewer, or for less water",
                   sites);
        return NULL;
    }
    Value *rows = value_new(call->arena, VALUE_LIST);
    for (int i = 0; i < region.count; i++)
        value_push(call->arena, rows, describe_hex(&atlas, i));
    return rows;
}

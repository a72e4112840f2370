/* The five ways in which an underworld's level is laid out. */
#include "map/quarry.h"

#define LONGEST_LOOP 14
#define LONGEST_TUNNEL 34

typedef struct {
    ChamberShape shape;
    int length, breadth;
} Mould;

/* A tomb's walls are odd, so that each has a middle. */
static const Mould NAVES[] = {{SHAPE_HALL, 7, 5},    {SHAPE_HALL, 9, 5},  {SHAPE_OVAL, 7, 5},
                              {SHAPE_OCTAGON, 7, 7}, {SHAPE_CROSS, 7, 7}, {SHAPE_ROUND, 5, 5},
                              {SHAPE_HALL, 5, 7},    {SHAPE_HALL, 5, 5}};
static const Mould CHAPELS[] = {{SHAPE_HALL, 5, 3},    {SHAPE_HALL, 5, 3},  {SHAPE_HALL, 5, 5},
                                {SHAPE_GALLERY, 7, 3}, {SHAPE_ROUND, 5, 5}, {SHAPE_GALLERY, 9, 3},
                                {SHAPE_OCTAGON, 5, 5}, {SHAPE_CROSS, 5, 5}};
static const Mould CAVES[] = {{SHAPE_CAVE, 5, 5}, {SHAPE_CAVE, 5, 5}, {SHAPE_CAVE, 6, 5},
                              {SHAPE_CAVE, 6, 5}, {SHAPE_CAVE, 7, 5}, {SHAPE_CAVE, 8, 5},
                              {SHAPE_CAVE, 7, 6}, {SHAPE_CAVE, 9, 7}};
static const Mould CISTERNS[] = {{SHAPE_GALLERY, 8, 3}, {SHAPE_HALL, 6, 4}, {SHAPE_ROUND, 5, 5},
                                 {SHAPE_OVAL, 7, 5},    {SHAPE_CAVE, 7, 5}, {SHAPE_CAVE, 6, 5}};
static const Mould CELLS[] = {{SHAPE_HALL, 4, 4},  {SHAPE_HALL, 5, 4},    {SHAPE_HALL, 5, 4},
                              {SHAPE_HALL, 5, 3},  {SHAPE_HALL, 6, 4},    {SHAPE_GALLERY, 6, 3},
                              {SHAPE_ROUND, 5, 5}, {SHAPE_OCTAGON, 5, 5}, {SHAPE_CROSS, 5, 5},
                              {SHAPE_HALL, 4, 4}};
static const Mould CLOSETS[] = {{SHAPE_HALL, 4, 3}, {SHAPE_HALL, 4, 4}, {SHAPE_HALL, 4, 4},
                                {SHAPE_HALL, 5, 3}, {SHAPE_HALL, 5, 4}, {SHAPE_ROUND, 5, 5}};
static const Mould SANCTUMS[] = {
    {SHAPE_ROUND, 7, 7}, {SHAPE_OCTAGON, 7, 7}, {SHAPE_CROSS, 7, 7}, {SHAPE_OVAL, 7, 5}};
static const Mould SMALL_SANCTUMS[] = {{SHAPE_ROUND, 5, 5}, {SHAPE_OCTAGON, 5, 5}};

/* Lying east to west. */
static Chamber cast(Quarry *quarry, const Mould *moulds, size_t count) {
    Mould mould = moulds[rng_below(quarry->dig.rng, count)];
    return (Chamber){.plot = {0, 0, mould.length, mould.breadth}, .shape = mould.shape};
}

#define CAST(quarry, moulds) cast(quarry, moulds, COUNT_OF(moulds))

static Chamber turned_at_random(Quarry *quarry, Chamber chamber) {
    if (rng_below(quarry->dig.rng, 3) == 0)
        chamber.plot = (Plot){0, 0, chamber.plot.height, chamber.plot.width};
    return chamber;
}

/* So many hundredths of the way across the level and down it. */
static Square part_way(const Quarry *quarry, int across, int down) {
    return (Square){quarry->dig.bounds.width * across / 100,
                    quarry->dig.bounds.height * down / 100};
}

static Square anywhere(Quarry *quarry) {
    int across = rng_between(quarry->dig.rng, 0, 100);
    return part_way(quarry, across, rng_between(quarry->dig.rng, 0, 100));
}

/* Not counting the sanctum. */
static int rooms_to_dig(const Quarry *quarry) {
    return quarry->rooms - quarry->secret_rooms - quarry->dig.level->room_count -
           (quarry->sanctum < 0);
}

/* Tries a few shapes, and then the first, which is small. */
static int bud(Quarry *quarry, const Mould *moulds, size_t count, Budding budding) {
    int room = -1;
    for (int i = 0; i < 4 && room < 0; i++) {
        Chamber chamber = turned_at_random(quarry, cast(quarry, moulds, i < 2 ? count : 1));
        room = quarry_bud(quarry, chamber, budding, quarry_roll_kind(quarry));
    }
    return room;
}

#define BUD(quarry, moulds, ...) bud(quarry, moulds, COUNT_OF(moulds), __VA_ARGS__)

static bool add_sanctum(Quarry *quarry, RoomSet parents) {
    Budding budding = {parents, 1, 3, 0, part_way(quarry, 100, 50), 12};
    bool is_grand =
        quarry->is_last && quarry->layout != LAYOUT_HALL && quarry->layout != LAYOUT_SCATTERED;
    quarry->sanctum =
        is_grand ? BUD(quarry, SANCTUMS, budding) : BUD(quarry, SMALL_SANCTUMS, budding);
    return quarry->sanctum >= 0;
}

/* A file of rooms from the door to the sanctum, with the same chapels on either hand. */
static bool lay_tomb(Quarry *quarry) {
    Chamber naves[DUNGEON_MAX_ROOMS] = {0};
    int rooms = rooms_to_dig(quarry) + 1, count = 3 + rooms / 12,
        spare = quarry->dig.bounds.width - 1;
    count += (rooms - count) % 2;
    for (int i = 0; i < count; i++) {
        naves[i] = i == count - 1 ? CAST(quarry, SANCTUMS) : CAST(quarry, NAVES);
        spare -= naves[i].plot.width;
    }
    if (spare < count - 1)
        return false;
    quarry->axis = quarry->dig.bounds.height / 2;
    quarry_place(quarry, naves[0], (Square){1 + naves[0].plot.width / 2, quarry->axis});
    for (int i = 1; i < count; i++) {
        int length = spare / (count - i);
        spare -= length;
        quarry->sanctum =
            quarry_extend(quarry, naves[i], i - 1, MIN(length, 7), quarry_roll_kind(quarry));
    }
    quarry->is_mirrored = true;
    while (rooms_to_dig(quarry) > 0) {
        Square towards = part_way(quarry, rng_between(quarry->dig.rng, 10, 90), 35);
        if (BUD(quarry, CHAPELS, (Budding){ALL_ROOMS, 1, 4, 15, towards, 3}) < 0)
            return false;
    }
    return true;
}

static bool lay_caves(Quarry *quarry) {
    Chamber first = CAST(quarry, CAVES);
    quarry_place(quarry, first, part_way(quarry, 40, rng_between(quarry->dig.rng, 35, 65)));
    while (rooms_to_dig(quarry) > 0) {
        if (rooms_to_dig(quarry) == quarry->rooms / 4 && quarry->sanctum < 0 &&
            !add_sanctum(quarry, ALL_ROOMS))
            return false;
        if (BUD(quarry, CAVES, (Budding){ALL_ROOMS, 1, 5, 85, anywhere(quarry), 2}) < 0)
            return false;
    }
    return true;
}

/* A mere, a channel of drowned rooms to each side of it, and dry rooms on the banks. */
static bool lay_flooded(Quarry *quarry) {
    DungeonLevel *level = quarry->dig.level;
    Chamber mere = {.plot = {0, 0, 9 + quarry->rooms / 6, 7 + quarry->rooms / 10},
                    .shape = SHAPE_CAVE};
    int across = rng_between(quarry->dig.rng, 40, 60), slope = rng_between(quarry->dig.rng, 15, 85);
    quarry_place(quarry, mere, part_way(quarry, across, 50));
    level->rooms[0].flooded = true;
    while (level->room_count < quarry->flooded_rooms) {
        Square end =
            level->room_count % 2 ? part_way(quarry, 0, slope) : part_way(quarry, 100, 100 - slope);
        int room = BUD(quarry, CISTERNS, (Budding){ALL_ROOMS, 2, 3, 30, end, 10});
        if (room < 0)
            return false;
        level->rooms[room].flooded = true;
        Passage *channel = &level->passages[level->passage_count - 1];
        channel->kind = channel->kind == PASSAGE_DOOR ? PASSAGE_OPEN : channel->kind;
    }
    while (rooms_to_dig(quarry) > 0) {
        if (rooms_to_dig(quarry) == quarry->rooms / 4 && quarry->sanctum < 0 &&
            !add_sanctum(quarry, ALL_ROOMS))
            return false;
        if (BUD(quarry, CELLS, (Budding){ALL_ROOMS, 1, 3, 15, anywhere(quarry), 2}) < 0)
            return false;
    }
    return true;
}

static bool lay_hall(Quarry *quarry) {
    static const ChamberShape SHAPES[] = {SHAPE_HALL, SHAPE_HALL, SHAPE_CROSS, SHAPE_OVAL};
    int size = quarry->rooms / 10, doors = 4 + size;
    Chamber hall = {{0, 0, 15 + 2 * size + (size > 1 ? 2 : 0), 9 + size / 2 * 2},
                    SHAPES[rng_below(quarry->dig.rng, COUNT_OF(SHAPES))],
                    FEATURE_HALL};
    /* A small level has space for rooms along only one side of its hall. */
    Square middle = part_way(quarry, 50, size > 1 ? 50 : rng_below(quarry->dig.rng, 2) ? 36 : 64);
    quarry_place(quarry, hall, middle);
    for (int i = 0; rooms_to_dig(quarry) > 0; i++) {
        if (i == doors && !add_sanctum(quarry, ALL_ROOMS))
            return false;
        Square towards = i < 2 ? part_way(quarry, 100 * i, 50) : anywhere(quarry);
        Budding budding = {i < doors ? room_set(0) : ~room_set(0),
                           1,
                           i < doors ? 2 : 3,
                           15,
                           towards,
                           i < 2 ? 8 : 2};
        if (BUD(quarry, CELLS, budding) < 0)
            return false;
    }
    return quarry->sanctum >= 0 || add_sanctum(quarry, ALL_ROOMS);
}

/* Tight knots of rooms in a ring, with long tunnels from each to the next. */
static bool lay_scattered(Quarry *quarry) {
    enum {
        MOST_KNOTS = 5
    };
    /* For three, four and five knots; the second is the easternmost. */
    static const Square RINGS[][MOST_KNOTS] = {{{10, 22}, {88, 26}, {46, 84}},
                                               {{34, 12}, {88, 20}, {66, 88}, {10, 80}},
                                               {{49, 22}, {90, 16}, {78, 86}, {24, 88}, {9, 18}}};
    int knots = quarry->rooms < 15 ? 3 : quarry->rooms < 24 ? 4 : MOST_KNOTS;
    bool is_upturned = rng_below(quarry->dig.rng, 2);
    RoomSet members[MOST_KNOTS] = {0};
    Square middles[MOST_KNOTS] = {0};
    for (int i = 0; rooms_to_dig(quarry) > 0; i++) {
        int knot = (i + 2) % knots, room; /* the sanctum's is dealt to last */
        if (i < knots) {
            Square at = RINGS[knots - 3][knot];
            at.x += rng_between(quarry->dig.rng, -4, 4);
            at.y += rng_between(quarry->dig.rng, -4, 4);
            middles[knot] = part_way(quarry, at.x, is_upturned ? 100 - at.y : at.y);
            room = quarry_place(quarry, CAST(quarry, CELLS), middles[knot]);
        } else {
            room = BUD(quarry, CLOSETS, (Budding){members[knot], 1, 1, 0, middles[knot], 8});
        }
        if (room < 0)
            return false;
        members[knot] |= room_set(room);
    }
    if (!add_sanctum(quarry, members[1]))
        return false;
    for (int knot = 0; knot < knots; knot++)
        if (!quarry_join(quarry, members[knot], members[(knot + 1) % knots], LONGEST_TUNNEL,
                         quarry_roll_kind(quarry)))
            return false;
    return true;
}

static const struct {
    const char *name;
    bool (*lay)(Quarry *quarry);
    int longest_loop;
} LAYOUTS[LAYOUT_COUNT] = {
    [LAYOUT_TOMB] = {"tomb", lay_tomb, LONGEST_LOOP + 4},
    [LAYOUT_CAVES] = {"caves", lay_caves, LONGEST_LOOP},
    [LAYOUT_FLOODED] = {"flooded", lay_flooded, LONGEST_LOOP},
    [LAYOUT_HALL] = {"hall", lay_hall, LONGEST_LOOP},
    [LAYOUT_SCATTERED] = {"scattered", lay_scattered, 4},
};

const char *layout_name(LevelLayout layout) {
    return LAYOUTS[layout].name;
}

static int count_loops(const DungeonLevel *level) {
    return level->passage_count - level->room_count + 1;
}

bool quarry_lay_out(Quarry *quarry) {
    const DungeonLevel *level = quarry->dig.level;
    if (!LAYOUTS[quarry->layout].lay(quarry))
        return false;
    while (count_loops(level) < 1 + quarry->rooms / 7 &&
           quarry_join(quarry, ALL_ROOMS, ALL_ROOMS, LAYOUTS[quarry->layout].longest_loop,
                       quarry_roll_kind(quarry))) {
    }
    quarry->is_mirrored = false;
    return count_loops(level) >= 1 + quarry->rooms / 15;
}

/* A level is laid out, given roles, furnished and numbered. If any part finds no space, the level
 * starts again with a little more rock, so it always ends. */
#include "map/quarry.h"

/* In six levels, no feature of caves or water is used more often than this. */
#define MOST_USES 12
#define CAVE_FEATURES (FEATURE_STREAM - FEATURE_STALAGMITES + 1)
#define WATER_FEATURES (FEATURE_WEED - FEATURE_BOAT + 1)

static int count_layout(const LevelLayout *layouts, int levels, LevelLayout layout) {
    int count = 0;
    for (int i = 0; i < levels; i++)
        count += layouts[i] == layout;
    return count;
}

/* Where none was asked for: the least used, and if possible not that of the level above. */
static void choose_layouts(Rng *rng, LevelLayout *layouts, int levels) {
    for (int i = 0; i < levels; i++) {
        LevelLayout best = layouts[i];
        for (int layout = 0, least = 0; layouts[i] == LAYOUT_COUNT && layout < LAYOUT_COUNT;
             layout++) {
            int score = 2000 * count_layout(layouts, levels, (LevelLayout)layout) +
                        (i && (int)layouts[i - 1] == layout ? 1000 : 0) + rng_between(rng, 0, 999);
            if (!layout || score < least) {
                best = (LevelLayout)layout;
                least = score;
            }
        }
        layouts[i] = best;
    }
}

/* How many rooms of one level of that layout may take one of so many features. */
static int ration(const LevelLayout *layouts, int levels, LevelLayout layout, int features) {
    int count = count_layout(layouts, levels, layout);
    return MOST_USES * features / CLAMP(count, 1, 6);
}

/* Wide enough to head a page, and deeper only for the largest levels. Caves and open rock take
 * more. */
static Plot bounds_for(LevelLayout layout, int rooms, int attempt) {
    int slack = (layout == LAYOUT_CAVES       ? 1 + rooms / 10
                 : layout == LAYOUT_SCATTERED ? 2
                                              : 0) +
                (attempt < 200 ? attempt / 10 : 20);
    int width = rooms < 20 ? 25 + rooms * 6 / 5 : 41 + rooms * 2 / 5;
    int height = rooms < 20 ? 13 + rooms * 5 / 8 : 7 + rooms * 9 / 10;
    return (Plot){0, 0, width + 3 * slack / 2, height + slack};
}

static Side turned_side(Side side) {
    return side == EAST || side == WEST ? side_opposite(side) : side;
}

/* East for west. */
static void turn_over(DungeonLevel *level, int width) {
    for (int i = 0; i < level->room_count; i++) {
        Plot *plot = &level->rooms[i].chamber.plot;
        plot->x = width - plot->x - plot->width;
    }
    for (int i = 0; i < level->passage_count; i++) {
        Passage *passage = &level->passages[i];
        passage->leaves = turned_side(passage->leaves);
        passage->enters = turned_side(passage->enters);
        for (int point = 0; point <= passage_legs(passage); point++)
            passage->route[point].x = width - 1 - passage->route[point].x;
    }
}

/* `stairs` are the level's two of that kind, the western first. */
static void find_stairs(DungeonLevel *level, PassageKind kind, Passage **stairs) {
    Passage *one = level->passages;
    while (one->kind != kind)
        one++;
    Passage *other = one + 1; /* they are dug one after the other */
    bool in_order = plot_middle(level->rooms[one->from].chamber.plot).x <=
                    plot_middle(level->rooms[other->from].chamber.plot).x;
    stairs[0] = in_order ? one : other;
    stairs[1] = in_order ? other : one;
}

static void join_stairs(DungeonLevel *above, DungeonLevel *below) {
    Passage *down[2], *up[2];
    find_stairs(above, PASSAGE_DOWN, down);
    find_stairs(below, PASSAGE_UP, up);
    for (int i = 0; i < 2; i++) {
        down[i]->to = up[i]->from;
        up[i]->to = down[i]->from;
    }
}

/* In the order of their rooms' numbers. */
static void letter_entrances(DungeonLevel *level) {
    Passage *end = level->passages + level->passage_count;
    for (Passage *way = level->passages; way < end; way++) {
        if (way->kind != PASSAGE_OUTSIDE)
            continue;
        way->mark = 0;
        for (const Passage *other = level->passages; other < end; other++)
            way->mark += other->kind == PASSAGE_OUTSIDE &&
                         level->rooms[other->from].number <= level->rooms[way->from].number;
    }
}

static void number_level(DungeonLevel *level, Rng *rng, int rooms_before, int locks_before) {
    int depths[DUNGEON_MAX_ROOMS];
    walks_number(level, rng, dig_first_way_in(level), rooms_before + 1);
    letter_entrances(level);
    dig_remoteness(level, true, depths);
    for (int i = 0; i < level->room_count; i++) {
        level->rooms[i].depth = depths[i];
        level->rooms[i].behind += level->rooms[i].behind ? locks_before : 0;
    }
    for (int i = 0; i < level->passage_count; i++)
        level->passages[i].mark += level->passages[i].kind == PASSAGE_LOCKED ? locks_before : 0;
}

Dungeon underworld_plan(Arena *arena, Rng *rng, int rooms, int levels, LevelLayout *layouts) {
    Dungeon dungeon = {NEW_ARRAY(arena, DungeonLevel, (size_t)levels), levels};
    choose_layouts(rng, layouts, levels);
    Furnishing furnishing = {.cave_rooms = ration(layouts, levels, LAYOUT_CAVES, CAVE_FEATURES)};
    int wet = ration(layouts, levels, LAYOUT_FLOODED, WATER_FEATURES);
    for (int index = 0; index < levels; index++) {
        DungeonLevel *level = &dungeon.levels[index];
        Quarry quarry;
        int attempt = 0;
        do {
            *level = (DungeonLevel){0};
            quarry = (Quarry){.dig = {.level = level,
                                      .rng = rng,
                                      .bounds = bounds_for(layouts[index], rooms, attempt++)},
                              .layout = layouts[index],
                              .rooms = rooms,
                              .secret_rooms = rooms < 18 ? 1 : 2,
                              .flooded_rooms = MIN(rooms * 2 / 5, wet),
                              .is_first = index == 0,
                              .is_last = index == levels - 1,
                              .sanctum = -1};
        } while (!quarry_lay_out(&quarry) || !quarry_give_roles(&quarry));
        quarry_furnish(&quarry, &furnishing);
        /* Each level runs back under the one above, so that stairs come out near their heads. */
        if (index % 2)
            turn_over(level, quarry.dig.bounds.width);
        number_level(level, rng, index * rooms, index * locks_for(rooms));
        if (index)
            join_stairs(level - 1, level);
    }
    return dungeon;
}

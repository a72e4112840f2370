/* What the underworld generator promises, checked from the rows that an author gets. */
#include "map/underworld.h"
#include "roll/generator/map.h"
#include "support/levels.h"
#include "support/testing.h"

#define FAR 1000

static const char *const PLANS[] = {"tomb", "caves", "flooded", "hall", "scattered"};

static Value *generate(Arena *arena, int seed, const char *arguments) {
    Value *settings =
        value_from_yaml(arena, test_diag, NO_LOC, str_format(arena, "of: [%s]", arguments));
    return generator_underworld(
        &(GeneratorCall){.arena = arena,
                         .diag = test_diag,
                         .rng = rng_stream("map", "underworld", (uint64_t)seed),
                         .arguments = value_get(settings, "of")});
}

static bool is(const Value *row, const char *field, const char *word) {
    return str_eq(value_text(row, field, ""), word);
}

static int number(const Value *row, const char *field) {
    return (int)value_integer(row, field, 0);
}

/* Rooms are counted from 0 within the level. */
typedef struct {
    const Value *all, *rooms[DUNGEON_MAX_ROOMS];
    const Value *exits[DUNGEON_MAX_ROOMS][DUNGEON_MAX_ROOMS];
    int count, first; /* the first room's number */
    bool is_last;
} Level;

static bool is_free(const Value *exit) {
    return exit && !is(exit, "kind", "locked") && !is(exit, "kind", "secret");
}

static void read_level(Level *level, const Value *all, int count, int index) {
    *level = (Level){.all = all,
                     .count = count,
                     .first = index * count + 1,
                     .is_last = (index + 1) * count == (int)value_count(all)};
    for (int i = 0; i < count; i++) {
        const Value *room = level->rooms[i] = value_at(all, (size_t)(level->first + i - 1));
        assert_int_equal(number(room, "number"), level->first + i);
        assert_int_equal(number(room, "level"), index + 1);
        for (size_t j = 0; j < value_count(value_get(room, "exits")); j++) {
            const Value *exit = value_at(value_get(room, "exits"), j);
            int to = number(exit, "to") - level->first;
            if (to >= 0 && to < count) {
                assert_null(level->exits[i][to]);
                level->exits[i][to] = exit;
            }
        }
    }
}

/* Every size, with every plan as a first, a middle and a last level. */
static void for_many_levels(void (*check)(const Level *level)) {
    static Level level;
    for (int seed = 0; seed < test_seeds(230); seed++) {
        Arena *arena = arena_new();
        int rooms = DUNGEON_MIN_ROOMS + seed % 23, levels = 1 + seed / 115 * 2;
        const Value *all =
            generate(arena, seed, str_format(arena, "%d, %d, %s", rooms, levels, PLANS[seed % 5]));
        assert_int_equal(value_count(all), rooms * levels);
        assert_true(is(value_at(all, 0), "plan", PLANS[seed % 5]));
        for (int i = 0; i < levels; i++) {
            read_level(&level, all, rooms, i);
            check(&level);
        }
        arena_free(arena);
    }
}

static int count_with(const Level *level, const char *field, const char *word) {
    int count = 0;
    for (int i = 0; i < level->count; i++)
        count += is(level->rooms[i], field, word);
    return count;
}

/* By no lock or secret door, except out of a room that is not open. */
static void measure(const Level *level, int start, int *steps) {
    for (int i = 0; i < level->count; i++)
        steps[i] = i == start ? 0 : FAR;
    for (int step = 0; step < level->count; step++)
        for (int from = 0; from < level->count; from++)
            for (int to = 0; steps[from] == step && to < level->count; to++)
                if (steps[to] == FAR && level->exits[from][to] &&
                    (is_free(level->exits[from][to]) || is(level->rooms[from], "open", "no")))
                    steps[to] = step + 1;
}

static void check_roles(const Level *level) {
    int steps[DUNGEON_MAX_ROOMS], ordinary = 0, ways = 0, camps[3] = {0};
    bool is_first = level->first == 1;
    assert_true(is(level->rooms[0], "role", is_first ? "entrance" : "landing"));
    assert_int_equal(count_with(level, "role", is_first ? "entrance" : "landing"),
                     is_first && level->count >= 18 ? 3 : 2);
    assert_int_equal(count_with(level, "role", "stairhead"), level->is_last ? 0 : 2);
    assert_int_equal(count_with(level, "role", "secret"), level->count < 18 ? 1 : 2);
    assert_int_equal(count_with(level, "role", "camp"), 2);
    assert_int_equal(count_with(level, "role", "goal"), level->is_last);
    assert_int_equal(is(level->rooms[level->count - 1], "role", "goal"), level->is_last);
    measure(level, 0, steps);
    for (int i = 0; i < level->count; i++) {
        const Value *room = level->rooms[i];
        bool is_hidden = is(room, "role", "secret") || is(room, "role", "goal");
        assert_true(is(room, "open", steps[i] < FAR ? "yes" : "no"));
        assert_true(is(room, "role", "room") || is_hidden == (steps[i] == FAR));
        assert_int_equal(number(room, "behind") > 0,
                         steps[i] == FAR && !is(room, "role", "secret"));
        ordinary += steps[i] < FAR && !is(room, "role", "camp");
        camps[number(room, "camp")] = i;
        for (int j = 0; j < level->count; j++) {
            assert_int_equal(!level->exits[i][j], !level->exits[j][i]);
            ways += j < i && steps[i] < FAR && is_free(level->exits[i][j]);
        }
    }
    assert_true(ordinary >= 4);
    assert_true(ways >= ordinary + 2); /* more than a tree of the open rooms has */
    assert_true(camps[1] && camps[1] < camps[2] && !level->exits[camps[1]][camps[2]]);
}

static void every_level_has_its_roles_and_a_loop(void **state) {
    (void)state;
    for_many_levels(check_roles);
}

static void check_locks(const Level *level) {
    int locks = 0, shut_rooms = 0;
    for (int from = 0; from < level->count; from++) {
        const Value *room = level->rooms[from];
        shut_rooms += number(room, "behind") && is(room, "role", "room");
        for (int to = 0; to < level->count; to++) {
            const Value *exit = level->exits[from][to], *beyond = level->rooms[to];
            int lock = number(exit, "lock");
            assert_true(!exit ||
                        (lock > 0) == (number(room, "behind") != number(beyond, "behind")));
            if (!lock || number(room, "behind"))
                continue;
            int key = number(exit, "key_in") - level->first;
            locks++;
            assert_int_equal(number(beyond, "behind"), lock);
            assert_in_range(count_with(level, "behind", value_text(exit, "lock", "")), 1, 3);
            assert_in_range(key, 0, level->count - 1);
            assert_int_equal(number(level->rooms[key], "holds"), lock);
            assert_true(key != from && is(level->rooms[key], "open", "yes") &&
                        !number(level->rooms[key], "camp"));
            if (is(beyond, "role", "goal")) {
                assert_int_equal(value_count(value_get(beyond, "exits")), 1);
                assert_true(is(room, "role", "room"));
            }
        }
    }
    assert_int_equal(locks, 1 + level->count / 13);
    assert_int_equal(level->count - count_with(level, "holds", "0"), locks);
    assert_true(shut_rooms || (level->is_last && level->count < 13));
}

static void every_lock_is_the_only_way_to_something(void **state) {
    (void)state;
    for_many_levels(check_locks);
}

static bool is_end_of(const Level *level, int index, const char *walk) {
    const Value *room = level->rooms[index];
    if (str_eq(walk, "to_entry"))
        return is(room, "role", "entrance") || is(room, "role", "landing");
    if (str_eq(walk, "to_onward"))
        return level->is_last ? level->exits[index][level->count - 1] != NULL
                              : is(room, "role", "stairhead");
    return is(room, "camp", walk + strlen("to_camp_"));
}

static void check_walks(const Level *level) {
    static const char *const WALKS[] = {"to_entry", "to_onward", "to_camp_1", "to_camp_2"};
    int steps[DUNGEON_MAX_ROOMS];
    for (int start = 0; start < level->count; start++) {
        measure(level, start, steps);
        for (size_t i = 0; i < COUNT_OF(WALKS); i++) {
            const Value *walk = value_get(level->rooms[start], WALKS[i]);
            int at = start;
            for (size_t step = 0; step < value_count(walk); step++) {
                int64_t next = 0;
                assert_true(str_to_integer(value_at(walk, step)->text, &next));
                next -= level->first;
                assert_int_equal(steps[next], step);
                assert_true(!step || is_free(level->exits[at][next]) ||
                            (level->exits[at][next] && is(level->rooms[at], "open", "no")));
                at = (int)next;
            }
            assert_true(value_count(walk) && is_end_of(level, at, WALKS[i]));
            for (int other = 0; other < level->count; other++)
                assert_true(steps[other] >= steps[at] || !is_end_of(level, other, WALKS[i]));
        }
    }
}

static void walks_are_the_shortest_and_pass_no_lock_or_secret(void **state) {
    (void)state;
    for_many_levels(check_walks);
}

static void check_stairs_and_numbers(const Level *level) {
    int strides = 0, steps[DUNGEON_MAX_ROOMS];
    for (int i = 0; i < level->count; i++) {
        const Value *exits = value_get(level->rooms[i], "exits");
        bool joins_earlier = i == 0;
        for (size_t j = 0; j < value_count(exits); j++) {
            const Value *exit = value_at(exits, j);
            joins_earlier |=
                number(exit, "to") >= level->first && number(exit, "to") < level->first + i;
            if (!is(exit, "kind", "down"))
                continue;
            const Value *back =
                value_get(value_at(level->all, (size_t)number(exit, "to") - 1), "exits");
            int found = 0;
            for (size_t k = 0; k < value_count(back); k++)
                found += is(value_at(back, k), "kind", "up") &&
                         number(value_at(back, k), "to") == level->first + i;
            assert_int_equal(found, 1);
        }
        assert_true(joins_earlier);
        measure(level, i, steps);
        strides += i && steps[i - 1] > 2 && steps[i - 1] < FAR;
    }
    assert_true(strides <= 1 + level->count / 3);
}

static void rooms_are_numbered_along_a_walk_and_stairs_agree(void **state) {
    (void)state;
    for_many_levels(check_stairs_and_numbers);
}

static void check_exits(const Level *level) {
    char letter = 'A';
    for (int i = 0; i < level->count; i++) {
        const Value *exits = value_get(level->rooms[i], "exits");
        for (size_t j = 0; j < value_count(exits); j++) {
            const Value *exit = value_at(exits, j);
            bool is_entrance = is(exit, "kind", "outside");
            assert_true(is(exit, "hidden", is_entrance && i ? "yes" : "no"));
            if (is_entrance)
                assert_int_equal(*value_text(exit, "to", ""), letter++);
        }
        for (int j = 0; j < i; j++) {
            const Value *there = level->exits[i][j], *back = level->exits[j][i];
            if (!there)
                continue;
            assert_true(is(back, "kind", value_text(there, "kind", "")));
            assert_int_equal(number(there, "feet"), number(back, "feet"));
            assert_int_equal(number(there, "key_in"), number(back, "key_in"));
            assert_true(is(there, "route", "") != is(back, "route", ""));
        }
    }
}

static void exits_agree_and_entrances_are_lettered_in_order(void **state) {
    (void)state;
    for_many_levels(check_exits);
}

static int area(const Value *room) {
    return number(room, "width") * number(room, "height");
}

static void check_features(const Level *level) {
    const Value *first = level->rooms[0];
    int wild = 0, ordinary = 0;
    for (int i = 0; i < level->count; i++) {
        const Value *room = level->rooms[i];
        const char *feature = value_text(room, "feature", "");
        bool is_wild = strstr("stalagmites fungus chasm stream", feature);
        assert_int_equal(is(room, "flooded", "yes"), strstr("boat sluice weed", feature) != NULL);
        assert_true(!is_wild || (is(room, "plan", "caves") && is(room, "shape", "rough")));
        wild += is_wild;
        ordinary += !strstr("camp chest bier", feature);
        if (!str_eq(feature, "hall"))
            continue;
        assert_non_null(strstr("room entrance landing", value_text(room, "role", "")));
        for (int other = 0; other < level->count; other++)
            assert_true(other == i || area(room) >= 5 * area(level->rooms[other]));
    }
    assert_int_equal(count_with(level, "feature", "hall"), is(first, "plan", "hall"));
    assert_int_equal(count_with(level, "flooded", "yes"),
                     is(first, "plan", "flooded") ? level->count * 2 / 5 : 0);
    if (is(first, "plan", "caves"))
        assert_in_range(wild * 100, 55 * ordinary, 81 * ordinary - 1);
}

static void features_suit_their_levels(void **state) {
    (void)state;
    for_many_levels(check_features);
}

static void six_full_levels_never_overuse_a_feature(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(40); seed++) {
        Arena *arena = arena_new();
        const char *plan = seed < 10 ? PLANS[seed % 5] : "any";
        const Value *all = generate(
            arena, seed,
            str_format(arena, "30, 6, %s, %s, %s, %s, %s, %s", plan, plan, plan, plan, plan, plan));
        for (Feature feature = 0; feature < FEATURE_NONE; feature++) {
            int uses = 0;
            for (size_t i = 0; i < value_count(all); i++)
                uses += is(value_at(all, i), "feature", feature_name(feature));
            assert_in_range(uses, 0, feature < COMMON_FEATURES ? 20 : 12);
        }
        arena_free(arena);
    }
}

static void no_plan_repeats_until_all_are_used(void **state) {
    (void)state;
    unsigned firsts = 0;
    for (int seed = 0; seed < test_seeds(100) || seed < 30; seed++) {
        Rng rng = rng_stream("map", "layouts", (uint64_t)seed);
        LevelLayout layouts[10];
        for (int i = 0; i < 10; i++)
            layouts[i] = LAYOUT_COUNT;
        underworld_plan(test_arena, &rng, 8, 10, layouts);
        unsigned rounds[2] = {0};
        for (int i = 0; i < 10; i++) {
            rounds[i / 5] |= 1U << layouts[i];
            assert_true(!i || layouts[i] != layouts[i - 1]);
        }
        assert_true(rounds[0] == 31 && rounds[1] == 31);
        firsts |= 1U << layouts[0];
    }
    assert_int_equal(firsts, 31);
}

/* So the map shows no way that the text lacks, and is legible above a page's rooms. */
static void nothing_touches_and_a_level_is_compact(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(460); seed++) {
        Rng rng = rng_stream("map", "geometry", (uint64_t)seed);
        int rooms = DUNGEON_MIN_ROOMS + seed % 23;
        LevelLayout layouts[] = {(LevelLayout)(seed % 5), LAYOUT_COUNT};
        Dungeon dungeon = underworld_plan(test_arena, &rng, rooms, 2, layouts);
        for (const DungeonLevel *level = dungeon.levels; level < dungeon.levels + 2; level++) {
            level_check_nothing_touches(level);
            for (int i = 0; i < rooms; i++)
                assert_true(plot_within((Plot){-4, -4, 48 + rooms, 24 + rooms * 3 / 4},
                                        level->rooms[i].chamber.plot));
        }
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    static const char *const BAD[] = {"7",   "31",          "10, 0",         "10, 13",
                                      "big", "10, 1, cave", "10, 1, any, 3", "10, 1, [tomb]"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_null(generate(test_arena, 0, BAD[i]));
    assert_contains(test_messages(), "8 to 30 rooms a level and 1 to 12 levels");
    assert_contains(test_messages(), "scattered or any, not 'cave'");
    assert_int_equal(value_count(generate(test_arena, 0, "30, 12")), 360);
    assert_int_equal(value_count(generate(test_arena, 0, "8, 1, tomb, caves")), 8);
}

RUN_TESTS(TEST(every_level_has_its_roles_and_a_loop), TEST(every_lock_is_the_only_way_to_something),
          TEST(walks_are_the_shortest_and_pass_no_lock_or_secret),
          TEST(rooms_are_numbered_along_a_walk_and_stairs_agree),
          TEST(exits_agree_and_entrances_are_lettered_in_order), TEST(features_suit_their_levels),
          TEST(six_full_levels_never_overuse_a_feature), TEST(no_plan_repeats_until_all_are_used),
          TEST(nothing_touches_and_a_level_is_compact), TEST(bad_arguments_are_refused))

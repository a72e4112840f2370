#include "roll/generator/map.h"
#include "map/dungeon.h"
#include "map/geomorph.h"
#include "support/levels.h"
#include "support/testing.h"

#include <nettle/sha2.h>

#define KIND(kind) (1U << (kind))
#define UNBARRED (KIND(PASSAGE_OPEN) | KIND(PASSAGE_DOOR) | KIND(PASSAGE_GRATE))

/* Every size in turn; one seed in five has several levels. */
static Dungeon plan_for(int seed) {
    Rng rng = rng_stream("map", "dungeon", (uint64_t)seed);
    int rooms = DUNGEON_MIN_ROOMS + seed % (DUNGEON_MAX_ROOMS - DUNGEON_MIN_ROOMS + 1);
    return dungeon_plan(test_arena, &rng, rooms, seed % 5 ? 1 : 3);
}

static bool is_way_in(const Passage *passage) {
    return passage->kind == PASSAGE_OUTSIDE || passage->kind == PASSAGE_UP;
}

/* A bit for each room that can be walked to by those kinds of passage. */
static unsigned walk(const DungeonLevel *level, int start, unsigned kinds) {
    unsigned reached = 1U << start;
    for (unsigned before = 0; before != reached;) {
        before = reached;
        for (const Passage *way = level->passages; way < level->passages + level->passage_count;
             way++)
            if (kinds & KIND(way->kind) && reached & (1U << way->from | 1U << way->to))
                reached |= 1U << way->from | 1U << way->to;
    }
    return reached;
}

static void check_from_way_in(const DungeonLevel *level, int start) {
    unsigned open = walk(level, start, UNBARRED),
             unlocked = walk(level, start, UNBARRED | KIND(PASSAGE_LOCKED)),
             searched = walk(level, start, UNBARRED | KIND(PASSAGE_LOCKED) | KIND(PASSAGE_SECRET));
    assert_int_equal(searched, (1U << level->room_count) - 1);
    for (const Passage *way = level->passages; way < level->passages + level->passage_count;
         way++) {
        assert_true(way->kind != PASSAGE_LOCKED || open >> way->key_room & 1);
        assert_true(!is_way_in(way) || open >> way->from & 1);
    }
    for (int i = 0; i < level->room_count; i++) {
        Feature feature = level->rooms[i].chamber.feature;
        assert_int_equal(unlocked >> i & 1, feature != FEATURE_CHEST);
        assert_true(feature != FEATURE_CAMP || open >> i & 1);
        assert_true(feature != FEATURE_BIER || !(open >> i & 1));
    }
}

static void check_ways(const DungeonLevel *level, bool is_first, bool is_last) {
    int kinds[PASSAGE_DOWN + 1] = {0}, rooms = level->room_count;
    for (const Passage *way = level->passages; way < level->passages + level->passage_count;
         way++) {
        kinds[way->kind]++;
        if (is_way_in(way))
            check_from_way_in(level, way->from);
        if (way->kind != PASSAGE_DOWN)
            continue;
        int back = 0;
        for (int i = 0; i < level[1].passage_count; i++) {
            const Passage *up = &level[1].passages[i];
            back += up->kind == PASSAGE_UP && up->from == way->to && up->to == way->from;
        }
        assert_int_equal(back, 1);
    }
    assert_int_equal(kinds[PASSAGE_OUTSIDE], !is_first ? 0 : rooms < 18 ? 2 : 3);
    assert_int_equal(kinds[PASSAGE_UP], is_first ? 0 : 2);
    assert_int_equal(kinds[PASSAGE_DOWN], is_last ? 0 : 2);
    assert_int_equal(kinds[PASSAGE_LOCKED], 1 + rooms / 13);
    /* More passages than a tree has: a loop, without counting the secret ones. */
    assert_true(kinds[PASSAGE_OPEN] + kinds[PASSAGE_DOOR] + kinds[PASSAGE_GRATE] +
                    kinds[PASSAGE_LOCKED] >=
                rooms - (rooms < 18 ? 1 : 2));
}

static void every_room_and_key_can_be_reached(void **state) {
    (void)state;
    for (int seed = 0; seed < test_seeds(1000); seed++) {
        Dungeon dungeon = plan_for(seed);
        for (int i = 0; i < dungeon.level_count; i++) {
            check_ways(&dungeon.levels[i], i == 0, i == dungeon.level_count - 1);
            level_check_nothing_touches(&dungeon.levels[i]);
        }
    }
}

static void fill(Geomorph *tile, int x, int y) {
    if (x < 0 || y < 0 || x >= GEOMORPH_SIDE || y >= GEOMORPH_SIDE ||
        tile->squares[y][x] == TILE_SOLID)
        return;
    tile->squares[y][x] = TILE_SOLID;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        Square next = square_step((Square){x, y}, side, 1);
        fill(tile, next.x, next.y);
    }
}

static void tiles_join_in_any_rotation(void **state) {
    (void)state;
    static const char EDGE[] = "###.#####.###";
    for (int seed = 0; seed < test_seeds(1000); seed++) {
        Rng rng = rng_stream("map", "geomorph", (uint64_t)seed);
        Geomorph tiles[3];
        geomorph_plan(&rng, seed % 2, tiles, COUNT_OF(tiles));
        for (Geomorph *tile = tiles; tile < tiles + COUNT_OF(tiles); tile++) {
            for (int i = 0, last = GEOMORPH_SIDE - 1; i <= last; i++) {
                assert_int_equal(tile->squares[0][i], EDGE[i]);
                assert_int_equal(tile->squares[i][last], EDGE[i]);
                assert_int_equal(tile->squares[last][last - i], EDGE[i]);
                assert_int_equal(tile->squares[last - i][0], EDGE[i]);
            }
            fill(tile, GEOMORPH_OPENING, 0);
            for (int y = 0; y < GEOMORPH_SIDE; y++)
                assert_string_equal(tile->squares[y], "#############");
        }
    }
}

static Value *generate(Value *(*generator)(GeneratorCall *), const char *arguments) {
    Value *settings = value_from_yaml(test_arena, test_diag, NO_LOC,
                                      str_format(test_arena, "of: [%s]", arguments));
    return generator(&(GeneratorCall){.arena = test_arena,
                                      .diag = test_diag,
                                      .rng = rng_stream("map", "pinned", 0),
                                      .arguments = value_get(settings, "of")});
}

static void flatten(Buf *text, const Value *value) {
    buf_format(text, "%s(", value->kind == VALUE_TEXT ? value->text : "");
    for (size_t i = 0; i < value_count(value); i++)
        flatten(text, value_at(value, i));
    buf_format(text, ")");
}

static const char *digest(const Value *value) {
    Buf text = {.arena = test_arena};
    flatten(&text, value);
    struct sha256_ctx hash;
    uint8_t sum[8];
    sha256_init(&hash);
    sha256_update(&hash, text.length, (const uint8_t *)text.text);
    sha256_digest(&hash, sizeof sum, sum);
    Buf hex = {.arena = test_arena};
    for (size_t i = 0; i < sizeof sum; i++)
        buf_format(&hex, "%02x", sum[i]);
    return hex.text;
}

/* Users' seeds depend on these. A generator that must change gets a new name. */
static void plans_never_change(void **state) {
    (void)state;
    assert_string_equal(str_format(test_arena, "%s %s %s %s",
                                   digest(generate(generator_dungeon, "")),
                                   digest(generate(generator_dungeon, "30, 4")),
                                   digest(generate(generator_geomorph, "20")),
                                   digest(generate(generator_geomorph, "20, outdoor"))),
                        "4038efa3ee73fe5a 63a0cb16510b67ed 45a83b356b02b51b 2d21da58e1308d06");
}

static void rooms_agree_about_their_exits_and_keys(void **state) {
    (void)state;
    const Value *rooms = generate(generator_dungeon, "30, 12");
    assert_int_equal(value_count(rooms), 360);
    assert_string_equal(value_text(value_at(rooms, 359), "role", ""), "goal");
    for (size_t i = 0; i < value_count(rooms); i++) {
        const Value *room = value_at(rooms, i), *exits = value_get(room, "exits");
        assert_int_equal(value_integer(room, "number", 0), i + 1);
        for (size_t j = 0; j < value_count(exits); j++) {
            const Value *exit = value_at(exits, j);
            int64_t to = value_integer(exit, "to", 0), lock = value_integer(exit, "lock", 0),
                    back = 0;
            const Value *far_exits =
                to ? value_get(value_at(rooms, (size_t)to - 1), "exits") : NULL;
            for (size_t k = 0; k < value_count(far_exits); k++)
                back += value_integer(value_at(far_exits, k), "to", 0) == (int64_t)i + 1;
            assert_int_equal(back, !str_eq(value_text(exit, "kind", ""), "outside"));
            if (lock)
                assert_int_equal(
                    value_integer(value_at(rooms, (size_t)value_integer(exit, "key_in", 0) - 1),
                                  "holds", 0),
                    lock);
        }
    }
}

static void sizes_past_the_limits_are_refused(void **state) {
    (void)state;
    static const char *const DUNGEONS[] = {"7",  "31",          "10, 0",    "10, 13", "big",
                                           "-9", "99999999999", "10, 1, 1", "[9]"};
    static const char *const TILES[] = {"0",       "201",          "6, upstairs",
                                        "outdoor", "6, indoor, 1", "6, [outdoor]"};
    for (size_t i = 0; i < COUNT_OF(DUNGEONS); i++)
        assert_null(generate(generator_dungeon, DUNGEONS[i]));
    for (size_t i = 0; i < COUNT_OF(TILES); i++)
        assert_null(generate(generator_geomorph, TILES[i]));
    assert_contains(test_messages(), "8 to 30 rooms a level and 1 to 12 levels");
    assert_contains(test_messages(), "a count from 1 to 200, then indoor or outdoor");
    assert_int_equal(value_count(generate(generator_geomorph, "200")), 200);
}

RUN_TESTS(TEST(every_room_and_key_can_be_reached), TEST(tiles_join_in_any_rotation),
          TEST(plans_never_change), TEST(rooms_agree_about_their_exits_and_keys),
          TEST(sizes_past_the_limits_are_refused))

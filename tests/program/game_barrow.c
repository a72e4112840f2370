/* The barrow's text is checked against itself: whatever it says of a room, that room bears out. */
#include "support/games.h"
#include "support/pattern.h"
#include "support/testing.h"

typedef struct {
    Arena *arena;
    int seed;
    const char *text;
    Strings rooms; /* their entries, from room 1 */
} Module;

static Module roll_module(Arena *arena, const Source *source, int seed, int rooms, int levels) {
    const Instance *instance =
        game_roll(arena, source, seed, str_format(arena, "{rooms: %d, levels: %d}", rooms, levels));
    Module module = {arena, seed, game_text(arena, instance, EDITION_GM, FORM_FULL), {0}};
    const char *entry = module.text;
    for (int number = 1; number <= rooms * levels; number++) {
        entry = strstr(entry, str_format(arena, "### " MARK_OPEN "badge %d" MARK_CLOSE, number));
        assert_non_null(entry);
        const char *end = strstr(entry, "\n#");
        assert_non_null(end);
        VEC_PUSH(arena, &module.rooms,
                 str_one_line(arena, str_copy_n(arena, entry, (size_t)(end - entry))));
    }
    return module;
}

static const char *room_text(const Module *module, const char *number) {
    int64_t room = 0;
    assert_true(str_to_integer(number, &room) && room >= 1 && (size_t)room <= module->rooms.count);
    return module->rooms.items[room - 1];
}

/* For each match in `text`, the room numbered by the group "room" must hold `claim`, in which
 * ${name} is a group. Returns the number of matches. */
static int check_claims(const Module *module, const char *text, Pattern *regex, const char *claim) {
    int count = 0;
    for (; pattern_next(regex, &text); count++) {
        const char *room = pattern_expand(module->arena, regex, "${room}"),
                   *wanted = pattern_expand(module->arena, regex, claim);
        if (!strstr(room_text(module, room), wanted))
            fail_msg("seed test-%d: room %s lacks \"%s\"", module->seed, room, wanted);
    }
    return count;
}

static void check_nothing_repeats(const Module *module) {
    Hash seen = {0};
    for (size_t i = 0; i < module->rooms.count; i++) {
        const char *name = strstr(module->rooms.items[i], MARK_CLOSE);
        assert_non_null(name);
        name = str_copy_n(module->arena, name, (size_t)(strstr(name, MARK_OPEN) - name));
        if (hash_get(&seen, name))
            fail_msg("seed test-%d: two rooms are called%s", module->seed, name);
        hash_put(module->arena, &seen, name, name);
    }
}

/* A party can come to a secret door from either end, so both entries must give its sign. */
static void check_secret_doors(const Module *module, Pattern *door) {
    for (size_t i = 0; i < module->rooms.count; i++) {
        const char *text = module->rooms.items[i];
        int described = 0;
        for (const char *rest = text; pattern_next(door, &rest); described++) {
            const char *beyond = room_text(module, pattern_expand(module->arena, door, "${room}"));
            if (!strstr(beyond, "The money here"))
                assert_contains(beyond, pattern_expand(module->arena, door, "${sign}"));
        }
        for (const char *exit = text; (exit = strstr(exit, ", secret door to")); exit++)
            described--;
        assert_true(described == 0 || strstr(text, "The money here"));
    }
}

static void gifts_clues_keys_and_lairs_are_where_the_text_says(void **state) {
    (void)state;
    const Source *source = game_load("barrow");
    Pattern *gift = pattern("(?m)^\\| \\S+ 1\\S+ The (?<gift>[^|]+) \\| Room (?<room>\\d+), with"),
            *clue = pattern("(?m)^\\| \\S+ 1\\S+ (?<clue>\\d) \\| (?<room>\\d+), "),
            *lock = pattern("(?m) The (?<lock>\\S+) Door \\| (?<room>\\d+) and \\d+ \\| \\d+ \\|$"),
            *key = pattern("(?m) The (?<lock>\\S+) Door \\| \\d+ and \\d+ \\| (?<room>\\d+) \\|$"),
            *lair =
                pattern("(?m)^\\| [1-7] \\| \\*\\*(?:An? \\w|\\w+ )(?<kind>[^*]+)\\*\\* \\(room "
                        "(?<room>\\d+)\\)"),
            *secret = pattern("Secret door\\S+ \\(\\w+, to (?<room>\\d+)\\)\\. (?<sign>[^;]+);"),
            *trail = pattern("last seen in room\\s(?<room>\\d+)"),
            *exit = pattern("(?:arch|passage|door|grate|stair up|stair down) to (?<room>\\d+)");
    for (int seed = 1; seed <= test_seeds(1000); seed++) {
        Arena *arena = arena_new();
        /* Most seeds are small, for speed. The smallest barrows are the hardest to stock. */
        int rooms = seed % 10 ? 8 + seed % 3 : 8 + seed / 10 % 23,
            levels = seed % 20 ? 1 : 1 + seed / 20 % 6;
        Module module = roll_module(arena, source, seed, rooms, levels);
        assert_int_equal(check_claims(&module, module.text, gift, "**the ${gift}**"), 3);
        assert_int_equal(check_claims(&module, module.text, clue, "clue ${clue}.**"),
                         MIN(6, 2 + levels));
        assert_int_equal(check_claims(&module, module.text, lock, "**The ${lock} Door**"),
                         levels * (1 + rooms / 13));
        assert_int_equal(check_claims(&module, module.text, key, "**${lock} Key**"),
                         levels * (1 + rooms / 13));
        assert_int_equal(check_claims(&module, module.text, lair, "${kind}** ·"),
                         levels * (2 + MIN(5, rooms / 5)));
        assert_int_equal(check_claims(&module, module.text, trail, "one bare foot"), 1);
        for (size_t i = 0; i < module.rooms.count; i++)
            assert_true(check_claims(&module, strstr(module.rooms.items[i], "**Exits.**"), exit,
                                     str_format(arena, " to %zu", i + 1)) > 0);
        check_secret_doors(&module, secret);
        check_nothing_repeats(&module);
        arena_free(arena);
    }
}

static void the_tables_stock_the_largest_barrow(void **state) {
    (void)state;
    const Source *source = game_load("barrow");
    for (int seed = 1; seed <= test_seeds(10); seed++) {
        Module module = roll_module(test_arena, source, seed, 30, 6);
        check_nothing_repeats(&module);
    }
}

static void only_a_chiefs_camp_has_five_on_the_handout(void **state) {
    (void)state;
    const Instance *instance = game_roll(test_arena, game_load("barrow"), 1, "levels: 3");
    const char *handout = game_text(test_arena, instance, EDITION_GM, FORM_SHORT);
    /* Of the six camps, two have a chief. */
    assert_int_equal(str_count(handout, "Five are here"), 2);
    assert_int_equal(str_count(handout, "Four are here"), 4);
}

static void four_levels_of_twenty_rooms_make_a_book(void **state) {
    (void)state;
    Run built = run("rollpress build barrow --seed 1 --template book --set levels=4 --set rooms=20 "
                    "--edition gm --format pdf && mv out/*.pdf book.pdf");
    assert_string_equal(built.err, "");
    assert_in_range(pdf_page_count("book.pdf"), 32, 52);
}

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("barrow", NULL, 200);
}

static void grammar_is_right_at_every_roll(void **state) {
    (void)state;
    game_check_grammar("barrow", NULL, 60);
    game_check_grammar("barrow", "{rooms: 30, levels: 6}", 3);
}

static void players_see_no_secrets(void **state) {
    (void)state;
    game_check_secrets("barrow",
                       "Secret door|one bare foot|What happened|locked door| Key|Wandering");
}

RUN_TESTS(TEST(gifts_clues_keys_and_lairs_are_where_the_text_says),
          TEST(the_tables_stock_the_largest_barrow),
          TEST(only_a_chiefs_camp_has_five_on_the_handout),
          TEST(four_levels_of_twenty_rooms_make_a_book), TEST(the_handout_is_one_page),
          TEST(grammar_is_right_at_every_roll), TEST(players_see_no_secrets))

/* The barrow as a product: its forms and sizes, the rules that it fits, and how its copies differ.
 */
#include "support/games.h"
#include "support/pattern.h"
#include "support/testing.h"

#include <stdlib.h>

#define BOOK "{rooms: 20, levels: 4}"
#define BUILD "rollpress build barrow --edition gm --format pdf "
#define BUILD_BOOK BUILD "--template book --set levels=4 --set rooms=20 "

static const char *full_text(const Source *source, int seed, const char *params) {
    return game_text(test_arena, game_roll(test_arena, source, seed, params), EDITION_GM,
                     FORM_FULL);
}

/* The group "it" of each match. */
static Strings all_of(const char *text, const char *regex) {
    Pattern *compiled = pattern(regex);
    Strings found = {0};
    while (pattern_next(compiled, &text))
        VEC_PUSH(test_arena, &found, pattern_expand(test_arena, compiled, "${it}"));
    return found;
}

static size_t count_shared(Strings first, Strings second) {
    size_t shared = 0;
    for (size_t i = 0; i < first.count; i++)
        for (size_t j = 0; j < second.count; j++)
            shared += str_eq(first.items[i], second.items[j]);
    return shared;
}

static Strings room_titles(const char *text) {
    return all_of(text, "(?m)^### \\S*badge \\S+ (?<it>.+) \\S*right");
}

static void a_second_book_repeats_under_a_quarter_of_the_rooms(void **state) {
    (void)state;
    const Source *source = game_load("barrow");
    Strings earlier = room_titles(full_text(source, 0, BOOK));
    size_t shared = 0, pairs = (size_t)MAX(4, test_seeds(30));
    for (size_t seed = 1; seed <= pairs; seed++) {
        Strings titles = room_titles(full_text(source, (int)seed, BOOK));
        assert_int_equal(titles.count, 80);
        shared += count_shared(earlier, titles);
        earlier = titles;
    }
    assert_in_range(shared, 0, pairs * 80 / 4);
}

static void a_book_that_avoids_another_repeats_no_room(void **state) {
    (void)state;
    const char *build = "rollpress build barrow --set levels=4 --set rooms=20 --format md,json";
    for (int seed = 1; seed <= test_seeds(3); seed++) {
        run_ok("rm -rf out; %s --seed a%d --name a && %s --seed b%d --name b --avoid out/a.json",
               build, seed, build, seed);
        Strings first = room_titles(scratch_read("out/a.md"));
        assert_int_equal(first.count, 80);
        assert_int_equal(count_shared(first, room_titles(scratch_read("out/b.md"))), 0);
    }
}

static void titles_plots_and_false_rumours_vary(void **state) {
    (void)state;
    const Source *source = game_load("barrow");
    Strings titles = {0};
    size_t thefts = 0, third_is_false = 0, seeds = (size_t)test_seeds(200);
    for (size_t seed = 1; seed <= seeds; seed++) {
        const Instance *instance = game_roll(test_arena, source, (int)seed, NULL);
        const char *text = game_text(test_arena, instance, EDITION_GM, FORM_FULL);
        VEC_PUSH(test_arena, &titles, value_text(instance->front_matter, "title", ""));
        thefts += !!strstr(text, "**The knocking.**");
        third_is_false += all_of(text, "(?m)^\\| 3 \\| “.* \\| (?<it>False) \\|$").count;
    }
    /* Two copies share a title less than once in 300 times. */
    assert_in_range(count_shared(titles, titles) - seeds, 0, seeds * seeds / 300 + 2);
    game_check_share(thefts, seeds, 1.0 / 5);
    game_check_share(third_is_false, seeds, 3.0 / 8);
}

static void statistics_and_treasure_fit_the_rules_and_the_level(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        int level, treasure[2];
        const char *unit, *sleeper, *absent;
    } tables[] = {
        {"old-school", 1, {6000, 6000}, "gp", "| 6 | 5&nbsp;[14] | d10 ", "DC \\d|STR"},
        {"old-school", 5, {48000, 96000}, "gp", "| 10 | 5&nbsp;[14] | 2d8 ", "DC \\d|STR"},
        {"odd",
         1,
         {400, 500},
         "shillings",
         "| 12 | 1 | 16 | 10 | 15 | d10 ",
         "gp\\b|HD|save vs|DC \\d"},
        {"fifth", 1, {500, 600}, "gp", "| 15 | 53 | +4 ", "HD|save vs|STR|morale"},
        {"fifth", 10, {24000, 50000}, "gp", "| 16 | 173 | +7 ", "HD|save vs|STR|morale"},
    };
    const Source *source = game_load("barrow");
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (int seed = 1; seed <= test_seeds(8); seed++) {
            const char *text = full_text(
                source, seed,
                str_format(test_arena, "{rooms: 20, levels: 2, rules: %s, party_level: %d}",
                           tables[i].rules, tables[i].level));
            Strings hauls =
                all_of(text, str_format(test_arena, "(?m)^\\| \\d \\| .* \\| (?<it>\\d+) %s \\|$",
                                        tables[i].unit));
            assert_int_equal(hauls.count, 2);
            for (size_t level = 0; level < 2; level++) {
                long wanted = tables[i].treasure[level];
                assert_in_range(strtol(hauls.items[level], NULL, 10), wanted * 93 / 100,
                                wanted * 107 / 100);
            }
            assert_contains(text, tables[i].sleeper);
            assert_int_equal(
                all_of(text, str_format(test_arena, "\\b(?<it>%s)", tables[i].absent)).count, 0);
        }
    }
}

/* A room that a page turn splits gives a warning. */
static void every_size_is_set_in_whole_spreads_behind_one_control_sheet(void **state) {
    (void)state;
    static const char *const sizes[] = {BUILD "--set rooms=8",
                                        BUILD "--template book --paper letter",
                                        BUILD "--set rooms=30 --set levels=6", BUILD_BOOK};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_string_equal(run("rm -rf out; %s --seed %zu --name b", sizes[i], i).err, "");
        assert_string_equal(run_ok("pdftotext out/b.pdf - | tr -d '\\n' | tr '\\f' '\\n' | "
                                   "grep 'When they are marked' | grep -c 'Keys, and their doors'"),
                            "1\n");
    }
    assert_in_range(pdf_page_count("out/b.pdf"), 48, 72);
}

static void each_legend_has_its_own_cover(void **state) {
    (void)state;
    const Source *source = game_load("barrow");
    const Table *tales = catalogue_find(test_arena, source_tables(source), "tales", NULL);
    assert_non_null(tales);
    const char *covers = run_ok("cd \"$CHECKOUT/content/barrow\"; sed -n "
                                "'s/.*<id>\\([a-z]*\\)<.*/art\\/covers\\/\\1.svg/p' "
                                "tales.xml | xargs cksum | cut -d' ' -f1 | sort -u | wc -l");
    assert_int_equal(strtol(covers, NULL, 10), tales->rows.count);
}

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("barrow", NULL, 100);
    game_check_handout("barrow", "{rules: fifth, party_level: 10}", 20);
}

static void grammar_is_right_at_every_roll(void **state) {
    (void)state;
    game_check_grammar("barrow", NULL, 60);
    game_check_grammar("barrow", "{rooms: 30, levels: 6}", 4);
    game_check_grammar("barrow", "{rooms: 30, levels: 6, rules: odd, site: yes}", 2);
}

static void players_see_no_secrets(void **state) {
    (void)state;
    game_check_secrets("barrow", "Secret door|Tracks|What happened|locked door| Key|Wandering");
}

static void players_cannot_tell_the_size_of_the_barrow(void **state) {
    (void)state;
    const Source *source = game_load("barrow");
    /* The map begins with one room, and the rumours are of what is down there. */
    const char *kept = "(?m)^(?<it>(?!- “| |```).+)$";
    for (int seed = 1; seed <= test_seeds(10); seed++) {
        const Instance *small = game_roll(test_arena, source, seed, "{plot: theft}"),
                       *large = game_roll(test_arena, source, seed,
                                          "{plot: theft, rooms: 20, levels: 3}");
        assert_string_equal(value_text(small->front_matter, "subtitle", "a"),
                            value_text(large->front_matter, "subtitle", "b"));
        Strings lines = all_of(game_text(test_arena, small, EDITION_PLAYER, FORM_FULL), kept);
        const char *other = game_text(test_arena, large, EDITION_PLAYER, FORM_FULL);
        assert_true(lines.count > 10);
        for (size_t i = 0; i < lines.count; i++)
            if (!str_starts(lines.items[i], "known:"))
                assert_contains(other, lines.items[i]);
    }
}

RUN_TESTS(TEST(a_second_book_repeats_under_a_quarter_of_the_rooms),
          TEST(a_book_that_avoids_another_repeats_no_room),
          TEST(titles_plots_and_false_rumours_vary),
          TEST(statistics_and_treasure_fit_the_rules_and_the_level),
          TEST(every_size_is_set_in_whole_spreads_behind_one_control_sheet),
          TEST(each_legend_has_its_own_cover), TEST(the_handout_is_one_page),
          TEST(grammar_is_right_at_every_roll), TEST(players_see_no_secrets),
          TEST(players_cannot_tell_the_size_of_the_barrow))

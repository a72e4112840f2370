#include "support/games.h"
#include "support/testing.h"

#include <math.h>

#define KINDS 6
#define LONG_SEED 3147 /* found by search: its walk has 13 stops */

/* The keys of the stops, in order, as digits. */
static const char *walk_of(Arena *arena, const Instance *instance) {
    Strings keys = game_keys(arena, instance, "pier-encounters");
    return str_join(arena, &keys, "");
}

static void the_walk_follows_the_rule_and_its_exact_odds(void **state) {
    (void)state;
    const Source *source = game_load("pier");
    int seeds = test_seeds(2000), shortest = 0, starts[KINDS] = {0}, held = 0;
    double stops = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Arena *arena = arena_new();
        const Instance *instance = game_roll(arena, source, seed, NULL);
        const char *walk = walk_of(arena, instance);
        size_t length = strlen(walk);
        for (int key = 2; key <= KINDS; key++)
            assert_int_equal(str_count(walk, str_format(arena, "%d", key)), 1);
        /* It ends as soon as every kind is met, so never on a second lot of crabs. */
        assert_true(str_count(walk, "1") == 1 || (strchr(walk, '1') && walk[length - 1] != '1'));
        stops += (double)length;
        shortest += length == KINDS;
        starts[walk[0] - '1']++;
        /* One of each mark is in the line that explains them. */
        const char *text = game_text(arena, instance, EDITION_GM, FORM_SHORT);
        assert_int_equal(str_count(text, "●") + str_count(text, "○"), 5 * 4 + 2);
        held += str_count(text, "●") - 1;
        arena_free(arena);
    }
    /* Within four standard errors, for a variance of 0.8. */
    assert_float_equal(stops / seeds, 13.0 / 2, 4 * sqrt(0.8 / seeds));
    game_check_share(shortest, seeds, 31031.0 / 46656);
    game_check_share(held, (size_t)seeds * 5 * 4, 0.5);
    for (int i = 0; i < KINDS; i++)
        game_check_share(starts[i], seeds, 1.0 / 6);
}

static const DocNode *first_figure(const Doc *doc) {
    const DocNode *node = doc->root->first;
    while (node && node->kind != DOC_FIGURE)
        node = node->next;
    assert_non_null(node);
    return node;
}

static void the_drawing_shows_the_stops_that_the_text_lists(void **state) {
    (void)state;
    static const char *const motifs[KINDS] = {"crab", "gap", "women", "door", "train", "names"};
    static const char *const numbers[] = {"",     "One", "Two",   "Three", "Four",
                                          "Five", "Six", "Seven", "Eight"};
    const Source *source = game_load("pier");
    for (int seed = 0; seed < test_seeds(100); seed++) {
        const Instance *instance = game_roll(test_arena, source, seed, NULL);
        const Doc *doc = game_doc(instance, EDITION_GM);
        const Value *stops = value_get(first_figure(doc)->data, "stops");
        const char *walk = walk_of(test_arena, instance);
        assert_int_equal(value_count(stops), strlen(walk));
        size_t next = 0;
        for (size_t i = 0; i < doc->headings.count; i++) {
            const DocNode *heading = doc->headings.items[i];
            if (heading->first->kind != DOC_BADGE)
                continue;
            assert_string_equal(heading->first->text, str_format(test_arena, "%zu", next + 1));
            const Value *stop = value_at(stops, next);
            assert_contains(value_text(stop, "motif", ""), motifs[walk[next] - '1']);
            assert_contains(doc_plain_text(test_arena, heading),
                            walk[next++] == '1' ? numbers[value_integer(stop, "count", 0)]
                                                : value_text(stop, "name", "?"));
        }
        assert_int_equal(next, strlen(walk));
    }
}

static void a_lone_crab_is_not_one_of_several(void **state) {
    (void)state;
    const Source *source = game_load("pier");
    int lone = 0;
    for (int seed = 0; seed < 40; seed++) {
        const char *text =
            game_text(test_arena, game_roll(test_arena, source, seed, NULL), EDITION_GM, FORM_FULL);
        assert_int_equal(str_count(text, "It hauls itself"),
                         str_count(text, "cut off the shore. It "));
        lone += str_count(text, "It hauls itself");
    }
    assert_true(lone > 0);
}

static void the_players_pier_does_not_tell_the_length(void **state) {
    (void)state;
    const Source *source = game_load("pier");
    for (int seed = 0; seed < 10; seed++) {
        const Instance *instance = game_roll(test_arena, source, seed, NULL);
        const Doc *doc = game_doc(instance, EDITION_PLAYER);
        const Value *data = first_figure(doc)->data;
        assert_int_equal(value_integer(data, "blank", 0), 12);
        assert_true(!value_get(data, "stops") && !value_get(data, "end"));
    }
}

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("pier", NULL, 200);
}

static void a_long_walk_still_fits_the_handout(void **state) {
    (void)state;
    const char *walk =
        walk_of(test_arena, game_roll(test_arena, game_load("pier"), LONG_SEED, NULL));
    assert_true(strlen(walk) >= 13);
    for (int i = 0; i < 2; i++)
        run_ok("rollpress build pier --seed test-%d --template handout --format pdf --edition gm "
               "--paper %s --set visits=10",
               LONG_SEED, i ? "letter" : "a4");
}

static void the_handout_folds_into_a_mini_zine(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++)
        run_ok("rollpress build pier --seed test-%d --template handout --format pdf --impose mini "
               "--sheet %s",
               LONG_SEED, i ? "letter" : "a4");
    assert_contains(run_err(1, "rollpress build pier --seed a --format pdf --impose mini"),
                    "--template handout");
}

static void cutting_out_the_slips_spoils_nothing(void **state) {
    (void)state;
    run_ok("rollpress build pier --seed a --format pdf --edition gm --name p");
    int last = pdf_page_count("out/p.pdf");
    assert_int_equal(last % 2, 0);
    assert_contains(run_ok("pdftotext -f %d -l %d out/p.pdf -", last - 1, last - 1),
                    "Pier Railway");
    const char *backs = run_ok("pdftotext -f %d out/p.pdf -", last);
    assert_contains(backs, "Rumour");
    assert_true(strlen(backs) < 120);
}

static void reads_well_at_every_roll(void **state) {
    (void)state;
    game_check_grammar("pier", NULL, 300);
}

static void keeps_its_secrets(void **state) {
    (void)state;
    game_check_secrets("pier", "Third Rail|Crabmail|Named folk|arcade|Pier Railway|candy-floss");
}

RUN_TESTS(TEST(the_walk_follows_the_rule_and_its_exact_odds),
          TEST(the_drawing_shows_the_stops_that_the_text_lists),
          TEST(a_lone_crab_is_not_one_of_several), TEST(the_players_pier_does_not_tell_the_length),
          TEST(the_handout_is_one_page), TEST(a_long_walk_still_fits_the_handout),
          TEST(the_handout_folds_into_a_mini_zine), TEST(cutting_out_the_slips_spoils_nothing),
          TEST(reads_well_at_every_roll), TEST(keeps_its_secrets))

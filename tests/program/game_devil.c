#include "support/games.h"
#include "support/testing.h"

#include "patience/blind.h"
#include "patience/deal_file.h"

#include <jansson.h>

static Move move_named(const char *text) {
    if (str_eq(text, "deal") || str_eq(text, "redeal"))
        return (Move){.kind = *text == 'd' ? MOVE_DEAL : MOVE_REDEAL};
    Card card = NO_CARD;
    assert_true(strlen(text) == 4 && card_from_code(str_copy_n(test_arena, text, 2), &card));
    return text[3] == 'F' ? (Move){MOVE_FOUND, card, 0}
                          : (Move){MOVE_BUILD, card, (uint8_t)(text[3] - '1')};
}

/* Replays the solutions that a record holds, and gives its deals. */
static FiledDeals replay_record(const char *name) {
    const char *text = scratch_read(name);
    FiledDeals deals = deal_file_parse(test_arena, test_diag, name, text);
    assert_string_equal(test_messages(), "");
    json_t *root = json_loads(text, 0, NULL);
    for (size_t i = 0; i < deals.count; i++) {
        const json_t *steps =
            json_object_get(json_array_get(json_object_get(root, "deals"), i), "solution");
        Moves moves = {0};
        for (size_t step = 0; step < json_array_size(steps); step++)
            VEC_PUSH(test_arena, &moves,
                     move_named(json_string_value(json_array_get(steps, step))));
        assert_in_range(game_replay(&deals.items[i].deal, &moves), 0, USUAL_REDEALS);
    }
    json_decref(root);
    return deals;
}

static FiledDeals roll_deals(const char *options) {
    run_ok("rm -rf out && rollpress build devil --seed salt --format json %s && mv out/*.json "
           "deals.json",
           options);
    return replay_record("deals.json");
}

static void a_book_rises_in_grade_with_solutions_at_the_back(void **state) {
    (void)state;
    run_ok("rollpress build devil --seed salt --set deals=9 --template book --format pdf,json && "
           "mv out/*.player.pdf player.pdf && mv out/*.pdf gm.pdf && mv out/*.json deals.json");
    FiledDeals deals = replay_record("deals.json");
    assert_int_equal(deals.count, 9);
    const char *text = pdf_text("gm.pdf");
    int before = GRADING_GAMES;
    for (size_t i = 0; i < deals.count; i++) {
        int wins = blind_tally(&deals.items[i].deal).wins;
        assert_true(wins <= before);
        assert_int_equal(grade_of(wins), i / 3);
        before = wins;
        text = strstr(text, str_format(test_arena, "The Sexton won %d of 100", wins));
        assert_non_null(text);
    }
    assert_contains(text, "Third hints");
    assert_contains(text, "Each solution meets par");
    assert_contains(pdf_text("player.pdf"), "Third hints");
    assert_lacks(pdf_text("player.pdf"), "Each solution meets par");
}

/* The number of the page that `words` are on. A book counts from after its cover and its inside. */
static size_t page_with(const char *file, const char *words) {
    const char *text = run_ok("pdftotext %s -", file), *found = strstr(text, words);
    assert_non_null(found);
    return str_count(str_copy_n(test_arena, text, (size_t)(found - text)), "\f") - 1;
}

static void a_deal_and_its_hints_cite_each_others_pages(void **state) {
    (void)state;
    run_ok("rollpress build devil --seed salt --set deals=1 --template book --edition player "
           "--format pdf,html --name a");
    const char *file = "out/a.player.pdf", *text = pdf_text(file);
    assert_contains(
        text, str_format(test_arena, "third (p. %zu)", page_with(file, "Deal 1, third hint")));
    assert_contains(text, str_format(test_arena, "Back (p. %zu)", page_with(file, "Hints: first")));
    assert_lacks(text, "{#");
    assert_lacks(scratch_read("out/a.player.html"), "third-1");
}

static void a_solution_cites_the_page_of_its_deal_in_a_zine_too(void **state) {
    (void)state;
    run_ok("rollpress build devil --seed salt --set deals=1 --edition gm --format pdf --name a");
    assert_contains(text_after(pdf_text("out/a.pdf"), "Each solution meets par"), " (p. ");
}

static void the_players_export_can_be_played_and_names_no_hidden_card(void **state) {
    (void)state;
    run_ok("rollpress build devil --seed salt --set deals=1 --template handout --edition player "
           "--format md --name a && rollpress build out/a.player.md --format html --name b");
    assert_contains(scratch_read("out/a.player.md"), text_repeated("back ", 6));
    assert_contains(scratch_read("out/b.html"), "Play this deal");
}

static void a_grade_is_mined_on_request(void **state) {
    (void)state;
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        int count = test_seeds(3);
        FiledDeals deals = roll_deals(str_format(test_arena, "--set deals=%d --set grade=%s", count,
                                                 grade_name((Grade)grade)));
        assert_int_equal(deals.count, count);
        for (size_t i = 0; i < deals.count; i++)
            assert_int_equal(grade_of(blind_tally(&deals.items[i].deal).wins), grade);
    }
}

static void html_steps_through_solutions_for_the_referee_only(void **state) {
    (void)state;
    run_ok("rollpress build devil --seed salt --set deals=1 --format html && "
           "mv out/*.player.html player.html && mv out/*.html gm.html");
    assert_contains(scratch_read("gm.html"), "starts the clubs");
    assert_lacks(scratch_read("player.html"), "starts the clubs");
}

static void any_source_can_deal_and_draw_cards(void **state) {
    (void)state;
    scratch_write(
        "own.md",
        "{{let d = deal Hard}}{{let hand = draw 3 cards}}\nA {{d: grade}} one, par {{d: par}}.\n\n"
        "```figure cards\npiles: {{d: layout}}\n```\n\n```figure cards\ncards: {{hand}}\n```\n");
    run_ok("rollpress build own.md --seed salt");
    assert_contains(pdf_text("out/own-salt.pdf"), "A hard one, par 0. Reserve (7)");
    assert_int_equal(replay_record("out/own-salt.json").count, 1);
}

static void bad_requests_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{{let d = deal fiendish}}", "own.md:1: error: 'fiendish' is not a grade"},
        {"{{let d = deal easy, 0}}", "'0' is not a count of deals"},
        {"{{let d = deal easy, 1, 2}}", "a grade and a count"},
        {"{{let d = deal easy}}{{let e = deal easy, 500}}", "limit of 500 deals"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("own.md", cases[i][0]);
        Run refused = run("rollpress build own.md --seed salt");
        assert_contains(refused.err, cases[i][1]);
        assert_int_equal(refused.status, 1);
    }
}

static void handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("devil", "{deals: 1, grade: any}", 200);
    game_check_handout("devil", NULL, 1);
}

static void grammar_holds(void **state) {
    (void)state;
    game_check_grammar("devil", "{deals: 1, grade: any}", 40);
    game_check_grammar("devil", NULL, 2);
}

static void players_get_no_solutions(void **state) {
    (void)state;
    game_check_secrets("devil", "Each solution meets par");
}

RUN_TESTS(TEST(a_book_rises_in_grade_with_solutions_at_the_back), TEST(a_grade_is_mined_on_request),
          TEST(a_deal_and_its_hints_cite_each_others_pages),
          TEST(a_solution_cites_the_page_of_its_deal_in_a_zine_too),
          TEST(the_players_export_can_be_played_and_names_no_hidden_card),
          TEST(html_steps_through_solutions_for_the_referee_only),
          TEST(any_source_can_deal_and_draw_cards), TEST(bad_requests_are_named),
          TEST(handout_is_one_page), TEST(grammar_holds), TEST(players_get_no_solutions))

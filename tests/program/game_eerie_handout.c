/* Apart from game_eerie.c because it is slow: every handout draws six map tiles. */
#include "support/games.h"
#include "support/testing.h"

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("eerie", NULL, 100);
}

/* The text of one of the sheet's lower panels, counted from the left. */
static const char *lower_panel(const char *file, int column) {
    return str_one_line(
        test_arena, run_ok("pdftotext -x %d -y 306 -W 198 -H 300 %s -", 206 * column - 4, file));
}

static void it_folds_into_a_mini_zine_with_the_title_in_front(void **state) {
    (void)state;
    static const char *const parts[] = {"The way back.", "Escape.",      "House rule",
                                        "Treasure.",     "Secret doors", "Shifts of the land",
                                        "The culprit"};
    for (int seed = 0; seed < test_seeds(8); seed++) {
        Run built = run("rollpress build eerie --seed %d --template handout --impose mini "
                        "--sheet %s --format pdf --name e",
                        seed, seed % 2 ? "a4" : "letter");
        assert_int_equal(built.status, 0);
        assert_lacks(built.err, "warning");
        assert_int_equal(pdf_page_count("out/e.mini.pdf"), 1);
        assert_int_equal(pdf_page_count("out/e.player.mini.pdf"), 1);
        assert_contains(lower_panel("out/e.mini.pdf", 3), "The Eerie Dungeon");
        assert_lacks(lower_panel("out/e.mini.pdf", 3), "The culprit");
        assert_contains(lower_panel("out/e.player.mini.pdf", 3), "The Eerie Dungeon");
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            assert_contains(pdf_text("out/e.mini.pdf"), parts[i]);
    }
}

RUN_TESTS(TEST(the_handout_is_one_page), TEST(it_folds_into_a_mini_zine_with_the_title_in_front))

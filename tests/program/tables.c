#include "support/testing.h"

static void json_has_the_fixed_form(void **state) {
    (void)state;
    scratch_write("t.md",
                  "\xEF\xBB\xBF# Sky\r\n| d4 | Look |\r\n|-|-|\r\n| 2+ | *Fog* |\r\n| 1 | Sun |\r\n"
                  "# Luck\r\n| d6+luck | x |\r\n|-|-|\r\n| <=3 | a |\r\n| 4 | b |\r\n");
    assert_string_equal(run_ok("rollpress tables t.md --json"),
                        "[\n{\"id\": \"sky\", \"line\": 2, \"die\": \"d4\", \"rows\": ["
                        "{\"low\": 1, \"high\": 1, \"cells\": [\"Sun\"], \"chance\": 0.25}, "
                        "{\"low\": 2, \"high\": null, \"cells\": [\"Fog\"], \"chance\": 0.75}]},\n"
                        "{\"id\": \"luck\", \"line\": 7, \"die\": \"d6+luck\", \"rows\": ["
                        "{\"low\": null, \"high\": 3, \"cells\": [\"a\"], \"chance\": null}, "
                        "{\"low\": 4, \"high\": 4, \"cells\": [\"b\"], \"chance\": null}]}\n]\n");
}

static void the_listing_shows_odds_and_warns_of_gaps(void **state) {
    (void)state;
    scratch_write("sky.csv", "2d6,Look\n2-3,Hail\n7,Fog\n");
    Run listing = run("rollpress tables sky.csv");
    assert_int_equal(listing.status, 0);
    assert_string_equal(listing.out, "sky  (2d6, sky.csv:1)\n"
                                     "  2–3   3/36    8.3%  ██████        Hail\n"
                                     "  7     6/36   16.7%  ████████████  Fog\n");
    assert_contains(listing.err, "sky.csv:1: warning: table 'sky' has no row for 4–6 or 8–12");
}

static void an_import_rolls_and_never_replaces_a_differing_file(void **state) {
    (void)state;
    scratch_write("sky.txt", "Sky (d4)\n1-4 Rain\n");
    assert_string_equal(run_ok("rollpress import sky.txt"), "out/sky.md\n");
    assert_string_equal(run_ok("rollpress roll out/sky.md Sky --seed salt"), "Rain\n");
    run_ok("rollpress import sky.txt");
    scratch_write("out/sky.md", "Edited.\n");
    assert_int_equal(run("rollpress import sky.txt").status, 1);
    assert_string_equal(scratch_read("out/sky.md"), "Edited.\n");
    scratch_write("brew.md", "A\n\\page\nB\n");
    assert_contains(run_err(1, "rollpress import brew.md --out ."), "not overwritten");
}

static void build_suggests_an_import(void **state) {
    (void)state;
    scratch_write("t.json", "{\"name\": \"T\", \"results\": [{\"text\": \"a\"}]}");
    assert_contains(run_err(1, "rollpress build t.json"), "rollpress import t.json");
    scratch_write("brew.md", "{{note\nA\n}}\n\\page\n");
    assert_contains(run_err(1, "rollpress build brew.md"), "rollpress import brew.md");
}

RUN_TESTS(TEST(json_has_the_fixed_form), TEST(the_listing_shows_odds_and_warns_of_gaps),
          TEST(an_import_rolls_and_never_replaces_a_differing_file), TEST(build_suggests_an_import))

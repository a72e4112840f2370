/* Starting a zine and working on it: list, new and watch. */
#include "support/testing.h"

static void list_gives_each_game_and_its_handout_command(void **state) {
    (void)state;
    const char *list = run_ok("rollpress list");
    Strings games =
        str_split(test_arena, "barrow delve devil eerie marches oddments pier sewer", ' ');
    for (size_t i = 0; i < games.count; i++)
        assert_contains(list, str_format(test_arena, "rollpress build %s --template handout\n",
                                         games.items[i]));
    assert_contains(list, "--set rooms=");
    assert_string_equal(run_ok("rollpress list | grep -cE '^[a-z]+ +[A-Z].{20}'"), "8\n");
}

static void a_new_zine_builds_at_once(void **state) {
    (void)state;
    run_ok("rollpress new inn");
    Run built = run("rollpress check inn && rollpress build inn --seed s");
    assert_int_equal(built.status, 0);
    assert_lacks(built.err, "warning");
    assert_contains(pdf_text("out/inn-s.pdf"), "Secretly");
    assert_lacks(pdf_text("out/inn-s.player.pdf"), "Secretly");
}

static void a_copy_of_a_game_rolls_as_the_game_does(void **state) {
    (void)state;
    run_ok(
        "rollpress build pier --seed s --format pdf --out a && rollpress new pier --from pier && "
        "rollpress build pier --seed s --format pdf --out b && diff -r a b");
}

static void new_overwrites_nothing(void **state) {
    (void)state;
    scratch_write("inn/zine.md", "Mine");
    Run refused = run("rollpress new inn");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "inn/zine.md: error: this file exists");
    assert_string_equal(scratch_read("inn/zine.md"), "Mine");
}

static void watch_rebuilds_on_save_and_survives_errors(void **state) {
    (void)state;
    scratch_write("z/zine.md", "{{include part.md}}\n");
    scratch_write("z/part.md", "First draft\n");
    run_ok(": >log; timeout 100 rollpress watch z --seed s --format html >/dev/null 2>log &\n"
           "await() { until grep -q \"$1\" $2; do kill -0 $! || exit 1; sleep 0.02; done; }\n"
           "await '^Built' log\n"
           "echo '{{Nowhere}}' >z/part.md; await '^Not built' log\n"
           "cp out/z-s.html kept\n"
           "echo 'Second draft' >saved; mv saved z/part.md; await Second out/z-s.html\n"
           "mkdir z/later; echo '{{include later/new.md}}' >z/part.md; await new.md log\n"
           "echo 'Third draft' >z/later/new.md; await Third out/z-s.html\n"
           "kill $!");
    assert_contains(scratch_read("log"), "z/part.md:1: error:");
    assert_contains(scratch_read("kept"), "First draft");
}

RUN_TESTS(TEST(list_gives_each_game_and_its_handout_command), TEST(a_new_zine_builds_at_once),
          TEST(a_copy_of_a_game_rolls_as_the_game_does), TEST(new_overwrites_nothing),
          TEST(watch_rebuilds_on_save_and_survives_errors))

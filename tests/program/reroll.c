/* --reroll and --choose on the command line, from a source and from a record. */
#include "support/testing.h"

#define INN                                                                                        \
    "---\nparams: {beds: 2}\n---\n# Inn\n\nSky: {{Weather}}. Steps: {{d1000000}}. Beds: "          \
    "{{beds}}.\n\n"                                                                                \
    "## Weather\n\n| d6 | Sky |\n|-|-|\n| 1-3 | drizzle |\n| 4-5 | sleet |\n| 6 | {{d1000000}} "   \
    "frogs |\n"

/* Builds into `folder`, moves the record to FOLDER.json, and gives its line for the roll `id`. */
static const char *roll_in(const char *folder, const char *arguments, const char *id) {
    return run_ok(
        "rollpress build %s --out %s --format json,md >/dev/null && mv %s/*.json %s.json && "
        "grep -F '{\"id\": \"%s\", \"table\"' %s.json",
        arguments, folder, folder, folder, id, folder);
}

static void a_reroll_changes_one_roll_and_the_files_name(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    assert_string_not_equal(roll_in("a", "inn.md --seed s", "inn/d1000000"),
                            roll_in("b", "inn.md --seed s --reroll inn/d1000000", "inn/d1000000"));
    assert_string_equal(
        run_ok("grep -h '\"table\": \"weather\"' a.json b.json | uniq -c | cut -c7"), "2\n");
    assert_string_not_equal(run_ok("ls a"), run_ok("ls b"));
}

static void a_chosen_row_rolls_its_own_tags(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    assert_contains(
        roll_in("a", "inn.md --seed s --choose inn/weather=6 --choose inn/weather/d1000000=12",
                "inn/weather"),
        "\"key\": \"6\", \"text\": \"12 frogs\"");
    assert_contains(roll_in("b", "inn.md --seed s --choose inn/weather=Sleet", "inn/weather"),
                    "\"text\": \"sleet\"");
}

static void a_record_carries_on_from_its_seed_parameters_and_rerolls(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    roll_in("a", "inn.md --seed s --set beds=7 --reroll inn/d1000000", "inn/weather");
    roll_in("b", "a.json --reroll inn/d1000000 --choose inn/weather=4", "inn/weather");
    roll_in("c",
            "inn.md --seed s --set beds=7 --reroll inn/d1000000 --reroll inn/d1000000 --choose "
            "inn/weather=4",
            "inn/weather");
    run_ok("diff -r b c && diff b.json c.json");
    assert_contains(run_ok("cat b/*.md"), "Sky: sleet.");
    assert_contains(run_ok("cat b/*.md"), "Beds: 7.");
}

static void a_record_is_not_rerolled_once_its_source_changes(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    roll_in("a", "inn.md --seed s", "inn/weather");
    Run changed = run("echo More >>inn.md; rollpress build a.json --reroll inn/weather");
    assert_int_equal(changed.status, 1);
    assert_contains(changed.err,
                    "a.json: error: cannot change this record: the source 'inn.md' has changed");
    assert_contains(run_err(1, "rm inn.md; rollpress build a.json --choose inn/weather=1"),
                    "is not found from this folder");
    assert_false(scratch_has("out"));
}

static void an_unknown_id_writes_nothing(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    Run wrong = run("rollpress build inn.md --seed s --reroll weather");
    assert_int_equal(wrong.status, 1);
    assert_contains(wrong.err, "no roll has the id 'weather'; did you mean 'inn/weather'?");
    assert_false(scratch_has("out"));
}

static void the_referees_html_shows_the_ids(void **state) {
    (void)state;
    scratch_write("inn.md", INN "\n{{gm}}Rats.{{end}}\n");
    run_ok("rollpress build inn.md --seed s --format html");
    assert_contains(scratch_read("out/inn-s.html"), "data-rolls=\"inn/weather");
    assert_lacks(scratch_read("out/inn-s.player.html"), "inn/weather");
}

static void a_seed_is_the_same_however_its_accents_are_typed(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    assert_string_equal(roll_in("a", "inn.md --seed caf\u00E9", "inn/d1000000"),
                        roll_in("b", "inn.md --seed cafe\u0301", "inn/d1000000"));
}

RUN_TESTS(TEST(a_reroll_changes_one_roll_and_the_files_name), TEST(a_chosen_row_rolls_its_own_tags),
          TEST(a_record_carries_on_from_its_seed_parameters_and_rerolls),
          TEST(a_record_is_not_rerolled_once_its_source_changes),
          TEST(an_unknown_id_writes_nothing), TEST(the_referees_html_shows_the_ids),
          TEST(a_seed_is_the_same_however_its_accents_are_typed))

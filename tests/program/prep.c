/* Prep on the command line: what is saved, what players get, and what a record may read. */
#include "support/testing.h"

#define TABLES                                                                                     \
    "{{hide}}\n## Hosts\n\n1. Marta\n2. Old Tomm\n3. Brother Wick\n4. the widow Ash\n\n"           \
    "## Beasts\n\n| Name | HP |\n|-|-|\n| wolf | 7 |\n| bear | 9 |\n{{end}}\n"
#define INN                                                                                        \
    "# Inn\n\nYour host is {{draw Hosts as host}}, who has {{d1000 as beds}} beds to let.\n\n"     \
    "{{gm}}The killer is {{draw Hosts as killer}}.{{end}} {{let pet = Beasts}}A {{pet: Name}} "    \
    "sleeps here.\n\n{{credits}}\n\n" TABLES

static void start(void) {
    scratch_write("inn.md", INN);
    run_ok("rollpress build inn.md --seed s --name tuesday --choose inn/host=2 --format json");
}

/* The referee's text, after a build of the record that prints no message. */
static const char *text_after_build(const char *record, const char *options) {
    Run built = run("rm -f out/*.md; rollpress build %s --format json,md %s", record, options);
    assert_string_equal(built.err, "");
    assert_int_equal(built.status, 0);
    return run_ok("cat out/*.md");
}

static void prep_adds_up_in_one_record(void **state) {
    (void)state;
    start();
    const char *record = "out/tuesday.json";
    text_after_build(record, "--write 'inn/pet#Name=cat = *king*' --choose inn/beds=12");
    text_after_build(record, "--release inn/beds --keep inn/killer");
    run_ok("sed -i 's/# Inn/# The Inn/; s/Tomm/Tom/' inn.md");
    assert_contains(text_after_build(record, "--refresh"), "Old Tom, who has 12 beds");
    const char *text = text_after_build(record, "--seed other");
    assert_contains(text, "Your host is Old Tom,");
    assert_contains(text, "A cat = *king* sleeps");
    assert_lacks(text, " 12 beds");
    assert_string_equal(run_ok("ls out"), "tuesday.json\ntuesday.md\n");
}

static void a_refresh_of_an_unchanged_source_changes_nothing(void **state) {
    (void)state;
    start();
    run_ok("rollpress build out/tuesday.json --refresh --format json --out again && "
           "cmp out/tuesday.json again/tuesday.json");
    assert_contains(run_err(1, "rollpress build inn.md --refresh"),
                    "build the record, not its source");
}

static void every_lost_result_is_listed(void **state) {
    (void)state;
    scratch_write(
        "many.md",
        "# Many\n\nThese are all the rats there are: {{repeat 70}}{{d6}} {{end}} and {{d4}}\n");
    run_ok("rollpress build many.md --seed s --format json && sed -i 's/70/1/' many.md");
    Run built = run("rollpress build out/many-s.json --refresh --format json");
    assert_int_equal(built.status, 0);
    assert_int_equal(str_count(built.err, "is lost: it is no longer rolled"), 69);
}

static void players_files_do_not_depend_on_secret_prep(void **state) {
    (void)state;
    static const char *const pairs[][2] = {{"--write inn/killer=Cook", "--write inn/killer=Maid"},
                                           {"--choose inn/killer=3", "--choose inn/killer=4"}};
    scratch_write("inn.md", INN);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        for (size_t side = 0; side < 2; side++)
            run_ok("rollpress build inn.md --seed s --choose inn/host=1 %s --edition player "
                   "--format pdf,html,md --out %zu-%zu",
                   pairs[i][side], i, side);
        run_ok("diff -r %zu-0 %zu-1", i, i);
    }
}

static void credits_give_a_command_only_if_it_rebuilds_the_pages(void **state) {
    (void)state;
    static const char *const changes[] = {"--reroll inn/beds", "--write inn/beds=few",
                                          "--avoid out/inn-s.json"};
    scratch_write("inn.md", INN);
    run_ok("rollpress build inn.md --seed s --format html,json");
    assert_contains(scratch_read("out/inn-s.html"), "rollpress build inn.md --seed s");
    assert_contains(run_ok("rollpress build delve --seed s --set depth=3 --format html --name d "
                           ">/dev/null && cat out/d.html"),
                    "rollpress build delve --seed s --set depth=3</code>");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const char *pages =
            run_ok("rm -rf x; rollpress build inn.md --seed s %s --format html --out x "
                   ">/dev/null && cat x/*",
                   changes[i]);
        assert_int_equal(str_count(pages, "build its saved record"), 2);
        assert_lacks(pages, "rollpress build");
    }
}

static void a_name_is_one_safe_step(void **state) {
    (void)state;
    start();
    static const char *const bad[] = {"../up", ".hidden", "x.player", "a:b"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(run_err(2, "rollpress build inn.md --name '%s'", bad[i]), "--name cannot");
    assert_contains(
        run_err(
            1,
            "sed -i 's|\"tuesday\"|\"../up\"|' out/tuesday.json; rollpress build out/tuesday.json"),
        "the record is damaged");
    assert_string_equal(run_ok("rollpress build inn.md --seed s --name 'Game night' --format pdf"),
                        "out/Game night.pdf\nout/Game night.player.pdf\n");
}

static void a_named_record_is_not_replaced_by_one_that_lacks_its_changes(void **state) {
    (void)state;
    start();
    run_ok("cp out/tuesday.json backup.json");
    start();
    run_ok("rollpress build out/tuesday.json --write inn/beds=no && cp -r out before");
    assert_contains(run_err(1, "rollpress build inn.md --seed s --name tuesday"),
                    "out/tuesday.json: error: this record holds your change to inn/host");
    assert_contains(run_err(1, "rollpress build backup.json --write inn/beds=few"),
                    "your change to inn/beds, which would be lost");
    run_ok("diff -r out before && rollpress build before/tuesday.json --keep inn/killer");
}

static void copies_are_numbered_and_keep_and_avoid(void **state) {
    (void)state;
    start();
    run_ok("rollpress build out/tuesday.json --seed fair --copies 3 --name fair --format md,json "
           "--out run");
    assert_string_equal(run_ok("cd run; ls *.csv *.json; cat *.md | grep -c 'host is Old Tomm'"),
                        "fair-1.json\nfair-2.json\nfair-3.json\nfair.copies-1-3.csv\n3\n");
    assert_lacks(run_ok("rollpress build inn.md --seed x --copies 9 --avoid out/tuesday.json "
                        "--format md --out other >/dev/null && cat other/*.md"),
                 "Old Tomm");
    assert_contains(run_err(1, "rollpress build inn.md --avoid inn.md"),
                    "--avoid takes a saved record");
}

static void a_record_cannot_refresh_from_a_file_that_it_does_not_know(void **state) {
    (void)state;
    start();
    scratch_write("diary.md", "# Dear diary\n\nMy PASSWORD is {{d6}} and {{PASSWORD}}.\n");
    scratch_write("out/key.txt", "PASSWORD\n");
    static const char *const paths[] = {"diary.md", "out/key.txt"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const char *said = run_err(1,
                                   "sed 's|\"inn.md\"|\"%s\"|' out/tuesday.json >out/x.json && "
                                   "rollpress build out/x.json --refresh --out x",
                                   paths[i]);
        assert_contains(said, "is too unlike the source that this record was rolled from");
        assert_lacks(said, "PASSWORD");
        assert_false(scratch_has("x"));
    }
    run_ok("cp diary.md inn.md");
    assert_contains(run_err(1, "rollpress build out/tuesday.json --refresh --allow ."),
                    "inn.md:3: error: there is no table or variable 'PASSWORD'");
}

static void a_refresh_takes_pictures_as_they_are_now(void **state) {
    (void)state;
    scratch_write("z/zine.md", "{{d6}}\n\n![bell](bell.svg)\n");
    run_ok(
        "cp \"$CHECKOUT/tests/reference/bell.svg\" z && rollpress build z --seed s --name a && "
        "cp \"$CHECKOUT/tests/reference/waves.svg\" z/bell.svg && "
        "rollpress build z --seed s --name a --out new && rollpress build out/a.json --out old && "
        "cmp out/a.pdf old/a.pdf && rollpress build out/a.json --refresh && cmp out/a.pdf "
        "new/a.pdf");
}

static void a_record_carries_its_themes_fonts(void **state) {
    (void)state;
    scratch_write("z/zine.md",
                  "---\ntheme: own.xml\n---\n# Inn\n\n{{d6}} beds. {{gm}}Fleas.{{end}}\n");
    scratch_write("z/own.xml",
                  "<theme extends=\"clean\"><font role=\"text\" regular=\"own.ttf\"/></theme>\n");
    run_ok("cp \"$CHECKOUT/fonts/DejaVuSansMono.ttf\" z/own.ttf && "
           "rollpress build z --seed s --format pdf,html && "
           "rollpress build z --seed s --format json --out saved && rm -r z");
    Run built = run("rollpress build saved/z-s.json --out again && diff -r out again >&2");
    assert_string_equal(built.err, "");
    assert_int_equal(built.status, 0);
    assert_contains(run_ok("rollpress build saved/z-s.json --format md --edition player"), ".ttf");
}

#define OLD_RECORD "../records/tables-tide.rerolled_daea5b73.json"

static void unpack_release(void) {
    run_ok("cp -R \"$CHECKOUT/tests/releases/1.0.0\"/* . && chmod -R u+w .");
}

/* Without their ids. */
static const char *results_of(const char *options) {
    Run built = run("cd sources && rm -f out/x.json && rollpress build " OLD_RECORD
                    " --name x --format json %s >/dev/null && "
                    "sed -n 's/^  {\"id\": .*\"text\": //p' out/x.json",
                    options);
    assert_string_equal(built.err, "");
    assert_int_equal(built.status, 0);
    return built.out;
}

static void a_record_of_format_1_takes_every_change(void **state) {
    (void)state;
    unpack_release();
    const char *before = results_of("");
    assert_string_equal(results_of("--refresh"), before);
    assert_string_not_equal(results_of("--reroll dice/d66"), before);
    assert_contains(results_of("--write rows/cargo=mermaid"), "\"mermaid\"");
    assert_contains(results_of("--keep dice/d100 --seed other"), "\"27\"");
    assert_contains(
        run_ok("cd sources; rollpress build tables.md --seed x --set seats=2 --avoid " OLD_RECORD
               " --name y --format json >/dev/null; grep lists/aboard: out/y.json"),
        "Dorn");
}

static void a_record_of_format_1_is_refreshed(void **state) {
    (void)state;
    unpack_release();
    const char *before = results_of("");
    run_ok("sed -i 's/^# Dice/# Throws/; s/^# Rows/# Table rows/; s/^- eel/- kraken\\n- eel/; "
           "s/herring/herrings/; s/^{{gm}}Secret/Also {{d100}}. &/' sources/tables.md "
           "sources/catch.csv");
    Run built =
        run("cd sources && rollpress build " OLD_RECORD " --refresh --name new --format json");
    assert_string_equal(built.err, "");
    const char *after = run_ok("grep -v '\"editions/d100\"' sources/out/new.json | sed -n 's/^  "
                               "{\"id\": .*\"text\": //p'");
    assert_string_equal(after, str_replace(test_arena, before, "herring", "herrings"));
}

RUN_TESTS(TEST(prep_adds_up_in_one_record), TEST(a_refresh_of_an_unchanged_source_changes_nothing),
          TEST(every_lost_result_is_listed), TEST(players_files_do_not_depend_on_secret_prep),
          TEST(credits_give_a_command_only_if_it_rebuilds_the_pages), TEST(a_name_is_one_safe_step),
          TEST(a_named_record_is_not_replaced_by_one_that_lacks_its_changes),
          TEST(copies_are_numbered_and_keep_and_avoid),
          TEST(a_record_cannot_refresh_from_a_file_that_it_does_not_know),
          TEST(a_refresh_takes_pictures_as_they_are_now), TEST(a_record_carries_its_themes_fonts),
          TEST(a_record_of_format_1_takes_every_change), TEST(a_record_of_format_1_is_refreshed))

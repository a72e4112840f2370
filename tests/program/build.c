/* The build command: its files, their names and bytes, and what it does with bad input. */
#include "support/testing.h"

#define INN                                                                                        \
    "# The Inn\n\nTonight: {{Weather}}, {{d1000000}} steps.{{gm}} Poisoned ale.{{end}}\n\n"        \
    "## Weather\n\n| d6 | Sky |\n|---|---|\n| 1-3 | drizzle |\n| 4-6 | sleet |\n"

static const char *rolls_of(const char *options) {
    return run_ok("rm -rf r; rollpress build inn.md --seed s --out r %s >/dev/null && "
                  "cat r/*.json | tr -d ' \\n' | grep -o '\"rolls\":\\[[^]]*'",
                  options);
}

static void writes_both_editions_and_the_record(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    assert_string_equal(run_ok("rollpress build inn.md --seed salt"),
                        "out/inn-salt.pdf\nout/inn-salt.html\nout/inn-salt.player.pdf\n"
                        "out/inn-salt.player.html\nout/inn-salt.json\n");
    run_ok("qpdf --check out/inn-salt.pdf");
    assert_contains(pdf_text("out/inn-salt.pdf"), "Poisoned ale");
    assert_contains(pdf_text("out/inn-salt.player.pdf"), "Tonight:");
    assert_lacks(pdf_text("out/inn-salt.player.pdf"), "Poisoned");
    assert_lacks(scratch_read("out/inn-salt.player.html"), "Poisoned");
}

static void the_players_edition_comes_without_the_record(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    assert_string_equal(run_ok("rollpress build inn.md --seed s --edition player --out o"),
                        "o/inn-s.player.pdf\no/inn-s.player.html\n");
}

static void names_tell_variants_apart(void **state) {
    (void)state;
    scratch_write("inn/zine.md", "---\nparams: {beds: 2}\n---\n{{beds}} beds, {{d6}} guests\n");
    const char *build = "rollpress build inn --format pdf";
    assert_string_equal(run_ok("%s --seed a --template handout --paper letter", build),
                        "out/inn-a.handout-letter.pdf\n");
    assert_string_equal(run_ok("%s --seed a --set beds=3", build), "out/inn-a.beds-3.pdf\n");
    const char *upper = run_ok("%s --seed 'Old Salt'", build);
    assert_contains(upper, "out/inn-old-salt_");
    assert_string_not_equal(upper, run_ok("%s --seed 'old salt'", build));
}

static void a_fresh_seed_is_printed_and_builds_the_same_again(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    Run first = run("rollpress build inn.md --out a");
    assert_true(str_starts(first.err, "seed: "));
    run_ok("rollpress build inn.md --out b --seed %s && diff -r a b",
           str_trim(test_arena, first.err + strlen("seed: ")));
}

static void the_same_seed_gives_the_same_bytes_anywhere(void **state) {
    (void)state;
    run_ok("rollpress build pier --seed salt --out a && mkdir deep && cd deep && "
           "TZ=Asia/Tokyo LC_ALL=C.UTF-8 rollpress build pier --seed salt --out ../b && "
           "diff -r ../a ../b");
}

static void the_look_moves_no_roll(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    const char *plain = rolls_of("");
    assert_contains(plain, "\"key\"");
    assert_string_equal(rolls_of("--template handout --theme clean --paper letter"), plain);
    assert_string_equal(rolls_of("--format json --edition player"), plain);
}

static void a_record_builds_the_same_pages_with_the_source_gone(void **state) {
    (void)state;
    scratch_write("inn/zine.md", INN "\n![A sign](sign.svg)\n");
    scratch_write("inn/sign.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 3'>"
                                  "<rect width='9' height='3'/></svg>");
    run_ok("rollpress build inn --seed s --out a && rm -r inn && mv a/inn-s.json kept.json");
    Run again = run("rollpress build kept.json --out b");
    assert_string_equal(again.err, "");
    run_ok("diff -r a b");
}

static void a_record_holds_the_art_of_an_edition_that_was_not_built(void **state) {
    (void)state;
    scratch_write("inn.md", "Inn\n\n{{player}}\n<IMG SRC=\"sign.svg\">\n{{end}}\n");
    scratch_write("sign.svg", "<svg viewBox='0 0 9 3'><rect width='9' height='3'/></svg>");
    run_ok("rollpress build inn.md --seed s --edition gm && rm sign.svg");
    assert_string_equal(run_err(0, "rollpress build out/inn-s.json --edition player"), "");
}

static void a_record_holds_what_other_formats_will_need(void **state) {
    (void)state;
    scratch_write("inn/zine.md", "---\ncover: {figure: motif, motif: sign.svg}\n---\nInn\n");
    scratch_write("inn/sign.svg", "<svg viewBox='0 0 9 3'><rect width='9' height='3'/></svg>");
    scratch_write("inn/templates/html/page.css", ".mine { color: teal }");
    run_ok("rollpress build inn --seed s --format json && rm -r inn && "
           "rollpress build out/inn-s.json --format pdf,html --shop");
    assert_contains(scratch_read("out/inn-s.html"), "teal");
}

static void an_empty_figure_in_a_damaged_record_is_left_out(void **state) {
    (void)state;
    scratch_write("inn.md", "Inn\n");
    scratch_write("damage.sed", "s/\"spans\": \\[/&[\"figure\",\"1\"],[\"tag\"],[\"\\/figure\"],/");
    run_ok(
        "rollpress build inn.md --seed s --format json && sed -f damage.sed out/inn-s.json >r.json "
        "&& grep -q figure r.json && rollpress build r.json");
    assert_contains(pdf_text("out/inn-s.pdf"), "Inn");
}

static void a_record_may_be_larger_than_any_one_of_its_images(void **state) {
    (void)state;
    Run padded = run("truncate -s 300M big.json && rollpress build big.json");
    assert_contains(padded.err, "big.json:1: error:");
    assert_lacks(padded.err, "limit");
}

static void a_folder_named_like_a_record_is_a_source(void **state) {
    (void)state;
    scratch_write("inn.json/zine.md", INN);
    assert_contains(run_ok("rollpress build inn.json --format md"), "out/inn-json-");
    assert_string_equal(run_ok("rollpress check inn.json"), "inn.json: no problems\n");
}

static void exported_markdown_builds_the_same_text(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    run_ok("rollpress build inn.md --seed s --format md,pdf && "
           "rollpress build out/inn-s.md --seed other --out again");
    const char *rolled = strstr(pdf_text("out/inn-s.pdf"), "Tonight:");
    assert_non_null(rolled);
    assert_contains(pdf_text("again/inn-s-other.pdf"),
                    str_copy_n(test_arena, rolled, (size_t)(strstr(rolled, "ale") - rolled)));
    assert_lacks(pdf_text("again/inn-s-other.player.pdf"), "Poisoned");
}

static void an_edited_export_is_not_overwritten(void **state) {
    (void)state;
    scratch_write("inn.md", INN);
    run_ok("rollpress build inn.md --seed s --format md && echo mine >>out/inn-s.md");
    Run again = run("rollpress build inn.md --seed s --format md");
    assert_int_equal(again.status, 1);
    assert_contains(again.err, "out/inn-s.md: error: this file exists");
    assert_contains(scratch_read("out/inn-s.md"), "mine");
}

static void bad_input_is_placed_and_leaves_earlier_output(void **state) {
    (void)state;
    static const struct {
        const char *source, *place, *cause;
    } faults[] = {
        {"A\n\n{{Wether}}\n\n## Weather\n\n- rain\n", "z.md:3: error:", "did you mean"},
        {"A\n\n{{T at 2}}\n\n## T\n\n| d3 | x |\n|-|-|\n| 1 | a |\n| 3 | b |\n",
         "z.md:3: error:", "2"},
        {"{{T}}\n\n## T\n\n- {{T}}\n", "z.md:5: error:", "T"},
        {"A\n\n{{repeat until 1 > 2}}{{end}}\n", "z.md:3: error:", "limit"},
        {"---\ntables: [bad.xml]\n---\nA\n", "bad.xml:3: error:", "tag"},
        {"A\n\ncaf\xE9\n", "z.md:3: error:", "UTF-8"},
    };
    scratch_write("bad.xml", "<tables>\n<table id='t'>\n</tables>\n");
    scratch_write("z.md", "Good {{d6}}\n");
    run_ok("rollpress build z.md --seed s && cp -r out before");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        scratch_write("z.md", faults[i].source);
        Run bad = run("rollpress build z.md --seed s");
        assert_int_equal(bad.status, 1);
        assert_contains(bad.err, faults[i].place);
        assert_contains(bad.err, faults[i].cause);
        assert_string_equal(bad.out, "");
        run_ok("diff -r out before");
    }
}

static void a_failed_write_leaves_earlier_output(void **state) {
    (void)state;
    scratch_write("z.md", "Good {{d6}}\n");
    run_ok("rollpress build z.md --seed s && cp -r out before");
    scratch_write("z.md", "Better {{d6}}\n");
    Run full = run("ulimit -f 4; rollpress build z.md --seed s");
    assert_int_equal(full.status, 1);
    assert_contains(full.err, "out/z-s.pdf: error: cannot write the file: File too large");
    run_ok("diff -r out before");

    Run blocked = run("rollpress build z.md --seed s --out z.md/out");
    assert_int_equal(blocked.status, 1);
    assert_contains(blocked.err, "z.md/out/z-s.pdf: error: cannot write the file");
    assert_contains(run_err(1, "rollpress list >/dev/full"), "No space left");
}

static void a_killed_run_leaves_only_whole_files(void **state) {
    (void)state;
    scratch_write("z.md", "Good {{d6}}\n");
    run_ok("rollpress build z.md --seed s --copies 100000 --format pdf --merge >/dev/null &\n"
           "while [ ! -e out/z-s-5.pdf ] && kill -0 $!; do sleep 0.01; done; kill -9 $!; wait\n"
           "for pdf in out/*; do tail -c 8 $pdf | grep -q %%EOF || exit 1; done");
    assert_true(scratch_has("out/z-s-5.pdf"));
}

static void bad_usage_exits_with_two(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"biuld pier", "did you mean 'build'"},
        {"build", "build needs SOURCE"},
        {"build pier --sede x", "did you mean '--seed'"},
        {"build pier -seed x", "no option '-seed'; did you mean '--seed'"},
        {"build pier -é", "no option '-é'\n"},
        {"build pier --seed", "--seed needs a value"},
        {"build pier --seed old salt", "put quotes round"},
        {"build pier --format docx", "--format takes"},
        {"build pier --paper a44", "--paper takes"},
        {"build pier --copies 0", "--copies takes"},
        {"build pier --merge", "go with --copies"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run bad = run("rollpress %s", cases[i][0]);
        assert_int_equal(bad.status, 2);
        assert_contains(bad.err, cases[i][1]);
    }
    assert_string_equal(
        run_err(1, "rollpress build peir"),
        "peir: error: there is no such file, folder or bundled game; did you mean 'pier'?\n");
    assert_false(scratch_has("out"));
}

static void colour_is_only_for_a_terminal(void **state) {
    (void)state;
    const char *on_terminal = "script -qc 'rollpress build none --seed s' /dev/null </dev/null";
    assert_lacks(run_err(1, "TERM=xterm rollpress build none --seed s"), "\033");
    assert_contains(run("TERM=xterm NO_COLOR= %s", on_terminal).out, "\033[1;31merror");
    assert_lacks(run("TERM=xterm NO_COLOR=1 %s", on_terminal).out, "\033");
}

RUN_TESTS(TEST(writes_both_editions_and_the_record),
          TEST(the_players_edition_comes_without_the_record), TEST(names_tell_variants_apart),
          TEST(a_fresh_seed_is_printed_and_builds_the_same_again),
          TEST(the_same_seed_gives_the_same_bytes_anywhere), TEST(the_look_moves_no_roll),
          TEST(a_record_builds_the_same_pages_with_the_source_gone),
          TEST(a_record_holds_the_art_of_an_edition_that_was_not_built),
          TEST(a_record_may_be_larger_than_any_one_of_its_images),
          TEST(a_record_holds_what_other_formats_will_need),
          TEST(an_empty_figure_in_a_damaged_record_is_left_out),
          TEST(a_folder_named_like_a_record_is_a_source),
          TEST(exported_markdown_builds_the_same_text), TEST(an_edited_export_is_not_overwritten),
          TEST(bad_input_is_placed_and_leaves_earlier_output),
          TEST(a_failed_write_leaves_earlier_output), TEST(a_killed_run_leaves_only_whole_files),
          TEST(bad_usage_exits_with_two), TEST(colour_is_only_for_a_terminal))

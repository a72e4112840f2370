#include "support/testing.h"

#include <stdlib.h>

#define TICKET                                                                                     \
    "---\ntitle: Ticket {{d1000000}}\n---\n"                                                       \
    "Admits {{d1000000}} to the extraordinary exhibition.{{gm}} Forged.{{end}}\n"

static void copies_are_numbered_and_listed(void **state) {
    (void)state;
    scratch_write("t.md", TICKET);
    run_ok("rollpress build t.md --seed fair --copies 3 --format pdf --edition gm --merge");
    Strings rows = str_split(test_arena, scratch_read("out/t-fair.copies-1-3.csv"), '\n');
    assert_int_equal(rows.count, 5);
    assert_string_equal(rows.items[0], "copy,seed,title,files\r");
    assert_true(str_starts(rows.items[2], "2,\"fair-2\",\"Ticket "));
    assert_true(str_ends(rows.items[2], ",\"t-fair-2.pdf\"\r"));

    run_ok("qpdf --check out/t-fair.copies-1-3.pdf");
    assert_int_equal(pdf_page_count("out/t-fair.copies-1-3.pdf"), 3);
    run_ok("for n in 1 2 3; do pdftotext out/t-fair-$n.pdf -; done >apart && "
           "pdftotext out/t-fair.copies-1-3.pdf - | cmp - apart");
    assert_string_equal(run_ok("grep Admits apart | sort -u | wc -l"), "3\n");
}

static void the_number_of_threads_changes_no_byte(void **state) {
    (void)state;
    const char *games[] = {"pier", "barrow", "devil"};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        run_ok("for jobs in 1 3; do mkdir -p $jobs; (cd $jobs; rollpress build %s --seed s "
               "--template handout --copies 3 --merge --jobs $jobs >list) || exit 1; done; "
               "diff -r 1 3",
               games[i]);
}

static void a_run_can_be_shared_and_any_copy_made_again(void **state) {
    (void)state;
    scratch_write("t.md", TICKET);
    run_ok("rollpress build t.md --seed s --copies 4 --out whole && "
           "rollpress build t.md --seed s --copies 2 --out parts && "
           "rollpress build t.md --seed s --copies 1 --first 3 --out parts && "
           "rollpress build t.md --seed s-4 --out parts && diff -r -x '*.csv' whole parts");
    assert_true(scratch_has("parts/t-s.copies-3-3.csv"));
}

static void a_formula_in_the_manifest_stays_text(void **state) {
    (void)state;
    scratch_write("t.md", "---\ntitle: '=1+2, \"x\"'\n---\n{{d6}}\n");
    run_ok("rollpress build t.md --seed @a --copies 1 --format json");
    assert_contains(run_ok("cat out/*.csv"), "1,\"'@a-1\",\"'=1+2, \"\"x\"\"\",");
}

static void a_bad_copy_stops_the_run_and_is_named(void **state) {
    (void)state;
    scratch_write("t.md", "{{if seed is s-3}}{{1 / (d1 - 1)}}{{end}} Text\n");
    Run stopped = run("rollpress build t.md --seed s --copies 9 --format pdf --merge");
    assert_int_equal(stopped.status, 1);
    assert_contains(stopped.err, "the run stopped at copy 3, seed s-3");
    assert_string_equal(run_ok("ls -A out"), "t-s-1.pdf\nt-s-2.pdf\n");
}

#define NUMBERED                                                                                   \
    "---\nfooter: No. {{copy}} of {{copies}}\n---\n{{d1000000 as luck}}\n\n{{credits}}\n\n"        \
    "{{if copy is copies}}Last.{{end}} {{let n = 2}}{{if n is copy}}Second.{{end}}\n"

static void a_copy_knows_its_number(void **state) {
    (void)state;
    scratch_write("t.md", NUMBERED);
    run_ok("rollpress build t.md --seed s --copies 3");
    assert_contains(pdf_text("out/t-s-2.pdf"), "No. 2 of 3");
    assert_contains(pdf_text("out/t-s-2.pdf"), "Second.");
    assert_lacks(pdf_text("out/t-s-2.pdf"), "Last.");
    assert_lacks(pdf_text("out/t-s-2.pdf"), "--seed");
    assert_contains(pdf_text("out/t-s-3.pdf"), "Last.");

    assert_string_equal(
        run_err(0, "rollpress build t.md --seed s --copies 1 --first 2 --of 3 --out part"), "");
    run_ok("cmp out/t-s-2.pdf part/t-s-2.pdf");
    assert_contains(run_err(0, "rollpress build t.md --seed s --copies 1 --first 2 --out part"),
                    "{{copies}} is 2, the number of the last copy made here");
    assert_contains(run_err(2, "rollpress build t.md --copies 3 --first 2 --of 3"),
                    "copy 4 is beyond a run of 3");

    run_ok("rollpress build out/t-s-2.json --reroll luck --name again");
    assert_contains(pdf_text("out/again.pdf"), "No. 2 of 3");
    run_ok("rollpress build t.md --seed s-2 --name alone");
    assert_contains(pdf_text("out/alone.pdf"), "No. 1 of 1");
    assert_string_equal(run_ok("grep '\"id\": \"luck\", \"table' out/alone.json"),
                        run_ok("grep '\"id\": \"luck\", \"table' out/t-s-2.json"));
}

static void an_authors_own_copy_wins(void **state) {
    (void)state;
    scratch_write(
        "t.md",
        "{{let copy = \"fair\"}}{{copy}} {{Copies}} {{copies}}\n\n## Copies\n\n- many\n- many\n");
    run_ok("rollpress build t.md --seed s --copies 2");
    assert_contains(pdf_text("out/t-s-2.pdf"), "fair many many");
    scratch_write("t.md",
                  "{{let kind = \"copy\"}}{{if kind is copy}}Forged{{end}} {{plural 2 copy}}\n");
    run_ok("rollpress build t.md --seed s --copies 2");
    assert_contains(pdf_text("out/t-s-2.pdf"), "Forged 2 copies");
}

static void the_advice_counts_the_sheets_of_the_whole_run(void **state) {
    (void)state;
    scratch_write("t.md", "One\n\n{{repeat copy * 3}}\n{{page}}\n\nMore\n\n{{end}}\n");
    const char *advice = run_err(0, "rollpress build t.md --seed s --copies 3 --format pdf "
                                    "--impose booklet --merge --test-sheet");
    assert_int_equal(pdf_page_count("out/t-s.copies-1-3.booklet.pdf"), 12);
    assert_true(str_starts(advice, "Print 6 sheets of A4"));
    assert_contains(advice, "all of t-s.copies-1-3.booklet.pdf: 3 copies of 1 to 3 sheets.");
    assert_lacks(advice, "Print 1 sheet");
}

static int64_t peak_kilobytes(int copies) {
    return strtoll(run_ok("env time -f %%M rollpress build t.md --seed s --copies %d --jobs 1 "
                          "--format pdf --merge 2>&1 >/dev/null",
                          copies),
                   NULL, 10);
}

static void memory_does_not_grow_with_the_count(void **state) {
    (void)state;
    if (UNDER_SANITIZER)
        skip();
    scratch_write("t.md", TICKET);
    int64_t few = peak_kilobytes(20);
    assert_in_range(peak_kilobytes(600), 1, few + 4000);
}

RUN_TESTS(TEST(copies_are_numbered_and_listed), TEST(the_number_of_threads_changes_no_byte),
          TEST(a_run_can_be_shared_and_any_copy_made_again),
          TEST(a_formula_in_the_manifest_stays_text), TEST(a_bad_copy_stops_the_run_and_is_named),
          TEST(a_copy_knows_its_number), TEST(an_authors_own_copy_wins),
          TEST(the_advice_counts_the_sheets_of_the_whole_run),
          TEST(memory_does_not_grow_with_the_count))

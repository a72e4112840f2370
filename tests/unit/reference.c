/* Each source in tests/reference must look as its dump there says. See reference.mk. */
#include "build/build.h"
#include "support/dump.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

#define SOURCES "tests/reference"

/* The sources that are pinned as they go to press. The rest are pinned as plain pages. */
static const struct {
    const char *name, *suffix;
    PressOptions press;
} PRESSED[] = {
    {"fold-booklet",
     ".booklet.pdf",
     {.impose = FOLD_BOOKLET, .flip = FLIP_LONG_EDGE, .creep = "0.5mm"}},
    {"fold-mini", ".mini.pdf", {.impose = FOLD_MINI}},
    {"fold-trifold", ".trifold.pdf", {.impose = FOLD_TRIFOLD, .sheet = SHEET_LETTER}},
    {"fold-test-sheet", ".booklet-test.pdf", {.impose = FOLD_BOOKLET, .test_sheet = true}},
    {"vendor-cover", ".lulu-cover.pdf", {.vendor = "lulu"}},
    {"vendor-interior", ".lulu.pdf", {.vendor = "lulu"}},
};

static const BuiltFile *pdf_of(const char *name) {
    BuildRequest request = {.host = &DISK,
                            .source = str_format(test_arena, SOURCES "/%s.md", name),
                            .roll.seed = "salt",
                            .formats = FORMAT_PDF};
    const char *suffix = ".pdf";
    for (size_t i = 0; i < COUNT_OF(PRESSED); i++) {
        if (str_eq(PRESSED[i].name, name)) {
            request.press = PRESSED[i].press;
            suffix = PRESSED[i].suffix;
        }
    }
    BuiltFiles files = build_files(test_arena, test_diag, &request).files;
    assert_string_equal(test_messages(), "");
    const BuiltFile *pdf = NULL;
    for (size_t i = 0; i < files.count; i++)
        if (str_eq(files.items[i].suffix, suffix))
            pdf = &files.items[i];
    assert_non_null(pdf);
    return pdf;
}

static bool looks_as_pinned(const char *name, const char *folder) {
    const BuiltFile *pdf = pdf_of(name);
    Buf dump = {.arena = test_arena};
    dump_pages(&dump, pdf->pages);
    scratch_write("new.txt", dump.text + strlen("\n"));
    scratch_write_bytes("new.pdf", pdf->bytes);

    const char *pinned = str_format(test_arena, "\"$CHECKOUT/" SOURCES "/%s.txt\"", name),
               *kept = str_format(test_arena, "'%s/%s'", folder, name);
    if (dump_matches(run("cat %s", pinned).out, scratch_read("new.txt"))) {
        run_ok("mv new.pdf %s.pdf && rm -f %s.new.pdf", kept, kept);
        return true;
    }
    run_ok("mv new.pdf %s.new.pdf", kept);
    if (getenv("REFERENCE_REMAKE")) {
        run_ok("cp new.txt %s", pinned);
        printf("Remade %s.txt; look at %s/%s.new.pdf\n", name, folder, name);
        return true;
    }
    fprintf(stderr, "%s.md has changed; look at %s/%s.new.pdf\n%s\n", name, folder, name,
            run_ok("diff -N -U0 -F ^page %s new.txt | sed -n 3,22p", pinned));
    return false;
}

static void each_page_looks_as_it_was_pinned(void **state) {
    (void)state;
    const char *folder = getenv("REFERENCE_PAGES");
    assert_non_null(folder);
    run_ok("mkdir -p '%s'", folder);
    Strings files = str_split(test_arena, run_ok("cd \"$CHECKOUT/" SOURCES "\" && echo *.md"), ' ');
    size_t changed = 0;
    for (size_t i = 0; i < files.count; i++)
        changed += !looks_as_pinned(path_stem(test_arena, files.items[i]), folder);
    if (changed)
        fail_msg("%zu of %zu have changed. If that was meant, run `make references`.", changed,
                 files.count);
}

static void only_a_difference_in_rounding_is_let_pass(void **state) {
    (void)state;
    const char *pinned = "text 0.0 9.9 Bold 8.50 \"at 2.5 ft\"\npaths 2 in 1.0\n";
    assert_true(dump_matches(pinned, "text -0.1 10.0 Bold 8.49 \"at 2.5 ft\"\npaths 2 in 1.1\n"));
    assert_false(dump_matches(pinned, "text 0.2 9.9 Bold 8.50 \"at 2.5 ft\"\npaths 2 in 1.0\n"));
    assert_false(dump_matches(pinned, "text 0.0 9.9 Bold 8.52 \"at 2.5 ft\"\npaths 2 in 1.0\n"));
    assert_false(dump_matches(pinned, "text 0.0 9.9 Bold 8.50 \"at 2.6 ft\"\npaths 2 in 1.0\n"));
    assert_false(dump_matches(pinned, "text 0.0 9.9 Bold 8.50 \"at 2.5 ft\"\npaths 3 in 1.0\n"));
    assert_false(dump_matches(pinned, "text 0.0 9.9 Bold 8.50 \"at 2.5 ft\"\n"));
}

RUN_TESTS(TEST(each_page_looks_as_it_was_pinned), TEST(only_a_difference_in_rounding_is_let_pass))

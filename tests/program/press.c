/* Sheets for a home printer and files for a shop, read back from what the program writes. */
#include "support/pictures.h"
#include "support/testing.h"

#include <stdlib.h>

#define BUILD "rollpress build z.md --seed s --format pdf --out . "

/* Page N holds only the word "pNp". */
static void write_pages(const char *front_matter, int count) {
    Buf source = {.arena = test_arena};
    buf_format(&source, "---\nblurb: Backwords\n%s\n---\n", front_matter);
    for (int page = 1; page <= count; page++)
        buf_format(&source, "%sp%dp\n", page > 1 ? "\n{{page}}\n\n" : "", page);
    scratch_write("z.md", source.text);
}

typedef struct {
    int side; /* from 1 */
    double left, top;
} Spot;

static Spot find_word(const char *file, const char *word) {
    const char *boxes = run_ok("pdftotext -bbox %s -", file);
    const char *found = strstr(boxes, str_format(test_arena, ">%s<", word));
    assert_non_null(found);
    Spot spot = {0};
    for (const char *at = boxes; (at = strchr(at + 1, '<')) && at < found;) {
        spot.side += str_starts(at, "<page ");
        if (str_starts(at, "<word "))
            spot = (Spot){spot.side, strtod(strstr(at, "xMin=") + 6, NULL),
                          strtod(strstr(at, "yMin=") + 6, NULL)};
    }
    return spot;
}

/* Each panel's word, row by row and side by side: "^" after it if it is upside down, which shows
 * as a word at the foot of its panel. */
static const char *panels(const char *file, int columns, int rows) {
    Buf seen = {.arena = test_arena};
    const char *size = strstr(run_ok("pdfinfo %s", file), "Page size:");
    assert_non_null(size);
    char *rest;
    double width = strtod(size + 10, &rest) / columns, height = strtod(rest + 3, NULL) / rows;
    int side = -1, sides = pdf_page_count(file);
    const char **words = NEW_ARRAY(test_arena, const char *, (size_t)sides *columns *rows);
    for (const char *at = run_ok("pdftotext -bbox %s -", file); (at = strchr(at + 1, '<'));) {
        side += str_starts(at, "<page ");
        const char *text = strchr(at, '>') + 1;
        bool numbered = text[0] == 'p' && strspn(text + 1, "0123456789");
        if (!str_starts(at, "<word ") ||
            !(numbered || str_starts(text, "Notes") || str_starts(text, "Maps") ||
              str_starts(text, "Backwords")))
            continue;
        double x = strtod(strstr(at, "xMin=") + 6, NULL) / width,
               y = strtod(strstr(at, "yMin=") + 6, NULL) / height;
        const char *word = numbered ? str_format(test_arena, "%lld", strtoll(text + 1, NULL, 10))
                                    : str_copy_n(test_arena, text, 1);
        words[(side * rows + (int)y) * columns + (int)x] =
            str_format(test_arena, "%s%s", word, y - (int)y > 0.7 ? "^" : "");
    }
    for (int i = 0; i < sides * columns * rows; i++)
        buf_format(&seen, "%s%s", !i ? "" : i % columns ? " " : " / ", words[i] ? words[i] : "-");
    return buf_text(&seen);
}

static void a_booklet_is_in_saddle_order(void **state) {
    (void)state;
    write_pages("", 8);
    Run built = run(BUILD "--impose booklet");
    assert_string_equal(panels("z-s.booklet.pdf", 2, 1), "8 1 / 2 7 / 6 3 / 4 5");
    assert_contains(built.err, "Print 2 sheets of A4");
    assert_contains(built.err, "short edge");
    assert_contains(run_ok("qpdf --qdf z-s.booklet.pdf - | grep -a -E 'Scaling|Duplex'"),
                    "/PrintScaling /None");
    assert_int_equal(pdf_page_count("z-s.pdf"), 8);
}

static void a_long_edge_printer_gets_backs_upside_down(void **state) {
    (void)state;
    write_pages("", 8);
    assert_contains(run_err(0, BUILD "--impose booklet --flip long --sheet letter"), "long edge");
    assert_string_equal(panels("z-s.booklet.pdf", 2, 1), "8 1 / 7^ 2^ / 6 3 / 5^ 4^");
    assert_contains(run_ok("pdfinfo z-s.booklet.pdf"), "792 x 612");
}

static void padding_goes_before_the_back_cover(void **state) {
    (void)state;
    write_pages("", 5);
    run_ok(BUILD "--impose booklet");
    assert_string_equal(panels("z-s.booklet.pdf", 2, 1), "B 1 / 2 M / N 3 / 4 5");
    write_pages("back-cover: yes", 6);
    run_ok(BUILD "--impose booklet");
    assert_string_equal(panels("z-s.booklet.pdf", 2, 1), "6 1 / 2 M / N 3 / 4 5");
}

static void creep_moves_inner_pages_toward_the_fold(void **state) {
    (void)state;
    write_pages("", 32);
    run_ok(BUILD "--impose booklet --creep 0.005in");
    const char *file = "z-s.booklet.pdf";
    assert_float_equal(find_word(file, "p1p").left - find_word(file, "p17p").left, 0.035 * INCH,
                       0.02);
    assert_float_equal(find_word(file, "p16p").left - find_word(file, "p2p").left, 0.035 * INCH,
                       0.02);
    assert_contains(run_err(1, BUILD "--impose booklet --creep 1mm"), "into the fold");
}

static void a_mini_zine_has_its_top_row_turned(void **state) {
    (void)state;
    write_pages("", 8);
    assert_contains(run_err(0, BUILD "--impose mini --test-sheet"), "cut the dashed line");
    assert_string_equal(panels("z-s.mini.pdf", 4, 2), "5^ 4^ 3^ 2^ / 6 7 8 1");
    assert_int_equal(pdf_page_count("z-s.mini-test.pdf"), 1);
    assert_in_range(find_word("z-s.mini-test.pdf", "8").left, 421, 631);
    write_pages("", 9);
    Run built = run("rm *.pdf;" BUILD "--impose mini");
    assert_contains(built.err, "does not fit on 8 pages");
    assert_false(scratch_has("z-s.mini.pdf"));
}

static void a_trifold_has_a_narrow_flap(void **state) {
    (void)state;
    write_pages("", 6);
    run_ok(BUILD "--impose trifold");
    const char *file = "z-s.trifold.pdf";
    assert_string_equal(panels(file, 3, 1), "5 6 1 / 2 3 4");
    double flap = find_word(file, "p5p").left;
    assert_float_equal(find_word(file, "p4p").left - flap, 200 * MM, 0.05);
    assert_float_equal(find_word(file, "p1p").left - flap, (97 + 100 + 1.5) * MM, 0.05);
}

static void options_that_make_no_sense_are_bad_usage(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"--impose boklet", "did you mean 'booklet'?"},
        {"--vendor lullu", "did you mean 'lulu'?"},
        {"--sheet a4", "go with --impose"},
        {"--impose mini --flip long", "one side"},
        {"--impose mini --creep 0.1mm", "goes with --impose booklet"},
        {"--impose booklet --creep 3", "must be a length"},
        {"--spine 5mm", "go with --vendor"},
        {"--vendor lulu --binding saddle --spine 5mm", "has no spine"},
    };
    write_pages("", 1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Run built = run(BUILD "%s", CASES[i][0]);
        assert_int_equal(built.status, 2);
        assert_contains(built.err, CASES[i][1]);
    }
}

static void a_shop_gets_a_cover_image_pages_and_spreads(void **state) {
    (void)state;
    scratch_png("art.png", 300, 300);
    write_pages("cover: art.png\ncover-colour: '#00ff00'", 4);
    run_ok(BUILD "--shop");
    Pixels cover = picture_read("z-s.cover.png");
    assert_int_equal(cover.width, 630);
    assert_int_equal(cover.height, 500);
    assert_int_equal(picture_colour(cover, 5, 5), 'g');
    assert_int_equal(picture_colour(cover, 100, 200), 'r');
    assert_int_equal(picture_colour(cover, 500, 400), 'w');
    assert_string_equal(panels("z-s.pages.pdf", 1, 1), "- / 1 / 2 / 3 / 4");
    assert_string_equal(panels("z-s.spreads.pdf", 2, 1), "- 1 / 2 3 / 4 B");
}

/* The colour, on the shop's cover image, in the middle of a path on a blue square of 100 units. */
static char middle_of_cover_art(const char *paint, const char *path) {
    scratch_write("art.svg", str_format(test_arena,
                                        "<svg viewBox='0 0 100 100'><rect width='100' height='100' "
                                        "fill='blue'/><path %s d='%s'/></svg>",
                                        paint, path));
    write_pages("cover: art.svg", 1);
    run_ok(BUILD "--shop");
    return picture_colour(picture_read("z-s.cover.png"), 315, 287);
}

/* A traced drawing is one path, of more points than a FreeType outline holds. */
static void a_cover_image_draws_a_very_long_path(void **state) {
    (void)state;
    const char *square = str_format(test_arena, "M0 0%sH100V0Z", text_repeated("l0 .002", 50000));
    const char *ring = str_format(test_arena, "%s M30 30H70V70H30Z", square);
    const char *zigzag =
        str_format(test_arena, "M50 0%s", text_repeated("l.1 .005l-.1 .005", 10000));
    assert_int_equal(middle_of_cover_art("fill='red'", square), 'r');
    assert_int_equal(middle_of_cover_art("fill='red'", ring), 'b');
    assert_int_equal(middle_of_cover_art("fill='none' stroke='red' stroke-width='10'", zigzag),
                     'r');
}

RUN_TESTS(TEST(a_booklet_is_in_saddle_order), TEST(a_long_edge_printer_gets_backs_upside_down),
          TEST(padding_goes_before_the_back_cover), TEST(creep_moves_inner_pages_toward_the_fold),
          TEST(a_mini_zine_has_its_top_row_turned), TEST(a_trifold_has_a_narrow_flap),
          TEST(options_that_make_no_sense_are_bad_usage),
          TEST(a_shop_gets_a_cover_image_pages_and_spreads),
          TEST(a_cover_image_draws_a_very_long_path))

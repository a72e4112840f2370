/* An author's own covers, pamphlets and exact page counts, in each output that has them. */
#include "support/pictures.h"
#include "support/testing.h"

#define BUILD "rollpress build z.md --seed s --format pdf --out . "
#define ART "cover: red.svg\ncover-layout: art\n"

/* Page N of the text holds only "pNp", and the first refers to the last. */
static void write_zine(const char *front_matter, int count) {
    scratch_write("red.svg",
                  "<svg viewBox='0 0 148 210'><rect width='148' height='210' fill='red'/></svg>");
    scratch_write("blue.svg",
                  "<svg viewBox='0 0 148 210'><rect width='148' height='210' fill='blue'/></svg>");
    Buf source = {.arena = test_arena};
    buf_format(&source, "---\n%s\n---\n", front_matter);
    for (int page = 1; page <= count; page++)
        buf_format(&source, "%s## p%dp\n\n%s\n", page > 1 ? "\n{{page}}\n\n" : "", page,
                   page == 1 ? str_format(test_arena, "{{d6}} [last](#p%dp)", count) : "Text");
    scratch_write("z.md", source.text);
}

static const char *page_text(const char *file, int page) {
    return run_ok("pdftotext -f %d -l %d %s - | tr -s '\\n\\f\\302\\240' ' '", page, page, file);
}

/* At shares of the page's width and height. */
static char colour_at(const char *file, int page, double x, double y) {
    Pixels pixels = picture_of_page(file, page);
    return picture_colour(pixels, x * (double)(pixels.width - 2), y * (double)(pixels.height - 2));
}

static void art_is_the_whole_front_of_every_output(void **state) {
    (void)state;
    write_zine(ART "title: Tides\nreferences: yes\ncover-alt: A red sky", 3);
    assert_lacks(run_err(0, BUILD "--impose booklet --shop --vendor lulu"), "warning");
    assert_int_equal(pdf_page_count("z-s.pdf"), 4);
    assert_string_equal(page_text("z-s.pdf", 1), " ");
    assert_int_equal(colour_at("z-s.pdf", 1, 0, 0), 'r');
    assert_int_equal(colour_at("z-s.pdf", 1, 1, 1), 'r');
    assert_contains(page_text("z-s.pdf", 2), "p. 4");
    assert_contains(page_text("z-s.pdf", 4), "p3p");
    assert_contains(run_ok("pdfinfo -struct z-s.pdf"), "Figure");
    assert_contains(run_ok("qpdf --json z-s.pdf"), "Cover: Tides. A red sky");

    assert_int_equal(pdf_page_count("z-s.booklet.pdf"), 2);
    assert_int_equal(colour_at("z-s.booklet.pdf", 1, 0.51, 0.5), 'r');
    assert_int_equal(colour_at("z-s.booklet.pdf", 1, 0.49, 0.5), 'w');
    assert_int_equal(pdf_page_count("z-s.pages.pdf"), 4);
    assert_int_equal(pdf_page_count("z-s.spreads.pdf"), 3);
    assert_contains(page_text("z-s.spreads.pdf", 2), "p2p");
    assert_int_equal(picture_colour(picture_read("z-s.cover.png"), 315, 5), 'r');
    assert_int_equal(colour_at("z-s.lulu-cover.pdf", 1, 1, 0), 'r');
    assert_int_equal(colour_at("z-s.lulu-cover.pdf", 1, 0.505, 0.5), 'r');
    assert_contains(page_text("z-s.lulu.pdf", 1), "Tides");
}

static void a_book_keeps_its_title_page_and_its_numbers(void **state) {
    (void)state;
    write_zine(ART "title: Tides\ntemplate: book", 2);
    run_ok(BUILD "&& mv z-s.pdf covered.pdf");
    write_zine("title: Tides\ntemplate: book", 2);
    run_ok(BUILD);
    assert_int_equal(pdf_page_count("covered.pdf"), pdf_page_count("z-s.pdf") + 2);
    assert_string_equal(run_ok("pdftotext -layout -f 3 covered.pdf -"),
                        run_ok("pdftotext -layout z-s.pdf -"));
}

static void a_handout_takes_no_lettered_cover(void **state) {
    (void)state;
    write_zine("title: Tides\ncover: blue.svg\ncover-layout: lettered", 1);
    run_ok(BUILD "--template handout --format pdf,html --name h");
    assert_int_equal(pdf_page_count("h.pdf"), 1);
    assert_contains(page_text("h.pdf", 1), "Tides");
    assert_lacks(scratch_read("h.html"), "class=\"cover\"");
    run_ok(BUILD "--template handout --impose mini --name m");
    assert_int_equal(colour_at("m.pdf", 1, 0.5, 0.5), 'b');
}

static void the_credits_command_gives_the_same_look(void **state) {
    (void)state;
    write_zine("title: Tides", 1);
    run_ok("echo '<theme/>' >mine.xml && " BUILD "--template book --theme $PWD/mine.xml --name b");
    assert_contains(page_text("b.pdf", 2), "z.md --seed s --template book --theme mine.xml ");
}

static void lettering_is_clear_of_its_art(void **state) {
    (void)state;
    write_zine("title: Tides\ncover: blue.svg\ncover-layout: lettered\ncover-colour: '#0f0'", 1);
    run_ok(BUILD);
    assert_string_equal(page_text("z-s.pdf", 1), "Tides ");
    const char *colours =
        "pdftoppm -r 30 -f 1 -l 1 z-s.pdf | tail -c +16 | od -An -v -tx1 -w3 | sort -u";
    assert_contains(run_ok("%s", colours), "ff ff ff");
    assert_lacks(run_ok("%s", colours), "00 ff 00");
    scratch_write("blue.svg", "<svg viewBox='0 0 148 210'><rect width='74' height='210'/></svg>");
    run_ok(BUILD);
    assert_contains(run_ok("%s", colours), "00 ff 00");
}

static void a_wrap_gives_each_output_its_part(void **state) {
    (void)state;
    write_zine("cover-wrap: wrap.svg", 2);
    scratch_write("wrap.svg",
                  "<svg viewBox='0 0 302.35 216.35'><rect width='303' height='217' fill='blue'/>"
                  "<rect x='151.2' width='152' height='217' fill='red'/></svg>");
    const char *said = run_err(0, BUILD "--impose booklet --vendor lulu");
    assert_lacks(said, "warning");
    assert_contains(said, "needs 3572 × 2556 pixels");
    assert_int_equal(pdf_page_count("z-s.pdf"), 4);
    assert_int_equal(colour_at("z-s.pdf", 1, 0.01, 0.5), 'r');
    assert_int_equal(colour_at("z-s.pdf", 4, 0.99, 0.5), 'b');
    assert_int_equal(colour_at("z-s.booklet.pdf", 1, 0.49, 0.5), 'b');
    assert_int_equal(colour_at("z-s.lulu-cover.pdf", 1, 0, 0), 'b');
    assert_int_equal(colour_at("z-s.lulu-cover.pdf", 1, 1, 1), 'r');
    assert_string_equal(page_text("z-s.lulu-cover.pdf", 1), " ");
    assert_contains(run_err(0, BUILD "--vendor lulu --paper digest"),
                    "z.md:2: warning: 'wrap.svg' loses 8% of its width");
}

static void a_record_carries_the_covers(void **state) {
    (void)state;
    write_zine(ART "cover-back: blue.svg", 1);
    run_ok("rollpress build z.md --seed s --format json,md --out . && rm z.md *.svg && "
           "rollpress build z-s.json --out . && rollpress build z-s.md --name again --out .");
    assert_int_equal(colour_at("z-s.pdf", 3, 0.5, 0.5), 'b');
    assert_int_equal(colour_at("again.pdf", 3, 0.5, 0.5), 'b');
}

static void faults_in_cover_art_are_named_once(void **state) {
    (void)state;
    scratch_png("small.png", 300, 300);
    write_zine("cover: small.png\ncover-layout: art", 1);
    const char *said = run_err(0, BUILD "--impose mini --save-ink");
    assert_contains(said, "z.md:2: warning: 'small.png' prints at 36 ppi");
    assert_int_equal(str_count(said, "prints at"), 1);
    assert_contains(said, "loses 30% of its width");
    write_zine("cover: red.svg\ncover-layout: arts\ncover-back: a thought", 1);
    assert_string_equal(run_err(0, BUILD), "z.md:3: warning: cover-layout 'arts' is not used; it "
                                           "must be art or lettered; did you mean 'art'?\n");
    assert_int_equal(pdf_page_count("z-s.pdf"), 1);
    write_zine("cover-back: gone.png", 1);
    assert_contains(run_err(1, BUILD), "z.md:2: error: cannot use the cover image 'gone.png'");
}

static void no_stamp_is_on_any_page_or_cover(void **state) {
    (void)state;
    write_zine("title: Tides\nauthor: Ann\nstamp: no", 2);
    run_ok("echo '{{gm}}Secret{{end}}' >>z.md && rollpress build z.md --seed brine --edition both "
           "--format pdf "
           "--impose booklet --vendor lulu --shop");
    const char *all = run_ok("for file in out/*.pdf; do pdftotext $file -; done");
    assert_lacks(all, "brine");
    assert_lacks(all, "edition");
    assert_lacks(all, "rollpress build");
}

static void an_exact_count_holds_in_every_output(void **state) {
    (void)state;
    write_zine(ART "cover-back: blue.svg\npages: exactly 12", 3);
    run_ok(BUILD "--impose booklet --vendor lulu --save-ink");
    assert_int_equal(pdf_page_count("z-s.pdf"), 12);
    assert_int_equal(pdf_page_count("z-s.save-ink.pdf"), 12);
    assert_int_equal(pdf_page_count("z-s.booklet.pdf"), 6);
    assert_int_equal(pdf_page_count("z-s.lulu.pdf"), 12);
    assert_string_equal(page_text("z-s.pdf", 5), "Notes ");
    assert_int_equal(colour_at("z-s.pdf", 12, 0.5, 0.5), 'b');
    write_zine(ART "pages: exactly 18", 3);
    assert_contains(run_err(1, BUILD "--impose booklet"),
                    "z.md:4: error: --impose booklet cannot make exactly 18 pages");
    assert_contains(run_err(1, BUILD "--vendor lulu"), "the next count that it takes is 20");
    assert_contains(run_err(0, BUILD "--vendor drivethru --spine 3mm"), "its own template");
    assert_int_equal(pdf_page_count("z-s.drivethru.pdf"), 18);
    write_zine(ART "cover-back: blue.svg\npages: exactly 4", 3);
    assert_contains(run_err(1, BUILD), "the covers count towards the limit");
}

static void a_pamphlet_comes_folded_under_a_cover(void **state) {
    (void)state;
    write_zine("title: Tides\ntemplate: pamphlet\ncover-colour: '#00f'\nbackground: '#0f0'", 3);
    assert_contains(run_err(0, BUILD), "Print 1 sheet of A4");
    assert_int_equal(pdf_page_count("z-s.pdf"), 6);
    assert_int_equal(colour_at("z-s.pdf", 1, 0, 0), 'b');
    assert_int_equal(colour_at("z-s.pdf", 5, 0, 0), 'g');
    assert_int_equal(colour_at("z-s.pdf", 6, 0, 0), 'b');
    assert_int_equal(str_count(pdf_text("z-s.trifold.pdf"), "seed s"), 1);
    for (int side = 1; side <= 2; side++) {
        Pixels sheet = picture_of_page("z-s.trifold.pdf", side);
        for (size_t x = 0; x + 1 < sheet.width; x++)
            if (x < 273 || x > 276)
                assert_int_equal(picture_colour(sheet, (double)x, 3),
                                 side == 1 && x > 276 ? 'b' : 'g');
    }
    run_ok(BUILD "--save-ink --paper letter --name thrifty");
    assert_contains(run_ok("pdfinfo thrifty.pdf"), "261 x 612");
    assert_int_equal(colour_at("thrifty.pdf", 1, 0, 0), 'b');
    assert_int_equal(colour_at("thrifty.save-ink.pdf", 1, 0, 0), 'w');
    assert_int_equal(colour_at("thrifty.trifold.pdf", 1, 0.9, 0), 'w');
    assert_int_equal(colour_at("thrifty.trifold.pdf", 2, 0.5, 0), 'w');
}

static void grounds_reach_the_bleed_and_show_through_pictures(void **state) {
    (void)state;
    write_zine(ART "background: '#0f0'", 1);
    scratch_png("clear.png", 600, 600);
    run_ok("echo '\n![Quarters](clear.png){width=50mm align=left}' >>z.md && " BUILD
           "--vendor lulu --stock colour");
    for (int page = 1; page <= 4; page++) {
        assert_int_equal(colour_at("z-s.lulu.pdf", page, 0, 0), 'g');
        assert_int_equal(colour_at("z-s.lulu.pdf", page, 1, 1), 'g');
    }
    Pixels pixels = picture_of_page("z-s.lulu.pdf", 1);
    size_t white = 0, blue = 0;
    for (size_t y = 0; y + 1 < pixels.height; y++) {
        for (size_t x = 0; x + 1 < pixels.width; x++) {
            white += picture_colour(pixels, (double)x, (double)y) == 'w';
            blue += picture_colour(pixels, (double)x, (double)y) == 'b';
        }
    }
    assert_in_range(blue, 4700, 5300);
    assert_in_range(white, 0, 150);
    assert_lacks(run_ok("qpdf --json z-s.lulu.pdf"), "SMask");
}

static void a_soft_edge_is_mixed_with_its_ground(void **state) {
    (void)state;
    write_zine(ART "background: blue.svg", 1);
    Pixels haze = {arena_alloc(test_arena, (size_t)600 * 600, 4), 600, 600, 4};
    for (size_t i = 0; i < haze.width * haze.height; i++)
        memcpy(haze.bytes + 4 * i, (uint8_t[]){255, 0, 0, 102}, 4);
    scratch_write_bytes("haze.png", pixels_to_png(test_arena, haze));
    run_ok("echo '\n![Haze](haze.png){width=50mm}' >>z.md && " BUILD
           "--vendor lulu --stock colour && pdfimages z-s.lulu.pdf found");
    assert_string_equal(run_ok("tail -c 3 found-000.ppm | od -An -tu1 | xargs"), "102 0 153\n");
}

static void a_landscape_booklet_opens_upward(void **state) {
    (void)state;
    write_zine("paper: 210x148mm", 4);
    assert_contains(run_err(0, BUILD "--impose booklet"), "like a calendar");
    /* Page 1's heading runs up the sheet from its foot, beside the fold. */
    assert_contains(run_ok("pdftotext -f 1 -l 1 -x 421 -y 480 -W 80 -H 115 z-s.booklet.pdf -"),
                    "p1p");
    assert_contains(run_ok("pdftotext -f 2 -l 2 -x 0 -y 480 -W 80 -H 115 z-s.booklet.pdf -"),
                    "p2p");
    assert_contains(run_err(0, BUILD "--impose mini"), "panels are upright");
}

static void eeries_handout_folds_into_a_mini_zine(void **state) {
    (void)state;
    run_ok("rollpress build eerie --seed s --template handout --impose mini --format pdf --name e");
    assert_int_equal(pdf_page_count("out/e.mini.pdf"), 1);
}

static void a_map_on_a_cover_keeps_its_bitmap(void **state) {
    (void)state;
    scratch_jpeg("isle.jpg", 90, 60, 1);
    write_zine("template: pamphlet\ncover: {figure: map, image: isle.jpg}", 1);
    run_ok(BUILD);
    assert_string_equal(run_ok("pdfimages -f 1 -l 1 -list z-s.pdf | awk 'NR > 2 {print $4, $5}'"),
                        "90 60\n");
}

RUN_TESTS(TEST(art_is_the_whole_front_of_every_output),
          TEST(a_book_keeps_its_title_page_and_its_numbers), TEST(lettering_is_clear_of_its_art),
          TEST(a_handout_takes_no_lettered_cover), TEST(the_credits_command_gives_the_same_look),
          TEST(a_wrap_gives_each_output_its_part), TEST(a_record_carries_the_covers),
          TEST(faults_in_cover_art_are_named_once), TEST(no_stamp_is_on_any_page_or_cover),
          TEST(an_exact_count_holds_in_every_output), TEST(a_pamphlet_comes_folded_under_a_cover),
          TEST(grounds_reach_the_bleed_and_show_through_pictures),
          TEST(a_soft_edge_is_mixed_with_its_ground), TEST(a_landscape_booklet_opens_upward),
          TEST(eeries_handout_folds_into_a_mini_zine), TEST(a_map_on_a_cover_keeps_its_bitmap))

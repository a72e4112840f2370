/* PDF files, read back with poppler and qpdf. */
#include "pdf/pdf.h"
#include "layout/layout.h"
#include "pdf/container.h"
#include "press/raster.h"
#include "support/manuscript.h"
#include "support/pictures.h"
#include "support/testing.h"

#include <stdlib.h>

static Pages *lay_out_in(const char *theme, const char *front_matter, const char *markdown) {
    LayoutJob job = {.doc = test_doc(front_matter, markdown),
                     .fonts = fonts_new(&DISK, test_arena),
                     .assets = test_assets()};
    job.template = template_load(test_arena, test_diag, job.assets, "zine", NO_LOC, NO_LOC, NULL);
    job.theme = theme_load(test_arena, test_diag, job.assets, theme, NO_LOC, NO_LOC, NULL);
    job.paper = job.template->paper;
    Pages *pages = layout_pages(test_arena, test_diag, &job);
    assert_non_null(pages);
    return pages;
}

static Pages *lay_out(const char *front_matter, const char *markdown) {
    return lay_out_in(NULL, front_matter, markdown);
}

static Bytes save(const Pages *pages) {
    Bytes pdf = pdf_write(test_arena, test_diag, pages, NULL);
    assert_non_null(pdf.data);
    scratch_write_bytes("a.pdf", pdf);
    run_ok("qpdf --check a.pdf");
    return pdf;
}

static Pages *one_page(const Canvas *canvas) {
    Pages *pages = NEW(test_arena, Pages);
    *pages = (Pages){.title = "Test", .language = "en"};
    VEC_PUSH(test_arena, &pages->pages, (Page){.canvas = canvas, .size = {200, 200}});
    return pages;
}

static const char *expanded(void) {
    return run_ok("qpdf --qdf a.pdf - | tr -d '\\000' | tr -s ' \\n' ' '");
}

static void text_copies_out_as_written(void **state) {
    (void)state;
    const char *text = "The office fjord (a\\b) Zażółć gęślą Ωμέγα Жук ♠♥ 5′ 🂡 x\xCC\x81 end";
    save(lay_out("title: T", str_format(test_arena, "### Small Caps Office\n\n%s\n", text)));
    assert_contains(pdf_text("a.pdf"), text);
    assert_contains(pdf_text("a.pdf"), "Small Caps Office");
    assert_string_equal(run("pdffonts a.pdf | tail -n +3 | grep -v 'TrueType .* yes yes yes'").out,
                        "");
}

static void a_font_with_over_256_glyphs_keeps_them_all(void **state) {
    (void)state;
    static const int32_t RANGES[][2] = {{0xD8, 0xF6},   {0x100, 0x131}, {0x150, 0x17E},
                                        {0x3B1, 0x3C9}, {0x400, 0x45F}, {0x1EA0, 0x1EF9}};
    Buf text = {.arena = test_arena};
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        for (int32_t c = RANGES[i][0]; c <= RANGES[i][1]; c++) {
            buf_add(&text, c % 8 ? "" : " ");
            buf_add_codepoint(&text, c);
        }
    save(lay_out("language: zxx", text.text));
    assert_contains(pdf_text("a.pdf"), text.text + 1);
}

/* The font comes with Ghostscript, which the tests need anyway. */
static void postscript_outlines_are_embedded_too(void **state) {
    (void)state;
    run_ok("cp \"$(find /usr/share/fonts -name P052-Roman.otf | head -1)\" face.otf");
    const char *theme = scratch_write(
        "own.xml", "<theme extends='gothic'><font role='text' regular='face.otf'/></theme>");
    save(lay_out_in(theme, "language: en", "Zażółć the office"));
    assert_contains(pdf_text("a.pdf"), "Zażółć the office");
    assert_contains(run_ok("pdffonts a.pdf"), "CID Type 0C");
    assert_string_equal(run_err(0, "pdftoppm -r 20 a.pdf page"), "");
}

static void a_thin_filled_rule_is_thickened_for_a_press(void **state) {
    (void)state;
    Canvas *canvas = canvas_new(test_arena);
    canvas_rect(canvas, (Rect){10, 10, 100, 0.2}, FILL(BLACK));
    canvas_rect(canvas, (Rect){10, 20, 100, 1}, FILL(BLACK));
    Pages *pages = one_page(canvas);
    pages->inks.min_line = 0.75;
    save(pages);
    assert_contains(expanded(), ".75 w 10 190 100 -.2 re B 10 180 100 -1 re f");
}

static void the_same_pages_give_the_same_bytes(void **state) {
    (void)state;
    const char *markdown = "## One\n\n| a | b |\n|---|---|\n| c | [d](#one) |\n";
    Bytes first = save(lay_out("title: T", markdown)),
          second = pdf_write(test_arena, test_diag, lay_out("title: T", markdown), NULL);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
}

static void metadata_stays_text(void **state) {
    (void)state;
    save(lay_out("title: 'A) /Evil (<b>&\\'\nauthor: Zoë\ndate: 2024-03-05\nlanguage: en-GB",
                 "Text"));
    const char *info = run_ok("pdfinfo -isodates a.pdf");
    assert_contains(info, "A) /Evil (<b>&\\\n");
    assert_contains(info, "Zoë\n");
    assert_contains(info, "2024-03-05T00:00:00Z");
    assert_contains(run_ok("pdfinfo -meta a.pdf | xmllint -"), "&lt;b&gt;&amp;");
    assert_contains(expanded(), "/Lang (en-GB)");
}

static void dates_are_read_in_several_forms(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"2040-02-30", "20400301"}, {"5 march 1999", "19990305"}, {"Sep 9, 2031", "20310909"},
        {"June 2026", "20260601"},  {"2026-12", "20261201"},      {"2024-25", "20240101"},
        {"1066", "20000101"},       {"Midwinter", "20000101"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        save(lay_out(str_format(test_arena, "date: %s", cases[i][0]), "Text"));
        assert_contains(run_ok("pdfinfo -rawdates a.pdf"),
                        str_format(test_arena, "D:%s000000Z", cases[i][1]));
    }
}

static void tags_follow_the_reading_order(void **state) {
    (void)state;
    scratch_png("art.png", 40, 40);
    save(lay_out("title: Top",
                 "#### Deep\n\n- item\n\n| head |\n|---|\n| cell |\n\n![A flag](art.png)\n"));
    const char *tree = run_ok("pdfinfo -struct-text a.pdf");
    static const char *const ORDER[] = {"Document", "H1", "Top",  "Deep", "LI",   "LBody", "item",
                                        "Table",    "TH", "head", "TD",   "cell", "Figure"};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        assert_contains(tree, ORDER[i]);
        tree = strstr(tree, ORDER[i]);
    }
    assert_lacks(expanded(), "/H4");
    assert_contains(expanded(), "/Alt (A flag)");
}

static void only_screen_files_have_links_and_bookmarks(void **state) {
    (void)state;
    Pages *pages =
        lay_out("title: T", "## One\n\n[Web](https://example.org/é) and [on](#two).\n\n" MARK(
                                "page") "\n\n## Two\n\nEnd.\n");
    save(pages);
    assert_contains(run_ok("pdfinfo -url a.pdf"), "https://example.org/%C3%A9");
    assert_contains(expanded(), "/Contents (Page 2)");
    assert_contains(run_ok("qpdf --json=2 --json-key=outlines a.pdf"), "\"destpageposfrom1\": 2");
    pages->purpose = PURPOSE_VENDOR;
    save(pages);
    assert_lacks(expanded(), "/Annots");
    assert_lacks(expanded(), "/Outlines");
    assert_lacks(expanded(), "/Title");
}

static const Image *load(Bytes file, const char **why) {
    return image_open(test_arena, test_diag, &DISK,
                      arena_copy(test_arena, &(Asset){"art.png", file}, sizeof(Asset)), NO_LOC,
                      why);
}

static const char *quarter_colours(Pixels pixels) {
    return str_format(test_arena, "%c%c%c%c", picture_colour(pixels, 50, 50),
                      picture_colour(pixels, 150, 50), picture_colour(pixels, 50, 150),
                      picture_colour(pixels, 150, 150));
}

static Pixels rasterise(const Canvas *canvas) {
    scratch_write_bytes("raster.png", raster_png(test_arena, test_diag, canvas, (Size){200, 200}));
    return picture_read("raster.png");
}

static void photographs_stand_upright(void **state) {
    (void)state;
    static const char *const SEEN[] = {"rbkw", "brwk", "wkbr", "kwrb",
                                       "rkbw", "krwb", "wbkr", "bwrk"};
    for (int orientation = 1; orientation <= 8; orientation++) {
        const char *why;
        const Image *image = load(scratch_jpeg("art.jpg", 64, 32, orientation), &why);
        assert_non_null(image);
        assert_int_equal(image->width, orientation > 4 ? 32 : 64);
        Canvas *canvas = canvas_new(test_arena);
        canvas_image(canvas, image, (Rect){0, 0, 200, 200});
        scratch_write_bytes("a.pdf", pdf_write(test_arena, test_diag, one_page(canvas), NULL));
        assert_string_equal(quarter_colours(picture_of_page("a.pdf", 1)), SEEN[orientation - 1]);
        assert_string_equal(quarter_colours(rasterise(canvas)), SEEN[orientation - 1]);
    }
}

static void transparency_shows_through_on_screen_and_is_masked_for_a_press(void **state) {
    (void)state;
    const char *why;
    Canvas *canvas = canvas_new(test_arena);
    canvas_rect(canvas, (Rect){0, 0, 200, 200}, FILL(((Colour){0, 255, 0, true})));
    canvas_image(canvas, load(scratch_png("art.png", 20, 20), &why), (Rect){0, 0, 200, 200});
    Pages *pages = one_page(canvas);
    save(pages);
    assert_string_equal(quarter_colours(picture_of_page("a.pdf", 1)), "rbkg");
    pages->purpose = PURPOSE_VENDOR;
    save(pages);
    assert_string_equal(quarter_colours(picture_of_page("a.pdf", 1)), "rbkg");
    assert_lacks(expanded(), "/SMask");
}

static void damaged_pictures_are_refused(void **state) {
    (void)state;
    Bytes files[] = {scratch_png("art.png", 300, 300), scratch_jpeg("art.jpg", 300, 300, 1)};
    const char *why;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 9; size < files[i].size - 30; size += files[i].size / 7) {
            assert_null(load((Bytes){files[i].data, size}, &why));
            assert_contains(why, "damaged");
        }
    }
    assert_null(load((Bytes){"Words, and more.", 16}, &why));
    assert_contains(why, "not a PNG, JPEG, WebP, GIF or SVG");
}

static void a_picture_over_the_limit_is_refused_unread(void **state) {
    (void)state;
    Bytes file = scratch_jpeg("art.jpg", 16, 16, 1);
    uint8_t *frame = (uint8_t *)file.data;
    while (frame[0] != 0xFF || frame[1] != 0xC0)
        frame++;
    memset(frame + 5, 0x80, 4);
    const char *why;
    assert_null(load(file, &why));
    assert_contains(test_messages(), "over the limit of 100 megapixels");
}

static void our_raster_agrees_with_popplers(void **state) {
    (void)state;
    Canvas *inner = canvas_new(test_arena), *canvas = canvas_new(test_arena);
    Path ring = {.arena = test_arena}, clip = {.arena = test_arena};
    path_ellipse(&ring, (Point){40, 40}, 38, 30);
    path_ellipse(&ring, (Point){40, 40}, 15, 15);
    canvas_path(inner, &ring,
                (Paint){.fill = {255, 0, 0, true}, .stroke = BLACK, .width = 4, .even_odd = true});
    path_rect(&clip, (Rect){0, 0, 60, 80});
    canvas_group(canvas, inner, matrix_then(matrix_rotate(20), (Matrix){1.5, 0, 0, 1.5, 50, 0}),
                 &clip);
    canvas_line(canvas, (Point){10, 170}, (Point){190, 170},
                (Paint){.stroke = BLACK, .width = 12, .dash = 20, .gap = 25, .round = true});
    save(one_page(canvas));
    Pixels ours = rasterise(canvas), theirs = picture_of_page("a.pdf", 1);
    int inked = 0, different = 0;
    for (size_t i = 1; i < (size_t)3 * 200 * 200; i += 3) {
        inked += theirs.bytes[i] < 128;
        different += abs(ours.bytes[i] - theirs.bytes[i]) > 160;
    }
    assert_true(inked > 5000);
    assert_in_range(different, 0, 50);
}

/* The size alone is refused, so no data need stand behind it. */
static void a_pdf_over_the_limit_is_refused(void **state) {
    (void)state;
    Container *container = container_new(test_arena);
    container_add_stream(container, "", (Bytes){"", MAX_PDF_BYTES + 1});
    assert_null(container_save(container, test_arena, test_diag, false).data);
    assert_contains(test_messages(), "limit of 1800 MB");
}

RUN_TESTS(TEST(text_copies_out_as_written), TEST(a_font_with_over_256_glyphs_keeps_them_all),
          TEST(postscript_outlines_are_embedded_too),
          TEST(a_thin_filled_rule_is_thickened_for_a_press),
          TEST(the_same_pages_give_the_same_bytes), TEST(metadata_stays_text),
          TEST(dates_are_read_in_several_forms), TEST(tags_follow_the_reading_order),
          TEST(only_screen_files_have_links_and_bookmarks), TEST(photographs_stand_upright),
          TEST(transparency_shows_through_on_screen_and_is_masked_for_a_press),
          TEST(damaged_pictures_are_refused), TEST(a_picture_over_the_limit_is_refused_unread),
          TEST(our_raster_agrees_with_popplers), TEST(a_pdf_over_the_limit_is_refused))

/* Pictures at the size and in the place that their author gives. The zine's page is 148 × 210 mm,
 * and its text 121 mm wide, from 14 mm on a right-hand page. */
#include "support/pictures.h"
#include "support/proof.h"
#include "support/testing.h"

#include <math.h>

#define PROSE "The tide comes in over the flats faster than a horse can trot. "

#define assert_near(value, wanted) assert_true(fabs((value) - (wanted)) < 0.1)

static Proof set_as(ProofJob job, const char *markdown) {
    scratch_png("square.png", 1500, 1500);
    scratch_png("page.png", 148, 210);
    scratch_png("wide.png", 900, 300);
    Proof proof = proof_make(test_arena, job, markdown);
    assert_non_null(proof.pages);
    assert_null(proof_fault(test_arena, &proof));
    return proof;
}

static Proof set(const char *markdown) {
    Proof proof = set_as((ProofJob){0}, markdown);
    assert_null(proof_picture_fault(test_arena, &proof));
    return proof;
}

static const char *around(const char *before, const char *middle, int lines) {
    return str_format(test_arena, "%s\n\n%s\n\n%s", before, middle,
                      proof_repeat("line@\n\n", lines));
}

static double bottom_of(Rect box) {
    return box.y + box.height;
}

static void every_spelling_of_a_size_is_obeyed(void **state) {
    (void)state;
    static const struct {
        const char *written;
        double width;
    } cases[] = {{"![a](square.png){width=30mm}", 30 * MM},
                 {"![a](square.png){ width = 30 mm }", 30 * MM},
                 {"![a](square.png){width: 2,5cm}", 25 * MM},
                 {"![a](square.png){height=1in}", INCH},
                 {"![a](square.png){width=40%}", 0.4 * 121 * MM},
                 {"![a](square.png){:width=\"40%\"}", 0.4 * 121 * MM},
                 {"![a](square.png){: .left width=“120px”}", 90},
                 {"![a](square.png){width=30mm height=20mm}", 20 * MM},
                 {"![[square.png|120]]", 90},
                 {"![[square.png|A square|120x200]]", 90},
                 {"![[square.png]]{width=2cm}", 20 * MM},
                 {"![a|120](square.png)", 90},
                 {"<img src=\"square.png\" width=\"120\">", 90},
                 {"<img src=\"square.png\" style=\"width: 25%\">", 0.25 * 121 * MM}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Proof proof = set(cases[i].written);
        assert_near(proof_picture(&proof, "square.png", 0).box.width, cases[i].width);
        assert_int_equal(proof.words.count, 0);
    }
    assert_string_equal(test_messages(), "");
}

static void a_bad_setting_is_named_at_its_line(void **state) {
    (void)state;
    set("a\n\n![a](square.png){width=3em}\n\n![a](square.png){algin=left place=middle}");
    assert_contains(test_messages(), "zine.md:3: warning: width '3em' is not used");
    assert_contains(test_messages(), "zine.md:5: warning: a picture has no setting 'algin'; did "
                                     "you mean 'align'?");
    assert_contains(test_messages(), "zine.md:5: warning: place 'middle' is not used");
    Proof proof = set("![a](square.png){sic}");
    assert_int_equal(proof_count(&proof, "{sic}"), 1);
}

static void text_runs_beside_a_picture_and_on_under_it(void **state) {
    (void)state;
    Proof proof = set(str_format(test_arena, "![a](square.png){width=30mm align=left}First %s Last",
                                 text_repeated(PROSE, 14)));
    Rect box = proof_picture(&proof, "square.png", 0).box;
    assert_near(box.x, 14 * MM);
    assert_true(proof_word(&proof, "First").left > box.x + box.width);
    assert_true(proof_word(&proof, "First").baseline < box.y + 12);
    double leftmost = INFINITY;
    for (size_t i = 0; i < proof.words.count; i++)
        leftmost = fmin(leftmost, proof.words.items[i].left);
    assert_near(leftmost, 14 * MM);

    proof = set("<img src='square.png' width='120' align='right'>\n\n- one\n- two\n\n"
                "> [!stat]\n> boxed\n\n# Under");
    box = proof_picture(&proof, "square.png", 0).box;
    assert_near(box.x + box.width, 135 * MM);
    assert_true(proof_word(&proof, "boxed").baseline < bottom_of(box));
    assert_true(proof_word(&proof, "Under").baseline > bottom_of(box));
}

static void a_picture_and_the_text_beside_it_turn_the_page_together(void **state) {
    (void)state;
    Proof proof = set(str_format(test_arena, "%s![a](square.png){width=50mm align=right}Beside %s",
                                 proof_repeat("line@\n\n", 25), text_repeated(PROSE, 10)));
    assert_int_equal(proof_picture(&proof, "square.png", 0).page, 2);
    assert_int_equal(proof_word(&proof, "Beside").page, 2);
}

static void cells_and_boxes_hold_pictures(void **state) {
    (void)state;
    Proof proof = set("| Face | Name |\n|-|-|\n| ![Ansa](square.png){width=15mm} | Ansa |\n"
                      "| none | Brock |\n\n> [!note] Title\n> ![b](wide.png){width=2in}\n> Words");
    ProofPicture face = proof_picture(&proof, "square.png", 0);
    assert_near(face.box.width, 15 * MM);
    assert_string_equal(face.element->alt, "Ansa");
    assert_string_equal(face.element->parent->role, "TD");
    assert_true(proof_word(&proof, "Brock").baseline > bottom_of(face.box));
    Rect boxed = proof_picture(&proof, "wide.png", 0).box;
    assert_true(proof_word(&proof, "Title").baseline < boxed.y);
    assert_true(proof_word(&proof, "Words").baseline > bottom_of(boxed));
}

static void a_full_page_bleeds_and_the_text_fills_the_page_before(void **state) {
    (void)state;
    Proof proof = set_as((ProofJob){.bleed = 9}, around("a", "![Art](page.png){place=page}", 40));
    ProofPicture art = proof_picture(&proof, "page.png", 0);
    assert_int_equal(art.page, 2);
    assert_near(art.box.x, -9);
    assert_near(art.box.width, 148 * MM + 18);
    assert_near(bottom_of(art.box), 210 * MM + 9);
    assert_string_equal(art.element->alt, "Art");
    assert_string_equal(proof_text(&proof, 2), "");
    assert_int_equal(proof_word(&proof, "line20").page, 1);
    assert_int_equal(proof_word(&proof, "line40").page, 3);
}

static void a_spread_starts_on_the_left_and_is_read_out_once(void **state) {
    (void)state;
    Proof proof = set(around("a\n\n{{page}}\n\nb", "![Art](wide.png){place=spread}", 70));
    assert_int_equal(proof_picture(&proof, "wide.png", 0).page, 4);
    assert_int_equal(proof_picture(&proof, "wide.png", 1).page, 5);
    assert_null(proof_picture(&proof, "wide.png", 1).element);
    assert_int_equal(proof_word(&proof, "line45").page, 3);
    assert_contains(test_messages(), "53% of 'wide.png' is cropped off to fill its place; supply "
                                     "it in the shape of 296 × 210 mm");
}

static void bands_take_the_top_and_foot_of_the_page_that_names_them(void **state) {
    (void)state;
    Proof proof = set(around("a",
                             "![](wide.png \"Caption\"){place=top}\n\n"
                             "![](square.png){place=bottom height=30mm}",
                             40));
    Rect top = proof_picture(&proof, "wide.png", 0).box;
    assert_near(top.y, 0);
    assert_near(top.width, 148 * MM);
    assert_near(top.height, 148 * MM / 3);
    assert_true(proof_word(&proof, "a").baseline > proof_word(&proof, "Caption").baseline);
    ProofPicture foot = proof_picture(&proof, "square.png", 0);
    assert_int_equal(foot.page, 1);
    assert_near(foot.box.y, 180 * MM);
}

static void a_band_runs_across_a_pamphlet(void **state) {
    (void)state;
    scratch_write("folded.xml", "<template paper='99x210mm'><pages fold='trifold'/></template>");
    Proof proof = set_as((ProofJob){.template = "folded.xml", .front = "footer: Once"},
                         around("a\n\n{{page}}", "![](wide.png){place=top pages=3}", 70));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(proof_picture(&proof, "wide.png", i).page, 2 + i);
        assert_near(proof_picture(&proof, "wide.png", i).box.width, 99 * MM);
    }
    assert_null(proof_picture_fault(test_arena, &proof));
    assert_int_equal(proof_count(&proof, "Once"), 1);
}

static void a_map_across_a_spread_has_each_label_once(void **state) {
    (void)state;
    Proof proof =
        set_as((ProofJob){0}, "a\n\n```figure map\nimage: wide.png\nplace: spread\n"
                              "labels: [West, Seam, East]\nspots: [10 50, 50 50, 90 50]\n```");
    assert_int_equal(
        proof_count(&proof, "West") + proof_count(&proof, "Seam") + proof_count(&proof, "East"), 3);
    assert_int_equal(proof_word(&proof, "West").page, 2);
    assert_int_equal(proof_word(&proof, "East").page, 3);
}

static void labels_stand_at_their_spots_on_the_authors_map(void **state) {
    (void)state;
    Proof proof = set_as((ProofJob){0}, "```figure map\nimage: square.png\nwidth: 100mm\nlabels:\n"
                                        "  - Mill\n  - {name: Ford, number: 9, at: \"80%, 20%\"}\n"
                                        "spots: [25 50]\n```");
    Rect map = proof_picture(&proof, "square.png", 0).box;
    ProofWord mill = proof_word(&proof, "1"), ford = proof_word(&proof, "9");
    assert_near(map.width, 100 * MM);
    assert_near((mill.left + mill.right) / 2, map.x + 25 * MM);
    assert_near((ford.left + ford.right) / 2, map.x + 80 * MM);
    assert_true(fabs(ford.baseline - map.y - 20 * MM) < 4);
    assert_true(proof_word(&proof, "Mill").baseline > mill.baseline);
    assert_null(
        proof_make(test_arena, (ProofJob){0},
                   "a\n\n```figure map\nimage: square.png\nlabels: [A, B]\nspots: [1 1]\n```")
            .pages);
    assert_contains(test_messages(), "zine.md:3: error: figure map: label 2 has no spot");
}

static void a_hole_gets_the_picture_that_fits_it(void **state) {
    (void)state;
    const char *pool = "![](square.png){place=gap}\n\n![](wide.png){place=gap}";
    Proof proof = set(around(pool, "", 21));
    assert_int_equal(proof.pictures.count, 1);
    ProofPicture filler = proof_picture(&proof, "wide.png", 0);
    assert_null(filler.element);
    assert_true(filler.box.y > proof_word(&proof, "line21").baseline);
    proof = set(around(pool, "", 4));
    assert_near(proof_picture(&proof, "square.png", 0).box.width, 121 * MM);
    assert_int_equal(set(around(pool, "", 25)).pictures.count, 0);
    assert_int_equal(set_as((ProofJob){.saves_ink = true}, around(pool, "", 4)).pictures.count, 0);
}

static void a_corner_picture_runs_off_the_page(void **state) {
    (void)state;
    Proof proof =
        set_as((ProofJob){.bleed = 9}, around("![](square.png){place=corner width=6cm}", "", 9));
    Rect box = proof_picture(&proof, "square.png", 0).box;
    assert_near(box.x + box.width, 148 * MM + 9);
    assert_near(bottom_of(box), 210 * MM + 9);
}

static void an_icon_stays_in_its_line(void **state) {
    (void)state;
    Proof proof = set("Pay ![coin](square.png){height=3mm} now");
    Rect icon = proof_picture(&proof, "square.png", 0).box;
    assert_true(icon.x > proof_word(&proof, "Pay").right &&
                icon.x + icon.width < proof_word(&proof, "now").left);
}

static void a_list_number_stays_with_its_text(void **state) {
    (void)state;
    Proof proof = set("1. ![](square.png){width=3cm align=left} one\n2. ![](square.png){width=3cm "
                      "align=left} two");
    assert_near(proof_word(&proof, "2.").baseline, proof_word(&proof, "two").baseline);
    assert_true(proof_word(&proof, "two").baseline >
                bottom_of(proof_picture(&proof, "square.png", 0).box));
}

static void a_band_goes_ahead_of_a_spread_that_waits(void **state) {
    (void)state;
    Proof proof = set("a\n\n![](page.png){place=spread}\n\nb\n\n![](wide.png){place=bottom}");
    assert_int_equal(proof_picture(&proof, "wide.png", 0).page, 1);
    assert_int_equal(proof.page_count, 3);
}

RUN_TESTS(TEST(an_icon_stays_in_its_line), TEST(a_list_number_stays_with_its_text),
          TEST(a_band_goes_ahead_of_a_spread_that_waits), TEST(every_spelling_of_a_size_is_obeyed),
          TEST(a_bad_setting_is_named_at_its_line),
          TEST(text_runs_beside_a_picture_and_on_under_it),
          TEST(a_picture_and_the_text_beside_it_turn_the_page_together),
          TEST(cells_and_boxes_hold_pictures),
          TEST(a_full_page_bleeds_and_the_text_fills_the_page_before),
          TEST(a_spread_starts_on_the_left_and_is_read_out_once),
          TEST(bands_take_the_top_and_foot_of_the_page_that_names_them),
          TEST(a_band_runs_across_a_pamphlet), TEST(a_map_across_a_spread_has_each_label_once),
          TEST(labels_stand_at_their_spots_on_the_authors_map),
          TEST(a_hole_gets_the_picture_that_fits_it), TEST(a_corner_picture_runs_off_the_page))

#include "draw/bitmap/pixels.h"
#include "support/proof.h"
#include "support/testing.h"

#include <math.h>

#define SENTENCE "The keeper counted his lanterns every evening and wrote the total in a ledger. "
#define A4_MIDDLE (105 * MM)

static Proof set(const char *markdown) {
    return proof_make(test_arena, (ProofJob){0}, markdown);
}

static Proof set_in_columns(int columns, const char *markdown) {
    return proof_make(
        test_arena,
        (ProofJob){.paper = "a4", .front = str_format(test_arena, "columns: %d", columns)},
        markdown);
}

static const char *after_lines(int lines, const char *markdown) {
    return str_format(test_arena, "%s%s", proof_repeat("L@\n\n", lines), markdown);
}

static double baseline(const Proof *proof, const char *text) {
    return proof_word(proof, text).baseline;
}

static int page(const Proof *proof, const char *text) {
    return proof_word(proof, text).page;
}

static bool is_tint(Paint paint) {
    return paint.fill.visible && paint.fill.red > 200;
}

static bool is_cut_line(Paint paint) {
    return paint.dash > 1;
}

static bool is_fold_line(Paint paint) {
    return paint.dash > 0 && paint.dash < 1;
}

static void columns_are_balanced_where_the_text_ends(void **state) {
    (void)state;
    Proof two = set_in_columns(2, after_lines(12, "")),
          three = set_in_columns(3, after_lines(12, ""));
    assert_true(baseline(&two, "L1") == baseline(&two, "L7"));
    assert_true(proof_word(&two, "L7").left > A4_MIDDLE);
    assert_true(baseline(&three, "L4") == baseline(&three, "L8"));
    assert_true(baseline(&three, "L4") == baseline(&three, "L12"));
}

static void chapters_and_wide_parts_span_balanced_columns(void **state) {
    (void)state;
    Proof proof =
        set_in_columns(2, after_lines(4, "# Chapter\n\n- A\n- A\n- B\n- B\n\n{{wide}}\n\n" SENTENCE
                                         "Far\n\n{{end}}\n\nC\n\nD"));
    assert_true(baseline(&proof, "L2") == baseline(&proof, "L4"));
    assert_true(proof_word(&proof, "Chapter").left < A4_MIDDLE &&
                proof_word(&proof, "Chapter").right > A4_MIDDLE);
    assert_true(baseline(&proof, "A") == baseline(&proof, "B"));
    assert_true(baseline(&proof, "The") == baseline(&proof, "Far"));
    assert_true(baseline(&proof, "C") == baseline(&proof, "D"));
}

static void breaks_start_a_column_or_a_page_and_leave_none_empty(void **state) {
    (void)state;
    Proof proof = set_in_columns(
        2, "{{page}}\n\nA\n\n{{column}}\n\nB\n\nC\n\nD\n\n{{page}}\n\n{{page}}\n\nE\n\n{{page}}");
    assert_true(baseline(&proof, "A") == baseline(&proof, "B"));
    assert_int_equal(page(&proof, "E"), 2);
    assert_int_equal(proof.page_count, 2);
}

static void a_part_can_have_columns_of_its_own(void **state) {
    (void)state;
    Proof proof = set(
        "{{columns 3}}\n\nA\n\nB\n\nC\n\n{{end}}\n\n> {{columns 2}}\n>\n> D\n>\n> E\n>\n> {{end}}");
    assert_true(baseline(&proof, "A") == baseline(&proof, "C"));
    assert_true(baseline(&proof, "D") == baseline(&proof, "E"));
}

static void headings_and_kept_parts_stay_with_their_text(void **state) {
    (void)state;
    const char *rest = "## Head\n\n### Sub\n\nFirst " SENTENCE SENTENCE
                       "\n\n{{keep}}\n\nK1\n\nK2\n\nK3\n\nK4\n\n{{end}}\n\nTake "
                       "these:\n\n- I1\n- I2\n\n{{lines 12}}";
    for (int lines = 12; lines < 30; lines++) {
        Proof proof = set(after_lines(lines, rest));
        assert_int_equal(page(&proof, "Head"), page(&proof, "First"));
        assert_int_equal(page(&proof, "K1"), page(&proof, "K4"));
        assert_int_equal(page(&proof, "Take"), page(&proof, "I1"));
    }
}

static void a_foot_part_is_pinned_to_the_page_that_names_it(void **state) {
    (void)state;
    Proof proof = set(
        str_format(test_arena, "Top\n\n{{foot}}\n\nPinned\n\n{{end}}\n\n%s", after_lines(40, "")));
    ProofWord pinned = proof_word(&proof, "Pinned");
    assert_int_equal(pinned.page, 1);
    assert_true(pinned.baseline > 188 * MM);
    assert_true(str_ends(proof_text(&proof, 1), "Pinned\n1"));
    assert_null(proof_fault(test_arena, &proof));
}

static void a_callout_is_split_only_when_it_must_be(void **state) {
    (void)state;
    const char *box = str_format(test_arena, "> [!stat] Crab\n%s", proof_repeat("> S@\n>\n", 6));
    Proof proof = set(after_lines(26, box));
    assert_int_equal(page(&proof, "Crab"), 2);
    assert_int_equal(proof_paths(&proof, 0, is_tint), 1);
    proof = set(str_format(test_arena, "> [!stat] Crab\n%s", proof_repeat("> S@\n>\n", 90)));
    assert_true(proof.page_count > 1);
    assert_int_equal(proof_paths(&proof, 0, is_tint), proof.page_count);
}

static void a_footnote_is_on_the_page_of_its_mention(void **state) {
    (void)state;
    for (int lines = 22; lines < 32; lines++) {
        Proof proof =
            set(after_lines(lines, "Mention[^n]\n\n{{lines 9}}\n\n[^n]: Note " SENTENCE SENTENCE));
        assert_int_equal(page(&proof, "Note"), page(&proof, "Mention"));
        assert_true(baseline(&proof, "Note") > 180 * MM);
    }
}

static void a_long_footnote_runs_on_overleaf(void **state) {
    (void)state;
    Proof proof =
        set(str_format(test_arena, "Mention[^n]\n\n[^n]: Note %s End", proof_repeat(SENTENCE, 80)));
    assert_int_equal(page(&proof, "Note"), 1);
    assert_int_equal(page(&proof, "End"), 2);
}

static void list_numbers_are_the_authors_and_end_together(void **state) {
    (void)state;
    Proof proof = set("9. A\n10. B\n66. C");
    assert_true(fabs(proof_word(&proof, "9.").right - proof_word(&proof, "66.").right) < 0.01);
    assert_true(proof_word(&proof, "A").left == proof_word(&proof, "C").left);
    assert_string_equal(proof_word(&proof, "9.").element->role, "Lbl");
    assert_string_equal(proof_word(&proof, "9.").element->parent->role, "LI");
}

static void slips_stand_in_a_grid_of_cut_lines(void **state) {
    (void)state;
    Proof proof = set("> [!slip]\n> A\n\n> [!slip]\n> B\n\n> [!slip]\n> C\n");
    assert_true(baseline(&proof, "A") == baseline(&proof, "C"));
    assert_int_equal(proof_paths(&proof, 0, is_cut_line), 2 + 4);
    proof = set("> [!slip]\n> Front\n>\n> ---\n>\n> Back\n");
    assert_int_equal(proof_paths(&proof, 0, is_fold_line), 1);
}

static void no_card_is_cut_by_a_page(void **state) {
    (void)state;
    Proof proof = set(proof_repeat("> [!card] T@\n> " SENTENCE SENTENCE " E@\n\n", 24));
    assert_true(proof.page_count > 1);
    for (int card = 1; card <= 24; card++)
        assert_int_equal(page(&proof, str_format(test_arena, "T%d", card)),
                         page(&proof, str_format(test_arena, "E%d", card)));
}

static void write_png(const char *name, unsigned width, unsigned height) {
    Pixels black = {arena_alloc(test_arena, width, height), width, height, 1};
    scratch_write_bytes(name, pixels_to_png(test_arena, black));
}

static void note_image(void *box, const DrawOp *op, Matrix matrix, const Element *element) {
    if (op->kind != DRAW_IMAGE)
        return;
    assert_string_equal(element->alt, "A map");
    *(Rect *)box = (Rect){matrix.e, matrix.f, op->image.box.width, op->image.box.height};
}

static Rect image_on(const Proof *proof, int number) {
    Rect box = {0};
    canvas_walk(proof->pages->pages.items[number - 1].canvas, note_image, &box);
    return box;
}

static void an_image_fills_the_column_and_warns_below_300_ppi(void **state) {
    (void)state;
    write_png("fine.png", 1500, 500);
    write_png("coarse.png", 600, 200);
    Proof proof = set("![A map](fine.png \"Caption\")");
    Rect box = image_on(&proof, 1);
    assert_true(fabs(box.width - 121 * MM) < 0.1 && fabs(box.width - 3 * box.height) < 0.1);
    assert_true(baseline(&proof, "Caption") > box.y + box.height);
    assert_string_equal(test_messages(), "");
    proof = set("Text\n\n![A map](coarse.png)");
    assert_true(fabs(image_on(&proof, 1).width - 4 * INCH) < 0.1);
    assert_contains(test_messages(), "zine.md:3: warning: 'coarse.png' prints at 150 ppi, below "
                                     "300; supply it at least 1200 pixels wide");
}

static void text_goes_ahead_of_a_picture_that_does_not_fit(void **state) {
    (void)state;
    write_png("map.png", 1500, 1500);
    Proof proof = set(after_lines(
        19, "## First\n\nBefore\n\nIt\n\n![A map](map.png)\n\nAhead\n\n## Next\n\nBehind"));
    assert_true(image_on(&proof, 2).height > 0);
    assert_int_equal(page(&proof, "Ahead"), 1);
    assert_int_equal(page(&proof, "Next"), 2);
}

static void a_figure_is_printed_wherever_it_falls(void **state) {
    (void)state;
    const char *figure = "## Deal\n\n```figure cards\ncards: [QS, 10H, 2C, 3C, 4C, 5C, 6C, 7C, 8C, "
                         "9C, AD, 2D, 3D, 4D]\n```";
    for (int lines = 0; lines < 20; lines++) {
        Proof proof = proof_make(test_arena, (ProofJob){.paper = "a6"}, after_lines(lines, figure));
        assert_string_equal(test_messages(), "");
        assert_true(proof_count(&proof, "Q") > 0);
    }
    assert_non_null(proof_make(test_arena, (ProofJob){.paper = "2x4in"},
                               "```figure descent\nlevels: [[Cave]]\n```")
                        .pages);
}

static void an_image_that_cannot_be_had_prints_its_alt_text(void **state) {
    (void)state;
    scratch_write("broken.png", "not a picture");
    Proof proof =
        set("![One](gone.png)\n\n![Two](broken.png)\n\n![Three](https://example.org/a.png)");
    assert_int_equal(test_diag->messages.count, 3);
    assert_int_equal(
        proof_count(&proof, "One") + proof_count(&proof, "Two") + proof_count(&proof, "Three"), 3);
}

static void a_stat_box_stays_with_the_text_before_it(void **state) {
    (void)state;
    const char *entry = "Entry\n\n> [!stat]\n> Crab\n\n";
    for (int lines = 22; lines < 30; lines++) {
        Proof proof = set(str_format(test_arena, "%s{{lines 12}}", after_lines(lines, entry)));
        assert_int_equal(page(&proof, "Entry"), page(&proof, "Crab"));
    }
    for (int lines = 0; lines < 8; lines++) {
        Proof proof = set_in_columns(2, str_format(test_arena, "%s%s", after_lines(lines, entry),
                                                   proof_repeat("After\n\n", 4)));
        assert_true(baseline(&proof, "Crab") > baseline(&proof, "Entry"));
    }
}

RUN_TESTS(TEST(columns_are_balanced_where_the_text_ends),
          TEST(chapters_and_wide_parts_span_balanced_columns),
          TEST(breaks_start_a_column_or_a_page_and_leave_none_empty),
          TEST(a_part_can_have_columns_of_its_own),
          TEST(headings_and_kept_parts_stay_with_their_text),
          TEST(a_foot_part_is_pinned_to_the_page_that_names_it),
          TEST(a_callout_is_split_only_when_it_must_be),
          TEST(a_footnote_is_on_the_page_of_its_mention), TEST(a_long_footnote_runs_on_overleaf),
          TEST(list_numbers_are_the_authors_and_end_together),
          TEST(slips_stand_in_a_grid_of_cut_lines), TEST(no_card_is_cut_by_a_page),
          TEST(an_image_fills_the_column_and_warns_below_300_ppi),
          TEST(text_goes_ahead_of_a_picture_that_does_not_fit),
          TEST(a_figure_is_printed_wherever_it_falls),
          TEST(an_image_that_cannot_be_had_prints_its_alt_text),
          TEST(a_stat_box_stays_with_the_text_before_it))

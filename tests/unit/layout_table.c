#include "support/proof.h"
#include "support/testing.h"

#include <math.h>

#define SENTENCE                                                                                   \
    "A long result that wraps, so that this table is never one to be folded in two or three. "

static Proof set_on(const char *paper, const char *header, const char *rows) {
    return proof_make(test_arena, (ProofJob){.paper = paper},
                      str_format(test_arena, "%s%s", header, rows));
}

static Proof set(const char *header, const char *rows) {
    return set_on("a5", header, rows);
}

static double middle(ProofWord word) {
    return (word.left + word.right) / 2;
}

static bool is_band(Paint paint) {
    return paint.fill.visible && paint.fill.red > 200;
}

static void columns_take_their_widths_from_their_text(void **state) {
    (void)state;
    Proof proof = set("| d6 | Name | Effect |\n|-|-|-|\n", "| 1 | Eel | " SENTENCE SENTENCE "|\n");
    assert_true(proof_word(&proof, "Effect").left < 110);
}

static void columns_are_aligned_as_asked_or_by_what_they_hold(void **state) {
    (void)state;
    Proof proof =
        set("| d | Item | Cost | R | C |\n|-|-|-|-:|:-:|\n",
            "| 1 | Rope | 900 | left | mid |\n| 2–12 | Lantern | 1,500 | further | centred |\n");
    assert_true(fabs(middle(proof_word(&proof, "1")) - middle(proof_word(&proof, "2–12"))) < 0.01);
    assert_true(proof_word(&proof, "Rope").left == proof_word(&proof, "Lantern").left);
    assert_true(fabs(proof_word(&proof, "900").right - proof_word(&proof, "1,500").right) < 0.01);
    assert_true(fabs(proof_word(&proof, "left").right - proof_word(&proof, "further").right) <
                0.01);
    assert_true(fabs(middle(proof_word(&proof, "mid")) - middle(proof_word(&proof, "centred"))) <
                0.01);
    assert_true(font_info(proof_word(&proof, "1").font)->is_bold);
}

static void every_other_row_is_banded(void **state) {
    (void)state;
    Proof proof = set("| d | R |\n|-|-|\n", proof_repeat("| @ | " SENTENCE "|\n", 7));
    assert_int_equal(proof_paths(&proof, 0, is_band), 3);
}

static void the_header_opens_every_page_and_no_row_is_split(void **state) {
    (void)state;
    Proof proof =
        set("| d | Result |\n|-|-|\n", proof_repeat("| k@ | " SENTENCE SENTENCE " e@ |\n", 60));
    assert_true(proof.page_count > 2);
    for (int page = 1; page <= proof.page_count; page++)
        assert_true(str_starts(proof_text(&proof, page), "d Result\nk"));
    assert_non_null(proof_word(&proof, "Result").element);
    assert_null(proof_last(&proof, "Result").element);
    for (int row = 1; row <= 60; row++)
        assert_int_equal(proof_word(&proof, str_format(test_arena, "k%d", row)).page,
                         proof_word(&proof, str_format(test_arena, "e%d", row)).page);
}

static void a_caption_and_header_are_never_stranded(void **state) {
    (void)state;
    for (int lines = 22; lines < 30; lines++) {
        const char *before = str_format(test_arena, "%s**Omens**\n\n| d | Result |\n|-|-|\n",
                                        proof_repeat("Line\n\n", lines));
        Proof proof = set(before, proof_repeat("| k@ | " SENTENCE "|\n", 15));
        assert_int_equal(proof_word(&proof, "Omens").page, proof_word(&proof, "k2").page);
        assert_int_equal(proof_word(&proof, "k14").page, proof_word(&proof, "k15").page);
    }
}

static void a_row_taller_than_the_page_is_split(void **state) {
    (void)state;
    Proof proof = set("| d | Result |\n|-|-|\n",
                      str_format(test_arena, "| 1 | %s |\n", proof_repeat(SENTENCE, 120)));
    assert_true(proof.page_count > 2);
    assert_int_equal(proof_count(&proof, "folded"), 120);
    assert_int_equal(proof_count(&proof, "Result"), proof.page_count);
    assert_null(proof_fault(test_arena, &proof));
}

static void a_long_word_stays_in_its_cell(void **state) {
    (void)state;
    Proof proof = set("| A | Next |\n|-|-|\n",
                      str_format(test_arena, "| %s | b |\n", proof_repeat("W", 300)));
    for (size_t i = 0; i < proof.words.count; i++)
        if (*proof.words.items[i].text == 'W')
            assert_true(proof.words.items[i].right < proof_word(&proof, "Next").left);
    assert_null(proof_fault(test_arena, &proof));
}

static Proof set_columns(const char *paper, int count) {
    return set_on(paper,
                  str_format(test_arena, "%s|\n%s|\n", proof_repeat("| H@ ", count),
                             proof_repeat("|-", count)),
                  proof_repeat("| lantern ", count));
}

static void a_wide_table_spans_then_shrinks_then_is_cut_up(void **state) {
    (void)state;
    Proof narrow = set_columns("a4", 3), wide = set_columns("a4", 10);
    assert_true(proof_word(&narrow, "H3").right < 105 * MM);
    assert_true(proof_word(&wide, "H10").left > 150 * MM);
    double size = proof_word(&narrow, "H1").size;
    assert_true(proof_word(&wide, "H1").size == size);
    Proof shrunk = set_columns("a4", 17);
    assert_true(proof_word(&shrunk, "H1").size < size && proof_word(&shrunk, "H1").size >= 7);
    assert_int_equal(proof_count(&shrunk, "lantern"), 17);
    Proof cut = set_columns("a6", 100);
    assert_int_equal(proof_count(&cut, "lantern"), 100);
    assert_null(proof_fault(test_arena, &cut));
}

/* Each key is below the one before, or else at the top of a run to its right or overleaf. */
static void assert_reads_down_then_across(const Proof *proof, int rows) {
    for (int row = 2; row <= rows; row++) {
        ProofWord before = proof_word(proof, str_format(test_arena, "w%d", row - 1));
        ProofWord word = proof_word(proof, str_format(test_arena, "w%d", row));
        bool is_below = word.left == before.left && word.baseline > before.baseline;
        assert_true(word.page > before.page || is_below || word.left > before.right);
    }
    assert_null(proof_fault(test_arena, proof));
}

static void a_long_narrow_table_is_folded(void **state) {
    (void)state;
    Proof proof =
        set("| d100 | Find |\n|-|-|\n", proof_repeat("| @ | w@ and some words more |\n", 100));
    assert_int_equal(proof.page_count, 2);
    assert_int_equal(proof_count(&proof, "Find"), 4);
    assert_reads_down_then_across(&proof, 100);
}

static void a_few_long_rows_do_not_stop_the_fold(void **state) {
    (void)state;
    Buf rows = {.arena = test_arena};
    for (int row = 1; row <= 100; row++)
        buf_format(&rows, "| %d | w%d %s |\n", row, row,
                   row % 7 ? "short" : "is a row that is too long for half of the page");
    Proof proof = set("| d100 | Find |\n|-|-|\n", rows.text);
    assert_int_equal(proof_count(&proof, "Find"), 2 * proof.page_count);
    assert_reads_down_then_across(&proof, 100);
}

static void a_table_folded_by_its_author_has_keys_in_each_run(void **state) {
    (void)state;
    Proof proof = set("| d4 | Name | d4 | Name |\n|-|-|-|-|\n",
                      "| 1 | Ada | 3 | Hob |\n| 2 | Wen | 4 | Marl |\n");
    assert_true(font_info(proof_word(&proof, "3").font)->is_bold);
}

static void a_table_anywhere_on_a_tint_has_no_bands(void **state) {
    (void)state;
    Proof proof = set("> [!stat]\n> - Item\n>\n>   | d | R |\n>   |-|-|\n",
                      proof_repeat(">   | @ | Eel |\n", 5));
    assert_int_equal(proof_count(&proof, "Eel"), 5);
    assert_int_equal(proof_paths(&proof, 0, is_band), 1); /* the box's own tint */
}

RUN_TESTS(TEST(columns_take_their_widths_from_their_text),
          TEST(columns_are_aligned_as_asked_or_by_what_they_hold), TEST(every_other_row_is_banded),
          TEST(the_header_opens_every_page_and_no_row_is_split),
          TEST(a_caption_and_header_are_never_stranded), TEST(a_row_taller_than_the_page_is_split),
          TEST(a_long_word_stays_in_its_cell), TEST(a_wide_table_spans_then_shrinks_then_is_cut_up),
          TEST(a_long_narrow_table_is_folded), TEST(a_few_long_rows_do_not_stop_the_fold),
          TEST(a_table_folded_by_its_author_has_keys_in_each_run),
          TEST(a_table_anywhere_on_a_tint_has_no_bands))

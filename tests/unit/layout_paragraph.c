#include "support/proof.h"
#include "support/testing.h"

#include <math.h>

#define PROSE                                                                                      \
    "In olden times, when wishing still helped one, the lighthouse keeper counted his "            \
    "extraordinary collection of subterranean lanterns every evening, and afterwards he "          \
    "wrote the disappointing total in a waterproof ledger which nobody was permitted to read. "

static Proof set(const char *markdown) {
    return proof_make(test_arena, (ProofJob){0}, markdown);
}

static bool ends_line(const Proof *proof, size_t i) {
    const ProofWord *word = &proof->words.items[i];
    return i + 1 == proof->words.count || word[1].baseline != word->baseline;
}

/* The difference between the longest and the shortest line, the last aside. */
static double raggedness(const Proof *proof) {
    double least = INFINITY, most = 0;
    for (size_t i = 0; i + 1 < proof->words.count; i++) {
        if (ends_line(proof, i)) {
            least = fmin(least, proof->words.items[i].right);
            most = fmax(most, proof->words.items[i].right);
        }
    }
    return most - least;
}

static void justified_lines_end_together_with_even_spaces(void **state) {
    (void)state;
    Proof proof = set(proof_repeat(PROSE, 6));
    assert_true(raggedness(&proof) < 2.01); /* punctuation hangs */
    for (size_t i = 0; i < proof.words.count; i++) {
        const ProofWord *word = &proof.words.items[i];
        double space = ends_line(&proof, i) ? 0.2 : (word[1].left - word->right) / word->size;
        assert_true(space > 0.12 && space < 0.45);
    }
}

static void a_ragged_theme_keeps_natural_spaces(void **state) {
    (void)state;
    Proof proof = proof_make(test_arena, (ProofJob){.theme = "clean"}, proof_repeat(PROSE, 4));
    assert_true(raggedness(&proof) > 8);
    assert_lacks(proof_text(&proof, 0), "-\n");
}

/* The measure holds 16 letters. Filling each line in turn would leave "dddd" alone on the second.
 */
static void line_ends_are_chosen_for_the_whole_paragraph(void **state) {
    (void)state;
    scratch_write("narrow.xml", "<template paper='117x200mm'><type size='10pt' floor='10pt'/>"
                                "<margins inner='117pt' outer='117pt'/></template>");
    scratch_write("mono.xml", "<theme extends='typewriter' scale='1'>"
                              "<style name='body' tracking='0' hyphenate='no'/></theme>");
    Proof proof = proof_make(test_arena, (ProofJob){.template = "narrow.xml", .theme = "mono.xml"},
                             "aaaaa bbbbb cccc dddd eeeeeeeeeeeeee ff gg");
    assert_string_equal(proof_text(&proof, 0), "aaaaa bbbbb\ncccc dddd\neeeeeeeeeeeeee\nff gg");
}

static void words_are_divided_only_where_the_language_has_patterns(void **state) {
    (void)state;
    const char *text = proof_repeat("extraordinary subterranean disappointment of ", 30);
    Proof proof = proof_make(test_arena, (ProofJob){.paper = "a6"}, text);
    assert_contains(proof_text(&proof, 0), "-\n");
    proof = proof_make(test_arena, (ProofJob){.paper = "a6", .front = "language: tlh"}, text);
    assert_lacks(proof_text(&proof, 0), "-\n");
    assert_contains(test_messages(), "no hyphenation patterns for 'tlh'");
}

static void dice_and_ranges_are_never_broken(void **state) {
    (void)state;
    Proof proof = set(proof_repeat("@ 2d6+1 11–20 2-in-6 ", 150));
    assert_int_equal(proof_count(&proof, "2d6+1"), 150);
    assert_int_equal(proof_count(&proof, "11–20"), 150);
    assert_int_equal(proof_count(&proof, "2-in-6"), 150);
}

static void no_page_has_a_widow_or_an_orphan(void **state) {
    (void)state;
    for (int lead = 0; lead < 7; lead++) {
        const char *text = str_format(test_arena, "%s\n\n%s", proof_repeat("lead\\\n", lead),
                                      proof_repeat("First " PROSE "last\n\n", 25));
        Proof proof = set(text);
        assert_true(proof.page_count > 2);
        for (int page = 1; page <= proof.page_count; page++) {
            Strings lines = str_split(test_arena, proof_text(&proof, page), '\n');
            assert_false(str_ends(lines.items[0], "last"));
            assert_false(str_starts(lines.items[lines.count - 2], "First")); /* above the folio */
        }
    }
}

static void verse_hangs_its_turnovers(void **state) {
    (void)state;
    Proof proof = set("> [!verse]\n> One " PROSE "\n> Two\n");
    double left = proof_word(&proof, "One").left;
    assert_true(proof_word(&proof, "Two").left == left);
    for (size_t i = 1; i + 1 < proof.words.count; i++)
        assert_true(proof.words.items[i].left > left + 10);
}

static void code_keeps_its_indentation(void **state) {
    (void)state;
    Proof proof = set("```\nabcd x\n\ty\n     z\n```");
    assert_true(fabs(proof_word(&proof, "y").left - proof_word(&proof, "abcd").right) < 0.01);
    assert_true(fabs(proof_word(&proof, "z").left - proof_word(&proof, "x").left) < 0.01);
}

static void an_indent_wider_than_the_line_keeps_its_text_on_the_page(void **state) {
    (void)state;
    Proof proof = set(str_format(test_arena, "```\n%s;\n```\n\n%sx", text_repeated(" ", 400),
                                 text_repeated("\u00A0", 400)));
    assert_true(proof_word(&proof, ";").right < 400);
    assert_true(proof_word(&proof, "x").right < 400);
}

static void right_pushes_to_the_edge_and_a_blank_fills_the_line(void **state) {
    (void)state;
    Proof proof = set("Rope {{right}} 5gp\n\nName {{blank}} Age\n\nName {{blank 3}} Job");
    assert_true(proof_word(&proof, "5gp").right > 370);
    assert_true(fabs(proof_word(&proof, "Age").right - proof_word(&proof, "5gp").right) < 0.01);
    assert_true(proof_word(&proof, "Job").right < 130);
}

static void what_is_pushed_right_is_never_alone_on_its_line(void **state) {
    (void)state;
    for (int words = 12; words < 24; words++) {
        Proof proof =
            set(str_format(test_arena, "%s last {{right}} 5gp", proof_repeat("rope ", words)));
        assert_contains(proof_text(&proof, 0), "last 5gp");
    }
}

static void lines_break_between_tracks_of_boxes(void **state) {
    (void)state;
    Proof one = set("{{boxes 12}} end");
    Proof three = set("{{boxes 12}} {{boxes 12}} {{boxes 12}} end");
    assert_true(fabs(proof_word(&three, "end").left - proof_word(&one, "end").left) < 0.01);
}

static void two_tracks_of_boxes_stand_further_apart_than_one(void **state) {
    (void)state;
    Proof proof = set("{{boxes 10}} one\n\n{{boxes 5}} {{boxes 5}} two");
    assert_true(proof_word(&proof, "two").left > proof_word(&proof, "one").left + 5);
}

static void blackletter_is_not_used_for_capitals(void **state) {
    (void)state;
    Proof proof = set("## TREASURE\n\n## Hoards");
    assert_string_equal(font_info(proof_word(&proof, "TREASURE").font)->postscript_name,
                        "Alegreya-Bold");
    assert_contains(font_info(proof_word(&proof, "Hoards").font)->postscript_name, "Grenze");
}

static void text_copies_out_of_the_pdf_in_every_theme(void **state) {
    (void)state;
    static const char *const themes[] = {"gothic", "clean", "typewriter"};
    const char *line = "AVoid office ♠♥♦♣ 10' 6\" \"Żółć\" λόγος Ведьма";
    const char *copied = "AVoid office ♠♥♦♣ 10′ 6″ “Żółć” λόγος Ведьма";
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Proof proof = proof_make(
            test_arena, (ProofJob){.theme = themes[i], .paper = "a4", .front = "columns: 1"},
            str_format(test_arena, "## %s\n\n### %s\n\n%s\n\n***%s***", line, line, line, line));
        proof_save(&proof, "copy.pdf");
        assert_contains(pdf_text("copy.pdf"),
                        str_format(test_arena, "%s %s %s %s", copied, copied, copied, copied));
    }
    assert_string_equal(test_messages(), "");
}

static void a_missing_glyph_is_reported_at_its_line(void **state) {
    (void)state;
    set("One\n\nTwo\nthree 龍\n\n| a |\n|---|\n| 虎 |\n");
    assert_contains(test_messages(), "zine.md:4: warning: no font has a glyph for '龍'");
    assert_contains(test_messages(), "zine.md:8: warning: no font has a glyph for '虎'");
}

static double last_line_left(const Proof *proof) {
    size_t i = proof->words.count - 1;
    while (i && !ends_line(proof, i - 1))
        i--;
    return proof->words.items[i].left;
}

static void only_a_single_tick_box_hangs_an_items_turnovers(void **state) {
    (void)state;
    Proof task = set("- [ ] " PROSE), track = set("- Plain\n- {{boxes 5}} " PROSE);
    assert_true(fabs(last_line_left(&task) - proof_word(&task, "In").left) < 0.5);
    assert_true(last_line_left(&track) == proof_word(&track, "Plain").left);
}

RUN_TESTS(TEST(an_indent_wider_than_the_line_keeps_its_text_on_the_page),
          TEST(justified_lines_end_together_with_even_spaces),
          TEST(a_ragged_theme_keeps_natural_spaces),
          TEST(line_ends_are_chosen_for_the_whole_paragraph),
          TEST(words_are_divided_only_where_the_language_has_patterns),
          TEST(dice_and_ranges_are_never_broken), TEST(no_page_has_a_widow_or_an_orphan),
          TEST(verse_hangs_its_turnovers), TEST(code_keeps_its_indentation),
          TEST(right_pushes_to_the_edge_and_a_blank_fills_the_line),
          TEST(what_is_pushed_right_is_never_alone_on_its_line),
          TEST(lines_break_between_tracks_of_boxes),
          TEST(two_tracks_of_boxes_stand_further_apart_than_one),
          TEST(blackletter_is_not_used_for_capitals),
          TEST(text_copies_out_of_the_pdf_in_every_theme),
          TEST(a_missing_glyph_is_reported_at_its_line),
          TEST(only_a_single_tick_box_hangs_an_items_turnovers))

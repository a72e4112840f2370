/* What a theme puts on the page itself, and the author's own boxes. */
#include "base/colour.h"
#include "support/pictures.h"
#include "support/proof.h"
#include "support/testing.h"

#include <math.h>

#define RED ((Colour){0x80, 0, 0, true})
#define CREAM ((Colour){0xf4, 0xec, 0xd8, true})
#define NAVY ((Colour){0, 0, 0x44, true})
#define TWO_CHAPTERS "# One\n\na\n\n{{page}}\n\nb\n\n{{page}}\n\nc\n\n# Two\n\nd"

#define assert_colour(colour, wanted) assert_true(colour_eq(colour, wanted))

static Proof set_as(ProofJob job, const char *theme, const char *markdown) {
    scratch_write("own.xml", str_format(test_arena, "<theme>\n%s</theme>", theme));
    job.theme = "own.xml";
    return proof_make(test_arena, job, markdown);
}

static Proof set(const char *theme, const char *markdown) {
    Proof proof = set_as((ProofJob){0}, theme, markdown);
    assert_non_null(proof.pages);
    return proof;
}

static Colour under(const Proof *proof, ProofWord word) {
    return proof_ground(proof, word.page, word.left + 1, word.baseline - 2);
}

static void a_background_reaches_the_bleed_and_no_further(void **state) {
    (void)state;
    Proof proof = set_as((ProofJob){.front = "background: \"#f4ecd8\"", .bleed = 9}, "", "a");
    assert_colour(proof_ground(&proof, 1, -8.9, 210 * MM + 8.9), CREAM);
    assert_colour(proof_ground(&proof, 1, -9.1, 0), WHITE);
    proof = set_as((ProofJob){.front = "background: A mining town"}, "", "a");
    assert_colour(proof_ground(&proof, 1, 5, 5), WHITE);
    assert_string_equal(test_messages(), "");
    set_as((ProofJob){.front = "background: #f4ecd8"}, "", "a");
    assert_contains(test_messages(), "a colour in quotes");
    assert_non_null(set_as((ProofJob){.front = "background: gone.jpg"}, "", "a").pages);
    assert_contains(test_messages(), "the background 'gone.jpg' is not used");
}

static void left_right_and_opening_pages_differ(void **state) {
    (void)state;
    scratch_png("border.png", 30, 40);
    Proof proof =
        set_as((ProofJob){.front = "chapters: right-page"},
               "<page on='left' background='#f4ecd8'/>"
               "<page on='opener' background='#eee'/><page on='plain right' border='border.png'/>",
               TWO_CHAPTERS);
    assert_int_equal(proof_word(&proof, "Two").page, 5);
    assert_colour(proof_ground(&proof, 1, 5, 5), GREY(0xee));
    assert_colour(proof_ground(&proof, 2, 5, 5), CREAM);
    assert_int_equal(proof.pictures.count, 1);
    assert_int_equal(proof_picture(&proof, "border.png", 0).page, 3);
    assert_null(proof_picture(&proof, "border.png", 0).element);
}

static void a_border_fits_the_trim_and_runs_on_into_the_bleed(void **state) {
    (void)state;
    scratch_write("edge.svg",
                  "<svg viewBox='0 0 148 210'><path d='M10 0h10v8H10z' fill='#800000'/></svg>");
    scratch_write("own.xml", "<theme><page border='edge.svg' margin='0.2 0 0 0'/></theme>");
    Proof proof = proof_make(test_arena, (ProofJob){.theme = "own.xml", .bleed = 9}, "a");
    assert_colour(proof_ground(&proof, 1, 19.9 * MM, 7.9 * MM), RED);
    assert_colour(proof_ground(&proof, 1, 19.9 * MM, -8.9), RED);
    assert_colour(proof_ground(&proof, 1, 20.1 * MM, 4 * MM), WHITE);
    assert_true(proof_word(&proof, "a").baseline > 0.2 * 148 * MM);
}

static void heads_in_a_band_and_tabs_keep_their_words_in_the_safe_area(void **state) {
    (void)state;
    Proof proof =
        set_as((ProofJob){.bleed = 9, .safe = 36, .front = "title: Book"},
               "<colours accent='#800000'/><heads left='title' right='chapter' tabs='yes'/>"
               "<style name='head' frame='band'/>",
               TWO_CHAPTERS " \n\n{{page}}\n\ne");
    ProofWord head = proof_last(&proof, "Book");
    assert_int_equal(head.page, 4);
    assert_null(head.element);
    assert_colour(head.colour, WHITE);
    assert_true(head.baseline - head.size > 36);
    assert_colour(proof_ground(&proof, 2, -8, -8), RED);
    double edge = 148 * MM + 8, first = proof_word(&proof, "b").baseline;
    assert_colour(proof_ground(&proof, 2, -8, first), RED);
    assert_colour(proof_ground(&proof, 3, edge, first), WHITE); /* the second tab is lower */
    assert_colour(proof_ground(&proof, 3, edge, first + 70), RED);
    assert_true(proof_last(&proof, "Two").left > 36);
    assert_string_equal(test_messages(), "");
}

static void a_drop_capital_is_as_tall_as_its_lines(void **state) {
    (void)state;
    Proof proof = set("<style name='h2' initial='3'/>",
                      str_format(test_arena, "## A\n\nWater %s\n\nLater\n\n## B\n\nOne.\n\nNext",
                                 text_repeated("under the bridge ", 30)));
    ProofWord capital = proof_word(&proof, "W"), rest = proof_word(&proof, "ater");
    assert_true(capital.size > 3 * rest.size && rest.left >= capital.right - 2);
    assert_true(fabs(capital.baseline - rest.baseline - 2 * 12.7) < 2);
    assert_ptr_equal(capital.element, rest.element);
    assert_int_equal(proof_count(&proof, "Later"), 1);
    assert_true(proof_word(&proof, "Next").baseline > proof_word(&proof, "O").baseline + 8);
    assert_null(proof_fault(test_arena, &proof));
}

static void a_box_of_the_authors_own_has_its_colours_and_title_bar(void **state) {
    (void)state;
    Proof proof =
        set("<style name='Side Bar' extends='note' fill='#004' colour='white' strong='#f4ecd8'/>"
            "<style name='side-bar-title' frame='band' fill='#800000'/>",
            "> [!side-bar] Bar\n> plain **bold**\n>\n> #### Inner\n\n> [!note] Ours\n> x");
    assert_colour(under(&proof, proof_word(&proof, "plain")), NAVY);
    assert_colour(proof_word(&proof, "plain").colour, WHITE);
    assert_colour(proof_word(&proof, "bold").colour, CREAM);
    assert_colour(proof_word(&proof, "Inner").colour, WHITE);
    assert_colour(proof_ground(&proof, 1, 14 * MM + 1, proof_word(&proof, "Bar").baseline), RED);
    assert_colour(under(&proof, proof_word(&proof, "Ours")), WHITE);
    assert_string_equal(test_messages(), "");
    assert_null(
        set_as((ProofJob){0}, "<style name='sidebar' extends='not'/>\n<style name='aside'/>", "a")
            .pages);
    assert_contains(test_messages(), "own.xml:2: error: extends=\"not\"");
    assert_contains(test_messages(), "for a box of your own, add extends=\"note\"");
}

static void a_stat_block_has_each_value_under_its_label(void **state) {
    (void)state;
    const char *table = "> | hd | Armour |\n> |-|-|\n> | 3 | chain |\n";
    Proof proof = set("", str_format(test_arena, "> [!stat|cells] Rat\n%s", table));
    assert_true(fabs(proof_word(&proof, "Armour").left - proof_word(&proof, "chain").left) < 0.01);
    assert_true(proof_word(&proof, "Armour").size < proof_word(&proof, "chain").size);
    assert_string_equal(proof_word(&proof, "hd").element->role, "TH");
    proof = set("", str_format(test_arena, "> [!stat] Rat\n%s", table));
    assert_true(proof_word(&proof, "Armour").size == proof_word(&proof, "chain").size);
}

static void a_panel_runs_off_the_foot_and_the_folio_stays_legible(void **state) {
    (void)state;
    Proof proof = set_as(
        (ProofJob){.bleed = 9},
        "<style name='panel' extends='note' frame='none' fill='#004' colour='white' bleed='yes'/>",
        "a\n\n{{foot}}\n\n> [!panel]\n> pinned\n\n{{end}}\n\n{{page}}\n\nb");
    assert_colour(proof_ground(&proof, 1, -8, 210 * MM + 8), NAVY);
    assert_true(fabs(proof_word(&proof, "pinned").left - 14 * MM) < 0.01);
    assert_colour(proof_word(&proof, "1").colour, WHITE);
    assert_colour(proof_word(&proof, "2").colour, BLACK);
}

static void saving_ink_moves_no_word(void **state) {
    (void)state;
    const char *theme = "<colours ink='white' paper='#004' accent='#f4ecd8' tint='#800000'/>"
                        "<heads left='chapter'/><style name='head' frame='band'/>";
    const char *text = TWO_CHAPTERS "\n\n> [!stat]\n> boxed\n\n|a|b|\n|-|-|\n|1|2|\n|3|4|";
    Proof rich = set(theme, text), plain = set_as((ProofJob){.saves_ink = true}, theme, text);
    assert_int_equal(rich.words.count, plain.words.count);
    for (size_t i = 0; i < plain.words.count; i++) {
        ProofWord word = plain.words.items[i];
        assert_true(word.left == rich.words.items[i].left &&
                    word.baseline == rich.words.items[i].baseline);
        assert_colour(word.colour, BLACK);
        assert_colour(under(&plain, word), WHITE);
    }
    assert_string_equal(test_messages(), "");
}

static void a_band_in_the_accent_gets_letters_that_show(void **state) {
    (void)state;
    Proof proof = set("<colours accent='#800000'/><style name='h1' frame='band' colour='accent'/>",
                      TWO_CHAPTERS);
    assert_colour(proof_word(&proof, "One").colour, WHITE);
    assert_string_equal(test_messages(), "");
}

static void faint_text_is_warned_of(void **state) {
    (void)state;
    set("\n<style name='note' fill='#444' colour='#555'/>", "a\n\n> [!note]\n> murk");
    assert_contains(test_messages(),
                    "own.xml:3: warning: page 1: 'murk' is hard to read, as #555555 on #444444");
    scratch_png("night.png", 148, 210); /* its lower left is nearly black */
    set_as((ProofJob){.front = "background: night.png"}, "", "top");
    assert_lacks(test_messages(), "'top'");
    set_as((ProofJob){.front = "background: night.png"}, "", "top\n\n{{foot}}\n\nlow\n\n{{end}}");
    assert_contains(test_messages(), "'low' is hard to read, as #000000 on 'night.png'");
    scratch_write("dusk.svg", "<svg viewBox='0 0 6 9'><path d='M0 0h6v9H0z' fill='#112'/></svg>");
    set("", "> [!card|63x88mm] Lamp\n> ![](dusk.svg){place=page}");
    assert_contains(test_messages(), "'Lamp' is hard to read, as #000000 on #111122");
}

static void a_bitmap_serves_as_an_ornament(void **state) {
    (void)state;
    scratch_png("rule.png", 400, 100);
    Proof proof = set("<ornament place='rule' file='rule.png' height='2'/>", "a\n\n---\n\nb");
    assert_true(fabs(proof_picture(&proof, "rule.png", 0).box.height - 20) < 0.01);
    assert_null(proof_picture(&proof, "rule.png", 0).element);
}

static void a_tab_ends_with_its_section(void **state) {
    (void)state;
    Proof proof =
        set("<heads tabs='yes'/>",
            "## One {tab=Cellars}\n\na\n\n{{page}}\n\n### Part\n\nb\n\n{{page}}\n\n## Two\n\nc");
    assert_int_equal(proof_count(&proof, "Cellars"), 2);
}

RUN_TESTS(TEST(a_border_fits_the_trim_and_runs_on_into_the_bleed),
          TEST(a_tab_ends_with_its_section), TEST(a_background_reaches_the_bleed_and_no_further),
          TEST(left_right_and_opening_pages_differ),
          TEST(heads_in_a_band_and_tabs_keep_their_words_in_the_safe_area),
          TEST(a_drop_capital_is_as_tall_as_its_lines),
          TEST(a_box_of_the_authors_own_has_its_colours_and_title_bar),
          TEST(a_stat_block_has_each_value_under_its_label),
          TEST(a_panel_runs_off_the_foot_and_the_folio_stays_legible),
          TEST(saving_ink_moves_no_word), TEST(a_band_in_the_accent_gets_letters_that_show),
          TEST(faint_text_is_warned_of), TEST(a_bitmap_serves_as_an_ornament))

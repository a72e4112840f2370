#include "support/proof.h"
#include "support/testing.h"

#include <math.h>

#define FRONT                                                                                      \
    "title: Barrow\nsubtitle: A dig\nauthor: Wen\npublisher: Fogg\nlicence: CC0\nfooter: Foot"

static Proof set_book(void) {
    const char *lines = proof_repeat("Line\n\n", 70);
    return proof_make(test_arena, (ProofJob){.template = "book", .front = FRONT},
                      str_format(test_arena,
                                 "# Upper\n\nSee [there](#crypt) now\n\n%s# Lower\n\n%s### "
                                 "Crypt\n\nBones\n\n## Well\n\nWater",
                                 lines, lines));
}

static void a_book_opens_with_title_credits_and_contents(void **state) {
    (void)state;
    Proof book = set_book();
    assert_string_equal(proof_text(&book, 1), "Barrow\nA dig\nWen\nFogg");
    assert_contains(proof_text(&book, 2), "Licence: CC0.");
    assert_contains(proof_text(&book, 2), "Set in Alegreya");
    assert_contains(proof_text(&book, 3),
                    str_format(test_arena, "Contents\nUpper 4\nLower 7\nWell %d\n",
                               proof_word(&book, "Water").page));
    assert_true(str_starts(proof_text(&book, 4), "Upper\n"));
    assert_true(str_starts(proof_text(&book, 7), "Lower\n"));
}

static void credits_back_a_title_page_wherever_the_tag_is(void **state) {
    (void)state;
    scratch_write("titled.xml", "<template extends='zine'><front title='page'/></template>");
    static const char *const templates[] = {"book", "titled.xml"};
    for (size_t i = 0; i < COUNT_OF(templates); i++) {
        Proof proof = proof_make(test_arena, (ProofJob){.template = templates[i], .front = FRONT},
                                 "Bones\n\n{{credits}}");
        assert_int_equal(proof_count(&proof, "CC0."), 1);
        assert_int_equal(proof_word(&proof, "CC0.").page, 2);
    }
}

static void a_chapter_closes_up_to_save_a_page_of_one_line(void **state) {
    (void)state;
    int first_to_spill = 0;
    for (int count = 10; !first_to_spill && count < 80; count++) {
        Proof book = proof_make(test_arena, (ProofJob){.template = "book"},
                                str_format(test_arena, "# Upper\n\n%s# Lower\n\nBones",
                                           proof_repeat("Line@\n\n", count)));
        int opening = proof_word(&book, "Line1").page;
        if (proof_word(&book, "Bones").page > opening + 1) {
            first_to_spill = count;
            assert_int_equal(proof_word(&book, str_format(test_arena, "Line%d", count - 2)).page,
                             opening + 1);
        }
    }
    assert_int_not_equal(first_to_spill, 0);
}

static void running_heads_name_the_book_and_the_chapter(void **state) {
    (void)state;
    Proof book = set_book();
    assert_true(str_starts(proof_text(&book, 5), "Line"));
    assert_contains(proof_text(&book, 5), "\nUpper");
    assert_contains(proof_text(&book, 6), "\nBarrow");
    assert_contains(proof_text(&book, 9), "\nLower");
    assert_lacks(proof_text(&book, 4), "Barrow");
}

static double left_margin(const Proof *proof, int page) {
    double left = INFINITY;
    for (size_t i = 0; i < proof->words.count; i++)
        if (proof->words.items[i].page == page)
            left = fmin(left, proof->words.items[i].left);
    return left;
}

static void margins_and_page_numbers_are_mirrored(void **state) {
    (void)state;
    Proof book = set_book();
    assert_true(fabs(left_margin(&book, 5) - 19 * MM) < 0.01);
    assert_true(fabs(left_margin(&book, 6) - 15.5 * MM) < 0.01);
    assert_true(fabs(proof_word(&book, "6").left - 15.5 * MM) < 0.01);
    assert_true(fabs(proof_word(&book, "5").right - (6 * INCH - 15.5 * MM)) < 0.01);
}

static void a_link_prints_its_page_in_a_book_only(void **state) {
    (void)state;
    Proof book = set_book();
    assert_contains(proof_text(&book, 4), str_format(test_arena, "See there (p.\u00A0%d) now",
                                                     proof_word(&book, "Bones").page));
    Proof zine = proof_make(test_arena, (ProofJob){0}, "See [there](#crypt) now\n\n## Crypt");
    assert_contains(proof_text(&zine, 1), "See there now");
}

static void bookmarks_and_heading_tags_skip_no_level(void **state) {
    (void)state;
    Proof book = set_book();
    Buf outline = {.arena = test_arena};
    for (size_t i = 0; i < book.pages->bookmarks.count; i++)
        buf_format(&outline, "%s%d ", book.pages->bookmarks.items[i].title,
                   book.pages->bookmarks.items[i].level);
    assert_string_equal(outline.text, "Upper1 Lower1 Crypt2 Well2 ");
    assert_string_equal(proof_word(&book, "Crypt").element->role, "H2");
}

static void contents_and_credits_can_be_placed_by_hand(void **state) {
    (void)state;
    Proof proof = proof_make(
        test_arena, (ProofJob){.front = "licence: CC0"},
        "{{contents}}\n\n{{page}}\n\n#### Stray\n\n## One\n\n#### Deep\n\n{{credits}}\n\nLast");
    assert_string_equal(proof_text(&proof, 1), "Stray 2\nOne 2\n1");
    assert_int_equal(proof_count(&proof, "CC0."), 1);
    assert_true(proof_word(&proof, "CC0.").baseline < proof_word(&proof, "Last").baseline);
}

static void the_contents_are_headed_in_the_books_language(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"language: de-AT", "Inhalt\n"},
                                           {"language: DE", "Inhalt\n"},
                                           {"language: del", "Contents\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Proof book = proof_make(test_arena, (ProofJob){.template = "book", .front = cases[i][0]},
                                "# A\n\n# B");
        assert_true(str_starts(proof_text(&book, 1), cases[i][1]));
    }
}

static void a_running_head_too_long_for_its_line_keeps_its_start(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"Żółć ", "Żółć Żółć…"}, {"Żółć", "ŻółćŻółć"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *front = str_format(test_arena, "title: %s", proof_repeat(cases[i][0], 30));
        Proof book = proof_make(test_arena, (ProofJob){.template = "book", .front = front},
                                "Line\n\n{{page}}\n\nLine");
        assert_contains(proof_text(&book, 4), cases[i][1]);
        assert_null(proof_fault(test_arena, &book));
    }
}

RUN_TESTS(TEST(a_chapter_closes_up_to_save_a_page_of_one_line),
          TEST(credits_back_a_title_page_wherever_the_tag_is),
          TEST(a_book_opens_with_title_credits_and_contents),
          TEST(running_heads_name_the_book_and_the_chapter),
          TEST(margins_and_page_numbers_are_mirrored), TEST(a_link_prints_its_page_in_a_book_only),
          TEST(bookmarks_and_heading_tags_skip_no_level),
          TEST(contents_and_credits_can_be_placed_by_hand),
          TEST(the_contents_are_headed_in_the_books_language),
          TEST(a_running_head_too_long_for_its_line_keeps_its_start))

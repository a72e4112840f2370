#include "support/proof.h"
#include "support/testing.h"

#define PARAGRAPH                                                                                  \
    "The keeper counted his lanterns every evening and wrote the total in a ledger.\n\n"

static Proof set(const char *template, const char *front, int paragraphs) {
    return proof_make(test_arena, (ProofJob){.template = template, .front = front},
                      proof_repeat(PARAGRAPH, paragraphs));
}

static double type_size(const Proof *proof) {
    return proof_word(proof, "keeper").size;
}

static void spacing_gives_way_before_type_does(void **state) {
    (void)state;
    Proof free = set("zine", NULL, 64);
    assert_int_equal(free.page_count, 3);
    Proof spaced = set("zine", "pages: 2", 64), shrunk = set("zine", "pages: 2", 76);
    assert_int_equal(spaced.page_count, 2);
    assert_true(type_size(&spaced) == type_size(&free));
    assert_int_equal(shrunk.page_count, 2);
    assert_true(type_size(&shrunk) < type_size(&free) && type_size(&shrunk) >= 8.5);
    assert_int_equal(proof_count(&shrunk, "ledger."), 76);
}

static void a_sparse_handout_is_loosened(void **state) {
    (void)state;
    Proof sparse = set("handout", NULL, 10), full = set("handout", NULL, 56);
    assert_true(type_size(&sparse) > 11 && type_size(&full) <= 10);
    assert_int_equal(full.page_count, 1);
}

static void too_much_text_is_refused_with_the_amount_and_the_mend(void **state) {
    (void)state;
    assert_null(set("handout", NULL, 100).pages);
    assert_contains(test_messages(),
                    "zine.md:1: error: the text does not fit on 1 page of 210 × 297 mm: at the "
                    "tightest spacing and 8.5 pt type, the floor, it needs 1.");
    assert_contains(test_messages(),
                    "lines too many; cut that much, or use larger paper or ⟦template zine⟧");
    assert_null(set("zine", "pages: 2", 150).pages);
    assert_contains(test_messages(), "raise 'pages' in the front matter");
}

static void page_breaks_are_named_when_they_are_the_cause(void **state) {
    (void)state;
    assert_null(
        proof_make(test_arena, (ProofJob){.template = "handout"}, "A\n\n{{page}}\n\nB").pages);
    assert_contains(test_messages(), "its page breaks alone make 2; remove {{page}}");
}

static void a_line_or_two_are_not_left_on_a_page_of_their_own(void **state) {
    (void)state;
    for (int paragraphs = 26; paragraphs < 36; paragraphs++) {
        Proof proof = set("zine", NULL, paragraphs);
        assert_true(str_split(test_arena, proof_text(&proof, proof.page_count), '\n').count > 3);
    }
}

static void bad_front_matter_is_an_error(void **state) {
    (void)state;
    assert_null(set("zine", "pages: many", 1).pages);
    assert_null(set("zine", "columns: 4", 1).pages);
    assert_contains(test_messages(), "'pages' must be a whole number from 1 to 10000");
    assert_contains(test_messages(), "'columns' must be a whole number from 1 to 3");
}

static void the_page_limit_is_refused_by_name(void **state) {
    (void)state;
    assert_null(
        proof_make(test_arena, (ProofJob){0}, proof_repeat("A\n\n{{page}}\n\n", MAX_PAGES + 1))
            .pages);
    assert_contains(test_messages(), "over the limit of 10000 pages");
    size_t errors = test_diag->errors;
    assert_null(
        proof_make(test_arena, (ProofJob){0}, proof_repeat("{{lines 1000}}\n\n", 5000)).pages);
    assert_true(test_diag->errors > errors);
}

static void credits_are_drawn_back_from_a_page_of_their_own(void **state) {
    (void)state;
    /* A fifth of a page: more than the stub that tighter setting takes back. */
    const char *front = str_format(test_arena, "licence: %s", proof_repeat("Some rights. ", 45));
    Proof proof = {0};
    for (int paragraphs = 76; proof.page_count < 4; paragraphs++) {
        proof = proof_make(
            test_arena, (ProofJob){.front = front},
            str_format(test_arena, "%s{{credits}}", proof_repeat(PARAGRAPH, paragraphs)));
        assert_int_equal(proof_last(&proof, "ledger.").page, proof.page_count);
    }
}

RUN_TESTS(TEST(spacing_gives_way_before_type_does), TEST(a_sparse_handout_is_loosened),
          TEST(too_much_text_is_refused_with_the_amount_and_the_mend),
          TEST(page_breaks_are_named_when_they_are_the_cause),
          TEST(a_line_or_two_are_not_left_on_a_page_of_their_own),
          TEST(bad_front_matter_is_an_error), TEST(the_page_limit_is_refused_by_name),
          TEST(credits_are_drawn_back_from_a_page_of_their_own))

/* Links, page references and the index. */
#include "dice/rng.h"
#include "support/proof.h"
#include "support/testing.h"

#include <stdlib.h>

/* On one line, without the footer. */
static const char *text_of(const Proof *proof) {
    Buf text = {.arena = test_arena};
    for (size_t i = 0; i < proof->words.count; i++) {
        const ProofWord *word = &proof->words.items[i], *last = i ? word - 1 : word;
        bool touches = !last->ends_in_space && last->baseline == word->baseline &&
                       word->left < last->right + 1;
        if (word->element)
            buf_format(&text, "%s%s", touches ? "" : " ", word->text);
    }
    return str_replace(test_arena, buf_text(&text), "\u00A0", " ");
}

static const char *printed(const char *front, const char *markdown) {
    Proof proof = proof_make(test_arena, (ProofJob){.front = front}, markdown);
    assert_non_null(proof.pages);
    return text_of(&proof);
}

#define TARGETS                                                                                    \
    "\n\n{{page}}\n\n## Gull's Rest\n\na\n\n{{page}}\n\n## {{badge 7}} The Well (dry) "            \
    "{{right}}20 ft\n\nb\n\n"                                                                      \
    "{{page}}\n\n## Hidden name {#tomb}\n\nc"

static void each_way_of_linking_finds_its_page(void **state) {
    (void)state;
    const char *text =
        printed("references: yes",
                "[a](#Gull's Rest) [b](#The Well (dry)) [c](#tomb) "
                "[d](#hidden-name) [e](#7) [f](#gulls-rest \"Title\") `[g](#a b)`" TARGETS);
    assert_contains(text, "a (p. 2) b (p. 3) c (p. 4) d (p. 4) e (p. 3) f (p. 2) [g](#a b)");
    assert_lacks(text, "{#");
    assert_string_equal(test_messages(), "");
}

static void double_brackets_print_the_page_in_any_template(void **state) {
    (void)state;
    assert_contains(printed(NULL, "[[#Gull's Rest]], [[#tomb|the tomb]], [plain](#tomb)." TARGETS),
                    "Gull’s Rest (p. 2), the tomb (p. 4), plain.");
    assert_contains(printed(NULL, "[[#Here]].\n\n## Here"), "Here. Here");
    printed(NULL, "a\n\n[[#Nowhere]]\n\n## A {#x}\n\n## B {#x}");
    assert_contains(test_messages(),
                    "zine.md:3: warning: broken link: no heading is called 'Nowhere'");
    assert_contains(test_messages(), "zine.md:7: warning: an earlier heading has the id 'x' too");
}

/* So many references move each other that most of these never settle unaided. */
static void references_are_always_right(void **state) {
    (void)state;
    enum {
        ENTRIES = 260
    };
    for (int seed = 0; seed < MAX(1, test_seeds(20)); seed++) {
        Rng random = rng_stream("references", "zine", seed);
        Buf source = {.arena = test_arena};
        for (int entry = 0; entry < ENTRIES; entry++) {
            buf_format(&source, "### h%d\n\n", entry);
            for (int links = 1 + (int)rng_below(&random, 5); links; links--) {
                int to = (int)rng_below(&random, ENTRIES);
                buf_format(&source, "%s[to%d](#h%d) ",
                           text_repeated("word ", (int)rng_below(&random, 6)), to, to);
            }
            buf_add(&source, "\n\n");
        }
        Arena *arena = arena_new();
        Proof proof =
            proof_make(arena, (ProofJob){.front = "references: yes\ncolumns: 2", .theme = "clean"},
                       source.text);
        const char *text = text_of(&proof);
        assert_int_equal(str_count(text, "(p. "), str_count(source.text, "](#"));
        for (const char *at = text; (at = strstr(at, " to")); at++) {
            char *end;
            long to = strtol(at + strlen(" to"), &end, 10);
            assert_int_equal(strtol(text_after(end, "(p. "), NULL, 10),
                             proof_word(&proof, str_format(arena, "h%ld", to)).page);
        }
        arena_free(arena);
    }
    assert_string_equal(test_messages(), "");
}

static void the_index_has_each_name_with_all_its_pages(void **state) {
    (void)state;
    const char *text = printed(NULL, "Meet [Dame *Snuffet*]{.index} and [the miller]{index=\"Gray, "
                                     "Tom\"}. No [Hope]{.index}.\n\n{{page}}\n\n"
                                     "## {{badge 1}} The Well {{right}}20 ft\n\nDame\nSnuffet's "
                                     "hope. The miller.\n\n{{page}}\n\n"
                                     "| a |\n|-|\n| Dame Snuffet |\n\nA [well]{.index}, "
                                     "farewell.\n\n{{page}}\n\nDame Snuffets.\n\n{{page}}\n\n"
                                     "Dame Snuffet[^1]\n\n## Index\n\n{{index}}\n\n[^1]: Hope");
    assert_contains(text, "Meet Dame Snuffet and the miller. No Hope.");
    assert_contains(text, "Index Dame Snuffet, 1–3, 5 Gray, Tom, 1, 2 Hope, 1, 5 The Well, 2, 3");
}

static const char *sorted(const char *language, const char *names) {
    Strings list = str_split(test_arena, names, '/');
    const char *text = printed(str_format(test_arena, "language: %s", language),
                               str_format(test_arena, "#### %s\n\n# |\n\n{{index}}",
                                          str_join(test_arena, &list, "\n\n#### ")));
    return str_replace(test_arena, text_after(text, "| "), ", 1", " /");
}

static void the_index_is_sorted_as_a_reader_expects(void **state) {
    (void)state;
    assert_string_equal(
        sorted("en",
               "Zed/Room 10/The Abbey/Émile/eel/Room 9/\"Fen\"/Ezra/Seaweed/Sea wall/3. Crypt"),
        "The Abbey / Crypt / eel / Émile / Ezra / “Fen” / Room 9 / Room 10 / Sea wall / Seaweed / "
        "Zed /");
    assert_string_equal(sorted("sv", "Ö/Zon/Älv/Ask/Å"), "Ask / Zon / Å / Älv / Ö /");
    assert_string_equal(sorted("de", "Zelt/Ärger/Die Burg/Axt"), "Ärger / Axt / Die Burg / Zelt /");
    assert_string_equal(sorted("pl", "Most/Łąka/Lwy"), "Lwy / Łąka / Most /");
}

static void an_index_at_the_front_counts_its_own_pages(void **state) {
    (void)state;
    Proof proof =
        proof_make(test_arena, (ProofJob){0},
                   str_format(test_arena, "{{index}}\n\n%s", proof_repeat("## n@\n\na\n\n", 300)));
    for (int i = 1; i <= 300; i += 13)
        assert_contains(text_of(&proof),
                        str_format(test_arena, " n%d, %d ", i,
                                   proof_word(&proof, str_format(test_arena, "n%d", i)).page));
}

static void a_repeated_name_or_key_means_the_nearest(void **state) {
    (void)state;
    const char *text =
        printed(NULL, "# A\n\n## 3 Wise Men\n\n[[#Loot|a]]\n\n## Loot\n\nx\n\n{{page}}\n\n## "
                      "{{badge 2}} Hall\n\nx\n\n{{page}}\n\n"
                      "# B\n\n[[#2|b]] [[#Loot|c]] [[#3|d]] [e](#loot)\n\n{{page}}\n\n## Room 2: "
                      "Well\n\nx\n\n{{page}}\n\n## {{badge 3}} Loot");
    assert_contains(text, "a (p. 1)");
    assert_contains(text, "b (p. 4) c (p. 5) d (p. 5) e ");
    assert_string_equal(test_messages(), "");
    printed(NULL, "[[#Loot]]\n\n## Loot\n\n## Loot");
    assert_contains(test_messages(), "zine.md:1: warning: 'Loot' could mean several headings");
}

static void the_index_reads_captions_and_a_maps_labels(void **state) {
    (void)state;
    scratch_write("a.svg", "<svg viewBox='0 0 9 3'><path d='M0 0h9v1z'/></svg>");
    assert_contains(printed(NULL, "[Old Tom]{.index}\n\n{{page}}\n\n![](a.svg \"Old Tom's "
                                  "boat\")\n\n{{page}}\n\nx\n\n{{page}}\n\n"
                                  "```figure map\nimage: a.svg\nlabels: [Old Tom]\nspots: [50 "
                                  "50]\n```\n\n{{page}}\n\nOld&nbsp;Tom\n\n{{index}}"),
                    "Old Tom, 1, 2, 4, 5");
    printed(NULL, "[Ann] {.index}");
    assert_contains(test_messages(), "mark a name for the index as [Ann]{.index}");
}

static void pages_that_are_cited_are_numbered(void **state) {
    (void)state;
    scratch_write("bare.xml", "<template><pages numbers='no'/></template>");
    Proof proof =
        proof_make(test_arena, (ProofJob){.template = "bare.xml"}, "[[#A]]\n\n{{page}}\n\n## A");
    assert_int_equal(proof_word(&proof, "2").page, 2);
}

RUN_TESTS(TEST(a_repeated_name_or_key_means_the_nearest),
          TEST(the_index_reads_captions_and_a_maps_labels), TEST(pages_that_are_cited_are_numbered),
          TEST(each_way_of_linking_finds_its_page),
          TEST(double_brackets_print_the_page_in_any_template), TEST(references_are_always_right),
          TEST(the_index_has_each_name_with_all_its_pages),
          TEST(the_index_is_sorted_as_a_reader_expects),
          TEST(an_index_at_the_front_counts_its_own_pages))

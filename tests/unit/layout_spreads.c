/* Entries kept to their spreads; and what no page may end with. */
#include "base/colour.h"
#include "dice/rng.h"
#include "support/pictures.h"
#include "support/proof.h"
#include "support/testing.h"

#define ROOMS 14
#define FIGURE                                                                                     \
    "```figure strip\nstops: [a, b, c, d, e, f, g, h, i, j, k, l, m, n]\nnames: no\n```\n\n"
#define PANEL "{{foot}}\n\nPanel\n\n{{end}}\n\n"

static int spread_of(ProofWord word) {
    return word.page / 2;
}

static ProofWord numbered(const Proof *proof, const char *stem, int number) {
    return proof_word(proof, str_format(test_arena, "%s%d", stem, number));
}

static Proof set_rooms(int seed) {
    Rng random = rng_stream("spreads", "rooms", seed);
    Buf text = {.arena = test_arena};
    scratch_write("heads.xml",
                  "<theme><colours accent='#800000'/><heads right='entries'/></theme>");
    buf_format(&text, "%s## Level\n\n{{keep spreads Rooms}}\n\n" FIGURE PANEL,
               proof_repeat("line@\n\n", 1 + (int)rng_below(&random, 80)));
    for (int room = 1; room <= ROOMS; room++)
        buf_format(&text, "### {{badge %d}} start%d\n\n[[#%d|from%d]] %s end%d\n\n", room, room,
                   room % ROOMS + 1, room,
                   text_repeated("some words ", 10 + (int)rng_below(&random, 90)), room);
    buf_add(&text, "{{end}}\n\nAfter");
    Proof proof = proof_make(
        test_arena, (ProofJob){.theme = "heads.xml", .front = seed % 2 ? "columns: 2" : NULL},
        text.text);
    assert_non_null(proof.pages);
    return proof;
}

static void no_entry_is_split_by_a_page_turn(void **state) {
    (void)state;
    for (int seed = 0; seed < MAX(2, test_seeds(40)); seed++) {
        Proof proof = set_rooms(seed);
        int spreads = 1;
        for (int room = 1; room <= ROOMS; room++) {
            int spread = spread_of(numbered(&proof, "start", room));
            assert_int_equal(spread, spread_of(numbered(&proof, "end", room)));
            spreads += room > 1 && spread != spread_of(numbered(&proof, "start", room - 1));
        }
        assert_true(spreads > 1);
        assert_int_equal(proof_count(&proof, "Panel"), spreads);
        assert_null(proof_last(&proof, "Panel").element);
        assert_int_equal(proof_word(&proof, "Level").page, proof_word(&proof, "Panel").page);
        assert_null(proof_fault(test_arena, &proof));
    }
    assert_string_equal(test_messages(), "");
}

static void a_hole_takes_a_picture_that_its_own_spread_offers(void **state) {
    (void)state;
    Buf text = {.arena = test_arena};
    scratch_png("pool.png", 600, 600);
    buf_add(&text, "![](pool.png){place=gap}\n\n{{keep spreads}}\n\n");
    /* Each entry leaves a hole that no other fits in, and the second offers nothing. */
    for (int room = 1; room <= 3; room++) {
        scratch_png(str_format(test_arena, "%d.png", room), 600, 600);
        buf_format(&text, "### {{badge %d}} start%d\n\n%s", room, room,
                   proof_repeat("line@\n\n", room == 1 ? 12 : 38));
        if (room != 2)
            buf_format(&text, "![](%d.png){place=gap}\n\n", room);
    }
    buf_add(&text, "{{end}}");
    Proof proof = proof_make(test_arena, (ProofJob){0}, text.text);
    assert_int_equal(proof_picture(&proof, "1.png", 0).page, 1);
    assert_int_equal(proof_picture(&proof, "pool.png", 0).page, 3);
    assert_int_equal(proof_picture(&proof, "3.png", 0).page, 5);
}

/* The figure's badges for the rooms on its spread are white on the accent, and the rest are pale.
 */
static void check_figures(const Proof *proof) {
    int inked = 0;
    for (size_t i = 0; i < proof->words.count; i++) {
        ProofWord word = proof->words.items[i];
        int64_t room;
        if (!word.element || !str_eq(word.element->role, "Figure") ||
            !str_to_integer(word.text, &room))
            continue;
        bool is_here = spread_of(word) == spread_of(numbered(proof, "start", (int)room));
        assert_int_equal(colour_eq(word.colour, WHITE), is_here);
        inked += is_here;
    }
    assert_int_equal(inked, ROOMS);
}

static void each_spread_knows_its_entries(void **state) {
    (void)state;
    for (int seed = 0; seed < 4; seed++) {
        Proof proof = set_rooms(seed);
        check_figures(&proof);
        int last = 1, first_page = numbered(&proof, "start", 1).page;
        while (spread_of(numbered(&proof, "start", last + 1)) == first_page / 2)
            last++;
        assert_contains(proof_text(&proof, first_page | 1),
                        last > 1 ? str_format(test_arena, "Rooms 1–%d", last) : "Room 1");
        const char *text = str_replace(test_arena, proof_text(&proof, 0), "\n", " ");
        assert_contains(text, str_format(test_arena, " here; %d–", last + 1));
        text = str_replace(test_arena, text, "\u00A0 ", "\u00A0");
        int bare = 0;
        for (int room = 1; room < ROOMS; room++) {
            ProofWord next = numbered(&proof, "start", room + 1);
            if (spread_of(next) == spread_of(numbered(&proof, "start", room)) &&
                strstr(text, str_format(test_arena, "from%d some", room)))
                bare++;
            else
                assert_contains(text,
                                str_format(test_arena, "from%d (p.\u00A0%d", room, next.page));
        }
        assert_true(bare >= ROOMS / 3);
    }
}

static void an_entry_longer_than_a_spread_is_named(void **state) {
    (void)state;
    Proof proof = proof_make(
        test_arena, (ProofJob){0},
        str_format(test_arena,
                   "{{keep spreads}}\n\n## Short\n\na\n\n## Long\n\n%s## Last\n\nz\n\n{{end}}",
                   proof_repeat("line@\n\n", 80)));
    assert_int_equal(proof_word(&proof, "Long").page, 2);
    assert_int_equal(proof_count(&proof, "z"), 1);
    assert_contains(test_messages(),
                    "zine.md:7: warning: 'Long' is longer than its spread has room for");
    proof_make(test_arena, (ProofJob){0}, "a\n\n{{keep spreads}}\n\nb\n\n{{end}}");
    assert_contains(test_messages(), "zine.md:3: warning: {{keep spreads}} does nothing here");
}

static void no_page_holds_only_credits(void **state) {
    (void)state;
    for (int lines = 20; lines < 70; lines++) {
        Proof proof = proof_make(
            test_arena, (ProofJob){.front = "notice: Notice\nlicence: Free\npublisher: Us"},
            str_format(test_arena, "%s{{credits}}",
                       proof_repeat(lines % 2 ? "line@\n\n" : "line@\\\n", lines)));
        assert_int_equal(numbered(&proof, "line", lines - !(lines % 2)).page, proof.page_count);
    }
}

static void a_short_table_is_not_split(void **state) {
    (void)state;
    for (int lines = 15; lines < 30; lines++) {
        Proof proof = proof_make(
            test_arena, (ProofJob){0},
            str_format(test_arena, "%s| a | b |\n|-|-|\n%s\n%s", proof_repeat("line@\n\n", lines),
                       proof_repeat("| row@ | a word |\n", 8), proof_repeat("more@\n\n", 20)));
        assert_int_equal(proof_word(&proof, "row1").page, proof_word(&proof, "row8").page);
    }
}

static void the_authors_own_credits_replace_ours(void **state) {
    (void)state;
    const char *text =
        "# One\n\na\n\n{{own credits}}\n\n### Thanks\n\nMine\n\n{{end}}\n\n# Two\n\nb";
    Proof proof = proof_make(test_arena, (ProofJob){.front = "title: T"}, text);
    assert_true(proof_word(&proof, "Mine").baseline < proof_word(&proof, "Two").baseline);
    assert_lacks(proof_text(&proof, 0), "Rollpress");
    proof = proof_make(test_arena, (ProofJob){.front = "title: T", .template = "book"}, text);
    assert_int_equal(proof_word(&proof, "Mine").page, 2);
    assert_int_equal(proof_count(&proof, "Thanks"), 1);
}

static void typed_keys_make_entries_and_lower_headings_do_not(void **state) {
    (void)state;
    Proof proof = proof_make(
        test_arena, (ProofJob){0},
        str_format(
            test_arena, "{{keep spreads Rooms}}\n\n" FIGURE "%s{{end}}",
            proof_repeat(
                "### Room @: start@\n\n{{lines 9}}\n\n#### 2 goblins\n\n{{lines 9}}\n\nend@\n\n",
                6)));
    for (int room = 1; room <= 6; room++)
        assert_int_equal(spread_of(numbered(&proof, "start", room)),
                         spread_of(numbered(&proof, "end", room)));
    assert_contains(proof_text(&proof, 0), "Rooms 1–2");
    assert_true(*proof_text(&proof, 1) && !str_eq(proof_text(&proof, 1), "1"));
}

static void a_box_that_fills_a_page_does_not_share_it_with_the_figure(void **state) {
    (void)state;
    for (int lines = 1; lines < 80; lines += 13) {
        Proof proof =
            proof_make(test_arena, (ProofJob){0},
                       str_format(test_arena,
                                  "{{keep spreads Rooms}}\n\n" FIGURE
                                  "### 1. Well\n\n%s> [!read|page] Notice\n> Wanted\n\n{{end}}",
                                  proof_repeat("line@\n\n", lines)));
        assert_lacks(proof_text(&proof, proof_word(&proof, "Notice").page), "Rooms");
    }
}

RUN_TESTS(TEST(a_hole_takes_a_picture_that_its_own_spread_offers),
          TEST(a_box_that_fills_a_page_does_not_share_it_with_the_figure),
          TEST(typed_keys_make_entries_and_lower_headings_do_not),
          TEST(no_entry_is_split_by_a_page_turn), TEST(each_spread_knows_its_entries),
          TEST(an_entry_longer_than_a_spread_is_named), TEST(no_page_holds_only_credits),
          TEST(a_short_table_is_not_split), TEST(the_authors_own_credits_replace_ours))

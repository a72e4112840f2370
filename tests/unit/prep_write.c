/* A referee's own words, and what can be done with a roll. */
#include "doc/read/parse.h"
#include "support/games.h"
#include "support/prep.h"

#define TABLES                                                                                     \
    "\n\n{{hide}}\n# Keys\n\n1. {{d4}} tin keys\n2. a wax key\n3. a bone key\n\n"                  \
    "# Beasts\n\n| d2 | Name | HP |\n|-|-|-|\n| 1 | wolf | 7 |\n| 2 | bear | 9 |\n\n"              \
    "# Chests\n\n1. A chest.{{gm}} It bites.{{end}}\n2. A box.{{gm}} It sings.{{end}}\n{{end}}\n"

static const Instance *first(const char *text) {
    return prep_next(NULL, text, SEED("salt"));
}

static const char *written(const char *text, const char *id, const char *words) {
    return prep_referee(prep_next(first(text), text, WRITE(id, words)));
}

static const char *refusal(const char *text, RollRequest request) {
    assert_null(prep_try(first(text), text, request));
    return prep_said();
}

static RollOptions options_of(const Instance *instance, const char *id) {
    return instance_options(test_arena, instance,
                            (size_t)(test_find_roll(instance, id) - instance->rolls.items));
}

static void words_stand_wherever_the_result_does(void **state) {
    (void)state;
    assert_string_equal(written("{{Keys as k}}; {{a}} {{k}}; {{cap k}}" TABLES, "k", "*iron* e=mc"),
                        "*iron* e=mc; an *iron* e=mc; *Iron* e=mc");
    assert_string_equal(written("{{pick red / blue as c}}." TABLES, "c", ""), ".");
    assert_string_equal(
        written("{{let l = 1, 2}}{{l as n}} {{draw card as c}}", "c", "the Fool") + 2, "the Fool");
    assert_string_equal(prep_said(), "");
}

static void a_written_number_is_worked_with(void **state) {
    (void)state;
    const char *text = "{{d6 as n}} {{n * 2}} {{words n}} {{Keys at min n, 3}}" TABLES;
    assert_string_equal(written(text, "n", "40"), "40 80 forty a bone key");
    assert_contains(refusal(text, WRITE("n", "a few")),
                    "zine.md:1: error: a whole number is needed here, not 'a few'; the source "
                    "cannot work with your own words for 'n'");
    assert_string_equal(written("{{d6 as n}} rats", "n", "a few"), "a few rats");
}

static void one_field_of_a_row_is_written(void **state) {
    (void)state;
    const char *text = "{{let b = Beasts}}{{b: Name}} {{b: HP + 1}}" TABLES;
    const Instance *instance = prep_next(first(text), text, WRITE_FIELD("b", "hp", "20"));
    instance = prep_next(instance, text, WRITE_FIELD("b", "1", "Fang"));
    assert_string_equal(prep_referee(instance), "Fang 21");
    assert_contains(refusal(text, WRITE("b", "x")),
                    "only its fields are printed; write one of Name, HP");
    assert_contains(refusal(text, WRITE_FIELD("b", "Age", "x")), "no field 'Age'; it has Name, HP");
    assert_string_equal(written("{{Beasts: Name as n}}" TABLES, "n", "Fang"), "Fang");
    assert_contains(refusal("{{let d = dungeon 8}}", WRITE("d", "x")), "a generator makes it");
}

static size_t count_nodes(const DocNode *node, DocKind kind) {
    size_t count = node->kind == kind;
    DOC_EACH_CHILD (child, node) {
        count += count_nodes(child, kind);
    }
    return count;
}

static void words_cannot_leave_their_place(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "|",    "\\",     "`",    "``",     "*",        "**",    "_",    "~~", "[",  "]",
        "](x)", "![",     "[^1]", "<",      ">",        "<b>",   "\n\n", "# ", "- ", "1. ",
        "```",  "%",      "{",    "}}",     " ",        "a",     ":",    "\"", "&",  "---",
        "-->",  "\uFDD0", "page", "\uFDD1", "&#xFDD0;", "<pre>", "==="};
    const char *text =
        "{{let k = Keys}}\n\n{{k}}\nnext `code` *end*\n\n| A | B |\n|-|-|\n| {{k}} | "
        "last |\n\n```figure strip\nstops:\n  - {{k}}\n  - two\n```\n\n[^1]: x" TABLES;
    const Instance *plain = prep_next(first(text), text, WRITE("k", "word"));
    const Doc *wanted = game_doc(plain, EDITION_GM);
    for (int seed = 0; seed < test_seeds(400); seed++) {
        Rng rng = rng_stream("own", "", (uint64_t)seed);
        Buf words = {.arena = test_arena};
        for (int i = 0; i < 6; i++)
            buf_add(&words, pieces[rng_below(&rng, COUNT_OF(pieces))]);
        buf_add(&words, seed % 2 ? "z" : "");
        const Instance *instance = prep_try(plain, text, WRITE("k", words.text));
        if (!instance) {
            assert_contains(prep_said(), "your own words cannot hold");
            continue;
        }
        const char *markdown = prep_referee(instance);
        assert_lacks(markdown, MARK_OPEN);
        const Doc *doc =
            doc_parse(test_arena, test_diag, test_assets(),
                      instance_manuscript(test_arena, instance, EDITION_GM, FORM_FULL), NULL);
        assert_non_null(doc);
        assert_lacks(prep_said(), "error");
        static const DocKind blocks[] = {DOC_HEADING,    DOC_LIST,  DOC_TABLE, DOC_CELL, DOC_FIGURE,
                                         DOC_CODE_BLOCK, DOC_IMAGE, DOC_QUOTE, DOC_RULE};
        for (size_t i = 0; i < COUNT_OF(blocks); i++)
            if (count_nodes(doc->root, blocks[i]) != count_nodes(wanted->root, blocks[i]))
                fail_msg("'%s' gave:\n%s", words.text, markdown);
        assert_contains(text_after(markdown, "stops:"), "two");
    }
}

static void tags_and_comments_are_refused(void **state) {
    (void)state;
    assert_contains(refusal("{{d6}}", WRITE("d6", "{{gm}}x{{end}}")), "cannot hold tags");
    assert_contains(refusal("{{d6}}", WRITE("d6", "a <!-- b -->")), "cannot hold comments");
    assert_contains(refusal("{{d6}}", WRITE("d6", text_repeated("x", 10001))), "over the limit");
    assert_string_equal(written("{{d6}}", "d6", "\\{\\{d6}}"), "\\{\\{d6\\}\\}");
}

static void words_over_a_secret_are_the_referees(void **state) {
    (void)state;
    const char *text = "{{Chests as c}}" TABLES;
    const Instance *instance = prep_next(first(text), text, CHOOSE("c", "1"));
    RollOptions options = options_of(instance, "c");
    assert_int_equal(options.fields.count, 2);
    assert_string_equal(options.fields.items[0].text, "A chest. It bites.");
    assert_string_equal(options.fields.items[1].name, "Players");
    assert_string_equal(options.fields.items[1].text, "A chest.");

    RollRequest both = WRITE("c", "A box. It bites.");
    VEC_PUSH(test_arena, &both.changes, (Change){CHANGE_WRITE, "c", "A box.", "players"});
    assert_string_equal(prep_players(prep_next(instance, text, both)), "A box.");
    assert_string_equal(prep_said(), "");

    instance = prep_next(instance, text, WRITE("c", "A trunk. It bites."));
    assert_contains(prep_said(), "not shown to players, who still read “A chest.”");
    assert_string_equal(prep_referee(instance), "A trunk. It bites.");
    assert_string_equal(prep_players(instance), "A chest.");

    /* The source no longer hides anything there, but the words still tell the secret. */
    const char *open = str_replace(test_arena, text, "{{gm}} It bites.{{end}}", "");
    assert_string_equal(prep_players(prep_next(instance, open, REFRESH)), "A chest.");

    instance = prep_next(instance, text, WRITE_FIELD("c", "Players", "A trunk."));
    assert_string_equal(prep_referee(instance), "A trunk. It bites.");
    assert_string_equal(prep_players(instance), "A trunk.");
}

static void a_reroll_a_choice_or_a_release_ends_the_words(void **state) {
    (void)state;
    const char *text = "{{Keys as k}}" TABLES;
    const Instance *plain = first(text), *own = prep_next(plain, text, WRITE("k", "mine"));
    assert_true(test_find_roll(own, "k")->is_written && instance_is_adjusted(own));
    assert_lacks(prep_referee(prep_next(own, text, REROLL("k"))), "mine");
    assert_string_equal(prep_referee(prep_next(own, text, CHOOSE("k", "2"))), "a wax key");
    const Instance *released = prep_next(own, text, RELEASE("k"));
    assert_string_equal(prep_referee(released), prep_referee(plain));
    assert_false(instance_is_adjusted(released));
    assert_string_equal(prep_said(), "");
}

static void words_go_with_their_row_and_are_quoted(void **state) {
    (void)state;
    const char *text =
        "{{d2 as n}} {{Gold at n}}\n\n{{hide}}\n# Gold\n\n1. {{d4}} gp\n2. {{d4}} sp\n{{end}}";
    const Instance *instance = prep_next(first(text), text, CHOOSE("n", "1"));
    instance = prep_next(instance, text, WRITE("gold-at-n/d4", "countless"));
    assert_string_equal(prep_referee(instance), "1 countless gp");
    assert_lacks(prep_referee(prep_next(instance, text, CHOOSE("n", "2"))), "countless");
    assert_contains(prep_said(), "your words “countless” for d4 (gold-at-n/d4) are lost");
}

static void rolls_are_described_for_a_referee(void **state) {
    (void)state;
    const char *text =
        "{{Keys as k}} {{2D6}} {{pick red / blue}}\n{{draw card}} {{Beasts at d2}}" TABLES;
    const Instance *rolled = prep_next(first(text), text, CHOOSE("k", "1"));
    const Instance *both[] = {rolled, prep_saved(test_arena, rolled)};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        Buf said = {.arena = test_arena};
        for (size_t at = 0; at < both[i]->rolls.count; at++) {
            Roll roll = both[i]->rolls.items[at];
            buf_format(&said, "%s %d %zu%s|", roll.label, roll.kind, roll.parent,
                       roll.is_chosen ? "!" : "");
        }
        assert_string_equal(said.text,
                            "Keys 1 0!|d4 0 1|2d6 0 0|red / blue 3 0|Card 2 0|d2 0 0|Beasts 4 0|");
    }
    assert_int_equal(test_find_roll(rolled, "draw-card")->tag.line, 2);
    assert_int_equal(test_find_roll(rolled, "k")->row.line, 7);
    assert_string_equal(options_of(rolled, "k").rows.items[0].text, "d4 tin keys");
    assert_int_equal(options_of(rolled, "2d6").rows.count, 11);
    assert_int_equal(options_of(rolled, "draw-card").rows.count, 52);
    assert_string_equal(options_of(rolled, "pick-red-blue").rows.items[1].text, "blue");
    assert_string_equal(options_of(rolled, "beasts-at-d2:2").rows.items[1].text, "bear, 9");
}

static void every_option_in_a_game_is_taken(void **state) {
    (void)state;
    static const char *const games[] = {"pier", "delve", "eerie", "sewer", "oddments", "barrow"};
    size_t chosen = 0, shown = 0;
    for (size_t g = 0; g < COUNT_OF(games); g++) {
        const Source *source = game_load(games[g]);
        const Instance *instance = game_roll(test_arena, source, 1, NULL);
        Rng rng = rng_stream(games[g], "", 0);
        for (int i = 0; i < test_seeds(50); i++) {
            Diag diag = {.arena = arena_new()};
            size_t roll = rng_below(&rng, instance->rolls.count);
            const char *id = instance->rolls.items[roll].id;
            RollOptions options = instance_options(diag.arena, instance, roll);
            if (options.rows.count) {
                size_t row = rng_below(&rng, options.rows.count);
                RollRequest request = CHOOSE(id, options.rows.items[row].key);
                request.earlier = instance;
                const Instance *next = instance_roll(diag.arena, &diag, source, &request);
                assert_string_equal(diag_text(test_arena, &diag), "");
                assert_true(test_find_roll(next, id)->is_chosen);
                assert_string_equal(test_find_roll(next, id)->key, options.rows.items[row].key);
                chosen++;
            }
            if (options.fields.count) {
                RollRequest request = WRITE_FIELD(id, options.fields.items[0].name, "Zyzzyva");
                request.earlier = instance;
                const Instance *next = instance_roll(diag.arena, &diag, source, &request);
                assert_lacks(diag_text(test_arena, &diag), "cannot write");
                shown += next && strstr(next->text, "yzzyva");
            }
            arena_free(diag.arena);
        }
    }
    assert_true(shown * 3 > chosen && chosen > 0);
}

RUN_TESTS(TEST(words_stand_wherever_the_result_does), TEST(a_written_number_is_worked_with),
          TEST(one_field_of_a_row_is_written), TEST(words_cannot_leave_their_place),
          TEST(tags_and_comments_are_refused), TEST(words_over_a_secret_are_the_referees),
          TEST(a_reroll_a_choice_or_a_release_ends_the_words),
          TEST(words_go_with_their_row_and_are_quoted), TEST(rolls_are_described_for_a_referee),
          TEST(every_option_in_a_game_is_taken))

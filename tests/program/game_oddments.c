#include "support/games.h"
#include "support/testing.h"

#define END_WORDS 6

static const char *const parts[] = {"all", "monster", "armour", "conspiracy", "sestina", "ballad"};

static const char *only(const char *part) {
    return str_format(test_arena, "part: %s", part);
}

/* What stands between each `open` and the next `close`. */
static Strings all_between(Arena *arena, const char *text, const char *open, const char *close) {
    Strings found = {0};
    while ((text = strstr(text, open))) {
        text += strlen(open);
        const char *end = strstr(text, close);
        assert_non_null(end);
        VEC_PUSH(arena, &found, str_trim_n(arena, text, (size_t)(end - text)));
        text = end + strlen(close);
    }
    return found;
}

static const char *first_between(Arena *arena, const char *text, const char *open,
                                 const char *close) {
    Strings found = all_between(arena, text, open, close);
    assert_true(found.count > 0);
    return found.items[0];
}

static void assert_distinct(const char *const *items, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(items[i], items[j]);
}

static void the_sestina_turns_its_words_by_the_rule(void **state) {
    (void)state;
    static const size_t turn[END_WORDS] = {6, 1, 5, 2, 4, 3}, envoi[END_WORDS] = {2, 5, 4, 3, 6, 1};
    const Source *source = game_load("oddments");
    for (int seed = 0; seed < test_seeds(1000); seed++) {
        Arena *arena = arena_new();
        const char *text = game_text(arena, game_roll(arena, source, seed, only("sestina")),
                                     EDITION_PLAYER, FORM_SHORT);
        assert_contains(text, "**I.**");
        Strings bold = all_between(arena, strstr(text, "**I.**"), "**", "**");
        /* Each stanza, and the envoi, is a heading and six words. */
        const size_t stanza = END_WORDS + 1;
        assert_int_equal(bold.count, 7 * stanza);
        assert_distinct(bold.items + 1, END_WORDS);
        for (size_t i = 0; i < END_WORDS; i++) {
            for (size_t at = stanza; at < 6 * stanza; at += stanza)
                assert_string_equal(bold.items[at + 1 + i], bold.items[at - stanza + turn[i]]);
            assert_string_equal(bold.items[6 * stanza + 1 + i], bold.items[envoi[i]]);
        }
        assert_true(str_ends(first_between(arena, text, "borrow: *", ".*"), bold.items[1]));
        arena_free(arena);
    }
}

static void no_row_comes_twice_in_a_zine(void **state) {
    (void)state;
    const Source *source = game_load("oddments");
    for (int seed = 0; seed < test_seeds(1000); seed++) {
        Arena *arena = arena_new();
        /* One part is enough: every part is rolled, whichever is printed. */
        const Instance *instance = game_roll(arena, source, seed, "{part: ballad, armours: 16}");
        assert_true(game_check_rows_differ(arena, instance, "oddment-parts") > 80);
        arena_free(arena);
    }
}

static void a_part_alone_reads_as_it_does_in_the_zine(void **state) {
    (void)state;
    const Source *source = game_load("oddments");
    for (int seed = 0; seed < 10; seed++) {
        const char *whole =
            game_text(test_arena, game_roll(test_arena, source, seed, NULL), EDITION_GM, FORM_FULL);
        for (size_t i = 1; i < COUNT_OF(parts); i++) {
            const Instance *alone = game_roll(test_arena, source, seed, only(parts[i]));
            Strings lines =
                str_split(test_arena, game_text(test_arena, alone, EDITION_GM, FORM_FULL), '\n');
            assert_true(lines.count > 40);
            /* A figure's decoration may differ. */
            for (size_t j = 0; j < lines.count; j++)
                if (!strstr(lines.items[j], "seed"))
                    assert_contains(whole, lines.items[j]);
        }
    }
}

static void every_armour_has_a_whole_card(void **state) {
    (void)state;
    const Source *source = game_load("oddments");
    for (size_t count = 1; count <= 16; count++) {
        const char *params = str_format(test_arena, "{part: armour, armours: %zu}", count);
        const Instance *instance = game_roll(test_arena, source, (int)count, params);
        for (Form form = FORM_FULL; form <= FORM_SHORT; form++) {
            const char *text = game_text(test_arena, instance, EDITION_GM, form);
            Strings cards = all_between(test_arena, strstr(text, "[!card"), "] ", "**Cost:**");
            assert_int_equal(str_count(text, "[!card|back]"), form == FORM_FULL ? cards.count : 0);
            assert_int_equal(cards.count, 2 + (form == FORM_SHORT && count > 4 ? 4 : count));
            assert_contains(cards.items[0], "Crabmail Cuirass");
            assert_contains(cards.items[1], "Red Tapeworm");
            for (size_t i = 0; i < cards.count; i++)
                assert_contains(text_after(cards.items[i], "**Don:**"), "**Doff:**");
        }
    }
}

static void the_ballad_keeps_its_lines_and_the_crossing_rhymes(void **state) {
    (void)state;
    const Source *source = game_load("oddments");
    for (int seed = 0; seed < test_seeds(300); seed++) {
        Arena *arena = arena_new();
        const char *text = game_text(arena, game_roll(arena, source, seed, only("ballad")),
                                     EDITION_GM, FORM_SHORT);
        Strings verses = all_between(arena, text, "[!verse]\n", "\n\n");
        assert_int_equal(verses.count, 4);
        for (size_t i = 0; i < verses.count; i++)
            assert_int_equal(str_split(arena, verses.items[i], '\n').count, i ? 4 : 2);
        Strings crossing = str_split(arena, verses.items[2], '\n');
        const char *rhymes[] = {strrchr(crossing.items[1], ' '), strrchr(crossing.items[3], ' ')};
        assert_distinct(rhymes, 2);
        for (size_t i = 0; i < 2; i++)
            assert_true(str_ends(rhymes[i], "ide.") || str_ends(rhymes[i], "ied.") ||
                        str_ends(rhymes[i], "eyed.") || str_ends(rhymes[i], "ighed."));
        arena_free(arena);
    }
}

static void the_players_sheets_give_no_answers(void **state) {
    (void)state;
    /* The words on either side of each answer, in the referee's zine. */
    static const char *const answers[][2] = {{"The answer is **", "**"},
                                             {"Their weakness is ", "."},
                                             {"They mean to ", "."},
                                             {"**Wants** ", "."},
                                             {"Enter **", "**"}};
    const Source *source = game_load("oddments");
    for (int seed = 0; seed < test_seeds(100); seed++) {
        Arena *arena = arena_new();
        const Instance *instance = game_roll(arena, source, seed, NULL);
        const char *referee = game_text(arena, instance, EDITION_GM, FORM_FULL);
        for (Form form = FORM_FULL; form <= FORM_SHORT; form++) {
            const char *player = game_text(arena, instance, EDITION_PLAYER, form);
            /* A riddle's answer is a common word, so it is sought in its emphasis. */
            assert_lacks(player,
                         str_format(arena, "**%s**",
                                    first_between(arena, referee, answers[0][0], answers[0][1])));
            for (size_t i = 1; i < COUNT_OF(answers); i++)
                assert_lacks(player, first_between(arena, referee, answers[i][0], answers[i][1]));
        }
        arena_free(arena);
    }
    game_check_secrets("oddments", "Locksmith|Scuffling|Sheriff|85l|insect|cider house");
}

static void the_night_in_the_shop_can_be_won(void **state) {
    (void)state;
    const Source *source = game_load("oddments");
    for (int seed = 0; seed < test_seeds(200); seed++) {
        Arena *arena = arena_new();
        const Instance *instance = game_roll(arena, source, seed, NULL);
        const char *night = game_text(arena, instance, EDITION_GM, FORM_SHORT),
                   *zine = game_text(arena, instance, EDITION_GM, FORM_FULL);
        /* The one to be named has the tell of the creature on the label, and nobody else has. */
        const char *tell = first_between(arena, zine, "Their tell is ", ". Unmasked"),
                   *named = first_between(arena, night, "is to name **", "**");
        assert_contains(night, str_format(arena, "- **%s**: %s.", named, tell));
        assert_int_equal(str_count(night, tell), 1);
        Strings words = all_between(arena, night, "*The word:* **", "**");
        assert_int_equal(words.count, 4);
        VEC_PUSH(arena, &words, first_between(arena, night, "word, **", "**"));
        assert_distinct(words.items, words.count);
        arena_free(arena);
    }
}

static void each_handout_is_one_page(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        game_check_handout("oddments", only(parts[i]), 200);
}

static void reads_well_at_every_roll(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        game_check_grammar("oddments", only(parts[i]), 200);
}

static void an_unknown_part_is_refused_with_the_choices(void **state) {
    (void)state;
    Run result = run("rollpress build oddments --set part=sonnet");
    assert_int_not_equal(result.status, 0);
    assert_contains(result.err, "sonnet");
    assert_contains(result.err, "sestina");
}

RUN_TESTS(TEST(the_sestina_turns_its_words_by_the_rule), TEST(no_row_comes_twice_in_a_zine),
          TEST(a_part_alone_reads_as_it_does_in_the_zine), TEST(every_armour_has_a_whole_card),
          TEST(the_ballad_keeps_its_lines_and_the_crossing_rhymes),
          TEST(the_players_sheets_give_no_answers), TEST(the_night_in_the_shop_can_be_won),
          TEST(each_handout_is_one_page), TEST(reads_well_at_every_roll),
          TEST(an_unknown_part_is_refused_with_the_choices))

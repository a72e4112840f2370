#include "dice/card.h"
#include "support/games.h"
#include "support/testing.h"

static void assert_different(const Strings *keys, size_t from, size_t to) {
    for (size_t i = from; i < to && i < keys->count; i++)
        for (size_t j = from; j < i; j++)
            assert_string_not_equal(keys->items[i], keys->items[j]);
}

static Card keyed_card(const char *key) {
    Card card;
    assert_true(card_from_code(key, &card));
    return card;
}

static void cards_are_fair_and_never_repeat(void **state) {
    (void)state;
    static const char *const threats[][2] = {{"♠", "delve-fauna"},
                                             {"♥", "delve-poisons"},
                                             {"♣", "delve-obstructions"},
                                             {"♦", "delve-hunters"}};
    const Source *source = game_load("delve");
    size_t seeds = (size_t)test_seeds(1000), sections = 0, ranks[14] = {0}, suits[4] = {0};
    for (size_t seed = 0; seed < seeds; seed++) {
        Arena *arena = arena_new();
        const Instance *instance = game_roll(arena, source, (int)seed, NULL);
        Strings cards = game_keys(arena, instance, "delve-sections");
        assert_different(&cards, 0, cards.count);
        /* A section's own card also picks its landmark; a card that is only mixed in does not. */
        Strings own = game_keys(arena, instance, "delve-landmarks");
        assert_in_range(own.count, 5, 10);
        sections += own.count;
        for (size_t i = 0; i < own.count; i++)
            ranks[card_rank(keyed_card(own.items[i]))]++;
        for (size_t suit = 0; suit < COUNT_OF(threats); suit++) {
            size_t dealt = 0;
            for (size_t i = 0; i < own.count; i++)
                dealt +=
                    str_eq(card_suit_symbol(card_suit(keyed_card(own.items[i]))), threats[suit][0]);
            Strings met = game_keys(arena, instance, threats[suit][1]);
            assert_int_equal(met.count, dealt + 1); /* one is spare, for going deeper */
            assert_different(&met, 0, met.count);
            suits[suit] += dealt;
        }
        arena_free(arena);
    }
    game_check_share(sections - 5 * seeds, 5 * seeds, 0.5);
    for (int rank = 1; rank <= 13; rank++)
        game_check_share(ranks[rank], sections, 1.0 / 13);
    for (size_t suit = 0; suit < COUNT_OF(suits); suit++)
        game_check_share(suits[suit], sections, 0.25);
}

static void a_spent_pack_is_reshuffled(void **state) {
    (void)state;
    const Instance *instance = game_roll(test_arena, game_load("delve"), 1, "depth: 40");
    Strings cards = game_keys(test_arena, instance, "delve-sections");
    assert_true(cards.count > 52);
    assert_different(&cards, 0, 52);
    assert_different(&cards, 52, 104);
}

static void motives_differ_and_rico_is_pointed_out(void **state) {
    (void)state;
    static const char *const about_rico[] = {"reach Rico before", "Rico’s discoveries",
                                             "You and Rico"};
    const Source *source = game_load("delve");
    for (int seed = 0; seed < test_seeds(260); seed++) {
        Arena *arena = arena_new();
        int players = 1 + seed % 13, seekers = 0;
        const Instance *instance =
            game_roll(arena, source, seed, str_format(arena, "{depth: 1, players: %d}", players));
        Strings motives = game_keys(arena, instance, "delve-motives");
        assert_int_equal(motives.count, players);
        for (size_t i = 0; i < motives.count; i++)
            motives.items[i] = str_copy_n(arena, motives.items[i], 1);
        assert_different(&motives, 0, motives.count);
        const char *text = game_text(arena, instance, EDITION_GM, FORM_SHORT);
        for (size_t i = 0; i < COUNT_OF(about_rico); i++)
            seekers += strstr(text, about_rico[i]) != NULL;
        assert_int_equal(strstr(text, "have come about Rico") != NULL, seekers > 1);
        arena_free(arena);
    }
}

typedef VEC(const Value *) Caverns;

/* Returns the number of the next level. */
static int64_t add_caverns(Caverns *caverns, const Value *figure, int64_t level) {
    assert_int_equal(value_integer(figure, "level", 0), level);
    assert_int_equal(value_integer(figure, "first", 0), caverns->count + 1);
    const Value *levels = value_get(figure, "levels");
    for (size_t i = 0; i < value_count(levels); i++, level++) {
        const Value *sections = value_get(value_at(levels, i), "sections");
        assert_in_range(value_count(sections), 1, 2);
        for (size_t j = 0; j < value_count(sections); j++) {
            assert_true(level >= 4 || !value_count(value_get(value_at(sections, j), "mixed")));
            VEC_PUSH(test_arena, caverns, value_at(sections, j));
        }
    }
    return level;
}

static void the_drawings_show_the_sections_that_the_text_keys(void **state) {
    (void)state;
    const Source *source = game_load("delve");
    for (int seed = 0; seed < test_seeds(40); seed++) {
        const Instance *instance = game_roll(test_arena, source, seed, "depth: 9");
        const Doc *doc = game_doc(instance, EDITION_GM);
        Caverns caverns = {0};
        int64_t level = 1;
        size_t next = 0;
        DOC_EACH_CHILD (node, doc->root) {
            if (node->kind == DOC_FIGURE && str_eq(node->text, "descent"))
                level = add_caverns(&caverns, node->data, level);
            if (node->kind != DOC_HEADING || node->first->kind != DOC_BADGE)
                continue;
            assert_true(next < caverns.count);
            Card card = keyed_card(value_text(caverns.items[next++], "card", ""));
            assert_string_equal(node->first->text, str_format(test_arena, "%zu", next));
            assert_contains(doc_plain_text(test_arena, node),
                            str_format(test_arena, "%s%s", card_rank_label(card_rank(card)),
                                       card_suit_symbol(card_suit(card))));
        }
        assert_int_equal(level, 10);
        assert_int_equal(next, caverns.count);
    }
}

static const char *terrain_of(const Value *row) {
    return value_text(row, "texture", "");
}

static bool has_terrain(const Value *cavern, const char *terrain) {
    return str_eq(terrain_of(cavern), terrain) ||
           str_eq(terrain_of(value_at(value_get(cavern, "mixed"), 0)), terrain);
}

static bool has_creature(const Value *cavern) {
    return strchr("SD", value_text(cavern, "card", "??")[1]) != NULL;
}

/* Of a delve that one figure shows. */
static const Value *drawn_levels(const Instance *instance) {
    DOC_EACH_CHILD (node, game_doc(instance, EDITION_GM)->root)
        if (node->kind == DOC_FIGURE && str_eq(node->text, "descent"))
            return value_get(node->data, "levels");
    return NULL;
}

static void a_fork_offers_different_terrains(void **state) {
    (void)state;
    const Source *source = game_load("delve");
    int forks = 0;
    for (int seed = 0; seed < test_seeds(150); seed++) {
        const Value *levels = drawn_levels(game_roll(test_arena, source, seed, "depth: 6"));
        for (size_t i = 0; i < value_count(levels); i++) {
            const Value *sections = value_get(value_at(levels, i), "sections");
            const Value *left = value_at(sections, 0), *right = value_at(sections, 1);
            if (!right)
                continue;
            forks++;
            assert_false(has_terrain(left, terrain_of(right)));
            assert_false(has_terrain(right, terrain_of(left)));
        }
    }
    assert_true(forks > 0);
}

/* Each bit of `route` chooses a level's passage. The pace is the one that the zine states. */
static int route_minutes(const Value *levels, unsigned route) {
    int minutes = 30;
    for (size_t i = 0; i < value_count(levels); i++) {
        const Value *sections = value_get(value_at(levels, i), "sections");
        minutes +=
            has_creature(value_at(sections, (route >> i & 1) % value_count(sections))) ? 35 : 20;
    }
    return minutes;
}

static void the_printed_length_spans_every_route(void **state) {
    (void)state;
    const Source *source = game_load("delve");
    for (int seed = 0; seed < test_seeds(60); seed++) {
        int depth = 1 + seed % 6, least = INT16_MAX, most = 0;
        const Instance *instance =
            game_roll(test_arena, source, seed, str_format(test_arena, "depth: %d", depth));
        const Value *levels = drawn_levels(instance);
        for (unsigned route = 0; route < 1U << depth; route++) {
            int minutes = route_minutes(levels, route);
            least = MIN(least, minutes);
            most = MAX(most, minutes);
        }
        const char *length = least == most
                                 ? str_format(test_arena, "%d minutes", least)
                                 : str_format(test_arena, "%d to %d minutes", least, most);
        assert_contains(game_text(test_arena, instance, EDITION_GM, FORM_FULL),
                        str_format(test_arena, "Allow **%s**", length));
        assert_contains(game_text(test_arena, instance, EDITION_GM, FORM_SHORT),
                        str_format(test_arena, "Allow %s.", length));
    }
}

static void the_players_map_has_room_for_a_fork_on_every_level(void **state) {
    (void)state;
    const Instance *instance = game_roll(test_arena, game_load("delve"), 1, NULL);
    assert_contains(game_text(test_arena, instance, EDITION_PLAYER, FORM_SHORT), "across: 2");
}

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("delve", NULL, 200);
}

static void builds_at_the_ends_of_its_parameters(void **state) {
    (void)state;
    run_ok("rollpress build delve --seed a --format pdf --set depth=40 --set players=13");
    run_ok("rollpress build delve --seed a --format pdf --set depth=1 --set players=1");
}

static void reads_well_at_every_roll(void **state) {
    (void)state;
    game_check_grammar("delve", NULL, 200);
}

static void keeps_its_secrets(void **state) {
    (void)state;
    game_check_secrets("delve",
                       "Straight on|Or round|Lure to plant|was abandoned|Deepweave|The trail ends");
}

RUN_TESTS(TEST(cards_are_fair_and_never_repeat), TEST(a_spent_pack_is_reshuffled),
          TEST(motives_differ_and_rico_is_pointed_out),
          TEST(the_drawings_show_the_sections_that_the_text_keys),
          TEST(a_fork_offers_different_terrains), TEST(the_printed_length_spans_every_route),
          TEST(the_players_map_has_room_for_a_fork_on_every_level), TEST(the_handout_is_one_page),
          TEST(builds_at_the_ends_of_its_parameters), TEST(reads_well_at_every_roll),
          TEST(keeps_its_secrets))

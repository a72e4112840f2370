#include "support/testing.h"

#include "patience/census.h"
#include "patience/notation.h"
#include "patience/stacking.h"
#include "roll/generator/solved_deals.h"

#include <math.h>
#include <stdlib.h>

enum {
    NEVER = 1000
};

typedef VEC(Game) Games;

static void add_pile(Buf *key, const Pile *pile) {
    buf_add_n(key, pile, 1 + (size_t)pile->count);
}

static bool is_new(Hash *met, Buf *key, const Game *game) {
    buf_truncate(key, 0);
    for (int i = 0; i < SUIT_COUNT; i++) {
        add_pile(key, &game->board.foundations[i]);
        add_pile(key, &game->board.tableau[i]);
    }
    add_pile(key, &game->reserve);
    add_pile(key, &game->stock);
    add_pile(key, &game->waste);
    if (hash_get_n(met, key->text, key->length))
        return false;
    hash_put_n(key->arena, met, key->text, key->length, met);
    return true;
}

static void try_move(Arena *arena, Games *games, const Game *game, Move move) {
    Game next = *game;
    if (game_play(&next, move))
        VEC_PUSH(arena, games, next);
}

/* Offers the referee every conceivable move in every position, one pass of the stock at a time. */
static int fewest_redeals(Arena *arena, const Deal *deal) {
    Card pack[PACK_SIZE];
    int size = deal_pack(deal, pack);
    Hash met = {0};
    Buf key = {.arena = arena};
    Games now = {0}, later = {0};
    VEC_PUSH(arena, &now, game_start(deal));
    while (now.count) {
        Game game = now.items[--now.count];
        if (game_is_won(&game))
            return game.redeals;
        if (is_new(&met, &key, &game)) {
            try_move(arena, &later, &game, (Move){.kind = MOVE_REDEAL});
            try_move(arena, &now, &game, (Move){.kind = MOVE_DEAL});
            for (int i = 0; i < size; i++)
                for (int pile = 0; pile < deal->shape.piles; pile++)
                    try_move(arena, &now, &game, (Move){MOVE_BUILD, pack[i], (uint8_t)pile});
            for (int i = 0; i < size; i++)
                try_move(arena, &now, &game, (Move){MOVE_FOUND, pack[i], 0});
        }
        if (!now.count) {
            now = later;
            later = (Games){0};
        }
    }
    return NEVER;
}

static int check_against_plain_search(Search *search, const Deal *deal) {
    static const int limits[] = {0, 1, 2, 3, ANY_REDEALS};
    Arena *arena = arena_new();
    int fewest = fewest_redeals(arena, deal);
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        Verdict verdict = search_run(search, deal, limits[i], WINNABLE_BUDGET);
        assert_int_equal(verdict, fewest <= limits[i] ? VERDICT_WON : VERDICT_LOST);
        if (verdict == VERDICT_WON) {
            Moves moves = search_solution(arena, search);
            assert_in_range(game_replay(deal, &moves), fewest, limits[i]);
        }
    }
    arena_free(arena);
    return fewest;
}

static void solver_agrees_with_a_plain_search_of_small_packs(void **state) {
    (void)state;
    static const DealShape shapes[] = {{5, 3, 1, 4},  {7, 2, 1, 3},  {9, 2, 1, 2},  {7, 2, 2, 6},
                                       {13, 1, 2, 4}, {13, 1, 3, 7}, {12, 1, 4, 6}, {3, 4, 1, 5}};
    Search *search = search_new(test_arena);
    int lost = 0, by_redeals[4] = {0};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Rng rng = rng_stream("small", "packs", i);
        for (int left = 20 + test_seeds(100); left; left--) {
            Deal deal = deal_shuffled(&rng, shapes[i]);
            int fewest = check_against_plain_search(search, &deal);
            if (fewest == NEVER)
                lost++;
            else
                by_redeals[fewest < 3 ? fewest : 3]++;
        }
    }
    assert_true(lost >= 10 && by_redeals[0] && by_redeals[1] && by_redeals[2]);
}

static void par_is_the_true_minimum_on_small_packs(void **state) {
    (void)state;
    Search *search = search_new(test_arena);
    Rng rng = rng_stream("small", "par", 0);
    int above_two = 0, lost = 0;
    for (int i = 0; i < 40; i++) {
        Deal deal = deal_shuffled(&rng, (DealShape){9, 2, 1, 2});
        int fewest = fewest_redeals(test_arena, &deal);
        Solution solution = par_solve(test_arena, search, &deal);
        assert_int_equal(solution.verdict, fewest == NEVER ? VERDICT_LOST : VERDICT_WON);
        if (fewest <= 4)
            assert_true(solution.par == fewest && solution.is_minimum);
        else if (fewest != NEVER)
            assert_true(solution.par >= fewest && (!solution.is_minimum || solution.par == fewest));
        above_two += fewest > 2 && fewest != NEVER;
        lost += fewest == NEVER;
    }
    assert_true(above_two && lost);
}

static void a_spent_budget_is_undecided_and_never_lost(void **state) {
    (void)state;
    Search *search = search_new(test_arena);
    Deal deal = census_deal("budget", 0);
    assert_int_equal(search_run(search, &deal, ANY_REDEALS, 20), VERDICT_UNDECIDED);
    assert_int_equal(search_run(search, &deal, ANY_REDEALS, WINNABLE_BUDGET), VERDICT_WON);
}

static void full_deals_are_won_whatever_was_searched_before(void **state) {
    (void)state;
    Search *search = search_new(test_arena);
    for (int i = 0; i < test_seeds(1000); i++) {
        Deal deal = census_deal("full", i);
        assert_int_equal(par_verdict(search, &deal, ANY_REDEALS), VERDICT_WON);
        Moves moves = search_solution(test_arena, search);
        assert_true(game_replay(&deal, &moves) >= 0);
        if (i % 10)
            continue;
        Search *fresh = search_new(test_arena);
        par_verdict(fresh, &deal, ANY_REDEALS);
        Moves again = search_solution(test_arena, fresh);
        assert_int_equal(again.count, moves.count);
        assert_memory_equal(again.items, moves.items, moves.count * sizeof(Move));
    }
}

static Card card_named(const char *code) {
    Card card = NO_CARD;
    assert_true(card_from_code(code, &card));
    return card;
}

static void referee_refuses_illegal_moves(void **state) {
    (void)state;
    Deal deal = {FULL_PACK, 4, .foundation = card_named("KH")};
    const char *reserve[] = {"2H", "3H", "4H", "5H", "6H", "7H", "8H"},
               *tableau[] = {"AS", "KD", "AH", "QC"}, *stock[] = {"2C", "3C", "4C", "5C"};
    for (int i = 0; i < RESERVE_SIZE; i++)
        deal.reserve[i] = card_named(reserve[i]);
    for (int i = 0; i < PILE_COUNT; i++) {
        deal.tableau[i] = card_named(tableau[i]);
        deal.stock[i] = card_named(stock[i]);
    }
    static const struct {
        const char *card;
        MoveKind kind;
        uint8_t pile;
        bool legal;
    } script[] = {
        {"2H", MOVE_FOUND, 0, false},                                /* skips the ace */
        {"AH", MOVE_FOUND, 0, true},                                 /* after the king */
        {"AH", MOVE_BUILD, 2, false},                                /* founded cards stay */
        {"3H", MOVE_BUILD, 2, false},                                /* buried in the reserve */
        {"QC", MOVE_BUILD, 0, false},                                /* not one lower */
        {"QC", MOVE_BUILD, 1, true},   {"KD", MOVE_FOUND, 0, false}, /* covered */
        {"KD", MOVE_BUILD, 0, true},                                 /* a block, king on ace */
        {"2C", MOVE_REDEAL, 0, false}, {"2C", MOVE_DEAL, 0, true},
        {"2C", MOVE_FOUND, 0, false}, /* the third card is on top */
        {"4C", MOVE_FOUND, 0, true},   {"2C", MOVE_DEAL, 0, true},
        {"2C", MOVE_DEAL, 0, false},   {"2C", MOVE_REDEAL, 0, true},
    };
    Game game = game_start(&deal);
    for (size_t i = 0; i < COUNT_OF(script); i++)
        assert_int_equal(
            game_play(&game, (Move){script[i].kind, card_named(script[i].card), script[i].pile}),
            script[i].legal);
    assert_int_equal(game.board.tableau[0].count, 3);
    assert_int_equal(pile_top(&game.stock), card_named("2C"));
}

static Card printed_card(const char *text) {
    Card card = 0;
    while (card < PACK_SIZE && !str_starts(text, notation_card(test_arena, card)))
        card++;
    assert_true(card < PACK_SIZE);
    return card;
}

static void follow_founding(Game *game, const char *cards) {
    Strings words = str_split(test_arena, cards, ' ');
    for (size_t i = 0; i < words.count; i++) {
        const char *range = strstr(words.items[i], "…");
        Card card = printed_card(words.items[i]);
        Card last = range ? printed_card(range + strlen("…")) : card;
        assert_true(game_play(game, (Move){MOVE_FOUND, card, 0}));
        while (card != last) {
            card = card_of(deal_rank_after(FULL_PACK, card), card_suit(card));
            assert_true(game_play(game, (Move){MOVE_FOUND, card, 0}));
        }
    }
}

/* Plays printed notation as the key in the zine explains it. */
static void follow(Game *game, const char *text) {
    for (const char *end; *text; text = *end ? end + strlen("\u00A0· ") : end) {
        end = strstr(text, "\u00A0· ");
        end = end ? end : text + strlen(text);
        const char *phrase = str_copy_n(test_arena, text, (size_t)(end - text));
        if (str_starts(phrase, "up\u00A0")) {
            follow_founding(game, phrase + strlen("up\u00A0"));
        } else if (str_starts(phrase, "**deal")) {
            const char *times = strstr(phrase, "×");
            for (int64_t left = times ? strtoll(times + strlen("×"), NULL, 10) : 1; left; left--)
                assert_true(game_play(game, (Move){.kind = MOVE_DEAL}));
        } else if (str_eq(phrase, "**redeal**")) {
            assert_true(game_play(game, (Move){.kind = MOVE_REDEAL}));
        } else {
            assert_true(game_play(
                game, (Move){MOVE_BUILD, printed_card(phrase), (uint8_t)(end[-1] - '1')}));
        }
    }
}

static void check_notation(const Deal *deal, const Moves *moves) {
    Game game = game_start(deal);
    Stages stages = notation_stages(test_arena, NULL, deal, moves);
    for (size_t i = 0; i < stages.count; i++) {
        follow(&game, stages.items[i].play);
        for (int suit = 0; suit < SUIT_COUNT; suit++)
            if (game.board.foundations[suit].count)
                assert_contains(stages.items[i].foundations,
                                notation_card(test_arena, pile_top(&game.board.foundations[suit])));
    }
    assert_true(game_is_won(&game));
    game = game_start(deal);
    follow(&game, notation_hints(test_arena, NULL, deal, moves).items[HINT_COUNT - 1]);
}

static void solutions_are_short_and_win_as_printed(void **state) {
    (void)state;
    Search *search = search_new(test_arena);
    Rng rng = rng_stream("short", "solutions", 0);
    int count = 6 + test_seeds(40), short_ones = 0;
    for (int i = 0; i < count; i++) {
        Tally tally;
        Deal deal = grade_mine(&rng, (Grade)(i % GRADE_COUNT), &tally);
        assert_int_equal(grade_of(tally.wins), i % GRADE_COUNT);
        assert_int_equal(tally.wins, blind_tally(&deal).wins);
        Solution solution = par_solve(test_arena, search, &deal);
        assert_in_range(solution.par, 0, USUAL_REDEALS);
        assert_int_equal(game_replay(&deal, &solution.moves), solution.par);
        short_ones += solution.moves.count <= 115;
        check_notation(&deal, &solution.moves);
    }
    assert_true(2 * short_ones > count);
}

static void solutions_with_redeals_win_as_printed(void **state) {
    (void)state;
    Search *search = search_new(test_arena);
    Deal deal = census_deal("redeals", 0);
    par_verdict(search, &deal, ANY_REDEALS);
    Moves moves = search_solution(test_arena, search);
    assert_true(game_replay(&deal, &moves) > 0);
    check_notation(&deal, &moves);
}

static void stacking_digits_put_a_sorted_pack_in_order(void **state) {
    (void)state;
    for (int i = 0; i < test_seeds(200); i++) {
        Deal deal = census_deal("stacking", i);
        Card hand[PACK_SIZE], wanted[PACK_SIZE];
        for (int card = 0; card < PACK_SIZE; card++)
            hand[card] = (Card)card;
        Strings rounds = stacking_rounds(test_arena, &deal);
        for (size_t round = 0; round < rounds.count; round++) {
            Pile heaps[STACKING_HEAPS] = {0};
            int place = 0;
            for (const char *digit = rounds.items[round]; *digit; digit++) {
                if (*digit < '1' || *digit > '8')
                    continue;
                Pile *heap = &heaps[*digit - '1'];
                heap->cards[heap->count++] = hand[place++];
            }
            place = 0;
            for (int heap = 0; heap < STACKING_HEAPS; heap++)
                while (heaps[heap].count)
                    hand[place++] = heaps[heap].cards[--heaps[heap].count];
        }
        deal_pack(&deal, wanted);
        assert_memory_equal(hand, wanted, PACK_SIZE);
        assert_true(stacking_read(
            str_replace(test_arena, str_join(test_arena, &rounds, ""), "\u2002", ""), &deal));
        deal_pack(&deal, hand);
        assert_memory_equal(hand, wanted, PACK_SIZE);
    }
}

/* A change here changes every seed's deals. */
static void mined_deals_are_pinned(void **state) {
    (void)state;
    Rng rng = rng_stream("salt", "deal", 0);
    Buf found = {.arena = test_arena};
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        Tally tally;
        Deal deal = grade_mine(&rng, (Grade)grade, &tally);
        Card pack[PACK_SIZE];
        deal_pack(&deal, pack);
        for (int i = 0; i < PACK_SIZE; i += 5)
            buf_add(&found, card_code(pack[i]));
        buf_format(&found, " %d %d\n", tally.wins, tally.redeals);
    }
    assert_string_equal(buf_text(&found), "7C9DQS9H6C2D3HQD3D2SAH 100 179\n"
                                          "TDKS8HKHJHJSTCAC9DQD6H 84 178\n"
                                          "QSKDAC2SADJCQCQH7H7C3S 53 55\n");
}

static void a_kept_deal_is_the_one_that_would_be_mined(void **state) {
    (void)state;
    SolvedDeals kept = {0};
    for (int i = 0; i < 3; i++) {
        Grade grade = i == 1 ? GRADE_HARD : GRADE_EASY;
        Rng rng = rng_stream("kept", "deal", 0), plain = rng;
        SolvedDeal got = solved_deals_next(test_arena, &kept, &rng, grade),
                   wanted = solved_deals_next(test_arena, NULL, &plain, grade);
        assert_memory_equal(&rng, &plain, sizeof rng);
        assert_memory_equal(got.deal.stock, wanted.deal.stock, sizeof got.deal.stock);
        assert_int_equal(got.solution.moves.count, wanted.solution.moves.count);
        assert_int_equal(game_replay(&got.deal, &got.solution.moves), wanted.solution.par);
    }
    assert_int_equal(kept.by_stream.count, 2);
    solved_deals_forget(&kept);
}

static void intervals_are_wilsons(void **state) {
    (void)state;
    Interval some = census_interval(0.5, 100), all = census_interval(1, 1000);
    assert_true(fabs(some.low - 0.40383) < 1e-5 && fabs(some.high - 0.59617) < 1e-5);
    assert_true(fabs(all.low - 1000 / 1003.8415) < 1e-6 && all.high == 1);
}

RUN_TESTS(TEST(solver_agrees_with_a_plain_search_of_small_packs),
          TEST(par_is_the_true_minimum_on_small_packs),
          TEST(a_spent_budget_is_undecided_and_never_lost),
          TEST(full_deals_are_won_whatever_was_searched_before),
          TEST(referee_refuses_illegal_moves), TEST(solutions_are_short_and_win_as_printed),
          TEST(solutions_with_redeals_win_as_printed),
          TEST(stacking_digits_put_a_sorted_pack_in_order), TEST(mined_deals_are_pinned),
          TEST(a_kept_deal_is_the_one_that_would_be_mined), TEST(intervals_are_wilsons))

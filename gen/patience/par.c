#include "patience/par.h"

#include "patience/beam.h"

#include <assert.h>

/* A beam that fails is tried again, four times as wide. Wider beams also give shorter solutions. */
enum {
    QUICK_WIDTH = 8,
    PRINTING_WIDTH = 128,
    GREATEST_WIDTH = 8192,
    PROOF_BUDGET = 200000
};

static Verdict solve_within(Arena *arena, Search *search, const Deal *deal, int redeals,
                            size_t width, Moves *moves) {
    bool is_limited = redeals != ANY_REDEALS;
    for (; is_limited && width <= GREATEST_WIDTH; width *= 4) {
        *moves = beam_solve(arena, deal, redeals, width);
        if (moves->count)
            return VERDICT_WON;
    }
    Verdict verdict =
        search_run(search, deal, redeals, is_limited ? PROOF_BUDGET : WINNABLE_BUDGET);
    if (verdict == VERDICT_WON)
        *moves = search_solution(arena, search);
    return verdict;
}

Verdict par_verdict(Search *search, const Deal *deal, int redeals) {
    if (redeals == ANY_REDEALS)
        return search_run(search, deal, redeals, WINNABLE_BUDGET);
    Arena *scratch = arena_new();
    Moves moves;
    Verdict verdict = solve_within(scratch, search, deal, redeals, QUICK_WIDTH, &moves);
    arena_free(scratch);
    return verdict;
}

/* Within each run of foundation moves, keeps to one suit for as long as the rules allow, so that
 * the run folds well in print. Founding only uncovers cards, so the other moves stay legal. */
static void group_by_suit(const Deal *deal, Moves *moves) {
    Game game = game_start(deal);
    Move *all = moves->items;
    for (size_t i = 0; i < moves->count; i++) {
        bool in_run = i && all[i - 1].kind == MOVE_FOUND;
        for (size_t j = i; in_run && j < moves->count && all[j].kind == MOVE_FOUND; j++) {
            Move later = all[j];
            Game trial = game;
            if (card_suit(later.card) == card_suit(all[i - 1].card) && game_play(&trial, later)) {
                memmove(&all[i + 1], &all[i], (j - i) * sizeof *all);
                all[i] = later;
                break;
            }
        }
        game_play(&game, all[i]);
    }
}

Solution par_solve(Arena *arena, Search *search, const Deal *deal) {
    static const int limits[] = {0, 1, USUAL_REDEALS, 3, 4, ANY_REDEALS};
    Solution solution = {.verdict = VERDICT_UNDECIDED};
    int fewest_possible = 0;
    for (size_t i = 0; i < COUNT_OF(limits) && solution.verdict != VERDICT_WON; i++) {
        solution.verdict =
            solve_within(arena, search, deal, limits[i], PRINTING_WIDTH, &solution.moves);
        if (solution.verdict == VERDICT_LOST)
            fewest_possible = limits[i] + 1;
    }
    if (solution.verdict == VERDICT_WON) {
        group_by_suit(deal, &solution.moves);
        solution.par = game_replay(deal, &solution.moves);
        assert(solution.par >= 0);
        solution.is_minimum = solution.par == fewest_possible;
    }
    return solution;
}

#include "roll/generator/solved_deals.h"

#include "base/bounds.h"

/* Enough for the largest book, and the one that an undo goes back to. */
#define MOST_KEPT ((size_t)2 * MAX_DEALS)

typedef struct {
    SolvedDeal solved;
    Rng after;
} Kept;

static SolvedDeal copy_of(Arena *arena, SolvedDeal solved) {
    Moves *moves = &solved.solution.moves;
    moves->items = arena_copy(arena, moves->items, moves->count * sizeof *moves->items);
    moves->capacity = moves->count;
    return solved;
}

static SolvedDeal mine_and_solve(Arena *arena, Rng *rng, Grade grade) {
    Arena *scratch = arena_new();
    SolvedDeal solved = {0};
    solved.deal = grade_mine(rng, grade, &solved.tally);
    solved.solution = par_solve(arena, search_new(scratch), &solved.deal);
    arena_free(scratch);
    return solved;
}

SolvedDeal solved_deals_next(Arena *arena, SolvedDeals *solved, Rng *rng, Grade grade) {
    if (!solved)
        return mine_and_solve(arena, rng, grade);
    uint64_t key[] = {rng->state[0], rng->state[1], rng->state[2], rng->state[3], grade};
    Kept *kept = hash_get_n(&solved->by_stream, key, sizeof key);
    if (!kept) {
        if (solved->by_stream.count == MOST_KEPT)
            solved_deals_forget(solved);
        solved->arena = solved->arena ? solved->arena : arena_new();
        kept = NEW(solved->arena, Kept);
        kept->solved = mine_and_solve(solved->arena, rng, grade);
        kept->after = *rng;
        hash_put_n(solved->arena, &solved->by_stream, key, sizeof key, kept);
    }
    *rng = kept->after;
    return copy_of(arena, kept->solved);
}

void solved_deals_forget(SolvedDeals *solved) {
    arena_free(solved->arena);
    *solved = (SolvedDeals){0};
}

/* solved_deals.h - deals that have been mined and solved, kept for the next pass or build.
 *
 * Each change rolls the whole source again, and a book's deals take longer than all the rest.
 */
#ifndef ROLL_GENERATOR_SOLVED_DEALS_H
#define ROLL_GENERATOR_SOLVED_DEALS_H

#include "base/hash.h"
#include "patience/blind.h"
#include "patience/par.h"

typedef struct {
    Deal deal;
    Tally tally;
    Solution solution;
} SolvedDeal;

/* A zeroed one is empty. */
typedef struct SolvedDeals {
    Arena *arena;
    Hash by_stream;
} SolvedDeals;

/* What grade_mine and par_solve give, whether now or before. `solved` may be NULL. */
SolvedDeal solved_deals_next(Arena *arena, SolvedDeals *solved, Rng *rng, Grade grade);
/* Frees its memory, and leaves it empty. */
void solved_deals_forget(SolvedDeals *solved);

#endif

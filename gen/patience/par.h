/* par.h - the fewest redeals in which the searches can win a deal, and a short way to do it. */
#ifndef PATIENCE_PAR_H
#define PATIENCE_PAR_H

#include "patience/search.h"

/* The most redeals that a solution is expected to need. */
enum {
    USUAL_REDEALS = 2
};

/* Positions that the search may visit when redeals are not limited. */
#define WINNABLE_BUDGET 2000000

typedef struct {
    Verdict verdict;
    Moves moves;     /* replayed by the referee; empty unless the deal was won */
    int par;         /* the redeals that they use */
    bool is_minimum; /* proved: the par is 0, or one redeal fewer is lost */
} Solution;

Solution par_solve(Arena *arena, Search *search, const Deal *deal);
/* Only whether the deal can be won within `redeals`, which is quicker. */
Verdict par_verdict(Search *search, const Deal *deal, int redeals);

#endif

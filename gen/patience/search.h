/* search.h - can this deal be won? A depth-first search that sees every card.
 *
 * It is bounded by the positions it visits, never by the clock, so every machine agrees.
 */
#ifndef PATIENCE_SEARCH_H
#define PATIENCE_SEARCH_H

#include "patience/position.h"

typedef enum {
    VERDICT_WON,
    VERDICT_LOST,
    VERDICT_UNDECIDED,
    VERDICT_COUNT
} Verdict;

/* Working memory, kept from one deal to the next; earlier deals never change a result. */
typedef struct Search Search;

Search *search_new(Arena *arena);

/* `redeals` is the most allowed, or ANY_REDEALS. VERDICT_LOST means that every position that can
 * be reached was visited. */
Verdict search_run(Search *search, const Deal *deal, int redeals, size_t budget);
/* After VERDICT_WON: the moves, which may be far more than are needed. */
Moves search_solution(Arena *arena, const Search *search);

#endif

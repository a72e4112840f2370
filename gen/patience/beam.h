/* beam.h - short solutions, by beam search. It sees every card, and cannot prove a loss. */
#ifndef PATIENCE_BEAM_H
#define PATIENCE_BEAM_H

#include "patience/position.h"

/* Follows the `width` most promising games one step at a time, a deal being a step, and gives the
 * moves of the first to win within `redeals`; or no moves. */
Moves beam_solve(Arena *arena, const Deal *deal, int redeals, size_t width);

#endif

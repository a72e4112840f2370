/* blind.h - the Sexton, a simple player who sees only face-up cards, and the grades that come
 * from his results.
 *
 * Which deals a seed gives depends on every detail here, so none of it may change.
 */
#ifndef PATIENCE_BLIND_H
#define PATIENCE_BLIND_H

#include "patience/game.h"

enum {
    GRADING_GAMES = 100
};

typedef enum {
    GRADE_EASY,
    GRADE_HARD,
    GRADE_DEVILISH,
    GRADE_COUNT
} Grade;

typedef struct {
    int wins;
    int redeals; /* summed over the wins */
} Tally;

/* Of GRADING_GAMES, with as many redeals as he likes. His coin is seeded by the cards, so a deal
 * always gets the same tally. */
Tally blind_tally(const Deal *deal);

Grade grade_of(int wins);
const char *grade_name(Grade grade);
/* Shuffles until a deal has this grade and he has won it at least once, which shows that it can be
 * won. GRADE_COUNT takes any grade. */
Deal grade_mine(Rng *rng, Grade grade, Tally *tally);

#endif

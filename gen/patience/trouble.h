/* trouble.h - how bad a position looks, to rank the games in a beam. */
#ifndef PATIENCE_TROUBLE_H
#define PATIENCE_TROUBLE_H

#include "patience/position.h"

enum {
    MEMO_BITS = 12
};

typedef struct {
    uint64_t key;
    int trouble;
} KnownTrouble;

/* Of piles met lately, since the games in a beam share most of theirs. Zeroed for each deal. */
typedef struct {
    KnownTrouble slots[1 << MEMO_BITS];
} TroubleMemo;

/* Lower is better. Only comparisons mean anything. */
int trouble_of(const Pack *pack, TroubleMemo *memo, const Position *position);

#endif

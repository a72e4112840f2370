/* deck.h - weighted choice among rows, items or cards, some of which may be spent. */
#ifndef ROLL_EVAL_DECK_H
#define ROLL_EVAL_DECK_H

#include "roll/carry/memory.h"

typedef enum {
    MANNER_ROLL,       /* any item */
    MANNER_DRAW,       /* one that is not met, or that may repeat */
    MANNER_CYCLE,      /* the same, reshuffling when all are met */
    MANNER_NEXT_UNMET, /* any, but one that is met gives way to the next that is not */
    MANNER_UNMET       /* one that is not met */
} Manner;

/* Weights in a Fenwick tree, so that choosing and spending take logarithmic time. */
typedef struct {
    uint64_t *weights, *sums;
    uint64_t total;
    size_t count, live;
} Urn;

typedef struct {
    const char *name;      /* for messages, and to know it again after a reroll */
    const TableInfo *info; /* NULL for a list or the pack */
    bool is_pack;
    size_t count;
    size_t epoch;               /* reshuffles so far */
    Urn whole, drawable, unmet; /* empty until deck_prepare */
    Indexes met;
    const struct Store *store; /* a list's items */
    const char *variable;      /* and its name, if it has one */
    const Expr *pick;          /* or a pick's */
    bool *has_come_up;         /* by a plain roll; NULL unless rows are avoided */
    bool is_warned_of;         /* any guess at its table's odds has been reported */
    const struct Row **looks;  /* at its rows, by `where` and `except`; or NULL */
    Hash narrowings;           /* for deck_narrow */
} Deck;

Deck *deck_new(Arena *arena, const char *name, const TableInfo *info, size_t count);
uint64_t deck_weight(const Deck *deck, size_t index);
bool deck_repeats(const Deck *deck, size_t index);

/* Fills the urns, which meeting and setting aside need. Returns the items it had to visit. */
size_t deck_prepare(Arena *arena, Deck *deck);
void deck_meet(Arena *arena, Deck *deck, size_t index);
void deck_reshuffle(Deck *deck);
/* Sets items aside; deck_restore puts them back as they were. */
uint64_t *deck_set_aside(Arena *arena, Deck *deck, Indexes items);
void deck_restore(Deck *deck, Indexes items, const uint64_t *weights);

/* A deck as it is without some of its items. */
typedef struct {
    Deck *deck;              /* itself, or a copy that stands in for it */
    Indexes aside;           /* from itself, and so what this cost */
    const uint64_t *weights; /* that those had */
} Narrowed;

/* Items that are left out time after time are set aside once, in a copy. `items` must last and
 * never change. Meet items in the deck itself, after deck_widen. */
Narrowed deck_narrow(Arena *arena, Deck *deck, Indexes items);
void deck_widen(Narrowed narrowed);

/* The urn must not be empty. */
size_t urn_pick(const Urn *urn, Rng *rng);
/* The first live item from `index` on, wrapping round. */
size_t urn_next(const Urn *urn, size_t index);

#endif

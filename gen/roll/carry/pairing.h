/* pairing.h - which of an old sequence is which of a new one, settled from the surest pairs on. */
#ifndef ROLL_CARRY_PAIRING_H
#define ROLL_CARRY_PAIRING_H

#include "roll/carry/memory.h"

typedef struct {
    size_t count;
    size_t *partners; /* NO_INDEX for one that has none */
} PairingSide;

typedef struct {
    Arena *arena;
    PairingSide old, new;
} Pairing;

Pairing pairing_new(Arena *arena, size_t old_count, size_t new_count);

/* When several that are left have one key, they pair in order: */
typedef enum {
    TWINS_ALWAYS,
    TWINS_IF_AS_MANY,
    TWINS_NEVER
} Twins;

/* Pairs those with equal keys. A NULL key equals nothing. */
void pairing_by_key(Pairing *pairing, const char *const *old_keys, const char *const *new_keys,
                    Twins twins);

/* Where a new one stands, compared with an old one, among those already paired. */
typedef enum {
    STANDS_ELSEWHERE,
    STANDS_NEAR,    /* after the same one, or before the same one */
    STANDS_IN_PLACE /* between the same two, with as many others on either side */
} Standing;

/* 0 if they are no pair. */
typedef int PairScore(void *context, size_t old, size_t new, Standing standing);

/* Pairs those that are left, the best first. */
void pairing_by_score(Pairing *pairing, PairScore *score, void *context);

#endif

/* position.h - a game in the compact form that the searches copy, and the moves open in it.
 *
 * Dealing never reorders the stock and waste, so together they are a set of the deal's stock
 * cards (the talon) and a count of how many of those lie in the waste.
 */
#ifndef PATIENCE_POSITION_H
#define PATIENCE_POSITION_H

#include "patience/game.h"

#define ANY_REDEALS 255

/* Fixed for a search. The tables have an entry for NO_CARD. */
typedef struct {
    const Deal *deal;
    uint8_t rank[PACK_SIZE + 1], rank_after[PACK_SIZE + 1], suit[PACK_SIZE + 1];
} Pack;

typedef struct {
    uint64_t talon; /* bit i: the deal's stock[i] is still in the stock or the waste */
    uint64_t pile_hash[PILE_COUNT]; /* of which card lies on which */
    uint8_t talon_count, waste_count;
    uint8_t reserve_used, cards_left;
    uint8_t redeals_left;       /* or ANY_REDEALS */
    uint8_t wanted[SUIT_COUNT]; /* each foundation's next rank; 0 until it is started */
    Card top[PILE_COUNT];
    Card under[PACK_SIZE]; /* for tableau cards; NO_CARD at the bottom of a pile */
} Position;

/* What the foundations want, in 16 bits. Never 0, since one of them is always started. */
static inline uint64_t position_needs(const Position *position) {
    const uint8_t *wanted = position->wanted;
    return (uint64_t)(wanted[0] << 12 | wanted[1] << 8 | wanted[2] << 4 | wanted[3]);
}

/* Places, after the piles from 0. */
enum {
    PLACE_FOUNDATION = PILE_COUNT,
    PLACE_RESERVE,
    PLACE_TALON
};

/* A card's move, with whatever dealing brings it to the top of the waste. */
typedef struct {
    Card card;
    uint8_t from, to;
    uint8_t talon_bit, waste_count; /* the card's, and the waste's with the card on top */
    bool redeals;
    bool is_idle;  /* parts a pile without uncovering a card that can be founded */
    uint8_t order; /* for the search's own use */
} Play;

/* Any card may have a foundation and every pile to go to. */
enum {
    MOST_PLAYS = PACK_SIZE * (PILE_COUNT + 1)
};

typedef enum {
    PLAYS_ALL,   /* every card that dealing can reach, and idle moves: enough to prove a loss */
    PLAYS_DIRECT /* no dealing and no idle moves */
} PlayChoice;

Pack pack_of(const Deal *deal);
Position position_start(const Pack *pack, int redeals);
/* Returns the number of plays. */
int position_plays(const Pack *pack, const Position *position, PlayChoice choice,
                   Play plays[MOST_PLAYS]);
void position_play(const Pack *pack, Position *position, Play play);
/* Deals once, or redeals if the stock is empty; false if neither is allowed. */
bool position_turn(Position *position);

Move play_move(Play play);

/* The hashes of positions already met. Start with `Seen seen = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    uint64_t *slots;
    size_t count, mask, allocated;
} Seen;

/* Empties the set and makes room for `most` positions. */
void seen_reset(Seen *seen, size_t most);
/* False if the position was there already. */
bool seen_add(Seen *seen, const Position *position);

#endif

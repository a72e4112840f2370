/* game.h - the rules of Patient Devil, played one move at a time.
 *
 * This is the referee: it shares no code with the searches, whose solutions it replays.
 */
#ifndef PATIENCE_GAME_H
#define PATIENCE_GAME_H

#include "patience/deal.h"

typedef enum {
    MOVE_DEAL,
    MOVE_REDEAL,
    MOVE_FOUND,
    MOVE_BUILD
} MoveKind;

typedef struct {
    uint8_t kind; /* a MoveKind */
    Card card;    /* founded, or built with the cards that lie on it */
    uint8_t pile; /* built on, from 0 */
} Move;

typedef VEC(Move) Moves;

/* Bottom card first. */
typedef struct {
    uint8_t count;
    Card cards[PACK_SIZE];
} Pile;

/* The part of the table that lies face up. */
typedef struct {
    DealShape shape;
    Pile foundations[SUIT_COUNT], tableau[PILE_COUNT];
} Board;

typedef struct {
    Board board;
    Pile reserve, stock, waste;
    int redeals;
} Game;

static inline Card pile_top(const Pile *pile) {
    return pile->count ? pile->cards[pile->count - 1] : NO_CARD;
}

/* Whether the card may go on its foundation, or start it. */
static inline bool board_can_found(const Board *board, Card card) {
    const Pile *foundation = &board->foundations[card_suit(card)];
    return !foundation->count ||
           card_rank(card) == deal_rank_after(board->shape, pile_top(foundation));
}

static inline bool board_can_build(const Board *board, Card card, int pile) {
    const Pile *target = &board->tableau[pile];
    return !target->count || card_rank(pile_top(target)) == deal_rank_after(board->shape, card);
}

Game game_start(const Deal *deal);
/* The pile that offers the card, with the number of cards that would move; NULL if none does. */
Pile *game_source(Game *game, Card card, int *count);
/* False, changing nothing, if the rules forbid the move. */
bool game_play(Game *game, Move move);
bool game_is_won(const Game *game);
/* The redeals that the moves use; -1 unless all are legal and they win. */
int game_replay(const Deal *deal, const Moves *moves);

/* As in records: a list of "deal", "redeal", "TH>F" and "TH>3". */
Value *moves_to_value(Arena *arena, const Moves *moves);

#endif

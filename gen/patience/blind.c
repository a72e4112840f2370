#include "patience/blind.h"

/* He gives up after this many redeals in a row with no card moved. */
enum {
    PATIENCE = 3
};

static const struct {
    const char *name;
    int fewest_wins, most_wins;
} GRADES[GRADE_COUNT + 1] = {
    {"easy", 90, GRADING_GAMES},
    {"hard", 70, 89},
    {"devilish", 1, 69},
    {"any", 1, GRADING_GAMES},
};

/* All that he is shown. */
typedef struct {
    const Board *board;
    Card reserve, waste; /* the top cards, or NO_CARD */
} View;

static bool coin(Rng *rng) {
    return rng_next(rng) >> 63;
}

static bool continues_foundation(const Board *board, Card card) {
    return card != NO_CARD && board->foundations[card_suit(card)].count &&
           board_can_found(board, card);
}

/* The leftmost pile other than `from` that takes the card; failing that a space, if allowed. */
static bool find_pile(const Board *board, Card card, int from, bool may_fill_space, Move *move) {
    int found = -1;
    for (int pile = 0; pile < board->shape.piles; pile++) {
        if (!board->tableau[pile].count) {
            found = found < 0 && may_fill_space ? pile : found;
        } else if (pile != from && board_can_build(board, card, pile)) {
            found = pile;
            break;
        }
    }
    *move = (Move){MOVE_BUILD, card, (uint8_t)found};
    return found >= 0;
}

static bool join_piles(const Board *board, Move *move) {
    for (int from = 0; from < board->shape.piles; from++)
        if (board->tableau[from].count &&
            find_pile(board, board->tableau[from].cards[0], from, false, move))
            return true;
    return false;
}

static bool uncover_next_card(const Board *board, Move *move) {
    for (int from = 0; from < board->shape.piles; from++) {
        const Pile *pile = &board->tableau[from];
        for (int i = 1; i < pile->count; i++)
            if (continues_foundation(board, pile->cards[i - 1]) &&
                find_pile(board, pile->cards[i], from, true, move))
                return true;
    }
    return false;
}

/* MOVE_DEAL when he moves no card. */
static Move choose(View view, Rng *rng) {
    const Board *board = view.board;
    Card showing[PILE_COUNT + 2] = {view.reserve};
    int count = 1;
    for (int pile = 0; pile < board->shape.piles; pile++)
        showing[count++] = pile_top(&board->tableau[pile]);
    showing[count++] = view.waste;

    for (int i = 0; i < count; i++)
        if (continues_foundation(board, showing[i]))
            return (Move){MOVE_FOUND, showing[i], 0};
    Move move;
    if (view.reserve != NO_CARD && find_pile(board, view.reserve, -1, true, &move))
        return move;
    if (join_piles(board, &move) || uncover_next_card(board, &move))
        return move;
    for (int i = 0; i < count; i++)
        if (showing[i] != NO_CARD && !board->foundations[card_suit(showing[i])].count && coin(rng))
            return (Move){MOVE_FOUND, showing[i], 0};
    if (view.waste != NO_CARD && find_pile(board, view.waste, -1, true, &move))
        return move;
    return (Move){.kind = MOVE_DEAL};
}

/* It ends: each card move founds a card, takes one from the reserve or waste, empties a pile, or
 * is followed at once by founding. */
static void play_game(const Deal *deal, Rng *rng, Tally *tally) {
    Game game = game_start(deal);
    for (int idle_redeals = 0; idle_redeals <= PATIENCE;) {
        Move move =
            choose((View){&game.board, pile_top(&game.reserve), pile_top(&game.waste)}, rng);
        if (move.kind != MOVE_DEAL) {
            idle_redeals = 0;
        } else if (!game.stock.count) {
            move.kind = MOVE_REDEAL;
            idle_redeals++;
        }
        game_play(&game, move);
    }
    if (game_is_won(&game)) {
        tally->wins++;
        tally->redeals += game.redeals;
    }
}

/* Stops early, with a count outside the range, once the count cannot end inside it. */
static Tally count_wins(const Deal *deal, int fewest, int most) {
    Card pack[PACK_SIZE];
    char codes[2 * PACK_SIZE + 1] = "";
    size_t size = (size_t)deal_pack(deal, pack);
    for (size_t i = 0; i < size; i++)
        memcpy(codes + 2 * i, card_code(pack[i]), 2);
    Rng rng = rng_stream(codes, "sexton", 0);
    Tally tally = {0};
    for (int left = GRADING_GAMES; left && tally.wins <= most && tally.wins + left >= fewest;
         left--)
        play_game(deal, &rng, &tally);
    return tally;
}

Tally blind_tally(const Deal *deal) {
    return count_wins(deal, 0, GRADING_GAMES);
}

Grade grade_of(int wins) {
    if (wins >= GRADES[GRADE_EASY].fewest_wins)
        return GRADE_EASY;
    return wins >= GRADES[GRADE_HARD].fewest_wins ? GRADE_HARD : GRADE_DEVILISH;
}

const char *grade_name(Grade grade) {
    return GRADES[grade].name;
}

Deal grade_mine(Rng *rng, Grade grade, Tally *tally) {
    int fewest = GRADES[grade].fewest_wins, most = GRADES[grade].most_wins;
    for (;;) {
        Deal deal = deal_shuffled(rng, FULL_PACK);
        *tally = count_wins(&deal, fewest, most);
        if (tally->wins >= fewest && tally->wins <= most)
            return deal;
    }
}

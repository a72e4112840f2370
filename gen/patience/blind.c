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
    MoveKind last;       /* of his choices. Dealing changes only the waste. */
} View;

/* The games of one deal, as a tree of the ways that his coin has fallen. */
typedef struct Course {
    struct Course *after[2]; /* by the next toss */
    bool is_over;
    Tally result;
} Course;

typedef struct {
    Arena *arena;
    Rng rng;
    Course *course; /* so far, in this game */
} Coin;

static bool toss(Coin *coin) {
    bool is_heads = rng_next(&coin->rng) >> 63;
    Course **next = &coin->course->after[is_heads];
    coin->course = *next = *next ? *next : NEW(coin->arena, Course);
    return is_heads;
}

/* Has a bit for each card, and never NO_CARD's. */
typedef uint64_t Cards;

#define EVERY_ACE                                                                                  \
    ((Cards)1 | (Cards)1 << RANK_COUNT | (Cards)1 << 2 * RANK_COUNT | (Cards)1 << 3 * RANK_COUNT)
#define FIRST_SUIT (((Cards)1 << RANK_COUNT) - 1)

/* What the board would take. */
typedef struct {
    Cards continuing, starting; /* a foundation */
    Cards building[PILE_COUNT], building_anywhere;
    int space; /* the leftmost, or -1 */
} Openings;

static bool has(Cards cards, Card card) {
    return cards >> card & 1;
}

static void see_foundations(const Board *board, Openings *openings) {
    openings->continuing = openings->starting = 0;
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        Card top = pile_top(&board->foundations[suit]);
        int ace = suit * RANK_COUNT;
        if (top == NO_CARD)
            openings->starting |= FIRST_SUIT << ace;
        else
            openings->continuing |= (Cards)1
                                    << (top + 1 == ace + board->shape.ranks ? ace : top + 1);
    }
}

static void see_tableau(const Board *board, Openings *openings) {
    openings->building_anywhere = 0;
    openings->space = -1;
    for (int pile = board->shape.piles - 1; pile >= 0; pile--) {
        Card top = pile_top(&board->tableau[pile]);
        int rank = card_rank(top) == 1 ? board->shape.ranks : card_rank(top) - 1;
        openings->building[pile] = top == NO_CARD ? 0 : EVERY_ACE << (rank - 1);
        openings->building_anywhere |= openings->building[pile];
        openings->space = top == NO_CARD ? pile : openings->space;
    }
}

/* The leftmost pile other than `from` that takes the card; failing that a space, if allowed. */
static inline bool find_pile(const Openings *openings, Card card, int from, bool may_fill_space,
                             Move *move) {
    int found = may_fill_space && card != NO_CARD ? openings->space : -1;
    if (has(openings->building_anywhere, card))
        for (int pile = PILE_COUNT - 1; pile >= 0; pile--)
            found = pile != from && has(openings->building[pile], card) ? pile : found;
    *move = (Move){MOVE_BUILD, card, (uint8_t)found};
    return found >= 0;
}

static bool join_piles(const Board *board, const Openings *openings, Move *move) {
    for (int from = 0; from < board->shape.piles; from++)
        if (board->tableau[from].count &&
            find_pile(openings, board->tableau[from].cards[0], from, false, move))
            return true;
    return false;
}

static bool uncover_next_card(const Board *board, const Openings *openings, Move *move) {
    for (int from = 0; from < board->shape.piles; from++) {
        const Pile *pile = &board->tableau[from];
        for (int i = 1; i < pile->count; i++)
            if (has(openings->continuing, pile->cards[i - 1]) &&
                find_pile(openings, pile->cards[i], from, true, move))
                return true;
    }
    return false;
}

/* MOVE_DEAL when he moves no card. `openings` is his to keep from move to move. */
static Move choose(View view, Openings *openings, Coin *coin) {
    const Board *board = view.board;
    Card showing[PILE_COUNT + 2] = {view.reserve};
    for (int pile = 0; pile < PILE_COUNT; pile++)
        showing[1 + pile] = pile_top(&board->tableau[pile]);
    showing[1 + PILE_COUNT] = view.waste;

    if (view.last == MOVE_FOUND)
        see_foundations(board, openings);
    for (size_t i = 0; i < COUNT_OF(showing); i++)
        if (has(openings->continuing, showing[i]))
            return (Move){MOVE_FOUND, showing[i], 0};
    Move move;
    if (view.last != MOVE_DEAL) {
        see_tableau(board, openings);
        if (find_pile(openings, view.reserve, -1, true, &move) ||
            join_piles(board, openings, &move) || uncover_next_card(board, openings, &move))
            return move;
    }
    for (size_t i = 0; openings->starting && i < COUNT_OF(showing); i++)
        if (has(openings->starting, showing[i]) && toss(coin))
            return (Move){MOVE_FOUND, showing[i], 0};
    return find_pile(openings, view.waste, -1, true, &move) ? move : (Move){.kind = MOVE_DEAL};
}

/* It ends: each card move founds a card, takes one from the reserve or waste, empties a pile, or
 * is followed at once by founding. */
static Tally play_game(const Deal *deal, Coin *coin) {
    Game game = game_start(deal);
    Openings openings = {0};
    MoveKind last = MOVE_FOUND;
    for (int idle_redeals = 0; idle_redeals <= PATIENCE;) {
        Move move =
            choose((View){&game.board, pile_top(&game.reserve), pile_top(&game.waste), last},
                   &openings, coin);
        last = move.kind;
        if (move.kind != MOVE_DEAL) {
            idle_redeals = 0;
        } else if (!game.stock.count) {
            move.kind = MOVE_REDEAL;
            idle_redeals++;
        }
        game_play(&game, move);
    }
    return game_is_won(&game) ? (Tally){1, game.redeals} : (Tally){0};
}

/* A game whose tosses fall as an earlier one's did is not played again. */
static Tally next_game(const Deal *deal, Coin *coin, Course *start) {
    Rng before = coin->rng;
    for (coin->course = start; coin->course->after[0] || coin->course->after[1];)
        toss(coin);
    if (!coin->course->is_over) {
        coin->rng = before;
        coin->course = start;
        Tally result = play_game(deal, coin);
        *coin->course = (Course){.is_over = true, .result = result};
    }
    return coin->course->result;
}

/* Stops early, with a count outside the range, once the count cannot end inside it. */
static Tally count_wins(const Deal *deal, int fewest, int most) {
    Card pack[PACK_SIZE];
    char codes[2 * PACK_SIZE + 1] = "";
    size_t size = (size_t)deal_pack(deal, pack);
    for (size_t i = 0; i < size; i++)
        memcpy(codes + 2 * i, card_code(pack[i]), 2);
    Coin coin = {arena_new(), .rng = rng_stream(codes, "sexton", 0)};
    Course start = {0};
    Tally tally = {0};
    for (int left = GRADING_GAMES; left && tally.wins <= most && tally.wins + left >= fewest;
         left--) {
        Tally game = next_game(deal, &coin, &start);
        tally.wins += game.wins;
        tally.redeals += game.redeals;
    }
    arena_free(coin.arena);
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

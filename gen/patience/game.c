#include "patience/game.h"

static void push(Pile *pile, Card card) {
    pile->cards[pile->count++] = card;
}

Game game_start(const Deal *deal) {
    Game game = {.board.shape = deal->shape};
    for (int i = deal->shape.reserve - 1; i >= 0; i--)
        push(&game.reserve, deal->reserve[i]);
    for (int i = deal->stock_count - 1; i >= 0; i--)
        push(&game.stock, deal->stock[i]);
    for (int i = 0; i < deal->shape.piles; i++)
        push(&game.board.tableau[i], deal->tableau[i]);
    push(&game.board.foundations[card_suit(deal->foundation)], deal->foundation);
    return game;
}

Pile *game_source(Game *game, Card card, int *count) {
    *count = 1;
    if (card == pile_top(&game->waste))
        return &game->waste;
    if (card == pile_top(&game->reserve))
        return &game->reserve;
    for (int i = 0; i < game->board.shape.piles; i++) {
        Pile *pile = &game->board.tableau[i];
        for (*count = 1; *count <= pile->count; ++*count)
            if (pile->cards[pile->count - *count] == card)
                return pile;
    }
    return NULL;
}

static bool turn_over(Pile *from, Pile *to, int most) {
    if (!from->count)
        return false;
    for (int i = 0; i < most && from->count; i++)
        push(to, from->cards[--from->count]);
    return true;
}

static bool move_cards(Game *game, Move move) {
    Board *board = &game->board;
    int count;
    Pile *source = move.card < PACK_SIZE ? game_source(game, move.card, &count) : NULL;
    if (!source)
        return false;
    bool fits = move.kind == MOVE_FOUND ? count == 1 && board_can_found(board, move.card)
                                        : move.pile < board->shape.piles &&
                                              board_can_build(board, move.card, move.pile);
    if (!fits)
        return false;
    Pile *target = move.kind == MOVE_FOUND ? &board->foundations[card_suit(move.card)]
                                           : &board->tableau[move.pile];
    if (target == source)
        return false;
    source->count -= count;
    for (int i = 0; i < count; i++)
        push(target, source->cards[source->count + i]);
    return true;
}

bool game_play(Game *game, Move move) {
    if (move.kind == MOVE_DEAL)
        return turn_over(&game->stock, &game->waste, PACKET_SIZE);
    if (move.kind != MOVE_REDEAL)
        return move_cards(game, move);
    if (game->stock.count || !turn_over(&game->waste, &game->stock, PACK_SIZE))
        return false;
    game->redeals++;
    return true;
}

bool game_is_won(const Game *game) {
    for (int suit = 0; suit < game->board.shape.suits; suit++)
        if (game->board.foundations[suit].count < game->board.shape.ranks)
            return false;
    return true;
}

int game_replay(const Deal *deal, const Moves *moves) {
    Game game = game_start(deal);
    for (size_t i = 0; i < moves->count; i++)
        if (!game_play(&game, moves->items[i]))
            return -1;
    return game_is_won(&game) ? game.redeals : -1;
}

static const char *move_code(Arena *arena, Move move) {
    if (move.kind == MOVE_DEAL || move.kind == MOVE_REDEAL)
        return move.kind == MOVE_DEAL ? "deal" : "redeal";
    return str_format(arena, "%s>%c", card_code(move.card),
                      move.kind == MOVE_FOUND ? 'F' : '1' + move.pile);
}

Value *moves_to_value(Arena *arena, const Moves *moves) {
    Value *list = value_new(arena, VALUE_LIST);
    for (size_t i = 0; i < moves->count; i++)
        value_push(arena, list, value_from_text(arena, move_code(arena, moves->items[i])));
    return list;
}

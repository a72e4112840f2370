/* Trouble is a weighted sum. A card's wait is how many cards its foundation needs before it. */
#include "patience/trouble.h"

/* Measured for the tableau, the reserve, the waste and the stock alike. */
typedef struct {
    int cards;
    int blockers; /* cards that lie over one of their suit with a shorter wait */
    int wait;     /* summed */
    int burial;   /* cards that lie over the next card of a foundation */
    int rises;    /* by how much each card's wait exceeds the shortest under it, in any suit */
} Tangle;

typedef struct {
    Tangle tableau, reserve, waste, stock;
    int space, unstarted_suit, redeal_left;
} Weights;

/* Fitted by an evolution strategy, for the most wins in the fewest steps from a narrow beam. */
static const Weights LAST_PASS = {
    {81, 43, 2, 10, -5}, {83, 38, -4, 2, 2}, {135, 72, 0, 9, 5}, {101, 17, 0, 4, 2}, -184, 93, 0};
static const Weights EARLIER_PASS = {{81, 43, 2, 10, -5},
                                     {83, 38, -4, 2, 2},
                                     {125, 20, 0, 4, 2},
                                     {115, 15, 0, 3, 2},
                                     -184,
                                     93,
                                     -100};

/* A pile, read from the bottom up. */
typedef struct {
    int shortest[SUIT_COUNT], shortest_of_all;
    int next_cards;
} Scan;

static const Scan EMPTY_SCAN = {{RANK_COUNT, RANK_COUNT, RANK_COUNT, RANK_COUNT}, RANK_COUNT, 0};

static inline int trouble_of_pile(const Pack *pack, const Position *position, const Card *top_first,
                                  int count, const Tangle *weights) {
    Scan scan = EMPTY_SCAN;
    Tangle sum = {.cards = count};
    int ranks = pack->deal->shape.ranks;
    for (int i = count - 1; i >= 0; i--) {
        int suit = pack->suit[top_first[i]], wanted = position->wanted[suit];
        sum.burial += scan.next_cards;
        if (!wanted)
            continue;
        int wait = pack->rank[top_first[i]] - wanted;
        wait += (wait < 0) * ranks;
        sum.wait += wait;
        sum.blockers += wait > scan.shortest[suit];
        scan.shortest[suit] = wait < scan.shortest[suit] ? wait : scan.shortest[suit];
        scan.shortest_of_all = wait < scan.shortest_of_all ? wait : scan.shortest_of_all;
        sum.rises += wait - scan.shortest_of_all;
        scan.next_cards += !wait;
    }
    return sum.cards * weights->cards + sum.blockers * weights->blockers +
           sum.wait * weights->wait + sum.burial * weights->burial + sum.rises * weights->rises;
}

static int trouble_of_talon(const Pack *pack, const Position *position, const Weights *weights) {
    Card cards[STOCK_SIZE];
    int waste = position->waste_count, count = 0;
    uint64_t rest = position->talon;
    for (; count < waste; rest &= rest - 1, count++)
        cards[waste - 1 - count] = pack->deal->stock[__builtin_ctzll(rest)];
    for (; rest; rest &= rest - 1, count++)
        cards[count] = pack->deal->stock[__builtin_ctzll(rest)];
    return trouble_of_pile(pack, position, cards, waste, &weights->waste) +
           trouble_of_pile(pack, position, cards + waste, count - waste, &weights->stock);
}

static int trouble_of_reserve(const Pack *pack, const Position *position, const Weights *weights) {
    const Deal *deal = pack->deal;
    return trouble_of_pile(pack, position, deal->reserve + position->reserve_used,
                           deal->shape.reserve - position->reserve_used, &weights->reserve);
}

static int trouble_of_tableau_pile(const Pack *pack, const Position *position, Card top,
                                   const Weights *weights) {
    Card cards[PACK_SIZE];
    int count = 0;
    for (Card card = top; card != NO_CARD; card = position->under[card])
        cards[count++] = card;
    return count ? trouble_of_pile(pack, position, cards, count, &weights->tableau)
                 : weights->space;
}

/* Takes a slot for `key`. False if it was another's, and so needs its trouble. */
static inline bool recall(TroubleMemo *memo, uint64_t key, KnownTrouble **known) {
    *known = &memo->slots[key * 0x9E3779B97F4A7C15U >> (64 - MEMO_BITS)];
    bool is_known = (*known)->key == key;
    (*known)->key = key;
    return is_known;
}

int trouble_of(const Pack *pack, TroubleMemo *memo, const Position *position) {
    const Weights *weights = position->redeals_left ? &EARLIER_PASS : &LAST_PASS;
    int trouble = position->redeals_left * weights->redeal_left;
    uint64_t needs = position_needs(position) << 1 | !position->redeals_left;
    KnownTrouble *known;
    if (!recall(memo, (needs << STOCK_SIZE | position->talon) << 6 | position->waste_count, &known))
        known->trouble = trouble_of_talon(pack, position, weights);
    trouble += known->trouble;
    if (!recall(memo, ~(needs << 8 | position->reserve_used), &known)) {
        known->trouble = trouble_of_reserve(pack, position, weights);
        for (int suit = 0; suit < pack->deal->shape.suits; suit++)
            known->trouble += position->wanted[suit] ? 0 : weights->unstarted_suit;
    }
    trouble += known->trouble;
    for (int pile = 0; pile < pack->deal->shape.piles; pile++) {
        if (!recall(memo, position->pile_hash[pile] + needs, &known))
            known->trouble = trouble_of_tableau_pile(pack, position, position->top[pile], weights);
        trouble += known->trouble;
    }
    return trouble;
}

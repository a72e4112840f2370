#include "patience/position.h"

/* SplitMix64's finaliser. */
static uint64_t mix(uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

static uint64_t link_hash(Card card, Card under) {
    return mix(0x9E3779B97F4A7C15U * (uint64_t)(1 + card + 64 * under));
}

Pack pack_of(const Deal *deal) {
    Pack pack = {.deal = deal};
    for (int card = 0; card < PACK_SIZE; card++) {
        pack.rank[card] = (uint8_t)card_rank((Card)card);
        pack.rank_after[card] = (uint8_t)deal_rank_after(deal->shape, (Card)card);
        pack.suit[card] = (uint8_t)card_suit((Card)card);
    }
    return pack;
}

Position position_start(const Pack *pack, int redeals) {
    const Deal *deal = pack->deal;
    Position position = {.talon = ((uint64_t)1 << deal->stock_count) - 1,
                         .talon_count = (uint8_t)deal->stock_count,
                         .cards_left = (uint8_t)(deal->shape.ranks * deal->shape.suits - 1),
                         .redeals_left = (uint8_t)redeals};
    position.wanted[pack->suit[deal->foundation]] = pack->rank_after[deal->foundation];
    memset(position.top, NO_CARD, sizeof position.top);
    for (int i = 0; i < deal->shape.piles; i++) {
        position.top[i] = deal->tableau[i];
        position.under[deal->tableau[i]] = NO_CARD;
        position.pile_hash[i] = link_hash(deal->tableau[i], NO_CARD);
    }
    return position;
}

typedef struct {
    const Pack *pack;
    const Position *position;
    uint8_t piles_showing[RANK_COUNT + 1]; /* by rank, a bit for each pile with that rank on top */
    unsigned space; /* a bit for the first empty pile: the others are no different */
    Play *next;
} Lister;

static inline bool can_found(const Lister *lister, Card card) {
    int wanted = lister->position->wanted[lister->pack->suit[card]];
    return !wanted || wanted == lister->pack->rank[card];
}

static inline void add_play(Lister *lister, Play play, int to) {
    *lister->next = play;
    lister->next++->to = (uint8_t)to;
}

static inline void add_builds(Lister *lister, Play play, unsigned piles) {
    for (; piles; piles &= piles - 1)
        add_play(lister, play, __builtin_ctz(piles));
}

static inline void add_single_card(Lister *lister, Play play) {
    if (can_found(lister, play.card))
        add_play(lister, play, PLACE_FOUNDATION);
    add_builds(lister, play,
               lister->piles_showing[lister->pack->rank_after[play.card]] | lister->space);
}

static void add_pile(Lister *lister, int pile, PlayChoice choice) {
    const Position *position = lister->position;
    Play play = {.card = position->top[pile], .from = (uint8_t)pile};
    if (play.card != NO_CARD && can_found(lister, play.card))
        add_play(lister, play, PLACE_FOUNDATION);
    for (; play.card != NO_CARD; play.card = position->under[play.card]) {
        Card under = position->under[play.card];
        unsigned piles = lister->piles_showing[lister->pack->rank_after[play.card]] & ~(1U << pile);
        if (under != NO_CARD)
            piles |= lister->space;
        play.is_idle = under != NO_CARD && !can_found(lister, under);
        if (choice == PLAYS_ALL || !play.is_idle)
            add_builds(lister, play, piles);
    }
}

/* Bit n: dealing on from a waste of `waste_count` can stop with n cards in the waste. */
static uint64_t stops_from(int waste_count, int talon_count) {
    const uint64_t every_third = 0x9249249249249249U;
    return every_third << waste_count | (uint64_t)1 << talon_count;
}

static void add_talon(Lister *lister, PlayChoice choice) {
    const Position *position = lister->position;
    uint64_t this_pass = (uint64_t)1 << position->waste_count, stops = this_pass;
    if (choice == PLAYS_ALL) {
        stops = this_pass = stops_from(position->waste_count, position->talon_count);
        if (position->redeals_left)
            stops |= stops_from(0, position->talon_count);
    }
    uint8_t count = 1;
    for (uint64_t rest = position->talon; rest && stops >> count; rest &= rest - 1, count++) {
        if (!(stops >> count & 1))
            continue;
        uint8_t bit = (uint8_t)__builtin_ctzll(rest);
        add_single_card(lister, (Play){.card = lister->pack->deal->stock[bit],
                                       .from = PLACE_TALON,
                                       .talon_bit = bit,
                                       .waste_count = count,
                                       .redeals = !(this_pass >> count & 1)});
    }
}

int position_plays(const Pack *pack, const Position *position, PlayChoice choice,
                   Play plays[MOST_PLAYS]) {
    const Deal *deal = pack->deal;
    Lister lister = {.pack = pack, .position = position, .next = plays};
    for (int pile = deal->shape.piles - 1; pile >= 0; pile--) {
        if (position->top[pile] == NO_CARD)
            lister.space = 1U << pile;
        else
            lister.piles_showing[pack->rank[position->top[pile]]] |= 1U << pile;
    }
    if (position->reserve_used < deal->shape.reserve)
        add_single_card(
            &lister, (Play){.card = deal->reserve[position->reserve_used], .from = PLACE_RESERVE});
    for (int pile = 0; pile < deal->shape.piles; pile++)
        add_pile(&lister, pile, choice);
    add_talon(&lister, choice);
    return (int)(lister.next - plays);
}

static void spend_redeal(Position *position) {
    if (position->redeals_left != ANY_REDEALS)
        position->redeals_left--;
}

void position_play(const Pack *pack, Position *position, Play play) {
    Card card = play.card, top = card;
    uint64_t carried = 0; /* the hash of the cards that lie on it */
    if (play.from == PLACE_RESERVE) {
        position->reserve_used++;
    } else if (play.from == PLACE_TALON) {
        position->talon ^= (uint64_t)1 << play.talon_bit;
        position->talon_count--;
        position->waste_count = play.waste_count - 1;
        if (play.redeals)
            spend_redeal(position);
    } else {
        top = position->top[play.from];
        for (Card above = top; above != card; above = position->under[above])
            carried ^= link_hash(above, position->under[above]);
        position->top[play.from] = position->under[card];
        position->pile_hash[play.from] ^= carried ^ link_hash(card, position->under[card]);
    }
    if (play.to == PLACE_FOUNDATION) {
        position->wanted[pack->suit[card]] = pack->rank_after[card];
        position->cards_left--;
    } else {
        position->under[card] = position->top[play.to];
        position->top[play.to] = top;
        position->pile_hash[play.to] ^= carried ^ link_hash(card, position->under[card]);
    }
}

bool position_turn(Position *position) {
    int stock_count = position->talon_count - position->waste_count;
    if (stock_count) {
        position->waste_count += stock_count < PACKET_SIZE ? stock_count : PACKET_SIZE;
        return true;
    }
    if (!position->waste_count || !position->redeals_left)
        return false;
    position->waste_count = 0;
    spend_redeal(position);
    return true;
}

/* Equal for positions that differ only in ways that cannot change the result. Never 0. */
static uint64_t position_hash(const Position *position) {
    uint64_t waste = position->waste_count;
    const uint64_t *piles = position->pile_hash;
    /* With redeals to spare, all the stops of a fresh pass can reach one another. */
    if (position->redeals_left == ANY_REDEALS &&
        (waste % PACKET_SIZE == 0 || waste == position->talon_count))
        waste = 0;
    uint64_t cards = position->talon << 24 | position_needs(position) << 8 | position->reserve_used;
    uint64_t hash = mix(mix(cards) + (piles[0] ^ piles[1] ^ piles[2] ^ piles[3]) +
                        (waste << 8 | position->redeals_left));
    return hash ? hash : 1;
}

Move play_move(Play play) {
    if (play.to == PLACE_FOUNDATION)
        return (Move){MOVE_FOUND, play.card, 0};
    return (Move){MOVE_BUILD, play.card, play.to};
}

void seen_reset(Seen *seen, size_t most) {
    size_t size = 64;
    while (size < 2 * most)
        size *= 2;
    if (size > seen->allocated) {
        seen->slots = NEW_ARRAY(seen->arena, uint64_t, size);
        seen->allocated = size;
    } else {
        memset(seen->slots, 0, size * sizeof *seen->slots);
    }
    seen->mask = size - 1;
    seen->count = 0;
}

bool seen_add(Seen *seen, const Position *position) {
    uint64_t hash = position_hash(position);
    size_t slot = hash & seen->mask;
    for (; seen->slots[slot]; slot = (slot + 1) & seen->mask)
        if (seen->slots[slot] == hash)
            return false;
    seen->slots[slot] = hash;
    seen->count++;
    return true;
}

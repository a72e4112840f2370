#include "roll/eval/deck.h"

enum {
    URNS = 3
};

static size_t lowest_bit(size_t number) {
    return number & -number;
}

static void urn_set(Urn *urn, size_t index, uint64_t weight) {
    uint64_t change = weight - urn->weights[index];
    urn->live += (size_t)(weight != 0) - (urn->weights[index] != 0);
    urn->weights[index] = weight;
    urn->total += change;
    for (size_t i = index + 1; change && i <= urn->count; i += lowest_bit(i))
        urn->sums[i] += change;
}

/* The item whose share of the total holds `way`. */
static size_t urn_find(const Urn *urn, uint64_t way) {
    size_t index = 0, step = 1;
    while (step * 2 <= urn->count)
        step *= 2;
    for (; step; step /= 2) {
        if (index + step <= urn->count && urn->sums[index + step] <= way) {
            index += step;
            way -= urn->sums[index];
        }
    }
    return index;
}

size_t urn_pick(const Urn *urn, Rng *rng) {
    return urn_find(urn, rng_below(rng, urn->total));
}

size_t urn_next(const Urn *urn, size_t index) {
    uint64_t before = 0;
    for (size_t i = index; i; i -= lowest_bit(i))
        before += urn->sums[i];
    return urn_find(urn, before < urn->total ? before : 0);
}

Deck *deck_new(Arena *arena, const char *name, const TableInfo *info, size_t count) {
    Deck *deck = NEW(arena, Deck);
    *deck = (Deck){name, info, .count = count};
    return deck;
}

/* Capped, so that the total cannot overflow. */
uint64_t deck_weight(const Deck *deck, size_t index) {
    uint64_t weight = deck->info ? deck->info->table->rows.items[index].weight : 1,
             most = UINT64_MAX / deck->count;
    return weight < most ? weight : most;
}

bool deck_repeats(const Deck *deck, size_t index) {
    return deck->info && deck->info->table->rows.items[index].repeat;
}

static Urn urn_copy(Arena *arena, Urn urn) {
    urn.weights = arena_copy(arena, urn.weights, urn.count * sizeof *urn.weights);
    urn.sums = arena_copy(arena, urn.sums, (urn.count + 1) * sizeof *urn.sums);
    return urn;
}

size_t deck_prepare(Arena *arena, Deck *deck) {
    if (deck->whole.weights)
        return 0;
    deck->whole = (Urn){NEW_ARRAY(arena, uint64_t, deck->count),
                        NEW_ARRAY(arena, uint64_t, deck->count + 1), .count = deck->count};
    for (size_t i = 0; i < deck->count; i++)
        urn_set(&deck->whole, i, deck_weight(deck, i));
    deck->drawable = urn_copy(arena, deck->whole);
    deck->unmet = urn_copy(arena, deck->whole);
    return deck->count;
}

void deck_meet(Arena *arena, Deck *deck, size_t index) {
    if (deck->unmet.weights[index])
        VEC_PUSH(arena, &deck->met, index);
    urn_set(&deck->unmet, index, 0);
    if (!deck_repeats(deck, index))
        urn_set(&deck->drawable, index, 0);
}

void deck_reshuffle(Deck *deck) {
    for (size_t i = 0; i < deck->met.count; i++) {
        size_t index = deck->met.items[i];
        urn_set(&deck->unmet, index, deck_weight(deck, index));
        urn_set(&deck->drawable, index, deck_weight(deck, index));
    }
    deck->met.count = 0;
    deck->epoch++;
}

uint64_t *deck_set_aside(Arena *arena, Deck *deck, Indexes items) {
    Urn *urns[URNS] = {&deck->whole, &deck->drawable, &deck->unmet};
    uint64_t *weights = NEW_ARRAY(arena, uint64_t, URNS * items.count);
    for (size_t i = 0; i < URNS * items.count; i++) {
        weights[i] = urns[i % URNS]->weights[items.items[i / URNS]];
        urn_set(urns[i % URNS], items.items[i / URNS], 0);
    }
    return weights;
}

/* Backwards, since an item may have been set aside twice. */
void deck_restore(Deck *deck, Indexes items, const uint64_t *weights) {
    Urn *urns[URNS] = {&deck->whole, &deck->drawable, &deck->unmet};
    for (size_t i = URNS * items.count; i--;)
        urn_set(urns[i % URNS], items.items[i / URNS], weights[i]);
}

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

typedef struct {
    size_t cost; /* of setting aside, so far */
    Deck *copy;
    size_t epoch, met; /* of the deck itself, as far as the copy has followed it */
} Narrowing;

/* With none of its items met. */
static Deck *copy_without(Arena *arena, const Deck *deck, Indexes items) {
    Deck *copy = deck_new(arena, deck->name, deck->info, deck->count);
    copy->whole = urn_copy(arena, deck->whole);
    for (size_t i = 0; i < items.count; i++)
        urn_set(&copy->whole, items.items[i], 0);
    copy->drawable = urn_copy(arena, copy->whole);
    copy->unmet = urn_copy(arena, copy->whole);
    return copy;
}

static void follow(Arena *arena, Narrowing *narrowing, const Deck *deck) {
    if (narrowing->epoch != deck->epoch) {
        deck_reshuffle(narrowing->copy);
        narrowing->epoch = deck->epoch;
        narrowing->met = 0;
    }
    while (narrowing->met < deck->met.count)
        deck_meet(arena, narrowing->copy, deck->met.items[narrowing->met++]);
}

Narrowed deck_narrow(Arena *arena, Deck *deck, Indexes items) {
    if (!items.count)
        return (Narrowed){.deck = deck};
    uintptr_t key[] = {(uintptr_t)items.items, items.count};
    Narrowing *narrowing = hash_get_n(&deck->narrowings, key, sizeof key);
    if (!narrowing)
        hash_put_n(arena, &deck->narrowings, key, sizeof key, narrowing = NEW(arena, Narrowing));
    /* The copy is made only once that much work has been paid for. */
    if (narrowing->cost < 2 * deck->count) {
        narrowing->cost += items.count;
        return (Narrowed){deck, items, deck_set_aside(arena, deck, items)};
    }
    narrowing->copy = narrowing->copy ? narrowing->copy : copy_without(arena, deck, items);
    follow(arena, narrowing, deck);
    return (Narrowed){.deck = narrowing->copy};
}

void deck_widen(Narrowed narrowed) {
    deck_restore(narrowed.deck, narrowed.aside, narrowed.weights);
}

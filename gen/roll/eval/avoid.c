/* Rows that earlier instances used, which come up only when no other is left. */
#include "roll/eval/rolling.h"

#include "roll/carry/match.h"

enum {
    FEWEST_ROWS = 20, /* of a table whose plain rolls avoid rows; a smaller one keeps its odds */
    ITEMS_A_STEP = 8
};

Avoidance avoid_new(Arena *arena, const Source *source) {
    return (Avoidance){source, NEW_ARRAY(arena, bool *, source->tables.count), 0};
}

static bool is_avoided(const Avoidance *avoidance, RowRef row) {
    const bool *flags = avoidance && row.table ? avoidance->tables[row.table - 1] : NULL;
    return flags && flags[row.index];
}

bool avoid_add(Arena *arena, Avoidance *avoidance, RowRef row) {
    const Source *source = avoidance->source;
    size_t count = row.table && row.table <= source->tables.count
                       ? source->tables.items[row.table - 1]->table->rows.count
                       : 0;
    if (row.index >= count || is_avoided(avoidance, row))
        return false;
    bool **flags = &avoidance->tables[row.table - 1];
    *flags = *flags ? *flags : NEW_ARRAY(arena, bool, count);
    (*flags)[row.index] = true;
    avoidance->count++;
    return true;
}

RowRefs avoid_rows(Arena *arena, const Avoidance *avoidance) {
    RowRefs rows = {0};
    for (size_t table = 0; table < avoidance->source->tables.count; table++) {
        size_t count = avoidance->source->tables.items[table]->table->rows.count;
        for (size_t i = 0; avoidance->tables[table] && i < count; i++)
            if (avoidance->tables[table][i])
                VEC_PUSH(arena, &rows, (RowRef){table + 1, i});
    }
    return rows;
}

RowRefs avoid_rows_used(Arena *arena, const Instance *instance, const Source *source) {
    RowRefs rows = {0};
    const Memory *memory = instance_memory(arena, instance);
    Pins pins = memory ? memory->pins : legacy_pins(arena, instance, source);
    Hash tables = memory ? match_tables(arena, memory, source) : (Hash){0};
    for (size_t i = 0; i < pins.count; i++) {
        RowRef row = memory ? match_row(&tables, pins.items[i].row) : pins.items[i].row;
        if (row.table && row.index != NO_INDEX)
            VEC_PUSH(arena, &rows, row);
    }
    return rows;
}

static bool is_shunned(const Avoidance *avoidance, const Choice *choice, size_t index) {
    const Deck *deck = choice->deck;
    bool is_drawn = choice->manner == MANNER_UNMET ||
                    (choice->manner != MANNER_ROLL && !deck_repeats(deck, index));
    return (is_drawn || (deck->info && deck->count >= FEWEST_ROWS)) &&
           is_avoided(avoidance, deck_row(deck, index));
}

bool avoid_objects(const Avoidance *avoidance, const Choice *choice) {
    return choice->kind == CHOICE_ITEM && is_shunned(avoidance, choice, choice->index);
}

Indexes avoid_items(Eval *eval, const Choice *choice) {
    Indexes items = {0};
    size_t count = choice->deck->count;
    if (!eval->avoidance || !eval->avoidance->count || !eval_spend(eval, count / ITEMS_A_STEP))
        return items;
    for (size_t i = 0; i < count; i++)
        if (is_shunned(eval->avoidance, choice, i))
            VEC_PUSH(eval->arena, &items, i);
    return items;
}

/* A plain roll spends no row, so "no other is left" once each has come up. Were the avoided rows
 * shut out for good, a loop that waits for one would never end. */
void avoid_in_roll(Eval *eval, Choice *choice, Deck *deck, Rng *rng) {
    Arena *arena = eval->arena;
    if (!deck->info || !eval->avoidance || !eval->avoidance->tables[deck->info->number - 1])
        return;
    deck->has_come_up = deck->has_come_up ? deck->has_come_up : NEW_ARRAY(arena, bool, deck->count);
    if (rng && avoid_objects(eval->avoidance, choice)) {
        Indexes aside = avoid_items(eval, choice);
        for (size_t i = 0; i < choice->excluded.count; i++)
            VEC_PUSH(arena, &aside, choice->excluded.items[i]);
        deck_prepare(arena, deck);
        eval_spend(eval, aside.count);
        const uint64_t *weights = deck_set_aside(arena, deck, aside);
        bool is_any_left = false;
        for (size_t i = 0; i < deck->count; i++)
            is_any_left |= deck->whole.weights[i] && !deck->has_come_up[i];
        if (is_any_left)
            choice_set_item(arena, choice, urn_pick(&deck->whole, rng), rng);
        deck_restore(deck, aside, weights);
    }
    deck->has_come_up[choice->index] = true;
}

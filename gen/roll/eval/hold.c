/* Results that stay while the rest are rolled anew: those that are kept, chosen or written, and
 * whatever they need in order to show. */
#include "roll/eval/rolling.h"

enum {
    MOST_TRIES = 4 /* before all that any of them needs is held */
};

typedef struct {
    Arena *arena;
    const Choices *choices;
    Pins pins;
    bool *is_free;
    size_t *owner; /* the roll, from 1, for whose sake this one must stay as it is; or 0 */
    bool has_grown;
} Holding;

/* With the rolls that chose the rows around it, and its key's. */
static void hold(Holding *holding, size_t serial) {
    while (serial && holding->is_free[serial - 1]) {
        const Choice *choice = holding->choices->items[serial - 1];
        holding->is_free[serial - 1] = false;
        holding->pins.items[serial - 1].is_held = holding->has_grown = true;
        hold(holding, choice->roll.parent);
        serial = choice->origin;
    }
}

static Holding start_holding(Arena *arena, const Eval *last) {
    const Choices *choices = &last->choices;
    Holding holding = {arena, choices, .pins = pins_of(arena, last)};
    holding.is_free = NEW_ARRAY(arena, bool, holding.pins.count);
    size_t *owner = holding.owner = NEW_ARRAY(arena, size_t, holding.pins.count);
    for (size_t i = 0; i < holding.pins.count; i++)
        holding.is_free[i] = true;
    for (size_t i = 0; i < choices->count; i++) {
        const Choice *choice = choices->items[i];
        size_t parent = choice->roll.parent;
        owner[i] = choice->prep.is_kept || choice->prep.own.count ? i + 1
                   : parent                                       ? owner[parent - 1]
                                                                  : 0;
    }
    /* An item of a list was rolled before it was picked, and so was all that is inside it. */
    for (size_t i = choices->count; i--;)
        if (owner[i] && choices->items[i]->passes_on && !owner[choices->items[i]->passes_on - 1])
            owner[choices->items[i]->passes_on - 1] = owner[i];
    for (size_t i = 0; i < choices->count; i++) {
        size_t parent = choices->items[i]->roll.parent;
        owner[i] = owner[i] || !parent ? owner[i] : owner[parent - 1];
    }
    for (size_t i = 0; i < choices->count; i++) {
        owner[i] = owner[i] || !choices->items[i]->prep.is_chosen ? owner[i] : i + 1;
        if (owner[i])
            hold(&holding, i + 1);
    }
    return holding;
}

static void hold_needs(Holding *holding, Need *first) {
    VEC(Need *) waiting = {0};
    VEC_PUSH(holding->arena, &waiting, first);
    while (waiting.count) {
        Need *need = waiting.items[--waiting.count];
        if (!need || need->is_met)
            continue;
        need->is_met = true;
        hold(holding, need->serial);
        VEC_PUSH(holding->arena, &waiting, need->first);
        VEC_PUSH(holding->arena, &waiting, need->second);
    }
}

static bool has_stayed(const Choice *found) {
    return found && found->has_stayed;
}

static void report_parts(const Rolling *rolling, const Holding *holding, const Choice **found) {
    for (size_t i = 0; i < holding->choices->count; i++) {
        size_t owner = holding->owner[i];
        if (!owner || has_stayed(found[i]) || !has_stayed(found[owner - 1]))
            continue;
        const Pin *pin = &holding->pins.items[owner - 1];
        diag_warning(rolling->diag, found[owner - 1]->loc,
                     "not all that was rolled inside %s “%s” (%s) could stay", pin->label,
                     pin->text, pin->id);
    }
}

/* What a result needs is held only if it does not show without, so that the most is left to chance.
 */
static const Choice **roll_around(Rolling *rolling, Holding *holding) {
    for (int tries = 1;; tries++) {
        Steering steering =
            pins_steer(holding->arena, STEER_CARRY, &holding->pins, holding->is_free);
        if (!pass_roll(rolling, &steering))
            return NULL;
        const Choice **found = pins_found(holding->arena, rolling->last, &holding->pins);
        bool is_any_lost = false;
        for (size_t i = 0; i < holding->choices->count; i++)
            is_any_lost |= holding->owner[i] && !has_stayed(found[i]);
        holding->has_grown = false;
        for (size_t i = 0; is_any_lost && i < holding->choices->count; i++)
            if (holding->owner[i] && (!has_stayed(found[i]) || tries >= MOST_TRIES))
                hold_needs(holding, holding->choices->items[i]->needs);
        if (!holding->has_grown)
            return found;
    }
}

bool hold_and_reseed(Rolling *rolling, const char *seed, const Value *params) {
    const Eval *base = rolling->last;
    Holding holding = start_holding(base->arena, base);
    for (size_t i = 0; i < holding.pins.count; i++) {
        Pin *pin = &holding.pins.items[i];
        if (pin->kind == CHOICE_GENERATOR && !pin->seed)
            pin->seed = rolling->request.seed;
    }
    rolling->last = NULL;
    rolling->request.seed = seed;
    rolling->request.params = params;
    rolling->traces_needs = false;
    rolling->is_edited = true;
    const Choice **found = roll_around(rolling, &holding);
    if (found) {
        lost_report(rolling, &holding.pins, found, LOST_HELD);
        report_parts(rolling, &holding, found);
        pass_move_histories(rolling, &holding.pins, found);
    }
    arena_free(holding.arena);
    return found;
}

bool hold_and_avoid(Rolling *rolling, const Avoidance *rows) {
    Arena *scratch = arena_new();
    const Choices *choices = &rolling->last->choices;
    Holding holding = start_holding(scratch, rolling->last);
    bool *left_out = NEW_ARRAY(scratch, bool, holding.pins.count);
    for (size_t i = 0; i < choices->count; i++)
        left_out[i] = holding.is_free[i] && avoid_objects(rows, choices->items[i]);
    bool is_rolled = pass_carry(rolling, scratch, STEER_CARRY, &holding.pins, left_out);
    if (is_rolled)
        lost_report(rolling, &holding.pins, pins_found(scratch, rolling->last, &holding.pins),
                    LOST_HELD);
    arena_free(scratch);
    return is_rolled;
}

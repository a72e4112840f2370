/* How a pass repeats the rolls of the pass before, and leaves its own for the next. */
#include "roll/eval/eval.h"

#include "roll/carry/likeness.h"

enum {
    /* Likenesses that make a list's item the old one, mended. */
    LIKE_IN_PLACE = 50,
    LIKE_ELSEWHERE = 75,
    STEPS_A_LIKENESS = 16
};

typedef VEC(const Pin *) PinList;

static const char *copy_of(Arena *arena, const char *text) {
    return text ? str_copy(arena, text) : NULL;
}

static Prep prep_copy(Arena *arena, const Prep *prep) {
    Prep copy = {prep->is_kept, prep->is_chosen, .is_rerolled = prep->is_rerolled};
    for (size_t i = 0; i < prep->own.count; i++) {
        OwnText own = prep->own.items[i];
        own.text = str_copy(arena, own.text);
        VEC_PUSH(arena, &copy.own, own);
    }
    return copy;
}

bool prep_holds(const Prep *prep) {
    return prep->is_kept || prep->is_chosen || prep->own.count;
}

/* What tells one item of a list or a pick from another, unless it is a table's row. */
static const char *item_mark(Arena *arena, const Deck *deck, size_t index) {
    if (deck->pick)
        return likeness_head(arena, deck->pick->items.items[index]->text, LIKENESS_BYTES);
    Datum item = deck->store->items.items[index];
    if (item.kind == DATUM_NUMBER || item.kind == DATUM_CARD)
        return str_format(arena, "%" PRId64, item.number);
    const char *text = item.kind == DATUM_TEXT                     ? item.text
                       : item.kind == DATUM_ROW && !item.row->info ? item.row->text
                                                                   : NULL;
    return text ? likeness_head(arena, rolled_without_cues(arena, text), LIKENESS_BYTES) : "";
}

static const char *mark_of(Arena *arena, const Choice *choice) {
    if (choice->kind == CHOICE_DICE)
        return str_copy(arena, dice_normal(choice->dice));
    if (choice->kind == CHOICE_ITEM && !choice->deck->info && !choice->deck->is_pack)
        return item_mark(arena, choice->deck, choice->index);
    return copy_of(arena, choice->arguments);
}

static Pin pin_of(Arena *arena, const Choice *choice) {
    Pin pin = {str_copy(arena, choice->roll.id),
               str_copy(arena, choice->place),
               choice->kind,
               str_copy(arena, choice->roll.key),
               choice->number,
               choice->is_card,
               choice->turn,
               mark_of(arena, choice),
               choice_row(choice),
               .seed = copy_of(arena, choice->seed),
               .stream = copy_of(arena, choice->stream),
               .prep = prep_copy(arena, &choice->prep),
               .parent = choice->roll.parent};
    if (choice->kind == CHOICE_ITEM) {
        pin.deck = str_copy(arena, choice->deck->name);
        pin.index = choice->index;
        pin.count = choice->deck->count;
        pin.epoch = choice->epoch;
        pin.is_pack = choice->deck->is_pack;
        pin.is_out_of_turn = choice->is_out_of_turn;
        pin.is_spent = choice_spends(choice);
    }
    /* Only these are reported if they are lost. */
    if (prep_holds(&choice->prep)) {
        pin.label = str_copy(arena, choice_label(arena, choice));
        pin.text = rolled_plain(arena, choice->roll.text);
    }
    return pin;
}

Pins pins_of(Arena *arena, const Eval *eval) {
    Pins pins = {0};
    VEC_RESERVE(arena, &pins, eval->choices.count + eval->figures.count + 1);
    for (size_t i = 0; i < eval->choices.count; i++)
        VEC_PUSH(arena, &pins, pin_of(arena, eval->choices.items[i]));
    for (size_t i = 0; i < eval->figures.count; i++)
        VEC_PUSH(arena, &pins, pin_of(arena, eval->figures.items[i]));
    return pins;
}

static bool is_carrying(const Steering *steering) {
    return steering && steering->mode >= STEER_CARRY;
}

/* An edit may rename a deck, and a new table or pack is known without its name. */
static const char *deck_key(Arena *arena, const Steering *steering, const Pin *pin) {
    if (is_carrying(steering) && (pin->is_pack || (pin->row.table && !pin->mark)))
        return str_format(arena, "%zu #%zu", pin->epoch, pin->row.table);
    return str_format(arena, "%zu %s", pin->epoch, pin->deck);
}

Steering pins_steer(Arena *arena, SteerMode mode, const Pins *pins, const bool *left_out) {
    Steering steering = {.mode = mode};
    for (size_t i = 0; i < pins->count; i++) {
        const Pin *pin = &pins->items[i];
        if (!pin->place || (left_out && left_out[i]))
            continue;
        hash_put(arena, &steering.pins, is_carrying(&steering) ? pin->place : pin->id, pin);
        if (mode >= STEER_REFRESH)
            hash_put(arena, &steering.old_ids, pin->id, pin);
        if (!pin->is_spent)
            continue;
        const char *key = deck_key(arena, &steering, pin);
        PinList *reserved = HASH_ENTRY(arena, &steering.reserved, key, PinList);
        VEC_PUSH(arena, reserved, pin);
    }
    return steering;
}

void pin_find(const Eval *eval, Choice *choice) {
    const Steering *steering = eval->steering;
    if (!steering)
        return;
    bool is_by_place = steering->mode == STEER_CARRY || steering->mode == STEER_REFRESH;
    const Pin *pin = hash_get(&steering->pins, is_by_place ? choice->place : choice->roll.id);
    if (pin && (pin->kind == choice->kind ||
                (pin->kind == CHOICE_UNKNOWN && choice->kind <= CHOICE_LOOKUP))) {
        choice->pin = pin;
        choice->turn = pin->turn;
    } else if ((pin = hash_get(&steering->old_ids, choice->roll.id))) {
        /* A new tag has taken the id of one that moved, and must not repeat its result. */
        choice->turn = pin->turn + 1;
    }
}

static bool is_item(Eval *eval, const Pin *pin, const Deck *deck, size_t index) {
    RowRef row = deck_row(deck, index);
    if (pin->row.table || (row.table && pin->mark))
        return row.table == pin->row.table && row.index == pin->row.index;
    return str_eq(pin->mark, item_mark(eval->arena, deck, index));
}

/* Release 1.0.0 kept only what the item came to, which says nothing of one with tags in it. */
static int likeness_to_item(Eval *eval, const Pin *pin, const Deck *deck, size_t index) {
    Arena *arena = eval->arena;
    const char *mark = item_mark(arena, deck, index), *old = pin->mark ? pin->mark : pin->text;
    int64_t number;
    if (!pin->mark && (!*mark || strstr(mark, "{{")))
        return index == pin->index ? LIKE_ELSEWHERE : 0;
    mark = pin->mark ? mark : rolled_plain(arena, mark);
    return str_to_integer(old, &number) ? 100 * str_eq(old, mark) : likeness(old, mark);
}

static size_t find_mended_item(Eval *eval, const Pin *pin, const Deck *deck) {
    if (pin->mark && pin->count == deck->count && pin->index < deck->count)
        return likeness_to_item(eval, pin, deck, pin->index) >= LIKE_IN_PLACE ? pin->index
                                                                              : NO_INDEX;
    /* If the list is shorter, the likest is probably just a neighbour. */
    int best = pin->count > deck->count ? 100 : LIKE_ELSEWHERE;
    size_t found = NO_INDEX;
    for (size_t i = 0; i < deck->count && eval_spend(eval, STEPS_A_LIKENESS); i++) {
        int like = likeness_to_item(eval, pin, deck, i);
        if (like > best || (like == best && (found == NO_INDEX || i == pin->index))) {
            best = like;
            found = i;
        }
    }
    return found;
}

static size_t find_in_list(Eval *eval, const Pin *pin, const Deck *deck) {
    if (pin->index < deck->count && is_item(eval, pin, deck, pin->index))
        return pin->index;
    for (size_t i = 0; i < deck->count && eval_spend(eval, 1); i++)
        if (is_item(eval, pin, deck, i))
            return i;
    return eval->steering->mode >= STEER_REFRESH && !pin->row.table
               ? find_mended_item(eval, pin, deck)
               : NO_INDEX;
}

size_t pin_item(Eval *eval, const Pin *pin, const Deck *deck) {
    size_t index = pin->index;
    bool is_of_table = pin->row.table && !pin->mark;
    if (!is_carrying(eval->steering))
        index = str_eq(pin->deck, deck->name) ? index : NO_INDEX;
    else if (deck->info)
        index = is_of_table && pin->row.table == deck->info->number ? pin->row.index : NO_INDEX;
    else if (is_of_table || pin->is_pack != deck->is_pack)
        index = NO_INDEX;
    else if (!deck->is_pack)
        index = find_in_list(eval, pin, deck);
    return index < deck->count ? index : NO_INDEX;
}

Indexes pins_reserved(Eval *eval, const Deck *deck) {
    Indexes items = {0};
    if (!eval->steering)
        return items;
    Pin like = {.row.table = deck->info ? deck->info->number : 0,
                .deck = deck->name,
                .epoch = deck->epoch,
                .is_pack = deck->is_pack};
    const PinList *pins =
        hash_get(&eval->steering->reserved, deck_key(eval->arena, eval->steering, &like));
    for (size_t i = 0; pins && i < pins->count && eval_spend(eval, 1); i++) {
        size_t index = pin_item(eval, pins->items[i], deck);
        if (index != NO_INDEX)
            VEC_PUSH(eval->arena, &items, index);
    }
    return items;
}

bool pin_gives_total(Eval *eval, const Choice *choice) {
    const Pin *pin = choice->pin;
    if (!pin || pin->row.table)
        return false;
    if (str_eq(pin->mark, dice_normal(choice->dice)))
        return true;
    SteerMode mode = eval->steering->mode;
    bool insists =
        mode >= STEER_REFRESH || pin->prep.is_kept || (mode == STEER_CARRY && pin->is_held);
    return insists && choice_can_give(eval->arena, choice->dice, pin->number);
}

/* Words that stand for all of a result do not need the row that they replaced. */
static bool own_text_outlasts(const Choice *choice) {
    const Prep *prep = &choice->pin->prep;
    if (prep->own.count != 1 || prep->own.items[0].is_secret)
        return false;
    int64_t column = prep->own.items[0].column;
    if (choice->kind != CHOICE_ITEM)
        return choice->kind == CHOICE_DICE;
    const Deck *deck = choice->deck;
    if (deck->info)
        return deck->info->table->columns.count == 1 && column == 0 &&
               choice->pin->row.table == deck->info->number;
    return column == OWN_WHOLE && !choice->pin->row.table &&
           !(deck->store && deck->store->items.items[choice->index].kind == DATUM_ROW);
}

void pin_settle(Eval *eval, Choice *choice, bool is_followed) {
    const Pin *pin = choice->pin;
    if (!pin || eval->failed)
        return;
    SteerMode mode = eval->steering->mode;
    if (mode == STEER_CHANGE && !str_eq(pin->place, choice->place)) {
        /* The same id, in another row. */
        choice->pin = NULL;
        return;
    }
    if (mode == STEER_CHANGE && is_followed && choice->kind == CHOICE_ITEM && pin->mark)
        is_followed = is_item(eval, pin, choice->deck, choice->index);
    choice->has_stayed = is_followed || own_text_outlasts(choice);
    if (choice->has_stayed)
        choice->prep = prep_copy(eval->arena, &pin->prep);
    choice->prep.is_chosen &= is_followed;
}

const Choice **pins_found(Arena *arena, const Eval *eval, const Pins *pins) {
    const Choice **found = NEW_ARRAY(arena, const Choice *, pins->count);
    for (size_t i = 0; i < eval->choices.count; i++)
        if (eval->choices.items[i]->pin)
            found[eval->choices.items[i]->pin - pins->items] = eval->choices.items[i];
    return found;
}

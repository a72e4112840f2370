/* Every random choice is made here: it gets an id, a stream of its own, and a place in the log. */
#include "roll/eval/eval.h"

enum {
    STEPS_A_ROLL = 4
};

/* Sites are unique in their section, so ids clash only where one tag runs twice in one turn. */
const char *choice_id(Eval *eval) {
    Arena *arena = eval->arena;
    TagRun *tag = &eval->tag;
    Buf id = {.arena = arena};
    buf_add(&id, eval->at.parent);
    buf_add(&id, *eval->at.parent ? "/" : "");
    buf_add(&id, tag->site ? tag->site : "roll");
    buf_add(&id, eval->at.turns);
    if (++tag->serial > 1 || tag->is_numbered)
        buf_format(&id, ":%" PRId64, tag->serial);
    eval_spend(eval, STEPS_A_ROLL);
    eval_spend_bytes(eval, id.length);
    size_t *uses = hash_get(&eval->uses, id.text);
    if (!uses)
        hash_put(arena, &eval->uses, id.text, uses = NEW(arena, size_t));
    if (++*uses > 1)
        buf_format(&id, "~~%zu", *uses);
    return id.text;
}

static const Choice *earlier(const Eval *eval, const Choice *choice) {
    const Choice *pin = eval->steering ? hash_get(&eval->steering->by_id, choice->roll.id) : NULL;
    return pin && pin->kind == choice->kind ? pin : NULL;
}

Choice *choice_begin(Eval *eval, ChoiceKind kind) {
    Choice *choice = NEW(eval->arena, Choice);
    *choice = (Choice){.roll = {.id = choice_id(eval), .key = "", .text = "", .label = ""},
                       .kind = kind,
                       .serial = (uint32_t)eval->choices.count + 1,
                       .loc = eval->at.loc};
    VEC_PUSH(eval->arena, &eval->choices, choice);
    if (!eval->tag.cues.length)
        eval->tag.first_serial = choice->serial;
    rolled_add_number(&eval->tag.cues, CUE_ROLL, choice->serial - 1);
    eval->uses_seed = true;
    const Choice *pin = earlier(eval, choice);
    choice->turn = pin ? pin->turn : 0;
    return choice;
}

Rng choice_stream(const Eval *eval, const Choice *choice) {
    return rng_stream(eval->request->seed, choice->roll.id, choice->turn);
}

Datum choice_dice(Eval *eval, const Dice *dice) {
    Choice *choice = choice_begin(eval, CHOICE_DICE);
    const Choice *pin = earlier(eval, choice);
    Rng rng = choice_stream(eval, choice);
    DiceRoller roller = {.rng = &rng};
    choice->dice = dice;
    if (!dice_roll(dice, &roller, &choice->number))
        return eval_fail(eval, "cannot roll '%s': %s", dice_normal(dice), roller.why);
    eval_spend(eval, (size_t)roller.thrown);
    choice->is_pinned = pin && pin->is_pinned && str_eq(dice_normal(pin->dice), dice_normal(dice));
    choice->number = choice->is_pinned ? pin->number : choice->number;
    choice->roll.key = choice->roll.text = str_format(eval->arena, "%" PRId64, choice->number);
    return (Datum){DATUM_NUMBER, choice->serial, .number = choice->number};
}

Deck *choice_deck(Eval *eval, const TableInfo *info) {
    Zine *zine = eval->at.zine;
    Deck **deck = info ? &zine->decks[info->index] : &zine->cards;
    if (!*deck) {
        *deck = deck_new(
            eval->arena,
            str_format(eval->arena, "%s%s", zine->prefix, info ? info->table->id : "the pack"),
            info, info ? info->table->rows.count : PACK_SIZE);
        (*deck)->is_pack = !info;
    }
    return *deck;
}

Manner choice_manner(const Table *table) {
    return table->repeats == REPEATS_ALLOW        ? MANNER_ROLL
           : table->repeats == REPEATS_NEXT_UNMET ? MANNER_NEXT_UNMET
                                                  : MANNER_DRAW;
}

const char *steering_key(Arena *arena, const Deck *deck, size_t epoch) {
    return str_format(arena, "%zu %s", epoch, deck->name);
}

size_t choice_count_unmet(Eval *eval, Deck *deck, Indexes excluded) {
    if (!eval_spend(eval, deck_prepare(eval->arena, deck) + excluded.count))
        return 0;
    const uint64_t *weights = deck_set_aside(eval->arena, deck, excluded);
    size_t count = deck->unmet.live;
    deck_restore(deck, excluded, weights);
    return count;
}

void choice_set_roll(Choice *choice, TableRoll roll) {
    choice->index = (size_t)(roll.row - choice->deck->info->table->rows.items);
    choice->is_card = roll.card >= 0;
    choice->number = choice->is_card ? roll.card : roll.number;
    choice->roll.key = roll.key;
}

void choice_set_item(Arena *arena, Choice *choice, size_t index, Rng *rng) {
    const Deck *deck = choice->deck;
    if (deck->info) {
        const Table *table = deck->info->table;
        choice_set_roll(choice, table_roll_within(arena, table, &table->rows.items[index], rng));
        return;
    }
    choice->index = index;
    choice->roll.key = deck->is_pack ? card_code((Card)index) : str_format(arena, "%zu", index + 1);
}

static bool follow_pin(Eval *eval, Choice *choice, const Urn *urn) {
    const Choice *pin = earlier(eval, choice);
    if (!pin || !str_eq(pin->deck->name, choice->deck->name) || pin->index >= choice->deck->count)
        return false;
    /* A row that the die cannot reach may still be chosen by hand. */
    if (urn && !urn->weights[pin->index] && deck_weight(choice->deck, pin->index))
        return false;
    choice->index = pin->index;
    choice->number = pin->number;
    choice->is_card = pin->is_card;
    choice->roll.key = str_copy(eval->arena, pin->roll.key);
    return true;
}

static void roll_freely(Eval *eval, Choice *choice, Rng *rng) {
    const TableInfo *info = choice->deck->info;
    if (!info) {
        choice_set_item(eval->arena, choice, rng_below(rng, choice->deck->count), rng);
        return;
    }
    const Table *table = info->table;
    eval_spend(eval, info->dice);
    TableRoll roll = table_roll(eval->arena, table, rng);
    if (roll.row)
        choice_set_roll(choice, roll);
    else
        eval_fail(eval, "the table '%s' (%s) has no row for the %s that was rolled; fill the gap",
                  table->title, diag_place(eval->arena, table->loc), roll.key);
}

static const Urn *urn_for(const Deck *deck, Manner manner) {
    return manner == MANNER_ROLL    ? &deck->whole
           : manner == MANNER_UNMET ? &deck->unmet
                                    : &deck->drawable;
}

static void draw_afresh(Eval *eval, Choice *choice, const Deck *deck, Rng *rng) {
    if (choice->manner != MANNER_NEXT_UNMET) {
        choice_set_item(eval->arena, choice, urn_pick(urn_for(deck, choice->manner), rng), rng);
        return;
    }
    size_t index = urn_pick(&deck->whole, rng);
    choice_set_item(eval->arena, choice,
                    deck->drawable.weights[index] ? index : urn_next(&deck->unmet, index), rng);
}

/* A draw that a reroll brought about avoids the rows that later, pinned draws will take. */
static void draw_unreserved(Eval *eval, Choice *choice, Deck *deck, Rng *rng) {
    const Indexes *reserved =
        eval->steering && choice->manner != MANNER_ROLL
            ? hash_get(&eval->steering->reserved, steering_key(eval->arena, deck, deck->epoch))
            : NULL;
    Indexes aside = {0};
    for (size_t i = 0; reserved && i < reserved->count && eval_spend(eval, 1); i++)
        if (reserved->items[i] < deck->count)
            VEC_PUSH(eval->arena, &aside, reserved->items[i]);
    const uint64_t *weights = deck_set_aside(eval->arena, deck, aside);
    bool has_others = aside.count && deck->unmet.live;
    if (has_others)
        draw_afresh(eval, choice, deck, rng);
    deck_restore(deck, aside, weights);
    if (!has_others)
        draw_afresh(eval, choice, deck, rng);
}

static void refuse_empty(Eval *eval, const Deck *deck, bool is_spent) {
    const char *name = deck->info
                           ? str_format(eval->arena, "the table '%s'", deck->info->table->title)
                           : deck->name;
    if (is_spent)
        eval_fail(eval, "%s has run out after %zu %s; %s, or use cycle to reshuffle", name,
                  deck->met.count, deck->met.count == 1 ? "draw" : "draws",
                  deck->info ? "add rows, draw fewer" : "draw fewer");
    else
        eval_fail(eval, "%s has nothing to choose from here", name);
}

static void choose_among(Eval *eval, Choice *choice, Deck *deck, Rng *rng) {
    bool reshuffles = choice->manner == MANNER_CYCLE || choice->manner == MANNER_NEXT_UNMET;
    if (reshuffles && !choice_count_unmet(eval, deck, choice->excluded))
        deck_reshuffle(deck);
    if (!eval_spend(eval, deck_prepare(eval->arena, deck) + choice->excluded.count))
        return;
    const uint64_t *weights = deck_set_aside(eval->arena, deck, choice->excluded);
    const Urn *urn = urn_for(deck, choice->manner);
    if (!urn->live)
        refuse_empty(eval, deck, deck->whole.live);
    else if (!follow_pin(eval, choice, urn))
        draw_unreserved(eval, choice, deck, rng);
    deck_restore(deck, choice->excluded, weights);
    choice->epoch = deck->epoch;
    if (choice->manner != MANNER_ROLL && !eval->failed)
        deck_meet(eval->arena, deck, choice->index);
}

Choice *choice_item(Eval *eval, Deck *deck, Manner manner, Indexes excluded) {
    const Table *table = deck->info ? deck->info->table : NULL;
    if (table && !table_can_roll(table))
        eval_fail(
            eval,
            "the table '%s' has no die to roll by itself; look a row up, as in {{%s at d6 + 1}}",
            table->title, table->id);
    else if (!deck->count)
        refuse_empty(eval, deck, false);
    if (eval->failed)
        return NULL;
    Choice *choice = choice_begin(eval, CHOICE_ITEM);
    choice->roll.table = table ? table->id : NULL;
    choice->deck = deck;
    choice->manner = manner;
    choice->excluded = excluded;
    Rng rng = choice_stream(eval, choice);
    if (manner != MANNER_ROLL || excluded.count)
        choose_among(eval, choice, deck, &rng);
    else if (!follow_pin(eval, choice, NULL))
        roll_freely(eval, choice, &rng);
    return eval->failed ? NULL : choice;
}

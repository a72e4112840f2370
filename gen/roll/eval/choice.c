/* Every random choice is made here: it gets an id, a stream of its own, and a place in the log. */
#include "roll/eval/eval.h"

#include "roll/carry/place.h"

enum {
    STEPS_A_ROLL = 4
};

static const char *unique(Hash *counts, Buf *name) {
    size_t *uses = HASH_ENTRY(name->arena, counts, name->text, size_t);
    if (++*uses > 1)
        buf_format(name, "~~%zu", *uses);
    return name->text;
}

/* Sites are unique in their section, so ids clash only where one tag runs twice in one turn. */
const char *choice_id(Eval *eval) {
    Arena *arena = eval->arena;
    TagRun *tag = &eval->tag;
    Buf id = {.arena = arena};
    buf_add(&id, eval->at.parent);
    buf_add(&id, *eval->at.parent ? "/" : "");
    buf_add(&id, tag->site ? tag->site->name : "roll");
    buf_add(&id, eval->at.turns);
    if (++tag->serial > 1 || tag->is_numbered)
        buf_format(&id, ":%" PRId64, tag->serial);
    eval_spend(eval, STEPS_A_ROLL);
    eval_spend_bytes(eval, id.length);
    return unique(&eval->uses, &id);
}

static Buf start_place(const Eval *eval) {
    Buf place = {.arena = eval->arena};
    buf_add(&place, eval->at.within);
    buf_add(&place, *eval->at.within ? "/" : "");
    if (eval->tag.site && eval->tag.site->number)
        place_add_site(&place, eval->tag.site->number);
    buf_add(&place, eval->at.rounds);
    return place;
}

const char *choice_tag_place(Eval *eval) {
    return start_place(eval).text;
}

/* Each kind of roll is counted apart, so that "draw 3" can become "draw d4" and keep its rows. */
static const char *next_place(Eval *eval, ChoiceKind kind) {
    Buf place = start_place(eval);
    buf_add_n(&place, (char[]){':', (char)('0' + kind), '.'}, 3);
    buf_add_fixed(&place, ++eval->tag.of_kind[kind], 0);
    return unique(&eval->places, &place);
}

static Choice *new_choice(Eval *eval, ChoiceKind kind) {
    Choice *choice = NEW(eval->arena, Choice);
    *choice = (Choice){.roll = {.key = "", .text = "", .parent = eval->at.holder},
                       .kind = kind,
                       .loc = eval->at.loc,
                       .site = eval->tag.site,
                       .zine = eval->at.zine};
    choice->roll.id = choice_id(eval);
    choice->place = next_place(eval, kind);
    eval->uses_seed = true;
    pin_find(eval, choice);
    return choice;
}

Choice *choice_begin(Eval *eval, ChoiceKind kind) {
    Choice *choice = new_choice(eval, kind);
    VEC_PUSH(eval->arena, &eval->choices, choice);
    choice->serial = (uint32_t)eval->choices.count;
    if (!eval->tag.cues.length)
        eval->tag.first_serial = choice->serial;
    rolled_add_number(&eval->tag.cues, CUE_ROLL, choice->serial - 1);
    eval->needs = choice->needs = eval_need(eval, choice->serial, eval->at.guard, eval->needs);
    return choice;
}

Rng choice_stream(const Eval *eval, const Choice *choice) {
    return rng_stream(choice->seed ? choice->seed : eval->request->seed,
                      choice->stream ? choice->stream : choice->roll.id, choice->turn);
}

int64_t choice_figure(Eval *eval) {
    enum {
        SEEDS = 1000000000
    };
    Choice *figure = new_choice(eval, CHOICE_FIGURE);
    VEC_PUSH(eval->arena, &eval->figures, figure);
    Rng rng = choice_stream(eval, figure);
    figure->number = figure->pin ? figure->pin->number : (int64_t)rng_below(&rng, SEEDS);
    return figure->number;
}

/* Any total passes where there are too many to count. */
bool choice_can_give(Arena *arena, const Dice *dice, int64_t total) {
    DiceOdds odds;
    if (dice_plain_sides(dice))
        return total >= 1 && total <= dice_plain_sides(dice);
    if (!dice_odds(arena, dice, &odds))
        return true;
    for (size_t i = 0; i < odds.outcomes.count; i++)
        if (odds.outcomes.items[i].value == total)
            return true;
    return false;
}

bool choice_read_card(Arena *arena, const char *text, int64_t *card) {
    Key key;
    if (!key_parse_cards(arena, text, &key) || key.cards & (key.cards - 1))
        return false;
    *card = __builtin_ctzll(key.cards);
    return *card < PACK_SIZE;
}

Datum choice_dice(Eval *eval, const Dice *dice) {
    Choice *choice = choice_begin(eval, CHOICE_DICE);
    Rng rng = choice_stream(eval, choice);
    DiceRoller roller = {.rng = &rng};
    choice->dice = dice;
    if (!dice_roll(dice, &roller, &choice->number))
        return eval_fail(eval, "cannot roll '%s': %s", dice_normal(dice), roller.why);
    eval_spend(eval, (size_t)roller.thrown);
    bool is_pinned = pin_gives_total(eval, choice);
    choice->number = is_pinned ? choice->pin->number : choice->number;
    pin_settle(eval, choice, is_pinned);
    Datum total =
        own_apply(eval, choice,
                  (Datum){DATUM_NUMBER, choice->serial, choice->number, .text = dice_mark(dice)});
    choice->roll.key = choice->prep.own.count ? str_format(eval->arena, "%" PRId64, choice->number)
                                              : choice->roll.text;
    return total;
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

static Narrowed narrow(Eval *eval, Deck *deck, Indexes excluded) {
    eval_spend(eval, deck_prepare(eval->arena, deck));
    Narrowed narrowed = deck_narrow(eval->arena, deck, excluded);
    eval_spend(eval, narrowed.aside.count);
    return narrowed;
}

size_t choice_count_unmet(Eval *eval, Deck *deck, Indexes excluded) {
    if (eval->failed)
        return 0;
    Narrowed narrowed = narrow(eval, deck, excluded);
    size_t count = narrowed.deck->unmet.live;
    deck_widen(narrowed);
    return eval->failed ? 0 : count;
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
    const Pin *pin = choice->pin;
    size_t index = pin ? pin_item(eval, pin, choice->deck) : NO_INDEX;
    /* A row that the die cannot reach may still be chosen by hand. */
    if (index == NO_INDEX || (urn && !urn->weights[index] && deck_weight(choice->deck, index)))
        return false;
    if (!choice->deck->info) {
        choice_set_item(eval->arena, choice, index, NULL);
        return true;
    }
    choice->index = index;
    choice->number = pin->number;
    choice->is_card = pin->is_card;
    choice->roll.key = str_copy(eval->arena, pin->key);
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

/* False, with nothing drawn, if there is no other. */
static bool draw_other_than(Eval *eval, Choice *choice, Deck *deck, Indexes aside, Rng *rng) {
    const uint64_t *weights = deck_set_aside(eval->arena, deck, aside);
    bool has_others = aside.count && deck->unmet.live;
    if (has_others)
        draw_afresh(eval, choice, deck, rng);
    deck_restore(deck, aside, weights);
    return has_others;
}

static bool is_among(const Indexes *items, size_t index) {
    for (size_t i = 0; i < items->count; i++)
        if (items->items[i] == index)
            return true;
    return false;
}

/* A new draw leaves the rows that later, pinned draws will take, and then those to be avoided.
 * It is first made as if there were none, so that the seed has its way where it can; but not after
 * a reroll, whose results must stay as they were released. */
static void draw_unreserved(Eval *eval, Choice *choice, Deck *deck, Rng *rng) {
    Indexes reserved =
        choice->manner == MANNER_ROLL ? (Indexes){0} : pins_reserved(eval, choice->deck);
    bool is_drawn = !reserved.count || eval->steering->mode != STEER_CHANGE;
    if (is_drawn)
        draw_afresh(eval, choice, deck, rng);
    bool is_free = is_drawn && !is_among(&reserved, choice->index);
    if (choice->manner == MANNER_ROLL || (is_free && !avoid_objects(eval->avoidance, choice)))
        return;
    Indexes both = avoid_items(eval, choice);
    eval_spend(eval, both.count);
    for (size_t i = 0; i < reserved.count; i++)
        VEC_PUSH(eval->arena, &both, reserved.items[i]);
    if (!draw_other_than(eval, choice, deck, both, rng) && !is_free &&
        !draw_other_than(eval, choice, deck, reserved, rng) && !is_drawn)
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

/* Whether it followed its pin. */
static bool choose_among(Eval *eval, Choice *choice, Deck *deck, Rng *rng) {
    bool reshuffles = choice->manner == MANNER_CYCLE || choice->manner == MANNER_NEXT_UNMET;
    if (reshuffles && !choice_count_unmet(eval, deck, choice->excluded))
        deck_reshuffle(deck);
    Narrowed left = narrow(eval, deck, choice->excluded);
    const Urn *urn = urn_for(left.deck, choice->manner);
    bool is_pinned = urn->live && follow_pin(eval, choice, urn);
    /* One more row, or one more tag, changes when the deck is spent, but must move no result. */
    if (!is_pinned && reshuffles && urn->live && choice->pin &&
        (choice->pin->is_out_of_turn || eval->steering->mode >= STEER_REFRESH))
        is_pinned = choice->is_out_of_turn = follow_pin(eval, choice, &left.deck->whole);
    if (!urn->live)
        refuse_empty(eval, deck, left.deck->whole.live);
    else if (!is_pinned)
        draw_unreserved(eval, choice, left.deck, rng);
    deck_widen(left);
    choice->epoch = deck->epoch;
    if (choice->manner != MANNER_ROLL && !eval->failed)
        deck_meet(eval->arena, deck, choice->index);
    return is_pinned;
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
    if (table && !deck->is_warned_of)
        table_warn_of_guess(eval->diag, table);
    deck->is_warned_of = true;
    Choice *choice = choice_begin(eval, CHOICE_ITEM);
    choice->roll.table = table ? table->id : NULL;
    choice->deck = deck;
    choice->manner = manner;
    choice->excluded = excluded;
    Rng rng = choice_stream(eval, choice);
    bool is_plain = manner == MANNER_ROLL && !excluded.count;
    bool is_pinned =
        is_plain ? follow_pin(eval, choice, NULL) : choose_among(eval, choice, deck, &rng);
    if (is_plain && !is_pinned)
        roll_freely(eval, choice, &rng);
    if (manner == MANNER_ROLL && !eval->failed)
        avoid_in_roll(eval, choice, deck, is_pinned ? NULL : &rng);
    pin_settle(eval, choice, is_pinned);
    return eval->failed ? NULL : choice;
}

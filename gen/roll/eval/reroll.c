/* Another result for one roll of the last pass: by chance, or the one that is named. */
#include "roll/eval/rolling.h"

enum {
    MOST_TRIES = 1000
};

typedef struct {
    Eval *last;
    Arena *lasting;
    Choice *choice;
    History *history;
} Target;

static bool is_seen(const Target *target, int64_t result) {
    for (size_t i = 0; i < target->history->seen.count; i++)
        if (target->history->seen.items[i] == result)
            return true;
    return false;
}

static void note_seen(const Target *target, int64_t result) {
    if (!is_seen(target, result))
        VEC_PUSH(target->lasting, &target->history->seen, result);
}

static Rng next_stream(const Target *target) {
    Choice *choice = target->choice;
    choice->turn = target->history->turn = MAX(target->history->turn, choice->turn) + 1;
    choice->seed = choice->stream = NULL;
    return choice_stream(target->last, choice);
}

/* A new total if one turns up; else any but the present one. */
static void reroll_dice(const Target *target) {
    Choice *choice = target->choice;
    note_seen(target, choice->number);
    for (int i = 0; i < 2 * MOST_TRIES; i++) {
        Rng rng = next_stream(target);
        int64_t total;
        if (dice_roll(choice->dice, &(DiceRoller){.rng = &rng}, &total) &&
            (i < MOST_TRIES ? !is_seen(target, total) : total != choice->number)) {
            choice->number = total;
            return;
        }
    }
    eval_fail(target->last, "cannot reroll '%s': %s gives nothing but %" PRId64, choice->roll.id,
              dice_normal(choice->dice), choice->number);
}

static void set_aside_unless_all(Arena *arena, Deck *deck, Indexes items) {
    const uint64_t *weights = deck_set_aside(arena, deck, items);
    if (!deck->whole.live)
        deck_restore(deck, items, weights);
}

static void reroll_item(const Target *target) {
    Eval *last = target->last;
    Arena *arena = last->arena;
    Choice *choice = target->choice;
    Deck *free_items = deck_new(arena, "", choice->deck->info, choice->deck->count);
    deck_prepare(arena, free_items);
    Indexes taken = {0}, seen = {0};
    note_seen(target, (int64_t)choice->index);
    VEC_PUSH(arena, &taken, choice->index);
    for (size_t i = 0; i < last->choices.count; i++)
        if (choice_competes(last->choices.items[i], choice))
            VEC_PUSH(arena, &taken, last->choices.items[i]->index);
    for (size_t i = 0; i < target->history->seen.count; i++)
        if ((uint64_t)target->history->seen.items[i] < free_items->count)
            VEC_PUSH(arena, &seen, (size_t)target->history->seen.items[i]);
    deck_set_aside(arena, free_items, taken);
    deck_set_aside(arena, free_items, choice->excluded);
    if (!free_items->whole.live) {
        eval_fail(last, "cannot reroll '%s': %s", choice->roll.id,
                  taken.count > 1
                      ? "every other result is in use; ⟦choose ID=KEY⟧ swaps it with one"
                      : "it has no other result");
        return;
    }
    set_aside_unless_all(arena, free_items, seen);
    set_aside_unless_all(arena, free_items, avoid_items(last, choice));
    Rng rng = next_stream(target);
    choice_set_item(arena, choice, urn_pick(&free_items->whole, &rng), &rng);
}

static History *history_of(Rolling *rolling, const char *id) {
    for (size_t i = 0; i < rolling->histories.count; i++)
        if (str_eq(rolling->histories.items[i]->id, id))
            return rolling->histories.items[i];
    History *history = NEW(rolling->arena, History);
    history->id = str_copy(rolling->arena, id);
    VEC_PUSH(rolling->arena, &rolling->histories, history);
    return history;
}

void reroll_afresh(Rolling *rolling, Choice *choice) {
    Target target = {rolling->last, rolling->arena, choice, history_of(rolling, choice->roll.id)};
    if (choice->kind == CHOICE_GENERATOR)
        next_stream(&target);
    else
        (choice->kind == CHOICE_DICE ? reroll_dice : reroll_item)(&target);
}

static bool find_item(Arena *arena, Choice *choice, const char *key) {
    const Deck *deck = choice->deck;
    int64_t number;
    if (!deck->info) {
        if (deck->is_pack
                ? !choice_read_card(arena, key, &number)
                : !str_to_integer(key, &number) || number < 1 || number > (int64_t)deck->count)
            return false;
        choice_set_item(arena, choice, (size_t)number - !deck->is_pack, NULL);
        return true;
    }
    const Table *table = deck->info->table;
    const TableRow *row = table_at_text(arena, table, key);
    if (!row)
        return false;
    TableRoll roll = table_roll_within(arena, table, row, NULL);
    if (table->keys == KEYS_CARDS && choice_read_card(arena, key, &number))
        roll = (TableRoll){row, card_code((Card)number), card_rank((Card)number), (int)number};
    else if (table->keys != KEYS_CARDS && str_to_integer(key, &number))
        roll = (TableRoll){row, str_format(arena, "%" PRId64, number), number, -1};
    choice_set_roll(choice, roll);
    return true;
}

static void give_way(Eval *last, Choice *other, size_t index) {
    Arena *arena = last->arena;
    for (size_t i = 0; i < other->prep.own.count; i++)
        diag_warning(last->diag, other->loc,
                     "your words “%s” for %s (%s) are lost: its row was chosen elsewhere",
                     other->prep.own.items[i].text, choice_label(arena, other), other->roll.id);
    if (other->prep.is_kept && !other->prep.own.count)
        diag_warning(last->diag, other->loc,
                     "the result that you kept for %s, “%s” (%s), has moved to where it was chosen",
                     choice_label(arena, other), rolled_plain(arena, other->roll.text),
                     other->roll.id);
    other->prep = (Prep){0};
    choice_set_item(arena, other, index, NULL);
}

/* A draw that already has the chosen row gets the one that is given up. */
static void choose_item(Eval *last, Choice *choice, const char *key) {
    size_t given_up = choice->index;
    if (!find_item(last->arena, choice, key)) {
        const Deck *deck = choice->deck;
        eval_fail(last, "cannot choose '%s' for '%s': %s", key, choice->roll.id,
                  deck->info ? str_format(last->arena, "the table '%s' has no such row",
                                          deck->info->table->title)
                  : deck->is_pack
                      ? "it takes a card, such as TH"
                      : str_format(last->arena, "it takes a place from 1 to %zu", deck->count));
        return;
    }
    for (size_t i = 0; i < choice->excluded.count; i++)
        if (choice->excluded.items[i] == choice->index)
            eval_fail(last, "cannot choose '%s' for '%s': the tag rules that out", key,
                      choice->roll.id);
    for (size_t i = 0; i < last->choices.count; i++) {
        Choice *other = last->choices.items[i];
        if (choice_competes(other, choice) && other->index == choice->index)
            give_way(last, other, given_up);
    }
}

void reroll_choose(Eval *last, Choice *choice, const char *key) {
    if (choice->kind == CHOICE_GENERATOR)
        eval_fail(last, "cannot choose for '%s': a generator has no rows; use ⟦reroll⟧",
                  choice->roll.id);
    else if (choice->kind == CHOICE_ITEM)
        choose_item(last, choice, key);
    else if (!str_to_integer(key, &choice->number) ||
             !choice_can_give(last->arena, choice->dice, choice->number))
        eval_fail(last, "cannot choose '%s' for '%s': %s never gives that", key, choice->roll.id,
                  dice_normal(choice->dice));
}

/* A reroll edits one entry in the log of the last pass. The next pass follows the log wherever
 * it still applies, so only what depends on that entry changes. */
#include "roll/eval/eval.h"

enum {
    MOST_TRIES = 1000
};

/* What an id has given so far. */
typedef struct {
    uint64_t turn;
    Hash seen; /* of totals or indexes */
} History;

typedef struct {
    Eval *last;
    Arena *lasting;
    Choice *choice;
    History *history;
} Target;

static void note_seen(const Target *target, int64_t result) {
    hash_put_n(target->lasting, &target->history->seen, &result, sizeof result, target->history);
}

static bool is_seen(const Target *target, int64_t result) {
    return hash_get_n(&target->history->seen, &result, sizeof result);
}

static Rng next_stream(const Target *target) {
    target->choice->turn = ++target->history->turn;
    return choice_stream(target->last, target->choice);
}

/* A new total if one turns up; else any but the present one. */
static void reroll_dice(const Target *target) {
    Choice *choice = target->choice;
    note_seen(target, choice->number);
    choice->is_pinned = false;
    for (int i = 0; i < 2 * MOST_TRIES; i++) {
        Rng rng = next_stream(target);
        int64_t total;
        if (dice_roll(choice->dice, &(DiceRoller){.rng = &rng}, &total) &&
            (i < MOST_TRIES ? !is_seen(target, total) : total != choice->number))
            return;
    }
    eval_fail(target->last, "cannot reroll '%s': %s gives nothing but %" PRId64, choice->roll.id,
              dice_normal(choice->dice), choice->number);
}

/* Any total passes where there are too many to count. */
static bool can_give(Arena *arena, const Dice *dice, int64_t total) {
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

static void choose_total(const Target *target, const char *key) {
    Choice *choice = target->choice;
    if (!str_to_integer(key, &choice->number) ||
        !can_give(target->last->arena, choice->dice, choice->number))
        eval_fail(target->last, "cannot choose '%s' for '%s': %s never gives that", key,
                  choice->roll.id, dice_normal(choice->dice));
    choice->is_pinned = true;
}

static bool is_under(const Choice *choice, const Choice *parent) {
    return str_starts(choice->roll.id, parent->roll.id) &&
           choice->roll.id[strlen(parent->roll.id)] == '/';
}

static bool spends(const Choice *choice) {
    return choice->kind == CHOICE_ITEM && choice->manner != MANNER_ROLL &&
           (choice->manner == MANNER_UNMET || !deck_repeats(choice->deck, choice->index));
}

static bool competes(const Choice *other, const Choice *choice) {
    return other != choice && choice->manner != MANNER_ROLL && spends(other) &&
           other->deck == choice->deck && other->epoch == choice->epoch && !is_under(other, choice);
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
        if (competes(last->choices.items[i], choice))
            VEC_PUSH(arena, &taken, last->choices.items[i]->index);
    for (size_t i = 0; i < free_items->count; i++)
        if (is_seen(target, (int64_t)i))
            VEC_PUSH(arena, &seen, i);
    deck_set_aside(arena, free_items, taken);
    deck_set_aside(arena, free_items, choice->excluded);
    if (!free_items->whole.live) {
        eval_fail(last, "cannot reroll '%s': %s", choice->roll.id,
                  taken.count > 1
                      ? "every other result is in use; ⟦choose ID=KEY⟧ swaps it with one"
                      : "it has no other result");
        return;
    }
    const uint64_t *weights = deck_set_aside(arena, free_items, seen);
    if (!free_items->whole.live)
        deck_restore(free_items, seen, weights);
    Rng rng = next_stream(target);
    choice_set_item(arena, choice, urn_pick(&free_items->whole, &rng), &rng);
}

static bool read_card(Arena *arena, const char *text, int64_t *card) {
    Key key;
    if (!key_parse_cards(arena, text, &key) || key.cards & (key.cards - 1))
        return false;
    *card = __builtin_ctzll(key.cards);
    return *card < PACK_SIZE;
}

static bool find_item(Arena *arena, Choice *choice, const char *key) {
    const Deck *deck = choice->deck;
    int64_t number;
    if (!deck->info) {
        if (deck->is_pack
                ? !read_card(arena, key, &number)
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
    if (table->keys == KEYS_CARDS && read_card(arena, key, &number))
        roll = (TableRoll){row, card_code((Card)number), card_rank((Card)number), (int)number};
    else if (table->keys != KEYS_CARDS && str_to_integer(key, &number))
        roll = (TableRoll){row, str_format(arena, "%" PRId64, number), number, -1};
    choice_set_roll(choice, roll);
    return true;
}

/* A draw that already has the chosen row gets the one that is given up. */
static void choose_item(const Target *target, const char *key) {
    Eval *last = target->last;
    Choice *choice = target->choice;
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
        if (competes(other, choice) && other->index == choice->index)
            choice_set_item(last->arena, other, given_up, NULL);
    }
}

static Choice *find_choice(Eval *last, const char *id) {
    Strings ids = {0};
    for (size_t i = 0; i < last->choices.count; i++) {
        if (str_eq(last->choices.items[i]->roll.id, id))
            return last->choices.items[i];
        VEC_PUSH(last->arena, &ids, last->choices.items[i]->roll.id);
    }
    const char *mend = str_suggest(last->arena, id, ids.items, ids.count);
    for (size_t i = 0; !*mend && *id && i < ids.count; i++)
        if (strstr(ids.items[i], id))
            mend = str_format(last->arena, "; did you mean '%s'?", ids.items[i]);
    eval_fail(last, "no roll has the id '%s'%s", id,
              *mend ? mend : "; the record lists them, and the referee's HTML shows them");
    return NULL;
}

/* A row that was looked up changes only through the roll that gave its key. */
static Choice *follow_lookup(Eval *last, Choice *lookup, const char *key) {
    Choice *choice = lookup;
    while (choice->kind == CHOICE_LOOKUP)
        choice = last->choices.items[choice->origin - 1];
    if (key && !str_eq(choice->roll.key, lookup->roll.key))
        eval_fail(
            last,
            "cannot choose for '%s', whose key is worked out from the roll '%s'; choose for that",
            lookup->roll.id, choice->roll.id);
    return choice;
}

static Steering steer(Eval *last, const Choice *target, const Choice *asked) {
    Arena *arena = last->arena;
    Steering steering = {0};
    for (size_t i = 0; i < last->choices.count; i++) {
        const Choice *choice = last->choices.items[i];
        if (is_under(choice, target) || is_under(choice, asked))
            continue;
        hash_put(arena, &steering.by_id, choice->roll.id, choice);
        if (!spends(choice))
            continue;
        const char *key = steering_key(arena, choice->deck, choice->epoch);
        Indexes *reserved = hash_get(&steering.reserved, key);
        if (!reserved)
            hash_put(arena, &steering.reserved, key, reserved = NEW(arena, Indexes));
        VEC_PUSH(arena, reserved, choice->index);
    }
    return steering;
}

bool reroll_steer(Eval *last, Arena *lasting, Hash *history, Change reroll, Steering *steering) {
    Choice *asked = find_choice(last, reroll.id);
    if (!asked)
        return false;
    last->at.loc = asked->loc;
    Choice *choice = follow_lookup(last, asked, reroll.text);
    Target target = {last, lasting, choice, hash_get(history, choice->roll.id)};
    if (!target.history)
        hash_put(lasting, history, choice->roll.id, target.history = NEW(lasting, History));
    if (choice->kind == CHOICE_GENERATOR && reroll.text)
        eval_fail(last, "cannot choose for '%s': a generator has no rows; use ⟦reroll⟧", reroll.id);
    else if (choice->kind == CHOICE_GENERATOR)
        next_stream(&target);
    else if (reroll.text)
        (choice->kind == CHOICE_DICE ? choose_total : choose_item)(&target, reroll.text);
    else
        (choice->kind == CHOICE_DICE ? reroll_dice : reroll_item)(&target);
    *steering = steer(last, choice, asked);
    return !last->failed;
}

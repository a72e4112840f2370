/* Questions about rolls that have been made. */
#include "roll/eval/eval.h"

#include "roll/source/parser.h"
#include "table/cell.h"

RowRef row_ref(const Row *row) {
    return (RowRef){row->info->number, (size_t)(row->source - row->info->table->rows.items)};
}

static RowRef row_of(Datum datum) {
    return datum.kind == DATUM_ROW && datum.row->info ? row_ref(datum.row) : (RowRef){0};
}

RowRef deck_row(const Deck *deck, size_t index) {
    if (deck->info)
        return (RowRef){deck->info->number, index};
    return deck->store ? row_of(deck->store->items.items[index]) : (RowRef){0};
}

RowRef choice_row(const Choice *choice) {
    return choice->kind == CHOICE_ITEM     ? deck_row(choice->deck, choice->index)
           : choice->kind == CHOICE_LOOKUP ? row_of(choice->result)
                                           : (RowRef){0};
}

static const char *from_name(Arena *arena, const char *name) {
    return cell_from_id(arena, str_replace(arena, name, "_", " "));
}

static const char *pick_label(Arena *arena, const Expr *pick) {
    Strings options = {0};
    for (size_t i = 0; i < pick->items.count; i++) {
        if (pick->items.items[i]->nodes.count)
            return "One of several";
        VEC_PUSH(arena, &options, parse_excerpt(arena, pick->items.items[i]->text));
    }
    return parse_excerpt(arena, rolled_plain(arena, str_join(arena, &options, " / ")));
}

const char *choice_label(Arena *arena, const Choice *choice) {
    const Deck *deck = choice->deck;
    const char *variable = choice->site ? choice->site->variable : NULL;
    if (choice->kind == CHOICE_DICE)
        return dice_display(choice->dice);
    if (choice->kind == CHOICE_LOOKUP)
        return choice->result.row->info->table->title;
    if (choice->kind == CHOICE_GENERATOR)
        return from_name(arena, choice->roll.text);
    if (deck->info || deck->is_pack)
        return deck->info ? deck->info->table->title : "Card";
    if (variable || deck->pick)
        return variable ? from_name(arena, variable) : pick_label(arena, deck->pick);
    Datum item = deck->store->items.items[choice->index];
    return deck->variable       ? from_name(arena, deck->variable)
           : row_of(item).table ? item.row->info->table->title
                                : "One of several";
}

bool choice_is_under(const Choice *choice, const Choice *parent) {
    return str_starts(choice->roll.id, parent->roll.id) &&
           choice->roll.id[strlen(parent->roll.id)] == '/';
}

bool choice_spends(const Choice *choice) {
    return choice->kind == CHOICE_ITEM && choice->manner != MANNER_ROLL &&
           (choice->manner == MANNER_UNMET || !deck_repeats(choice->deck, choice->index));
}

bool choice_competes(const Choice *other, const Choice *choice) {
    return other != choice && choice->manner != MANNER_ROLL && choice_spends(other) &&
           other->deck == choice->deck && other->epoch == choice->epoch &&
           !choice_is_under(other, choice);
}

Choice *choice_behind(const Eval *eval, const Choice *choice) {
    while (choice->kind == CHOICE_LOOKUP)
        choice = eval->choices.items[choice->origin - 1];
    return eval->choices.items[choice->serial - 1];
}

bool choice_gives_key(const Choice *behind, const Choice *lookup) {
    bool is_written_total = behind->kind == CHOICE_DICE && behind->prep.own.count;
    return behind == lookup ||
           str_eq(is_written_total ? behind->roll.text : behind->roll.key, lookup->roll.key);
}

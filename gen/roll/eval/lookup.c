/* `at`: a table's row for a number, card or text, and a list's item by place or name. */
#include "roll/eval/eval.h"

#include "base/hex.h"
#include "roll/eval/spot.h"
#include "roll/source/parser.h"

static const TableRow *find_row(Eval *eval, const Table *table, Datum key) {
    enum {
        STEPS_A_NAME = 8
    };
    if (key.kind == DATUM_CARD)
        return table_at_card(table, (Card)key.number);
    if (key.kind == DATUM_NUMBER)
        return table_look_up(table, key.number);
    eval_spend(eval, STEPS_A_NAME);
    const TableRow *row =
        table_at_text(eval->arena, table, rolled_escape(eval->arena, datum_plain(eval, key)));
    if (!row && key.translation)
        return find_row(eval, table, datum_text(key.translation));
    return row || key.kind != DATUM_ROW
               ? row
               : find_row(eval, table, datum_text(datum_rolled(eval, row_name(eval, key))));
}

static Datum table_at(Eval *eval, const TableInfo *info, Datum key, const Expr *only) {
    int64_t number;
    if (key.kind == DATUM_TEXT && datum_is_number(eval, key, &number))
        key = (Datum){DATUM_NUMBER, key.origin, .number = number};
    const TableRow *source = find_row(eval, info->table, key);
    if (!source)
        return eval_fail(eval, "the table '%s' (%s) has no row for '%s'%s", info->table->title,
                         diag_place(eval->arena, info->table->loc),
                         parse_excerpt(eval->arena, datum_plain(eval, key)),
                         datum_blame(eval, key));
    if (key.kind != DATUM_NUMBER && key.kind != DATUM_CARD) {
        Datum row = row_roll(eval, info, source, NULL, only);
        row.origin = key.origin;
        return row;
    }
    /* Only a key that came from a roll is logged, since only that can be rerolled. */
    Choice unrolled = {0}, *choice = key.origin ? choice_begin(eval, CHOICE_LOOKUP) : &unrolled;
    choice->roll.id = key.origin ? choice->roll.id : choice_id(eval);
    choice->kind = CHOICE_LOOKUP;
    choice->origin = key.origin;
    choice->number = key.number;
    choice->is_card = key.kind == DATUM_CARD;
    choice->roll.table = info->table->id;
    choice->roll.key = choice->is_card && key.number < PACK_SIZE ? card_code((Card)key.number)
                                                                 : datum_plain(eval, key);
    const Pin *pin = choice->pin;
    pin_settle(
        eval, choice,
        pin && (pin->is_target || (pin->row.table == info->number &&
                                   pin->row.index == (size_t)(source - info->table->rows.items))));
    return row_roll(eval, info, source, choice, only);
}

static bool is_hex(Eval *eval, Datum item) {
    Hex hex;
    Datum id;
    return item.kind == DATUM_ROW && !item.row->info && hex_from_id(item.row->text, &hex) &&
           row_field(eval, item, "id", &id);
}

static Datum hex_at(Eval *eval, Datum list, Hex hex) {
    const char *id = hex_id(eval->arena, hex);
    eval_spend(eval, datum_count(list) / 8);
    for (size_t i = 0; i < datum_count(list); i++)
        if (datum_at(list, i).kind == DATUM_ROW && str_eq(datum_at(list, i).row->text, id))
            return datum_at(list, i);
    return eval_fail(eval, "this list has no hex %s", id);
}

static Datum list_at(Eval *eval, Datum list, Datum key) {
    int64_t place, count = list.number;
    Hex hex;
    if (datum_count(list) && is_hex(eval, datum_at(list, 0)) &&
        hex_from_id(datum_plain(eval, key), &hex))
        return hex_at(eval, list, hex);
    if (key.kind != DATUM_CARD && key.kind != DATUM_ROW && datum_is_number(eval, key, &place)) {
        if (place == 0 || place > count || place < -count)
            return eval_fail(eval,
                             "there is no item %" PRId64 " in a list of %" PRId64
                             "; places count from 1, or back from -1",
                             place, count);
        return spots_enclose_word(
            eval, datum_at(list, (size_t)(place > 0 ? place - 1 : count + place)), key.origin);
    }
    for (size_t i = 0; i < datum_count(list) && !eval->failed; i++)
        if (datum_equals(eval, datum_at(list, i), key))
            return datum_at(list, i);
    return eval_fail(eval, "this list has no item '%s'",
                     parse_excerpt(eval->arena, datum_plain(eval, key)));
}

Datum lookup_at(Eval *eval, const Expr *expr) {
    const TableInfo *info = expr->left->kind == EXPR_TABLE ? expr->left->table : NULL;
    Datum list = info ? (Datum){0} : select_list(eval, expr->left);
    eval->tag.spare_field = NULL;
    Datum key = eval_expr(eval, expr->right);
    const Expr *field = eval->tag.spare_field;
    eval->tag.spare_field = NULL;
    if (eval->failed)
        return (Datum){0};
    Datum item = info ? table_at(eval, info, key, field) : list_at(eval, list, key);
    return field ? row_need_field(eval, item, field) : item;
}

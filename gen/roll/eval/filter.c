/* What a `where` gave, kept for whenever it meets the same items and the same names' values again.
 * Otherwise each roll would look at every row. */
#include "roll/eval/eval.h"

static const Datum EMPTY_LIST = {.kind = DATUM_LIST};

typedef struct {
    Eval *eval;
    Buf *key;
    Strings fields; /* that it may read of an item */
} Reading;

static void add_text(Buf *key, const char *text) {
    buf_add_n(key, text ? text : "", (text ? strlen(text) : 0) + 1);
}

/* All that a comparison can see of it. */
static void add_value(Reading *reading, Datum datum) {
    const Row *row = datum.kind == DATUM_ROW ? datum.row : NULL;
    const void *identity = datum.kind == DATUM_LIST ? (const void *)datum.store
                           : row && row->info       ? (const void *)row->source
                                                    : row;
    int64_t numbers[] = {datum.kind, datum.number, (intptr_t)identity};
    buf_add_n(reading->key, numbers, sizeof numbers);
    add_text(reading->key, row ? row->text : datum.kind == DATUM_TEXT ? datum.text : NULL);
    add_text(reading->key, datum.translation);
    Datum name = row && row->info ? row_name(reading->eval, datum) : datum;
    if (row && name.kind != DATUM_ROW)
        add_value(reading, name);
}

/* A name, or a field of one. `value` is what it has outside the item: an empty list if nothing, and
 * the list itself for a field of a list. */
static bool read_name(Reading *reading, const Expr *expr, Datum *value) {
    if (expr->kind == EXPR_VARIABLE) {
        const Datum *outside = eval_variable(reading->eval, expr);
        *value = outside ? *outside : EMPTY_LIST;
    } else if (expr->kind != EXPR_FIELD || str_eq(expr->key, "text")) {
        return false;
    } else if (expr->left->kind == EXPR_IT) {
        *value = EMPTY_LIST;
    } else {
        return read_name(reading, expr->left, value) &&
               (value->kind == DATUM_LIST || row_field(reading->eval, *value, expr->key, value));
    }
    VEC_PUSH(reading->key->arena, &reading->fields, expr->key);
    return true;
}

/* False if it may depend on more than the item and the names that it reads. */
static bool read_condition(Reading *reading, const Expr *expr) {
    Datum value;
    if (!expr)
        return true;
    switch (expr->kind) {
    case EXPR_VARIABLE:
    case EXPR_FIELD:
        if (!read_name(reading, expr, &value))
            return false;
        add_value(reading, value);
        return true;
    case EXPR_IT:
        VEC_PUSH(reading->key->arena, &reading->fields, "text");
        return true;
    case EXPR_NUMBER:
    case EXPR_TEXT:
    case EXPR_ARITHMETIC:
    case EXPR_COMPARE:
    case EXPR_HAS:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_NOT:
        return !expr->nodes.count && read_condition(reading, expr->left) &&
               read_condition(reading, expr->right);
    default:
        return false;
    }
}

/* A tag in a row that is only looked at shows as the names in force make it. */
static bool reads_tags(const TableInfo *info, const Strings *fields) {
    if (!info || !info->cells)
        return false;
    size_t columns = info->table->columns.count;
    for (size_t i = 0; i < fields->count; i++) {
        int64_t column = unit_column(info, fields->items[i]);
        if (str_eq(fields->items[i], "text"))
            return true;
        for (size_t row = 0; column >= 0 && row < info->table->rows.count; row++)
            if (info->cells[row * columns + (size_t)column])
                return true;
    }
    return info->names.count;
}

Filter filter_find(Eval *eval, const Expr *condition, const TableInfo *info, Datum list) {
    Buf key = {.arena = eval->arena};
    Reading reading = {eval, .key = &key};
    const void *subject[] = {condition, info, eval->at.zine};
    buf_add_n(&key, subject, sizeof subject);
    add_value(&reading, list);
    if (eval->traces_needs || eval->showing || !read_condition(&reading, condition) ||
        !eval_spend_bytes(eval, key.length))
        return (Filter){0};
    const Indexes *known = hash_get_n(eval->filters, key.text, key.length);
    return (Filter){known, known || reads_tags(info, &reading.fields) ? (Buf){0} : key};
}

void filter_keep(Eval *eval, Filter filter, Indexes failing) {
    if (filter.key.length && !eval->failed)
        hash_put_n(eval->arena, eval->filters, filter.key.text, filter.key.length,
                   arena_copy(eval->arena, &failing, sizeof failing));
}

/* Tables, lists and the pack, narrowed by `where` and `except`; and taking items from them. */
#include "roll/eval/eval.h"

typedef struct {
    const TableInfo *info;
    bool is_pack;
    Datum datum;      /* otherwise: a list, or any other value */
    const char *name; /* of a list that is only a name, and so gives one item */
    bool is_narrowed; /* by `where`, so that a list stays one */
    Indexes excluded;
    const Expr *field; /* to be read from each item taken */
} Pool;

static bool has_items(const Pool *pool) {
    return pool->info || pool->is_pack || pool->datum.kind == DATUM_LIST;
}

static size_t size_of(const Pool *pool) {
    return pool->info      ? pool->info->table->rows.count
           : pool->is_pack ? PACK_SIZE
                           : datum_count(pool->datum);
}

/* A row without tags looks the same every time. */
static Datum look_at_row(Eval *eval, const TableInfo *info, size_t index) {
    const TableRow *source = &info->table->rows.items[index];
    if (info->cells)
        return row_look_at(eval, info, source);
    Deck *deck = choice_deck(eval, info);
    if (!deck->looks)
        deck->looks = NEW_ARRAY(eval->arena, const Row *, deck->count);
    if (!deck->looks[index])
        deck->looks[index] = row_look_at(eval, info, source).row;
    return (Datum){DATUM_ROW, .row = deck->looks[index]};
}

static Datum look_at(Eval *eval, const Pool *pool, size_t index) {
    if (pool->info)
        return look_at_row(eval, pool->info, index);
    return pool->is_pack ? (Datum){DATUM_CARD, .number = (int64_t)index}
                         : datum_at(pool->datum, index);
}

/* `choice` may be NULL. */
static Datum take(Eval *eval, const Pool *pool, size_t index, Choice *choice) {
    Datum item;
    if (pool->info) {
        item =
            row_roll(eval, pool->info, &pool->info->table->rows.items[index], choice, pool->field);
    } else {
        item = look_at(eval, pool, index);
        if (choice) {
            choice->passes_on = item.origin;
            item.origin = choice->serial;
            item = own_apply(eval, choice, item);
        }
    }
    return pool->field ? row_need_field(eval, item, pool->field) : item;
}

static bool *excluded_flags(Eval *eval, const Pool *pool) {
    bool *flags = NEW_ARRAY(eval->arena, bool, size_of(pool));
    eval_spend(eval, size_of(pool) / 8);
    for (size_t i = 0; i < pool->excluded.count; i++)
        flags[pool->excluded.items[i]] = true;
    return flags;
}

static Datum all_in_order(Eval *eval, const Pool *pool) {
    if (pool->datum.kind == DATUM_LIST && !pool->excluded.count && !pool->field)
        return pool->datum;
    Datum list = datum_list(eval);
    if (!has_items(pool) && (pool->datum.kind != DATUM_TEXT || *datum_plain(eval, pool->datum)))
        datum_push(eval, &list, pool->datum);
    const bool *excluded = excluded_flags(eval, pool);
    eval->tag.is_numbered |= pool->info != NULL;
    for (size_t i = 0; i < size_of(pool) && !eval->failed; i++)
        if (!excluded[i])
            datum_extend(eval, &list, take(eval, pool, i, NULL));
    return list;
}

static Pool gather(Eval *eval, const Expr *expr);
static Datum value_of(Eval *eval, const Pool *pool);

/* Anything that is not a list counts as a list of itself, or of nothing if it is empty. */
static Pool gather_items(Eval *eval, const Expr *expr) {
    Pool pool = gather(eval, expr);
    return has_items(&pool) ? pool : (Pool){.datum = all_in_order(eval, &pool)};
}

static Pool gather_field(Eval *eval, const Expr *expr) {
    Pool pool = gather(eval, expr->left);
    Datum unused;
    if (has_items(&pool) && pool.field)
        pool = (Pool){.datum = value_of(eval, &pool)};
    if (has_items(&pool))
        pool.field = expr;
    else if (expr->ends_key && !row_field(eval, pool.datum, expr->key, &unused))
        eval->tag.spare_field = expr;
    else
        pool = (Pool){.datum = row_need_field(eval, pool.datum, expr)};
    return pool;
}

/* The result has no spare room, so whoever adds to it makes a copy. */
static Indexes find_failing(Eval *eval, const Pool *pool, const Expr *condition) {
    Filter filter = filter_find(eval, condition, pool->info, pool->datum);
    if (filter.failing)
        return *filter.failing;
    Indexes failing = {0};
    const Datum *outer = eval->at.it;
    for (size_t i = 0; i < size_of(pool) && !eval->failed; i++) {
        Datum item = look_at(eval, pool, i);
        eval->at.it = &item;
        if (!datum_is_true(eval, eval_expr(eval, condition)))
            VEC_PUSH(eval->arena, &failing, i);
    }
    eval->at.it = outer;
    failing.capacity = failing.count;
    filter_keep(eval, filter, failing);
    return failing;
}

static Pool gather_where(Eval *eval, const Expr *expr) {
    Pool pool = gather_items(eval, expr->left);
    if (pool.field && !pool.info)
        pool = (Pool){.datum = all_in_order(eval, &pool)};
    Indexes failing = find_failing(eval, &pool, expr->right);
    if (!pool.excluded.count)
        pool.excluded = failing;
    else if (eval_spend(eval, (pool.excluded.count + failing.count) / 8))
        for (size_t i = 0; i < failing.count; i++)
            VEC_PUSH(eval->arena, &pool.excluded, failing.items[i]);
    pool.is_narrowed = true;
    return pool;
}

static void exclude(Eval *eval, Pool *pool, Datum unwanted) {
    const TableInfo *info = pool->info;
    if (info && unwanted.kind == DATUM_ROW && unwanted.row->info == info) {
        VEC_PUSH(eval->arena, &pool->excluded, row_ref(unwanted.row).index);
        return;
    }
    for (size_t i = 0; i < size_of(pool) && !eval->failed; i++) {
        Datum item = look_at(eval, pool, i), field;
        if (datum_equals(eval, item, unwanted) ||
            (pool->field && row_field(eval, item, pool->field->key, &field) &&
             datum_equals(eval, field, unwanted)))
            VEC_PUSH(eval->arena, &pool->excluded, i);
    }
}

static Pool gather_except(Eval *eval, const Expr *expr) {
    Pool pool = gather_items(eval, expr->left);
    Datum unwanted = select_list(eval, expr->right);
    for (size_t i = 0; i < datum_count(unwanted) && eval_spend(eval, 1); i++)
        exclude(eval, &pool, datum_at(unwanted, i));
    return pool;
}

static Pool gather(Eval *eval, const Expr *expr) {
    if (expr->kind == EXPR_TABLE || expr->kind == EXPR_CARDS)
        return (Pool){.info = expr->table, .is_pack = !expr->table};
    if (expr->kind != EXPR_FIELD && expr->kind != EXPR_WHERE && expr->kind != EXPR_EXCEPT)
        return (Pool){.datum = eval_expr(eval, expr),
                      .name = expr->kind == EXPR_VARIABLE ? expr->text : NULL};
    if (!eval_enter(eval))
        return (Pool){0};
    Pool pool = expr->kind == EXPR_FIELD   ? gather_field(eval, expr)
                : expr->kind == EXPR_WHERE ? gather_where(eval, expr)
                                           : gather_except(eval, expr);
    eval_leave(eval);
    return eval->failed ? (Pool){0} : pool;
}

static Deck *deck_of(Eval *eval, const Pool *pool) {
    if (pool->info || pool->is_pack)
        return choice_deck(eval, pool->info);
    Store *store = pool->datum.store;
    size_t size = size_of(pool);
    Deck *deck = hash_get_n(&store->decks, &size, sizeof size);
    if (!deck) {
        const char *name = pool->name ? str_format(eval->arena, "the list '%s%s'",
                                                   eval->at.zine->prefix, pool->name)
                                      : "the list";
        deck = deck_new(eval->arena, name, NULL, size);
        deck->store = store;
        deck->variable = pool->name;
        hash_put_n(eval->arena, &store->decks, &size, sizeof size, deck);
    }
    return deck;
}

static Datum choose(Eval *eval, const Pool *pool, Manner manner) {
    Choice *choice = choice_item(eval, deck_of(eval, pool), manner, pool->excluded);
    return choice ? take(eval, pool, choice->index, choice) : (Datum){0};
}

static Manner own_manner(const Pool *pool) {
    return pool->info ? choice_manner(pool->info->table) : MANNER_ROLL;
}

/* A roll on one column of several lists stops where that list does. */
static Pool within_column(Eval *eval, Pool pool) {
    const Table *table = pool.info ? pool.info->table : NULL;
    int64_t column = table && table->is_short && pool.field && !pool.is_narrowed
                         ? unit_column(pool.info, pool.field->key)
                         : -1;
    if (column < 0)
        return pool;
    for (size_t i = table->rows.count, length = table_column_length(table, (size_t)column);
         i > length; i--)
        VEC_PUSH(eval->arena, &pool.excluded, i - 1);
    return pool;
}

static Datum value_of(Eval *eval, const Pool *pool) {
    if (pool->info || pool->is_pack) {
        Pool rows = within_column(eval, *pool);
        return choose(eval, &rows, own_manner(pool));
    }
    return has_items(pool) ? all_in_order(eval, pool) : pool->datum;
}

Datum select_value(Eval *eval, const Expr *expr) {
    Pool pool = gather(eval, expr);
    return value_of(eval, &pool);
}

Datum select_single(Eval *eval, const Expr *expr) {
    Pool pool = gather(eval, expr);
    /* An empty list prints as nothing, as an empty field does. */
    bool gives_one = has_items(&pool) && pool.name && !pool.is_narrowed && size_of(&pool);
    return gives_one ? choose(eval, &pool, MANNER_ROLL) : value_of(eval, &pool);
}

Datum select_list(Eval *eval, const Expr *expr) {
    Pool pool = gather(eval, expr);
    return all_in_order(eval, &pool);
}

Datum select_count(Eval *eval, const Expr *expr) {
    Pool pool = gather_items(eval, expr);
    if (pool.field && !pool.info)
        return datum_number(all_in_order(eval, &pool).number);
    const bool *excluded = pool.excluded.count ? excluded_flags(eval, &pool) : NULL;
    size_t count = size_of(&pool);
    for (size_t i = 0; excluded && i < size_of(&pool); i++)
        count -= excluded[i];
    return datum_number((int64_t)count);
}

static void add_drawn(Eval *eval, Datum *list, const Pool *pool, Manner manner) {
    int64_t outer = eval->at.place;
    eval->at.place = list->number + 1;
    eval->tag.is_numbered = true;
    datum_extend(eval, list, choose(eval, pool, manner));
    eval->at.place = outer;
}

static Datum draw_until_met(Eval *eval, const Pool *pool, Manner manner) {
    Datum list = datum_list(eval);
    Deck *deck = deck_of(eval, pool);
    if (manner == MANNER_NEXT_UNMET && !choice_count_unmet(eval, deck, pool->excluded))
        deck_reshuffle(deck);
    size_t epoch = deck->epoch;
    while (!eval->failed && deck->epoch == epoch && choice_count_unmet(eval, deck, pool->excluded))
        add_drawn(eval, &list, pool, manner);
    return list;
}

/* For a table with no rule against repeats, which keeps no account of the rows it has met. */
static Datum roll_until_met(Eval *eval, const Pool *pool) {
    Datum list = datum_list(eval);
    Deck *met = deck_new(eval->arena, "", pool->info, size_of(pool));
    while (!eval->failed && choice_count_unmet(eval, met, pool->excluded)) {
        size_t next = eval->choices.count;
        add_drawn(eval, &list, pool, MANNER_ROLL);
        if (!eval->failed)
            deck_meet(eval->arena, met, eval->choices.items[next]->index);
    }
    return list;
}

Datum select_draw(Eval *eval, const Expr *expr) {
    int64_t count = expr->right ? eval_number(eval, expr->right) : 1;
    Pool pool = within_column(eval, gather_items(eval, expr->left));
    if (eval->failed)
        return (Datum){0};
    if (expr->kind == EXPR_ONE)
        return choose(eval, &pool, own_manner(&pool));
    if (expr->kind == EXPR_REMAINING)
        return datum_number((int64_t)choice_count_unmet(eval, deck_of(eval, &pool), pool.excluded));
    if (expr->kind == EXPR_ALL && !pool.info)
        return all_in_order(eval, &pool);
    if (expr->kind == EXPR_ALL)
        return own_manner(&pool) == MANNER_ROLL ? roll_until_met(eval, &pool)
                                                : draw_until_met(eval, &pool, own_manner(&pool));
    if (expr->takes_all)
        return draw_until_met(eval, &pool, MANNER_UNMET);
    Manner manner = expr->kind == EXPR_CYCLE ? MANNER_CYCLE : MANNER_DRAW;
    if (!expr->right)
        return choose(eval, &pool, manner);
    if (count < 0)
        return eval_fail(eval, "cannot draw %" PRId64 " times", count);
    Datum list = datum_list(eval);
    for (int64_t i = 0; i < count && !eval->failed; i++)
        add_drawn(eval, &list, &pool, manner);
    return list;
}

void select_reshuffle(Eval *eval, const Expr *expr) {
    Pool pool = gather_items(eval, expr);
    if (!eval->failed)
        deck_reshuffle(deck_of(eval, &pool));
}

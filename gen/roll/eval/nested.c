#include "roll/eval/nested.h"

#include "base/bounds.h"

enum {
    STEPS_FOR_ODDS = 20000
};

typedef struct {
    size_t number;
    const TableInfo *info; /* NULL for a pick */
    Buf rows;
    Picks picks;
    bool is_secret; /* it may hold what the printed table does not */
    bool is_void;
} Copy;

typedef struct {
    const Expr *name;
    Datum value;
} NameRead;

struct Nested {
    VEC(Copy *) copies;
    Hash by_request;     /* the copies that still hold, */
    VEC(NameRead) names; /* while these have the values that they had */
    Copy *in_hand;       /* the innermost table that is being copied, or NULL */
    int depth;
    size_t bytes;
    int64_t steps;
};

/* Which rows of a table a tag can give, and which part of them. */
typedef struct {
    const TableInfo *info;
    int64_t column;  /* -1 for the whole row */
    const char *key; /* dice to look the row up by, or NULL */
    bool is_part;    /* of a row that combines others */
} Request;

static const ShownTag IN_WORDS = {.kind = SHOWN_WORDS};

static bool is_set_by_rows(Eval *eval, const Expr *name) {
    const Unit *unit = eval->at.zine->unit;
    const char *key = str_slug(eval->arena, name->text);
    eval_spend(eval, unit->tables.count / 4);
    for (size_t i = 0; i < unit->tables.count; i++)
        if (hash_get(&unit->tables.items[i]->names, key))
            return true;
    return false;
}

const Datum *nested_variable(Eval *eval, const Expr *name) {
    Nested *nested = eval->nested;
    const Datum *value = eval_variable(eval, name);
    if (!nested || !nested->in_hand)
        return value;
    nested->in_hand->is_secret = true;
    if (!value || is_set_by_rows(eval, name))
        return NULL;
    VEC_PUSH(eval->arena, &nested->names, (NameRead){name, *value});
    return value;
}

static void forget_stale_copies(Eval *eval) {
    Nested *nested = eval->nested;
    for (size_t i = 0; i < nested->names.count && eval_spend(eval, 1); i++) {
        Datum then = nested->names.items[i].value;
        const Datum *now = eval_variable(eval, nested->names.items[i].name);
        if (!now || now->kind != then.kind || now->number != then.number ||
            now->text != then.text) {
            nested->by_request = (Hash){0};
            nested->names.count = 0;
        }
    }
}

/* For dice_parse, with nothing left to precedence; NULL if it is more than dice and numbers. */
static const char *dice_of(Eval *eval, const Expr *expr) {
    Arena *arena = eval->arena;
    int64_t number;
    if (show_is_settled(eval, expr)) {
        Datum value = eval_expr(eval, expr);
        /* As a number it is the referee's, where players are shown another. */
        return !rolled_has(datum_rolled(eval, value), CUE_ONLY) &&
                       datum_is_number(eval, value, &number)
                   ? str_format(arena, "%" PRId64, number)
                   : NULL;
    }
    if (expr->kind == EXPR_DICE)
        return dice_normal(expr->dice);
    if (expr->kind != EXPR_THROW && (expr->kind != EXPR_ARITHMETIC || *expr->text == 'm'))
        return NULL;
    const char *left = dice_of(eval, expr->left);
    const char *right = expr->right ? dice_of(eval, expr->right) : "";
    if (!left || !right)
        return NULL;
    right = *right ? str_format(arena, "(%s)", right) : "";
    return expr->kind == EXPR_THROW ? str_format(arena, "(%s)d%s%s", left, right, expr->text)
                                    : str_format(arena, "(%s)%s%s", left, expr->text, right);
}

static Copy *begin_copy(Eval *eval, const TableInfo *info) {
    Nested *nested = eval->nested;
    Copy *copy = NEW(eval->arena, Copy);
    *copy = (Copy){nested->copies.count, info, .rows = {.arena = eval->arena}};
    VEC_PUSH(eval->arena, &nested->copies, copy);
    return copy;
}

static void add_row(Eval *eval, Copy *copy, const char *rolled, double chance) {
    Nested *nested = eval->nested;
    size_t before = copy->rows.length;
    buf_add(&copy->rows, "| <wbr>");
    emit_result(eval, &copy->rows, &(Node){.surround.in_cell = true},
                rolled_without_marks(eval->arena, rolled));
    buf_add(&copy->rows, " |\n");
    VEC_PUSH(eval->arena, &copy->picks,
             (Pick){(int)copy->picks.count + 1, 1, 0, 1, .chance = MIN(chance, 1)});
    nested->bytes += copy->rows.length - before;
    copy->is_void |= eval->failed || nested->bytes > MAX_NESTED_BYTES;
    /* A record has only the pictures that were printed, and a copy can have no notes. */
    copy->is_void |= strstr(rolled, "![") || strstr(rolled, "<img") || strstr(rolled, "^[");
    /* In print, the label of a note or a link is not shown, nor is a field that names pictures. */
    copy->is_secret |=
        strstr(rolled, "[^") || strstr(rolled, "][") || path_has_extension(rolled, ".svg");
}

/* Showing these would roll, or print a whole file. */
static bool can_show(const Nodes *nodes) {
    for (size_t i = 0; nodes && i < nodes->count; i++) {
        const Node *node = nodes->items[i];
        if (node->kind == NODE_FIGURE || node->kind == NODE_GAME || node->part ||
            !can_show(&node->body) || !can_show(&node->otherwise))
            return false;
    }
    return true;
}

static bool can_show_table(const TableInfo *info) {
    for (size_t i = 0; info->cells && i < info->table->rows.count * info->table->columns.count; i++)
        if (!can_show(info->cells[i]))
            return false;
    return true;
}

static bool weigh_by_key(Eval *eval, const Table *table, const char *key, double *chances) {
    const Dice *dice = dice_parse(eval->arena, key, NULL);
    DiceOdds odds;
    if (!dice || !eval_spend(eval, STEPS_FOR_ODDS) || !dice_odds(eval->arena, dice, &odds))
        return false;
    for (size_t i = 0; i < odds.outcomes.count; i++) {
        const TableRow *row = table_look_up(table, odds.outcomes.items[i].value);
        if (row)
            chances[row - table->rows.items] += odds.outcomes.items[i].ways / odds.ways;
    }
    return true;
}

static bool weigh_by_die(Request request, double *chances) {
    const Table *table = request.info->table;
    size_t length =
        request.column < 0 ? table->rows.count : table_column_length(table, (size_t)request.column);
    double total = 0;
    for (size_t i = 0; i < length; i++) {
        const TableRow *row = &table->rows.items[i];
        chances[i] = request.is_part && row->combine ? 0
                     : table->has_odds               ? row->pick.chance
                                                     : (double)row->weight;
        total += chances[i];
    }
    /* With every row in play, a gap keeps its share. */
    bool is_whole = table->has_odds && length == table->rows.count && !request.is_part;
    for (size_t i = 0; i < length && !is_whole && total > 0; i++)
        chances[i] /= total;
    return total > 0 && table_can_roll(table) && (table->has_odds || !table->die);
}

static ShownTag copy_table(Eval *eval, Request request);

static const char *show_combined(Eval *eval, Request request, int count) {
    Arena *arena = eval->arena;
    request = (Request){request.info, request.column, NULL, true};
    ShownTag tag = copy_table(eval, request);
    tag.kind = tag.kind == SHOWN_TABLE ? SHOWN_DRAW : tag.kind;
    tag.dice = language_digits(arena, count);
    Buf text = {.arena = arena};
    rolled_add_shown(&text, tag);
    buf_add(&text, language_markdown(arena, eval_language(eval),
                                     "Roll {count} more and combine them.", tag.dice));
    rolled_add_cue(&text, CUE_SHOWN_END, "");
    return text.text;
}

static void copy_rows(Eval *eval, Copy *copy, Request request) {
    const Table *table = request.info->table;
    double *chances = NEW_ARRAY(eval->arena, double, table->rows.count);
    copy->is_void = !eval_spend(eval, table->rows.count) || !can_show_table(request.info) ||
                    !(request.key ? weigh_by_key(eval, table, request.key, chances)
                                  : weigh_by_die(request, chances));
    for (size_t i = 0; i < table->rows.count && !copy->is_void; i++) {
        const TableRow *row = &table->rows.items[i];
        if (chances[i] <= 0)
            continue;
        eval->last_shown = NULL; /* the names that one row sets are not the next's */
        const char *text = row_show(eval, request.info, row, request.column);
        if (row->combine && rolled_is_blank(text))
            text = show_combined(eval, request, row->combine);
        add_row(eval, copy, text, chances[i]);
    }
}

static ShownTag copy_table(Eval *eval, Request request) {
    Nested *nested = eval->nested;
    const char *name = str_format(eval->arena, "%s %zu %" PRId64 " %d %s", eval->at.zine->prefix,
                                  request.info->number, request.column, request.is_part,
                                  request.key ? request.key : "");
    Copy *copy = hash_get(&nested->by_request, name), *outer = nested->in_hand;
    if (!copy && nested->depth < MAX_NESTING && nested->bytes <= MAX_NESTED_BYTES) {
        /* It is known before it is filled, since a table may roll itself. */
        hash_put(eval->arena, &nested->by_request, name, copy = begin_copy(eval, request.info));
        Eval inner = *eval;
        nested->in_hand = copy;
        nested->depth++;
        copy_rows(&inner, copy, request);
        nested->depth--;
        nested->in_hand = outer;
        eval->steps = inner.steps;
        eval->sees = inner.sees;
    }
    return copy && !copy->is_void ? (ShownTag){SHOWN_TABLE, .nested = copy->number} : IN_WORDS;
}

static ShownTag copy_pick(Eval *eval, const Expr *pick) {
    Copy *copy = begin_copy(eval, NULL);
    for (size_t i = 0; i < pick->items.count && !copy->is_void; i++) {
        copy->is_void = !can_show(&pick->items.items[i]->nodes);
        if (!copy->is_void)
            add_row(eval, copy, show_expr(eval, pick->items.items[i]),
                    1 / (double)pick->items.count);
    }
    return copy->is_void ? IN_WORDS : (ShownTag){SHOWN_TABLE, .nested = copy->number};
}

static ShownTag describe_roll(Eval *eval, PlainRoll roll) {
    Request request = {roll.table, roll.field ? unit_column(roll.table, roll.field->key) : -1,
                       .key = roll.key ? dice_of(eval, roll.key) : NULL};
    const char *count = roll.count ? dice_of(eval, roll.count) : NULL;
    bool is_column = request.column >= 0 && !hash_get(&roll.table->names, roll.field->key);
    if ((roll.field && !is_column) || (roll.key && !request.key) || (roll.count && !count))
        return IN_WORDS;
    ShownTag tag = copy_table(eval, request);
    if (tag.kind && !roll.key && (roll.is_drawn || roll.table->table->repeats != REPEATS_ALLOW))
        tag.kind = SHOWN_DRAW;
    tag.dice = count;
    return tag;
}

/* The one tag in a loop, apart from a condition on its turn that prints only a separator. */
static const Node *repeated_tag(const Node *loop) {
    const Node *only = NULL;
    for (size_t i = 0; i < loop->body.count; i++) {
        const Node *node = loop->body.items[i];
        bool is_separator = node->kind == NODE_IF && !node->otherwise.count &&
                            node->body.count == 1 && node->body.items[0]->kind == NODE_TEXT;
        const char *text = is_separator              ? node->body.items[0]->text
                           : node->kind == NODE_TEXT ? node->text
                                                     : NULL;
        if (text ? text[strspn(text, ",; ")] : only || node->kind != NODE_PRINT)
            return NULL;
        only = text ? only : node;
    }
    return only;
}

static ShownTag describe(Eval *eval, const Node *node) {
    const Node *tag = node->kind == NODE_REPEAT ? repeated_tag(node) : node;
    if (!tag || tag->kind != NODE_PRINT)
        return IN_WORDS;
    PlainRoll roll = plain_roll(tag->expr);
    if (tag != node && (!roll.table || roll.count))
        return IN_WORDS;
    roll.count = tag != node ? node->expr : roll.count;
    if (roll.is_article)
        return (ShownTag){.kind = language_is_english(eval_language(eval)) ? SHOWN_ARTICLE
                                                                           : SHOWN_WORDS};
    if (roll.table || roll.pick) {
        ShownTag shown = roll.table ? describe_roll(eval, roll) : copy_pick(eval, roll.pick);
        shown.letter_case = roll.letter_case;
        return shown;
    }
    const char *dice = dice_of(eval, tag->expr->kind == EXPR_WORDS ? tag->expr->left : tag->expr);
    return dice ? (ShownTag){SHOWN_DICE, .dice = dice} : IN_WORDS;
}

/* As "d6 rats" or "(d6 boxes)", whose dice are found as if they had been typed. */
static bool shows_as_typed(Eval *eval, const Node *node) {
    const Expr *expr = node->expr->kind == EXPR_CAP ? node->expr->left : node->expr;
    if (node->kind == NODE_MARK)
        return dice_of(eval, expr);
    return expr->kind == EXPR_PLURAL && show_is_settled(eval, expr->items.items[0]) &&
           dice_of(eval, expr->left);
}

static bool needs_mark(Eval *eval, const Node *node) {
    if (node->expr && (node->kind == NODE_PRINT || node->kind == NODE_MARK))
        return node->expr->kind == EXPR_ARTICLE ||
               (!show_is_settled(eval, node->expr) && !shows_as_typed(eval, node));
    return node->kind == NODE_IF || node->kind == NODE_REPEAT || node->kind == NODE_EACH ||
           node->kind == NODE_UNTIL;
}

/* In a copy of `eval`, so that its work and its faults are its own. */
static bool try_to_describe(Eval *eval, const Node *node, ShownTag *tag) {
    Nested *nested = eval->nested = eval->nested ? eval->nested : NEW(eval->arena, Nested);
    Eval trial = *eval;
    trial.diag = &(Diag){.arena = eval->arena};
    trial.steps = MAX(nested->steps, nested->depth ? eval->steps : 0);
    if (!nested->depth)
        forget_stale_copies(&trial);
    bool is_marked = needs_mark(&trial, node);
    nested->depth++;
    *tag = is_marked ? describe(&trial, node) : IN_WORDS;
    nested->depth--;
    tag->kind = trial.failed ? SHOWN_WORDS : tag->kind;
    nested->steps = MAX(nested->steps, trial.steps);
    eval->sees = trial.sees;
    return is_marked;
}

bool nested_show_node(Eval *eval, const Node *node, Buf *out) {
    ShownTag tag;
    bool marks_tags = eval->marks_tags;
    if (node->kind == NODE_ONLY)
        return false;
    bool is_marked = marks_tags && try_to_describe(eval, node, &tag);
    if (is_marked)
        rolled_add_shown(out, tag);
    eval->marks_tags = false;
    bool is_shown = show_node(eval, node, out);
    eval->marks_tags = marks_tags;
    if (is_marked)
        rolled_add_cue(out, CUE_SHOWN_END, "");
    return is_shown;
}

const char *nested_text(Eval *eval) {
    Buf text = {.arena = eval->arena};
    for (size_t i = 0; eval->nested && i < eval->nested->copies.count; i++) {
        const Copy *copy = eval->nested->copies.items[i];
        rolled_add_cue(&text, CUE_NESTED,
                       copy->info ? str_format(eval->arena, "%zu", copy->info->number) : "");
        if (copy->is_void)
            continue;
        if (copy->is_secret)
            rolled_add_cue(&text, CUE_ONLY, "gm");
        rolled_add_picks(&text, &copy->picks);
        buf_format(&text, "| - |\n|-|\n%s", buf_text(&copy->rows));
        if (copy->is_secret)
            rolled_add_cue(&text, CUE_ONLY_END, "");
    }
    return zine_resolve_sees(eval, buf_text(&text), false);
}

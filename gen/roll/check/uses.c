#include "roll/check/uses.h"

#include "base/bounds.h"

#include <math.h>

typedef struct {
    Arena *arena;
    Uses uses;
    Hash greatest; /* from a variable to its greatest value, or its length if it is a list */
    SrcLoc loc;
    int64_t steps;
    int depth;
} Walk;

typedef struct {
    double times;
    bool is_certain;
} Reach;

static const Reach PERHAPS = {0, false};

static void note_greatest(Walk *walk, const char *name, double value) {
    if (name)
        hash_put(walk->arena, &walk->greatest, name, arena_copy(walk->arena, &value, sizeof value));
}

/* 0 where it cannot be told. */
static double greatest(Walk *walk, const Expr *expr) {
    DiceOdds odds;
    const double *known;
    switch (expr->kind) {
    case EXPR_NUMBER:
        return (double)expr->number;
    case EXPR_DICE:
        return dice_odds(walk->arena, expr->dice, &odds)
                   ? fmax((double)VEC_LAST(&odds.outcomes).value, 0)
                   : 0;
    case EXPR_VARIABLE:
        known = hash_get(&walk->greatest, expr->text);
        return known ? *known : 0;
    case EXPR_DRAW:
    case EXPR_CYCLE:
        return expr->right ? greatest(walk, expr->right) : 0;
    case EXPR_RANGE:
        return expr->left->kind == EXPR_NUMBER
                   ? fmax(greatest(walk, expr->right) - (double)expr->left->number + 1, 0)
                   : 0;
    case EXPR_ARITHMETIC:
        break;
    default:
        return 0;
    }
    double left = greatest(walk, expr->left), right = greatest(walk, expr->right);
    if (left == 0 || right == 0)
        return 0;
    if (*expr->text == '+' || *expr->text == '*')
        return *expr->text == '+' ? left + right : left * right;
    if (expr->right->kind != EXPR_NUMBER || *expr->text == 'm')
        return 0;
    return *expr->text == '/' ? floor(left / right) : fmax(left - right, 0);
}

static bool is_deck(const Expr *expr) {
    return expr->kind == EXPR_TABLE || expr->kind == EXPR_CARDS;
}

static void walk_nodes(Walk *walk, const Nodes *nodes, Reach reach);
static void walk_expr(Walk *walk, const Expr *expr, Reach reach);

/* `expr` is a table or the pack, perhaps narrowed or with a field; or else any other value. */
static void use(Walk *walk, UseKind kind, const Expr *expr, Reach reach) {
    const char *field = NULL;
    const Expr *deck = expr;
    for (; deck->kind == EXPR_FIELD || deck->kind == EXPR_WHERE || deck->kind == EXPR_EXCEPT;
         deck = deck->left) {
        field = deck->kind == EXPR_FIELD ? deck->key : field;
        walk_expr(walk, deck->right, PERHAPS);
    }
    if (!is_deck(deck)) {
        walk_expr(walk, deck, reach);
        return;
    }
    if (kind == USE_ROLL && deck->table && deck->table->table->repeats == REPEATS_NEVER)
        kind = USE_DRAW;
    VEC_PUSH(walk->arena, &walk->uses,
             (Use){kind, deck->table, field, reach.times, reach.is_certain, walk->loc});
}

static Reach repeated(Walk *walk, Reach reach, const Expr *count) {
    return (Reach){fmin(reach.times * greatest(walk, count), MAX_STEPS),
                   reach.is_certain && count->kind == EXPR_NUMBER && count->number > 0};
}

/* Others may skip an operand, or read a table without rolling it. */
static bool rolls_operands(ExprKind kind) {
    switch (kind) {
    case EXPR_ARITHMETIC:
    case EXPR_ONE:
    case EXPR_WORDS:
    case EXPR_ORDINAL:
    case EXPR_ROMAN:
    case EXPR_SIGNED:
    case EXPR_CAP:
    case EXPR_LOWER:
    case EXPR_UPPER:
    case EXPR_PLURAL:
    case EXPR_AGREE:
        return true;
    default:
        return false;
    }
}

static void walk_expr(Walk *walk, const Expr *expr, Reach reach) {
    if (!expr)
        return;
    switch (expr->kind) {
    case EXPR_TABLE:
    case EXPR_FIELD:
    case EXPR_WHERE:
    case EXPR_EXCEPT:
        use(walk, USE_ROLL, expr, reach);
        return;
    case EXPR_DRAW:
        walk_expr(walk, expr->right, reach);
        use(walk, USE_DRAW, expr->left,
            expr->takes_all ? PERHAPS
            : expr->right   ? repeated(walk, reach, expr->right)
                            : reach);
        return;
    case EXPR_CYCLE:
    case EXPR_REMAINING:
        walk_expr(walk, expr->right, reach);
        use(walk, USE_MANAGE, expr->left, PERHAPS);
        return;
    case EXPR_TEXT:
        walk_nodes(walk, &expr->nodes, reach);
        return;
    default:
        break;
    }
    walk_expr(walk, expr->left, rolls_operands(expr->kind) ? reach : PERHAPS);
    walk_expr(walk, expr->right, rolls_operands(expr->kind) ? reach : PERHAPS);
    for (size_t i = 0; i < expr->items.count; i++)
        walk_expr(walk, expr->items.items[i], PERHAPS);
}

static void walk_node(Walk *walk, const Node *node, Reach reach) {
    bool is_loop = node->kind == NODE_REPEAT || node->kind == NODE_EACH;
    walk->loc = node->loc;
    if (node->kind == NODE_RESHUFFLE)
        use(walk, USE_MANAGE, node->expr, PERHAPS);
    else if (node->kind != NODE_TABLE)
        walk_expr(walk, node->expr, is_loop ? PERHAPS : reach);
    Reach inner = is_loop                 ? repeated(walk, reach, node->expr)
                  : node->kind == NODE_IF ? PERHAPS
                                          : reach;
    if (node->kind == NODE_LET || node->kind == NODE_PRINT || is_loop)
        note_greatest(walk, node->text,
                      reach.is_certain && !is_loop && node->text ? greatest(walk, node->expr) : 0);
    walk_nodes(walk, node->part ? node->part : &node->body, inner);
    for (size_t i = 0; i < node->otherwise.count; i++)
        walk_nodes(walk, &node->otherwise.items[i]->body, inner);
}

static void walk_nodes(Walk *walk, const Nodes *nodes, Reach reach) {
    walk->depth++;
    for (size_t i = 0;
         i < nodes->count && walk->depth < 4 * MAX_NESTING && walk->steps++ < MAX_STEPS; i++) {
        const Node *node = nodes->items[i];
        if (node->kind != NODE_NOTE && !(node->in_table && node->in_table->is_rolled))
            walk_node(walk, node, reach);
    }
    walk->depth--;
}

Uses uses_in_cell(Arena *arena, const Nodes *nodes) {
    Walk walk = {.arena = arena};
    if (nodes)
        walk_nodes(&walk, nodes, (Reach){1, true});
    return walk.uses;
}

Uses uses_in_text(Arena *arena, const Unit *unit, const Value *params) {
    Walk walk = {.arena = arena};
    for (size_t i = 0; i < unit->params.count; i++) {
        const Param *param = &unit->params.items[i];
        int64_t value = param->max;
        if (param->is_number && (value < INT64_MAX || str_to_integer(param->fallback, &value)))
            note_greatest(&walk, param->name,
                          fmax((double)value_integer(params, param->name, value), 0));
    }
    for (size_t i = 0; i < unit->front_tags.count; i++)
        walk_nodes(&walk, &unit->front_tags.items[i].nodes, (Reach){1, true});
    walk_nodes(&walk, &unit->files.items[0]->nodes, (Reach){1, true});
    return walk.uses;
}

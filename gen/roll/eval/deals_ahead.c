/* A deal takes so long to solve that reaching the limit on deals would take many seconds. So the
 * deals that a source is certain to ask for are counted beforehand. Those under a condition are
 * not, nor the turns of a loop that only running can tell. */
#include "roll/eval/eval.h"

#include "base/bounds.h"

/* Any count over the limit is as good as another, and this keeps products in range. */
static int64_t capped(int64_t count) {
    return count < 0 ? 0 : count > MAX_DEALS ? MAX_DEALS + 1 : count;
}

static int64_t written_count(const Expr *expr) {
    return expr->kind == EXPR_NUMBER ? capped(expr->number) : 0;
}

static int64_t deals_in_expr(const Expr *expr) {
    if (expr->kind != EXPR_GENERATOR || expr->generator->run != generator_deal)
        return 0;
    int64_t count = expr->items.count > 1 ? written_count(expr->items.items[1]) : 0;
    return count ? count : 1;
}

static int64_t deals_in(const Nodes *nodes) {
    int64_t deals = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        const Node *node = nodes->items[i];
        if (node->in_table)
            continue;
        if (node->kind == NODE_LET || node->kind == NODE_PRINT)
            deals += deals_in_expr(node->expr);
        else if (node->kind == NODE_REPEAT)
            deals += written_count(node->expr) * deals_in(&node->body);
        else if (node->kind == NODE_ONLY || node->kind == NODE_GROUP || node->kind == NODE_HIDE ||
                 node->kind == NODE_UNTIL)
            deals += deals_in(&node->body);
    }
    return capped(deals);
}

int64_t deals_ahead(const Eval *eval) {
    if (deals_in(&eval->at.zine->unit->files.items[0]->nodes) > MAX_DEALS)
        return MAX_DEALS;
    int64_t deals = 0;
    for (const Looping *loop = eval->at.looping; loop; loop = loop->outer)
        deals += capped(loop->turns_left) * deals_in(loop->body);
    return deals;
}

/* Operators, by recursive descent. From the loosest:
 *
 *   items      = condition {"," condition}
 *   condition  = comparisons joined by "or", "and" and "not"
 *   comparison = collection [("is" | "has" | "<" | ...) collection]
 *   collection = sum ["to" sum] {"with" sum | "except" postfix | "where" condition | "by" field}
 *   sum        = products joined by + and -, of postfixes joined by *, / and "mod"
 *   postfix    = term {":" field | "at" sum}
 */
#include "roll/source/parser.h"

#include "base/bounds.h"
#include "dice/thousands.h"

#include <ctype.h>

static Expr *with_text(Expr *expr, const char *text) {
    expr->text = text;
    return expr;
}

/* The table whose rows `expr` gives, if that is plain to see. */
static const TableInfo *table_of(const Expr *expr) {
    while (expr->kind == EXPR_AT || expr->kind == EXPR_WHERE || expr->kind == EXPR_EXCEPT ||
           expr->kind == EXPR_DRAW || expr->kind == EXPR_CYCLE)
        expr = expr->left;
    return expr->table;
}

static Expr *parse_field(Parser *parser, ExprKind kind, Expr *left) {
    Arena *arena = parser->arena;
    const char *name = parser_take_field(parser);
    Expr *expr = with_text(parser_expr(parser, kind, left, NULL), name);
    expr->key = str_slug(arena, name);
    if (!parser->tag.problem && (kind != EXPR_BY || !str_eq(expr->key, "it")))
        VEC_PUSH(arena, &parser->fields, (Mention){name, parser->tag.loc, table_of(left)});
    return expr;
}

/* "Omens: Sign at n" is read as "(Omens at n): Sign". */
static Expr *parse_at(Parser *parser, Expr *left) {
    Expr *key = parse_sum(parser), *last = key;
    while (last->kind == EXPR_ARITHMETIC)
        last = last->right;
    last->ends_key |= last->kind == EXPR_FIELD;
    if (left->kind != EXPR_FIELD || left->left->kind != EXPR_TABLE)
        return parser_expr(parser, EXPR_AT, left, key);
    left->left = parser_expr(parser, EXPR_AT, left->left, key);
    left->height = left->left->height + 1;
    return left;
}

Expr *parse_postfix(Parser *parser) {
    if (parser->depth >= MAX_NESTING)
        return parser_fail(parser, "this tag is over the nesting limit of %d levels", MAX_NESTING);
    parser->depth++;
    Expr *expr = parse_term(parser);
    for (bool is_field; (is_field = parser_take(parser, ":")) || parser_take_word(parser, "at");)
        expr = is_field ? parse_field(parser, EXPR_FIELD, expr) : parse_at(parser, expr);
    parser->depth--;
    return expr;
}

static Expr *arithmetic(Parser *parser, const char *operation, Expr *left, Expr *right) {
    return with_text(parser_expr(parser, EXPR_ARITHMETIC, left, right), operation);
}

static bool take_minus(Parser *parser) {
    return parser_take(parser, "-") || parser_take(parser, "−");
}

static Expr *parse_signed(Parser *parser) {
    if (!take_minus(parser))
        return parse_postfix(parser);
    return arithmetic(parser, "-", parser_expr(parser, EXPR_NUMBER, NULL, NULL),
                      parse_postfix(parser));
}

static Expr *parse_product(Parser *parser) {
    for (Expr *expr = parse_signed(parser);;) {
        const char *operation = parser_take(parser, "*") || parser_take(parser, "×") ? "*"
                                : parser_take(parser, "/")                           ? "/"
                                : parser_take_word(parser, "mod")                    ? "mod"
                                                                                     : NULL;
        if (!operation)
            return expr;
        expr = arithmetic(parser, operation, expr, parse_signed(parser));
    }
}

Expr *parse_sum(Parser *parser) {
    Expr *expr = parse_product(parser);
    for (bool plus; (plus = parser_take(parser, "+")) || take_minus(parser);)
        expr = arithmetic(parser, plus ? "+" : "-", expr, parse_product(parser));
    return expr;
}

static Expr *parse_where(Parser *parser, Expr *source) {
    if (parser->depth >= MAX_NESTING)
        return parser_fail(parser, "this tag is over the nesting limit of %d levels", MAX_NESTING);
    bool was_under = parser->tag.under_where;
    parser->tag.under_where = true;
    parser->depth++;
    Expr *condition = parse_condition(parser);
    parser->depth--;
    parser->tag.under_where = was_under;
    return parser_expr(parser, EXPR_WHERE, source, condition);
}

Expr *parse_filters(Parser *parser, Expr *source) {
    for (;;) {
        if (parser_take_word(parser, "except"))
            source = parser_expr(parser, EXPR_EXCEPT, source, parse_postfix(parser));
        else if (parser_take_word(parser, "where"))
            source = parse_where(parser, source);
        else if (!parser->tag.under_where && parser_take_word(parser, "by"))
            source = parse_field(parser, EXPR_BY, source);
        else
            return source;
    }
}

Expr *parse_collection(Parser *parser) {
    Expr *expr = parse_sum(parser);
    if (parser_take_word(parser, "to"))
        expr = parser_expr(parser, EXPR_RANGE, expr, parse_sum(parser));
    expr = parse_filters(parser, expr);
    while (!parser->tag.stops_at_with && parser_take_word(parser, "with"))
        expr = parse_filters(parser, parser_expr(parser, EXPR_WITH, expr, parse_sum(parser)));
    return expr;
}

/* The length of the words before the next "and", "or", bracket or comma. */
static size_t words_length(const Parser *parser) {
    const char *c = parser->tag.at;
    while (*c && !strchr("),", *c) && !str_starts(c, " and ") && !str_starts(c, " or ") &&
           !(parser->tag.under_where && str_starts(c, " by ")) &&
           !(parser->tag.stops_at_with && str_starts(c, " with ")))
        c++;
    while (c > parser->tag.at && c[-1] == ' ')
        c--;
    return (size_t)(c - parser->tag.at);
}

/* A comma ends the words, so "1,000" is longer than they are. */
static bool is_number_or_throw(const char *at, size_t words) {
    Thousands number = thousands_read(at);
    return number.length ? number.length >= words && !parser_word_length(at + number.length)
                         : isdigit((unsigned char)*at) && parse_throw_length(at) == words;
}

/* Whether the `words` bytes here open an expression, and are not just text. */
static bool starts_value(Parser *parser, size_t words) {
    static const char *const alone[] = {"number", "it", "nothing", "seed"};
    static const char *const leading[] = {"count", "sum", "min", "max", "remaining"};
    const char *at = parser->tag.at;
    size_t word = parser_word_length(at);
    if (!word || parser_dice_length(at) || is_number_or_throw(at, words) || str_starts(at, "“"))
        return true;
    bool is_value = strspn(at, ASCII_DIGITS) == word || parser_is_variable(parser, at, word);
    for (size_t i = 0; i < COUNT_OF(alone); i++)
        is_value |= strlen(alone[i]) == word && str_starts(at, alone[i]);
    for (size_t i = 0; i < COUNT_OF(leading) && word < words; i++)
        if (strlen(leading[i]) == word && str_starts(at, leading[i]))
            return true;
    if (!is_value || (at[word] == '-' && isalpha((unsigned char)at[word + 1])))
        return false;
    parser->tag.at += word;
    bool has_more_words = parser_at_operand(parser) && *parser->tag.at != '-';
    parser->tag.at = at;
    return !has_more_words;
}

Expr *parse_argument(Parser *parser) {
    parser_at_operand(parser);
    size_t length = words_length(parser);
    if (starts_value(parser, length))
        return parse_collection(parser);
    parser->tag.at += length;
    Expr *words = parser_text(parser, parser->tag.at - length, length);
    if (parser->tag.under_where && !words->nodes.count)
        words->key = str_slug(parser->arena, words->text);
    return words;
}

/* A lone "copy" is text, as in "kind is copy". But no number equals that, so beside a number it is
 * the copy's, which the text carries as its `left`. */
static Expr *parse_equal(Parser *parser, const Expr *left) {
    if (left->kind == EXPR_COPY || left->kind == EXPR_COPIES)
        return parse_collection(parser);
    parser_at_operand(parser);
    bool is_bare = *parser->tag.at == 'c';
    Expr *right = parse_argument(parser);
    if (is_bare && right->kind == EXPR_TEXT)
        right->left = parse_run_number(parser, right->text);
    return right;
}

static Expr *parse_comparison(Parser *parser) {
    static const char *const orders[] = {"<=", ">=", "<", ">"};
    Expr *left = parse_collection(parser);
    if (parser_take_word(parser, "has"))
        return parser_expr(parser, EXPR_HAS, left, parse_argument(parser));
    const char *test = NULL;
    if (parser_take_word(parser, "is"))
        test = parser_take_word(parser, "not") ? "!=" : "=";
    else if (parser_take(parser, "==") || parser_take(parser, "="))
        test = "=";
    else if (parser_take(parser, "!="))
        test = "!=";
    if (test)
        return with_text(parser_expr(parser, EXPR_COMPARE, left, parse_equal(parser, left)), test);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (parser_take(parser, orders[i]))
            return with_text(parser_expr(parser, EXPR_COMPARE, left, parse_sum(parser)), orders[i]);
    return left;
}

static Expr *parse_negation(Parser *parser) {
    bool negated = false;
    while (parser_take_word(parser, "not"))
        negated = !negated;
    Expr *expr = parse_comparison(parser);
    return negated ? parser_expr(parser, EXPR_NOT, expr, NULL) : expr;
}

static Expr *parse_conjunction(Parser *parser) {
    Expr *expr = parse_negation(parser);
    while (parser_take_word(parser, "and"))
        expr = parser_expr(parser, EXPR_AND, expr, parse_negation(parser));
    return expr;
}

Expr *parse_condition(Parser *parser) {
    Expr *expr = parse_conjunction(parser);
    while (parser_take_word(parser, "or"))
        expr = parser_expr(parser, EXPR_OR, expr, parse_conjunction(parser));
    return expr;
}

static Expr *parse_item(Parser *parser) {
    parser->tag.item = parser->tag.at + strspn(parser->tag.at, " ");
    return parse_condition(parser);
}

Expr *parse_items(Parser *parser) {
    Expr *item = parse_item(parser);
    if (!parser_take(parser, ","))
        return item;
    Expr *list = parser_expr(parser, EXPR_ITEMS, NULL, NULL);
    VEC_PUSH(parser->arena, &list->items, item);
    do {
        item = parse_item(parser);
        VEC_PUSH(parser->arena, &list->items, item);
    } while (parser_take(parser, ","));
    return list;
}

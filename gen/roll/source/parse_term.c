/* Terms: literals, dice, names, and the keywords that take what follows them. */
#include "roll/source/parser.h"

#include "dice/thousands.h"

#include <ctype.h>

static Expr *unary(Parser *parser, ExprKind kind, Expr *operand) {
    return parser_expr(parser, kind, operand, NULL);
}

Expr *parse_group(Parser *parser) {
    bool stopped = parser->tag.stops_at_with;
    parser->tag.stops_at_with = false;
    Expr *expr = parse_items(parser);
    parser->tag.stops_at_with = stopped;
    if (parser_take(parser, ")"))
        return expr;
    if (*parser->tag.at)
        return parser_fail(parser, "expected ')' at '%s'",
                           parse_excerpt(parser->arena, parser->tag.at));
    return parser_fail(parser, "a '(' is not closed");
}

/* Steps over a tag inside this one, or else over one byte. */
static const char *step(const char *text) {
    if (!str_starts(text, "{{"))
        return text + 1;
    const char *stop, *end = tag_end(text, &stop);
    return end ? end : stop;
}

static Expr *parse_quoted(Parser *parser, const char *quote) {
    const char *start = parser->tag.at, *c = start;
    while (*c && !str_starts(c, quote))
        c = *c == '\\' && c[1] ? c + 2 : step(c);
    if (!*c)
        return parser_fail(parser, "a quotation mark is not closed");
    parser->tag.at = c + strlen(quote);
    return parser_text(parser, start, (size_t)(c - start));
}

/* The rest of the tag or bracket, split at each spaced slash. */
static void parse_choices(Parser *parser, Expr *expr) {
    int open = 0;
    const char *start = parser->tag.at;
    for (const char *c = start;; c = step(c)) {
        open += (*c == '(') - (*c == ')');
        bool ends = !*c || open < 0;
        if (!ends && (open || *c != '/' || c[-1] != ' ' || (c[1] && c[1] != ' ')))
            continue;
        const char *text = str_trim_n(parser->arena, start, (size_t)(c - start));
        Expr *choice = parser_text(parser, text, strlen(text));
        VEC_PUSH(parser->arena, &expr->items, choice);
        start = c + 1;
        if (ends) {
            parser->tag.at = c;
            return;
        }
    }
}

static Expr *parse_pick(Parser *parser, ExprKind kind) {
    Expr *expr = unary(parser, kind, NULL);
    parse_choices(parser, expr);
    if (expr->items.count == 1)
        return parser_fail(parser, "pick has only one choice here; put a slash between spaces "
                                   "after each, as in {{pick red / green}}");
    parser->tag.may_roll = true;
    return expr;
}

static Expr *parse_plural(Parser *parser, ExprKind kind) {
    bool in_words =
        !parser_is_variable(parser, "words", strlen("words")) && parser_take_word(parser, "words");
    Expr *expr = unary(parser, kind, parse_sum(parser));
    expr->in_words = in_words;
    if (parser_take(parser, "(")) {
        Expr *noun = parse_group(parser);
        VEC_PUSH(parser->arena, &expr->items, noun);
    } else if (*parser->tag.at) {
        parse_choices(parser, expr);
    }
    if (expr->items.count < 1 || expr->items.count > MOST_FORMS)
        return parser_fail(parser, "expected a number and then one or two forms of a word, as in "
                                   "{{plural n mouse / mice}}");
    return expr;
}

static Expr *take_cards(Parser *parser) {
    const char *start = parser->tag.at;
    if ((parser_take_word(parser, "card") || parser_take_word(parser, "cards")) &&
        !parser_at_operand(parser))
        return unary(parser, EXPR_CARDS, NULL);
    parser->tag.at = start;
    return NULL;
}

Expr *parse_deck(Parser *parser) {
    Expr *cards = take_cards(parser);
    return parse_filters(parser, cards ? cards : parse_postfix(parser));
}

static Expr *parse_draw(Parser *parser, ExprKind kind) {
    bool takes_all = kind == EXPR_DRAW && parser_take_word(parser, "all");
    Expr *count = NULL, *deck = takes_all ? NULL : take_cards(parser);
    if (!takes_all && !deck)
        deck = parse_sum(parser);
    if (deck && parser_at_operand(parser)) {
        count = deck;
        deck = NULL;
    }
    Expr *expr =
        parser_expr(parser, kind, deck ? parse_filters(parser, deck) : parse_deck(parser), count);
    expr->takes_all = takes_all;
    parser->tag.may_roll = true;
    return expr;
}

static Expr *parse_of_list(Parser *parser, ExprKind kind) {
    Expr *list =
        kind == EXPR_REMAINING ? parse_deck(parser) : parse_filters(parser, parse_postfix(parser));
    parser->tag.may_roll |= kind == EXPR_ONE;
    return unary(parser, kind, list);
}

static Expr *parse_join(Parser *parser, ExprKind kind) {
    bool stopped = parser->tag.stops_at_with;
    parser->tag.stops_at_with = true;
    Expr *expr = unary(parser, kind, parse_collection(parser));
    parser->tag.stops_at_with = stopped;
    expr->text = "and";
    if (!parser_take_word(parser, "with"))
        return expr;
    parser->tag.at += strspn(parser->tag.at, " ");
    size_t word = str_starts(parser->tag.at, "“") ? 0 : parser_word_length(parser->tag.at);
    expr->text = str_copy_n(parser->arena, parser->tag.at, word);
    parser->tag.at += word;
    expr->right = word ? NULL : parse_postfix(parser);
    return expr;
}

static Expr *parse_of_items(Parser *parser, ExprKind kind) {
    bool took_items = parser->tag.takes_items;
    parser->tag.takes_items = true;
    Expr *items = parse_items(parser);
    parser->tag.takes_items = took_items;
    return unary(parser, kind, items);
}

static Expr *parse_of_rest(Parser *parser, ExprKind kind) {
    return unary(parser, kind, parse_collection(parser));
}

static Expr *parse_cap(Parser *parser, ExprKind kind) {
    const char *start = parser->tag.at;
    bool is_each = parser_take_word(parser, "each") && parser_at_operand(parser);
    if (!is_each)
        parser->tag.at = start;
    Expr *expr = parse_of_rest(parser, kind);
    expr->in_words = is_each;
    return expr;
}

Expr *parse_label_name(Parser *parser) {
    if (parser_take(parser, "(")) {
        parser->has_computed_labels = true;
        return parse_group(parser);
    }
    size_t length = strcspn(parser->tag.at, "=)");
    Expr *name = parser_text(parser, parser->tag.at, length);
    parser->tag.at += length;
    parser->has_computed_labels |= name->nodes.count > 0;
    name->key = name->nodes.count ? NULL : str_name_key(parser->arena, name->text);
    return name;
}

static Expr *parse_see(Parser *parser, ExprKind kind) {
    bool had_computed = parser->has_computed_labels;
    Expr *name = parse_label_name(parser);
    parser->has_computed_labels = had_computed;
    if (name->kind == EXPR_TEXT && name->key)
        VEC_PUSH(parser->arena, &parser->sees, (Mention){name->key, parser->tag.loc, NULL});
    return unary(parser, kind, name);
}

static const struct {
    const char *word;
    ExprKind kind;
    Expr *(*parse)(Parser *, ExprKind);
} KEYWORDS[] = {
    {"draw", EXPR_DRAW, parse_draw},
    {"cycle", EXPR_CYCLE, parse_draw},
    {"all", EXPR_ALL, parse_of_list},
    {"one", EXPR_ONE, parse_of_list},
    {"remaining", EXPR_REMAINING, parse_of_list},
    {"count", EXPR_COUNT, parse_of_list},
    {"sum", EXPR_SUM, parse_of_list},
    {"reverse", EXPR_REVERSE, parse_of_rest},
    {"list", EXPR_JOIN, parse_join},
    {"min", EXPR_MIN, parse_of_items},
    {"max", EXPR_MAX, parse_of_items},
    {"words", EXPR_WORDS, parse_of_rest},
    {"ordinal", EXPR_ORDINAL, parse_of_rest},
    {"roman", EXPR_ROMAN, parse_of_rest},
    {"signed", EXPR_SIGNED, parse_of_rest},
    {"cap", EXPR_CAP, parse_cap},
    {"lower", EXPR_LOWER, parse_of_rest},
    {"upper", EXPR_UPPER, parse_of_rest},
    {"pick", EXPR_PICK, parse_pick},
    {"plural", EXPR_PLURAL, parse_plural},
    {"agree", EXPR_AGREE, parse_plural},
    {"see", EXPR_SEE, parse_see},
    {"a", EXPR_ARTICLE, NULL},
    {"seed", EXPR_SEED, NULL},
    {"it", EXPR_IT, NULL},
    {"number", EXPR_TURN, NULL},
    {"first", EXPR_FIRST, NULL},
    {"last", EXPR_LAST, NULL},
    {"nothing", EXPR_ITEMS, NULL},
};

/* A variable or field of the same name wins over a keyword that has nothing to work on. */
static Expr *parse_leading_keyword(Parser *parser, size_t word) {
    const char *start = parser->tag.at;
    for (size_t i = 0; i < COUNT_OF(KEYWORDS) && start[word] && strchr(" (", start[word]); i++) {
        if (!KEYWORDS[i].parse || !parser_take_word(parser, KEYWORDS[i].word))
            continue;
        if (parser_at_operand(parser) ||
            !(parser->tag.under_where || parser_is_variable(parser, start, word)))
            return KEYWORDS[i].parse(parser, KEYWORDS[i].kind);
        break;
    }
    parser->tag.at = start;
    return NULL;
}

static Expr *parse_generator(Parser *parser, const Generator *generator) {
    Expr *expr = unary(parser, EXPR_GENERATOR, NULL);
    expr->generator = generator;
    parser->tag.may_roll = parser->has_generators = parser->tag.takes_items = true;
    for (bool more = parser_at_operand(parser); more; more = parser_take(parser, ",")) {
        bool is_list = expr->items.count + 1 == generator->list_argument;
        Expr *argument = is_list && !parser_take_word(parser, "usual") ? parse_term(parser) : NULL;
        if (!argument)
            argument =
                is_list ? parser_text(parser, "usual", strlen("usual")) : parse_argument(parser);
        VEC_PUSH(parser->arena, &expr->items, argument);
    }
    return expr;
}

static Expr *parse_bracketed(Parser *parser) {
    const char *start = parser->tag.at, *close = strchr(start, ']');
    if (!close)
        return parser_fail(parser, "a '[' is not closed");
    parser->tag.at = close + 1;
    return parser_table_named(parser, str_trim_n(parser->arena, start, (size_t)(close - start)));
}

static Expr *parse_variable(Parser *parser, size_t length) {
    Expr *expr = unary(parser, EXPR_VARIABLE, NULL);
    if (parser->tag.under_where && !parser_is_variable(parser, parser->tag.at, length)) {
        expr->text = parser_take_field(parser);
        VEC_PUSH(parser->arena, &parser->fields, (Mention){expr->text, parser->tag.loc, NULL});
    } else {
        expr->text = str_copy_n(parser->arena, parser->tag.at, length);
        parser->tag.at += length;
    }
    expr->key = str_slug(parser->arena, expr->text);
    parser->tag.may_roll = true; /* it may hold a list */
    return expr;
}

Expr *parse_run_number(Parser *parser, const char *name) {
    bool is_copy = str_eq(name, "copy"), is_copies = str_eq(name, "copies");
    parser->uses_copy |= is_copy;
    parser->uses_copies |= is_copies;
    return is_copy || is_copies ? unary(parser, is_copy ? EXPR_COPY : EXPR_COPIES, NULL) : NULL;
}

static Expr *parse_name(Parser *parser, size_t word) {
    const char *at = parser->tag.at, *after = at + word + strspn(at + word, " ");
    const char *name = str_copy_n(parser->arena, at, word);
    size_t digits = strspn(at, ASCII_DIGITS), dice = parser_dice_length(at), keyword = 0;
    while (keyword < COUNT_OF(KEYWORDS) &&
           (KEYWORDS[keyword].parse || !str_eq(name, KEYWORDS[keyword].word)))
        keyword++;
    const Generator *generator = generator_find(name);
    bool is_variable =
        parser_is_variable(parser, at, word) || (!parser->file && str_eq(name, "parts")) ||
        (parser->tag.under_where && hash_get(&parser->unit->fields, str_slug(parser->arena, name)));
    bool is_known = dice || digits == word || is_variable || keyword < COUNT_OF(KEYWORDS) ||
                    (generator && !generator->yields);
    /* Names ignore punctuation, but "level - 1" is never the table "Level 1". */
    bool is_operand = is_known && (strchr("+*/<>=:,)", *after) ||
                                   (*after == '-' && !isalpha((unsigned char)after[1])));
    Expr *table =
        is_operand ? NULL : parser_take_table(parser, is_known ? word + (at[word] == '%') : 0);
    if (table)
        return table;
    size_t throw = parse_throw_length(at);
    if (dice || (throw &&!is_variable))
        return parse_dice(parser, throw);
    if (digits == word || str_starts(at + digits, "d(") || thousands_read(at).length)
        return parse_number(parser);
    if (keyword < COUNT_OF(KEYWORDS)) {
        parser->tag.at += word;
        return unary(parser, KEYWORDS[keyword].kind, NULL);
    }
    Expr *run_number = is_variable ? NULL : parse_run_number(parser, name);
    if (run_number) {
        parser->tag.at += word;
        return run_number;
    }
    if (is_variable || parser->tag.under_where)
        return parse_variable(parser, word);
    if (!generator)
        return parser_unknown_name(parser);
    parser->tag.at += word;
    return parse_generator(parser, generator);
}

Expr *parse_term(Parser *parser) {
    if (parser_take(parser, "("))
        return parse_throw(parser, parse_group(parser));
    if (parser_take(parser, "["))
        return parse_bracketed(parser);
    if (parser_take(parser, "\""))
        return parse_quoted(parser, "\"");
    if (parser_take(parser, "“"))
        return parse_quoted(parser, "”");
    if (parser_take(parser, "„")) /* which German closes one way, and Polish the other */
        return parse_quoted(parser, strstr(parser->tag.at, "“") ? "“" : "”");
    if (parser_take(parser, "«"))
        return parse_quoted(parser, "»");
    size_t word = parser_word_length(parser->tag.at);
    Expr *expr = word ? parse_leading_keyword(parser, word) : parser_take_table(parser, 0);
    return expr ? expr : word ? parse_name(parser, word) : parser_unknown_name(parser);
}

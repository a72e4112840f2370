/* Words, and the names of tables, fields and variables. */
#include "roll/source/parser.h"

#include "base/bounds.h"

#include <ctype.h>

enum {
    LONGEST_NAME = 200,
    LONGEST_EXCERPT = 60,  /* ids are cut from excerpts, so changing it moves rolls */
    MOST_SUGGESTIONS = 50, /* each reads every name */
    TALLEST_EXPRESSION = 4 * MAX_NESTING
};

Expr *parser_fail(Parser *parser, const char *format, ...) {
    if (!parser->tag.problem) {
        Buf problem = {.arena = parser->arena};
        va_list arguments;
        va_start(arguments, format);
        buf_vformat(&problem, format, arguments);
        va_end(arguments);
        parser->tag.problem = problem.text;
    }
    parser->tag.at = "";
    return NEW(parser->arena, Expr);
}

Expr *parser_expr(Parser *parser, ExprKind kind, Expr *left, Expr *right) {
    int height = left ? left->height : 0;
    height = right && right->height > height ? right->height : height;
    if (height > TALLEST_EXPRESSION)
        return parser_fail(parser, "this tag is over the nesting limit of %d operators in a row",
                           TALLEST_EXPRESSION);
    Expr *expr = NEW(parser->arena, Expr);
    *expr = (Expr){kind, height + 1, .left = left, .right = right};
    return expr;
}

Expr *parser_text(Parser *parser, const char *text, size_t length) {
    Expr *expr = parser_expr(parser, EXPR_TEXT, NULL, NULL);
    expr->text = str_copy_n(parser->arena, text, length);
    if (strstr(expr->text, "{{"))
        expr->nodes = parse_text(parser, parser->tag.loc, expr->text);
    return expr;
}

static void skip_spaces(Parser *parser) {
    parser->tag.at += strspn(parser->tag.at, " ");
}

static bool is_word_byte(const char *c) {
    static const char *const signs[] = {"×", "−", "”", "„", "«", "»"};
    if ((unsigned char)*c < 0x80)
        return isalnum((unsigned char)*c) || *c == '_';
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (str_starts(c, signs[i]))
            return false;
    return true;
}

static bool is_letter(const char *c) {
    return str_is_letter(str_next(&c));
}

size_t parser_word_length(const char *text) {
    size_t length = 0;
    while (is_word_byte(text + length))
        length++;
    return length;
}

bool parser_take(Parser *parser, const char *symbol) {
    skip_spaces(parser);
    if (*parser->tag.at != *symbol || !str_starts(parser->tag.at, symbol))
        return false;
    parser->tag.at += strlen(symbol);
    return true;
}

static bool is_word(const char *text, const char *word) {
    if (*text != *word || !str_starts(text, word))
        return false;
    const char *after = text + strlen(word);
    return !is_word_byte(after) && !(*after == '-' && is_letter(after + 1));
}

bool parser_take_word(Parser *parser, const char *word) {
    skip_spaces(parser);
    return is_word(parser->tag.at, word) && parser_take(parser, word);
}

bool parser_at_operand(Parser *parser) {
    static const char *const infixes[] = {"and",    "or",    "is", "has", "as", "with",
                                          "except", "where", "by", "to",  "at", "mod"};
    skip_spaces(parser);
    for (size_t i = 0; i < COUNT_OF(infixes); i++)
        if (is_word(parser->tag.at, infixes[i]))
            return false;
    const char *at = parser->tag.at;
    return *at && (is_word_byte(at) || strchr("([\"", *at) || str_starts(at, "„") ||
                   str_starts(at, "«") || (*at == '-' && at[1] != ' '));
}

size_t parser_dice_length(const char *text) {
    const char *c = text + strspn(text, ASCII_DIGITS);
    if (tolower((unsigned char)*c++) != 'd' || (*c != '%' && !isdigit((unsigned char)*c)))
        return 0;
    c += *c == '%' ? 1 : strspn(c, ASCII_DIGITS);
    if (tolower((unsigned char)*c) == 'k') {
        c += 1 + (c[1] && strchr("hlHL", c[1]));
        c += strspn(c, ASCII_DIGITS);
    }
    return is_word_byte(c) ? 0 : (size_t)(c - text);
}

bool parser_is_variable(const Parser *parser, const char *name, size_t length) {
    return hash_get_n(&parser->unit->variables, name, length);
}

/* Whether a name may be `length` bytes of `text`: whole words, with their brackets closed. */
static bool may_end_name(const char *text, size_t length) {
    const char *last = text + length - 1;
    if (is_word_byte(last + 1) || (!is_word_byte(last) && !strchr(").?!'%", *last)))
        return false;
    int open = 0;
    for (const char *c = text; c <= last && open >= 0; c++)
        open += (*c == '(') - (*c == ')');
    return open == 0;
}

static Expr *table_expr(Parser *parser, TableInfo *table) {
    Expr *expr = parser_expr(parser, EXPR_TABLE, NULL, NULL);
    expr->table = table;
    parser->tag.table = parser->tag.table ? parser->tag.table : table;
    table->is_rolled = parser->tag.may_roll = true;
    return expr;
}

typedef struct {
    TableInfo *table;
    const char *ambiguity;
} Found;

static const Found *find_table(Parser *parser, const char *name, size_t length) {
    Found *found = hash_get_n(&parser->found_tables, name, length);
    if (!found) {
        found = NEW(parser->arena, Found);
        const Table *table =
            catalogue_find(parser->arena, &parser->unit->catalogue,
                           str_copy_n(parser->arena, name, length), &found->ambiguity);
        found->table = table ? unit_table(parser->unit, table) : NULL;
        hash_put_n(parser->arena, &parser->found_tables, name, length, found);
    }
    return found;
}

Expr *parser_take_table(Parser *parser, size_t beyond) {
    for (size_t length = strnlen(parser->tag.at, LONGEST_NAME); length > beyond; length--) {
        if (!may_end_name(parser->tag.at, length))
            continue;
        const Found *found = find_table(parser, parser->tag.at, length);
        if (found->ambiguity)
            return parser_fail(parser, "%s", found->ambiguity);
        if (found->table) {
            parser->tag.at += length;
            return table_expr(parser, found->table);
        }
    }
    return NULL;
}

const char *parser_suggest(Parser *parser, const char *wrong, const Strings *names) {
    return parser->suggestions++ < MOST_SUGGESTIONS
               ? str_suggest(parser->arena, wrong, names->items, names->count)
               : "";
}

Expr *parser_table_named(Parser *parser, const char *name) {
    const Found *found = find_table(parser, name, strlen(name));
    if (found->table)
        return table_expr(parser, found->table);
    if (found->ambiguity)
        return parser_fail(parser, "%s", found->ambiguity);
    return parser_fail(parser, "there is no table '%s'%s", parse_excerpt(parser->arena, name),
                       parser_suggest(parser, name, &parser->unit->catalogue.names));
}

const char *parser_take_field(Parser *parser) {
    skip_spaces(parser);
    const char *at = parser->tag.at;
    size_t word = parser_word_length(at);
    while (word && at[word] == '-' && is_letter(at + word + 1))
        word += 1 + parser_word_length(at + word + 1);
    size_t length = strnlen(at, LONGEST_NAME);
    while (length > word &&
           !(may_end_name(at, length) &&
             hash_get(&parser->unit->fields,
                      str_slug(parser->arena, str_copy_n(parser->arena, at, length)))))
        length--;
    length = MAX(length, word);
    if (!length) {
        parser_fail(parser, "a field's name is missing, as in {{boss: Name}}");
        return "";
    }
    parser->tag.at += length;
    return str_copy_n(parser->arena, at, length);
}

Expr *parser_unknown_name(Parser *parser) {
    static const char *const keywords[] = {"draw",   "cycle", "count",  "plural", "repeat", "each",
                                           "number", "pick",  "player", "boxes",  "include"};
    Arena *arena = parser->arena;
    const char *start = parser->tag.at, *end = start;
    while (parser->tag.at - start < LONGEST_NAME && parser_at_operand(parser) &&
           is_word_byte(parser->tag.at)) {
        parser->tag.at += parser_word_length(parser->tag.at);
        end = parser->tag.at;
        parser->tag.at += *end && strchr("-'", *end);
    }
    if (end == start && !*start)
        return parser_fail(parser,
                           "this tag ends too soon; a name, a number or dice should follow");
    if (end == start)
        return parser_fail(parser, "expected a name, a number or dice at '%s'",
                           parse_excerpt(arena, start));
    const char *name = str_copy_n(arena, start, (size_t)(end - start));
    const char *word = str_copy_n(arena, start, parser_word_length(start));
    const char *mend = parser_suggest(parser, name, &parser->unit->catalogue.names);
    mend = *mend ? mend : parser_suggest(parser, word, &parser->unit->variable_names);
    mend = *mend ? mend : str_suggest(arena, word, keywords, COUNT_OF(keywords));
    return parser_fail(parser, "there is no table or variable '%s'%s", parse_excerpt(arena, name),
                       mend);
}

const char *parse_excerpt(Arena *arena, const char *text) {
    return str_excerpt(arena, text, LONGEST_EXCERPT);
}

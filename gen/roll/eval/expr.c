#include "roll/eval/eval.h"

#include "dice/thousands.h"
#include "roll/source/parser.h"
#include "roll/text/words.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    STEPS_A_GENERATOR = 2000,
    STEPS_A_THROW = 8 /* whose dice are parsed anew */
};

int64_t eval_number(Eval *eval, const Expr *expr) {
    return datum_need_number(eval, eval_expr(eval, expr));
}

/* `datum`, marked as showing the same roll as `source`. */
static Datum from(Datum datum, Datum source) {
    datum.origin = source.origin;
    return datum;
}

static Datum read_variable(Eval *eval, const Expr *expr) {
    Datum field;
    if (eval->at.it && row_field(eval, *eval->at.it, expr->key, &field))
        return field;
    const Datum *datum = eval_variable(eval, expr);
    if (datum)
        return *datum;
    if (eval->at.it)
        return row_need_field(eval, *eval->at.it, expr);
    return eval_fail(eval, "'%s' has no value yet; set it earlier, as in {{let %s = 0}}",
                     expr->text, expr->text);
}

static Datum throw_dice(Eval *eval, const Expr *expr) {
    int64_t count = eval_number(eval, expr->left);
    const char *sides =
        expr->right ? str_format(eval->arena, "(%" PRId64 ")", eval_number(eval, expr->right)) : "";
    const char *why = NULL;
    if (!eval_spend(eval, STEPS_A_THROW) || count == 0)
        return datum_number(0);
    const char *text = str_format(eval->arena, "%" PRId64 "d%s%s", count, sides, expr->text);
    const Dice *dice = count > 0 ? dice_parse(eval->arena, text, &why) : NULL;
    if (dice && !dice_variables(dice)->count)
        return choice_dice(eval, dice);
    return eval_fail(eval, "cannot roll '%s': %s", parse_excerpt(eval->arena, text),
                     why ? why : "these are not dice");
}

static int64_t calculate(Eval *eval, char operation, int64_t a, int64_t b) {
    int64_t result = 0;
    bool overflows = operation == '+'   ? __builtin_add_overflow(a, b, &result)
                     : operation == '-' ? __builtin_sub_overflow(a, b, &result)
                     : operation == '*' ? __builtin_mul_overflow(a, b, &result)
                                        : a == INT64_MIN && b == -1;
    if (overflows)
        eval_fail(eval, "this number is too large");
    if (overflows || strchr("+-*", operation))
        return result;
    if (b == 0) {
        eval_fail(eval, "cannot divide by zero");
        return 0;
    }
    /* C rounds towards zero, and tags round down. */
    bool rounds_up = a % b != 0 && (a < 0) != (b < 0);
    return operation == '/' ? a / b - rounds_up : a % b + (rounds_up ? b : 0);
}

/* A number written with a thousands separator passes it on, and is printed with it. */
static const char *mark_of(Datum datum) {
    return datum.kind == DATUM_NUMBER ? datum.text : NULL;
}

static Datum arithmetic(Eval *eval, const Expr *expr) {
    Datum left = eval_expr(eval, expr->left);
    Datum right = eval_expr(eval, expr->right);
    int64_t a = datum_need_number(eval, left);
    int64_t b = datum_need_number(eval, right);
    Datum result = datum_number(calculate(eval, *expr->text, a, b));
    result.text = mark_of(left) ? mark_of(left) : mark_of(right);
    return from(result, left.origin ? left : right);
}

typedef bool Match(Eval *eval, Datum left, Datum right);

/* Unquoted words are text even under `where`, and released sources rely on that. So a field that
 * was surely meant, since it matches where its name does not, gets only a warning. */
static bool matches(Eval *eval, Match *match, Datum left, Datum right, const Expr *written) {
    if (match(eval, left, right))
        return true;
    Datum field;
    /* Reading `text` would count as printing the row. */
    if (eval->at.it && written->kind == EXPR_TEXT && written->key &&
        !str_eq(written->key, "text") && row_field(eval, *eval->at.it, written->key, &field) &&
        datum_is_true(eval, field) && match(eval, left, field))
        diag_warning(eval->diag, eval->at.loc,
                     "'%s' is read here as a word; for the field, write (it: %s), and for the "
                     "word, put it in quotes",
                     written->text, written->text);
    return false;
}

static bool compare(Eval *eval, const Expr *expr) {
    Datum left = eval_expr(eval, expr->left);
    int64_t number;
    bool is_run_number =
        expr->right->kind == EXPR_TEXT && expr->right->left && datum_is_number(eval, left, &number);
    Datum right = eval_expr(eval, is_run_number ? expr->right->left : expr->right);
    if (!eval->at.it && (left.origin || right.origin))
        eval->tag.compared = left.origin ? left.origin : right.origin;
    if (*expr->text == '=' || *expr->text == '!')
        return matches(eval, datum_equals, left, right, expr->right) == (*expr->text == '=');
    int64_t a = datum_need_number(eval, left);
    int64_t b = datum_need_number(eval, right);
    return a == b ? expr->text[1] == '=' : (a < b) == (*expr->text == '<');
}

static bool is_letter(char c) {
    return isalnum((unsigned char)c) || (unsigned char)c >= 0x80;
}

static bool has_words(Eval *eval, Datum whole, Datum part) {
    const char *text = datum_folded(eval, whole), *words = datum_folded(eval, part);
    size_t length = strlen(words);
    for (const char *c = text;
         length && (c = strstr(c, words)) && eval_spend(eval, 1 + length / 64); c++)
        if ((c == text || !is_letter(c[-1])) && !is_letter(c[length]))
            return true;
    return false;
}

static bool holds(Eval *eval, Datum whole, Datum part) {
    for (size_t i = 0; i < datum_count(whole) && !eval->failed; i++)
        if (datum_equals(eval, datum_at(whole, i), part))
            return true;
    if (whole.kind == DATUM_LIST)
        return false;
    if (whole.translation && has_words(eval, datum_text(whole.translation), part))
        return true;
    return has_words(eval, whole, part);
}

static bool has(Eval *eval, const Expr *expr) {
    Datum whole = eval_expr(eval, expr->left);
    Datum part = eval_expr(eval, expr->right);
    return matches(eval, holds, whole, part, expr->right);
}

static Datum range(Eval *eval, const Expr *expr) {
    int64_t first = eval_number(eval, expr->left);
    int64_t last = eval_number(eval, expr->right);
    Datum list = datum_list(eval);
    for (int64_t number = first; number <= last && !eval->failed; number++) {
        datum_push(eval, &list, datum_number(number));
        if (number == last) /* which may be INT64_MAX */
            break;
    }
    return list;
}

static Datum written_list(Eval *eval, const Expr *expr) {
    Datum list = expr->left ? select_list(eval, expr->left) : datum_list(eval);
    if (expr->right)
        datum_extend(eval, &list, eval_expr(eval, expr->right));
    for (size_t i = 0; i < expr->items.count; i++)
        datum_extend(eval, &list, eval_expr(eval, expr->items.items[i]));
    return list;
}

typedef struct {
    size_t place;
    int64_t number;
    const char *text; /* NULL for a number, which sorts first */
} SortKey;

static int by_key(const void *left, const void *right) {
    const SortKey *a = left, *b = right;
    int order = a->text && b->text   ? strcmp(a->text, b->text)
                : a->text || b->text ? (a->text ? 1 : -1)
                                     : (a->number > b->number) - (a->number < b->number);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

static Datum reorder(Eval *eval, const Expr *expr) {
    Datum list = select_list(eval, expr->left), sorted = datum_list(eval);
    size_t count = datum_count(list);
    if (!eval_spend(eval, count))
        return sorted;
    SortKey *keys = NEW_ARRAY(eval->arena, SortKey, count);
    for (size_t i = 0; i < count && !eval->failed; i++) {
        keys[i] = (SortKey){i, -(int64_t)i, NULL};
        if (expr->kind == EXPR_REVERSE)
            continue;
        Datum key = str_eq(expr->key, "it") ? datum_at(list, i)
                                            : row_need_field(eval, datum_at(list, i), expr);
        keys[i].text = datum_is_number(eval, key, &keys[i].number) ? NULL : datum_folded(eval, key);
    }
    qsort(keys, count, sizeof *keys, by_key);
    for (size_t i = 0; i < count; i++)
        datum_push(eval, &sorted, datum_at(list, keys[i].place));
    return sorted;
}

/* Rows that lack the field are passed over. */
static Datum fold(Eval *eval, const Expr *expr) {
    Datum list = select_list(eval, expr->left), result = datum_number(0);
    bool has_any = expr->kind == EXPR_SUM;
    for (size_t i = 0; i < datum_count(list) && eval_spend(eval, 1); i++) {
        Datum item = datum_at(list, i);
        if (item.kind == DATUM_TEXT && !*datum_plain(eval, item))
            continue;
        int64_t number = datum_need_number(eval, item);
        if (expr->kind == EXPR_SUM)
            result.number = calculate(eval, '+', result.number, number);
        else if (!has_any ||
                 (expr->kind == EXPR_MIN ? number < result.number : number > result.number))
            result = item.kind == DATUM_NUMBER ? item : from(datum_number(number), item);
        has_any = true;
    }
    return has_any ? result : eval_fail(eval, "there is no least or greatest of an empty list");
}

static Datum join(Eval *eval, const Expr *expr) {
    Datum list = select_list(eval, expr->left);
    if (!expr->right)
        return datum_text(datum_join_with(eval, list, expr->text));
    const char *between = datum_rolled(eval, eval_expr(eval, expr->right));
    return datum_text(datum_join(eval, list, between, between));
}

static Datum spell(Eval *eval, const Expr *expr) {
    Arena *arena = eval->arena;
    Datum datum = eval_expr(eval, expr->left);
    int64_t number = datum_need_number(eval, datum);
    const char *text =
        expr->kind == EXPR_WORDS     ? words_number_in(arena, eval_language(eval), number)
        : expr->kind == EXPR_ORDINAL ? words_ordinal(arena, eval_language(eval), number)
        : expr->kind == EXPR_ROMAN   ? words_roman(arena, number)
        : number < 0                 ? str_format(arena, "−%" PRIu64, -(uint64_t)number)
                                     : str_format(arena, "+%" PRId64, number);
    eval_spend(eval, 2);
    return from(datum_text(text), datum);
}

static Datum change_case(Eval *eval, const Expr *expr) {
    const char *text = datum_rolled(eval, select_single(eval, expr->left));
    if (!eval_spend_text(eval, text))
        return (Datum){0};
    return datum_text(words_in_case(eval->arena, text,
                                    expr->kind == EXPR_CAP
                                        ? (expr->in_words ? CASE_TITLE : CASE_CAPITAL)
                                    : expr->kind == EXPR_LOWER ? CASE_LOWER
                                                               : CASE_UPPER));
}

static Datum pick(Eval *eval, const Expr *expr) {
    Deck *deck = deck_new(eval->arena, "pick", NULL, expr->items.count);
    deck->pick = expr;
    Choice *choice = choice_item(eval, deck, MANNER_ROLL, (Indexes){0});
    if (!choice)
        return (Datum){0};
    Context outer = eval->at;
    eval->at.parent = choice->roll.id;
    eval->at.within = choice->place;
    eval->at.holder = choice->serial;
    eval->at.turns = eval->at.rounds = "";
    Datum datum = eval_expr(eval, expr->items.items[choice->index]);
    eval->at = outer;
    choice->passes_on = datum.origin;
    datum.origin = choice->serial;
    return own_apply(eval, choice, datum);
}

static Datum plural(Eval *eval, const Expr *expr) {
    Arena *arena = eval->arena;
    Datum counted = eval_expr(eval, expr->left);
    int64_t count = counted.kind == DATUM_LIST ? counted.number : datum_need_number(eval, counted);
    const Language *language = eval_language(eval);
    size_t form = MIN(language_form(language, count), expr->items.count - 1);
    const char *noun = datum_rolled(eval, select_single(eval, expr->items.items[form]));
    if (!eval_spend(eval, 2) || !eval_spend_text(eval, noun))
        return (Datum){0};
    noun = count == 1 || expr->items.count > 1 ? noun : words_plural(arena, language, noun);
    if (expr->kind == EXPR_PLURAL)
        noun = str_format(arena, "%s %s",
                          expr->in_words ? words_number_in(arena, language, count)
                                         : thousands_text(arena, count, mark_of(counted)),
                          noun);
    return from(datum_text(noun), counted);
}

static Datum cue_text(Eval *eval, Cue cue, const char *argument) {
    Buf text = {.arena = eval->arena};
    rolled_add_cue(&text, cue, argument);
    return datum_text(text.text);
}

static Datum see(Eval *eval, const Expr *expr) {
    const char *name = str_name_key(eval->arena, datum_plain(eval, eval_expr(eval, expr->left)));
    VEC_PUSH(eval->arena, &eval->sees, (See){eval->at.zine, name, eval->at.loc});
    eval_spend(eval, 2);
    return cue_text(eval, CUE_SEE, str_format(eval->arena, "%zu", eval->sees.count - 1));
}

static Datum loop_state(Eval *eval, ExprKind kind) {
    Turn turn = eval->at.turn;
    if (!turn.number)
        return eval_fail(eval, "number, first and last have a meaning only inside a loop");
    return datum_number(kind == EXPR_TURN    ? turn.number
                        : kind == EXPR_FIRST ? turn.number == 1
                                             : turn.is_last);
}

/* A generator's result is too large to save, so it is made again from the stream that made it. */
static void follow_generator(Eval *eval, Choice *choice, const Value *arguments) {
    Buf given = {.arena = eval->arena};
    buf_add(&given, choice->roll.text);
    for (size_t i = 0; i < value_count(arguments); i++)
        buf_format(&given, " %s",
                   value_at(arguments, i)->text ? value_at(arguments, i)->text : "…");
    choice->arguments = given.text;
    const Pin *pin = choice->pin;
    if (!pin)
        return;
    const char *stream = pin->stream ? pin->stream : pin->id;
    choice->stream = str_eq(stream, choice->roll.id) ? NULL : str_copy(eval->arena, stream);
    if (pin->seed && !str_eq(pin->seed, eval->request->seed))
        choice->seed = str_copy(eval->arena, pin->seed);
    pin_settle(eval, choice, !pin->mark || str_eq(pin->mark, choice->arguments));
    choice->prep.own.count = 0;
}

static Datum generate(Eval *eval, const Expr *expr) {
    Value *arguments = value_new(eval->arena, VALUE_LIST);
    for (size_t i = 0; i < expr->items.count; i++) {
        const Expr *item = expr->items.items[i];
        bool is_list = i + 1 == expr->generator->list_argument;
        value_push(eval->arena, arguments,
                   data_to_value(eval, is_list ? select_list(eval, item) : eval_expr(eval, item)));
    }
    if (!eval_spend(eval, STEPS_A_GENERATOR))
        return (Datum){0};
    Choice *choice = choice_begin(eval, CHOICE_GENERATOR);
    choice->roll.key = str_format(eval->arena, "%" PRIu64, (uint64_t)choice->turn + 1);
    choice->roll.text = expr->generator->name;
    follow_generator(eval, choice, arguments);
    GeneratorCall call = {.arena = eval->arena,
                          .diag = eval->diag,
                          .loc = eval->at.loc,
                          .rng = choice_stream(eval, choice),
                          .arguments = arguments,
                          .language = eval_language(eval),
                          .record = eval->extras,
                          .solved_deals = eval->request->solved_deals};
    const Value *result = expr->generator->run(&call);
    eval->failed |= !result;
    eval_spend(eval, call.steps);
    Datum datum = result ? data_from_value(eval, result) : (Datum){0};
    datum.origin = choice->serial;
    return datum;
}

static bool is_true(Eval *eval, const Expr *expr) {
    return datum_is_true(eval, eval_expr(eval, expr));
}

static Datum evaluate(Eval *eval, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_NUMBER:
        return (Datum){DATUM_NUMBER, .number = expr->number, .text = expr->text};
    case EXPR_TEXT:
        return datum_text(expr->nodes.count ? eval_text(eval, &expr->nodes) : expr->text);
    case EXPR_DICE:
        return choice_dice(eval, expr->dice);
    case EXPR_THROW:
        return throw_dice(eval, expr);
    case EXPR_VARIABLE:
        return read_variable(eval, expr);
    case EXPR_TABLE:
    case EXPR_CARDS:
    case EXPR_FIELD:
    case EXPR_WHERE:
    case EXPR_EXCEPT:
        return select_value(eval, expr);
    case EXPR_AT:
        return lookup_at(eval, expr);
    case EXPR_BY:
    case EXPR_REVERSE:
        return reorder(eval, expr);
    case EXPR_WITH:
    case EXPR_ITEMS:
        return written_list(eval, expr);
    case EXPR_RANGE:
        return range(eval, expr);
    case EXPR_ARITHMETIC:
        return arithmetic(eval, expr);
    case EXPR_COMPARE:
        return datum_number(compare(eval, expr));
    case EXPR_HAS:
        return datum_number(has(eval, expr));
    case EXPR_AND:
        return datum_number(is_true(eval, expr->left) && is_true(eval, expr->right));
    case EXPR_OR:
        return datum_number(is_true(eval, expr->left) || is_true(eval, expr->right));
    case EXPR_NOT:
        return datum_number(!is_true(eval, expr->left));
    case EXPR_DRAW:
    case EXPR_CYCLE:
    case EXPR_ALL:
    case EXPR_ONE:
    case EXPR_REMAINING:
        return select_draw(eval, expr);
    case EXPR_COUNT:
        return select_count(eval, expr->left);
    case EXPR_SUM:
    case EXPR_MIN:
    case EXPR_MAX:
        return fold(eval, expr);
    case EXPR_JOIN:
        return join(eval, expr);
    case EXPR_WORDS:
    case EXPR_ORDINAL:
    case EXPR_ROMAN:
    case EXPR_SIGNED:
        return spell(eval, expr);
    case EXPR_CAP:
    case EXPR_LOWER:
    case EXPR_UPPER:
        return change_case(eval, expr);
    case EXPR_PICK:
        return pick(eval, expr);
    case EXPR_PLURAL:
    case EXPR_AGREE:
        return plural(eval, expr);
    case EXPR_ARTICLE:
        return language_is_english(eval_language(eval)) ? cue_text(eval, CUE_ARTICLE, "a")
                                                        : datum_text("1");
    case EXPR_SEED:
        eval->uses_seed = true;
        return datum_text(eval->seed_text);
    case EXPR_COPY:
        return datum_number(MAX(eval->request->copy, 1));
    case EXPR_COPIES:
        return datum_number(MAX(eval->request->copies, 1));
    case EXPR_SEE:
        return see(eval, expr);
    case EXPR_IT:
        return eval->at.it ? *eval->at.it
                           : eval_fail(eval, "'it' has a meaning only after 'where'");
    case EXPR_TURN:
    case EXPR_FIRST:
    case EXPR_LAST:
        return loop_state(eval, expr->kind);
    case EXPR_GENERATOR:
        return generate(eval, expr);
    }
    return (Datum){0};
}

Datum eval_expr(Eval *eval, const Expr *expr) {
    if (!eval_enter(eval))
        return (Datum){0};
    Datum datum = evaluate(eval, expr);
    eval_leave(eval);
    return datum;
}

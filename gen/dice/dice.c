/* Parses by recursive descent, writing the steps and both spellings as it goes:
 *
 *   sum     = product {("+" | "-") product}
 *   product = signed {("*" | "/") signed}
 *   signed  = ["-" | "+"] (throw | atom)
 *   throw   = [number | group] "d" (number | "%" | group) [("kh" | "kl") [number]]
 *   atom    = number | variable | group
 */
#include "dice/steps.h"

#include <ctype.h>
#include <stdint.h>

typedef struct {
    Arena *arena;
    const char *at;
    Dice *dice;
    Buf normal, display;
    int depth;
    int64_t dice_count;
    const char *why; /* the first rule broken; parsing goes on, to see if the form is right */
} Parser;

static bool parse_sum(Parser *parser);

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

static void break_rule(Parser *parser, const char *why) {
    if (!parser->why)
        parser->why = why;
}

static void skip_spaces(Parser *parser) {
    parser->at += strspn(parser->at, " \t");
}

static bool take(Parser *parser, const char *text) {
    if (!str_starts(parser->at, text))
        return false;
    parser->at += strlen(text);
    return true;
}

static void spell(Parser *parser, const char *normal, const char *display) {
    buf_add(&parser->normal, normal);
    buf_add(&parser->display, display);
}

static void spell_number(Parser *parser, int64_t number) {
    buf_format(&parser->normal, "%" PRId64, number);
    buf_format(&parser->display, "%" PRId64, number);
}

static void add_step(Parser *parser, Step step) {
    VEC_PUSH(parser->arena, &parser->dice->steps, step);
}

static void add_number(Parser *parser, int64_t number) {
    add_step(parser, (Step){.kind = STEP_NUMBER, .number = number});
}

static int64_t read_number(Parser *parser) {
    int64_t number = 0;
    for (; is_digit(*parser->at); parser->at++) {
        if (number > (INT64_MAX - 9) / 10)
            break_rule(parser, "a number is too large");
        else
            number = number * 10 + (*parser->at - '0');
    }
    return number;
}

static bool parse_group(Parser *parser) {
    if (++parser->depth > MAX_NESTING) {
        parser->why = "brackets are over the nesting limit of " TEXT_OF(MAX_NESTING) " levels";
        parser->at = "";
        return false;
    }
    parser->at++;
    spell(parser, "(", "(");
    if (!parse_sum(parser) || !take(parser, ")"))
        return false;
    spell(parser, ")", ")");
    parser->depth--;
    return true;
}

static bool at_die(const char *text) {
    return (*text == 'd' || *text == 'D') &&
           (is_digit(text[1]) || text[1] == '%' || text[1] == '(');
}

/* "d6x" and "d20_bonus" are names that merely start like a die. */
static bool at_name_like_die(const char *text) {
    if (!is_digit(text[1]))
        return false;
    text += 1 + strspn(text + 1, "0123456789");
    if (tolower((unsigned char)*text) == 'k')
        text += 1 + (text[1] && strchr("hlHL", text[1]));
    else if (*text == 'x' && is_digit(text[1]))
        return false;
    text += strspn(text, "0123456789");
    return isalpha((unsigned char)*text) || *text == '_';
}

static int64_t parse_sides(Parser *parser, Step *step) {
    int64_t sides = 100;
    bool double_zero = str_starts(parser->at, "00") && !is_digit(parser->at[2]);
    if (take(parser, double_zero ? "00" : "%")) {
        spell(parser, "100", "%");
    } else {
        sides = read_number(parser);
        spell_number(parser, sides);
    }
    if (sides == 66 || sides == 666) {
        step->digits = sides == 66 ? 2 : 3;
        sides = 6;
    }
    add_number(parser, sides);
    return sides;
}

static void parse_keep(Parser *parser, Step *step) {
    if (!take(parser, "k") && !take(parser, "K"))
        return;
    step->keep_lowest = take(parser, "l") || take(parser, "L");
    if (!step->keep_lowest && !take(parser, "h"))
        take(parser, "H");
    step->keep = is_digit(*parser->at) ? read_number(parser) : 1;
    if (step->keep == 0)
        break_rule(parser, "it keeps no dice; keep at least 1");
    const char *word = step->keep_lowest ? "kl" : "kh";
    spell(parser, word, word);
    spell_number(parser, step->keep);
}

/* The count's steps are written already; `count` is -1 where only a roll can tell. */
static bool parse_throw(Parser *parser, int64_t count) {
    Step step = {.kind = STEP_THROW, .digits = 1};
    int64_t sides = 1;
    parser->at++;
    spell(parser, "d", "d");
    if (*parser->at != '(')
        sides = parse_sides(parser, &step);
    else if (!parse_group(parser))
        return false;
    parse_keep(parser, &step);
    if (count >= 0 && step.keep > count)
        break_rule(parser, "it keeps more dice than it throws");
    count = count < 0 ? 0 : count;
    const char *why = step_check_throw(count, sides, parser->dice_count);
    break_rule(parser, why);
    parser->dice_count += why ? 0 : count;
    parser->dice->is_random = true;
    add_step(parser, step);
    return true;
}

static const char *read_word(Parser *parser) {
    const char *start = parser->at;
    while (is_word(*parser->at) && !str_starts(parser->at, "×") && !str_starts(parser->at, "−"))
        parser->at++;
    return str_copy_n(parser->arena, start, (size_t)(parser->at - start));
}

static bool parse_variable(Parser *parser) {
    if (!islower((unsigned char)*parser->at))
        return false;
    size_t length = strspn(parser->at, "abcdefghijklmnopqrstuvwxyz0123456789_");
    const char *name = str_copy_n(parser->arena, parser->at, length);
    parser->at += length;
    if (str_eq(name, "count") && *parser->at == ' ' && islower((unsigned char)parser->at[1])) {
        parser->at++;
        name = str_format(parser->arena, "count %s", read_word(parser));
    } else if (take(parser, ":")) {
        skip_spaces(parser);
        const char *field = read_word(parser);
        if (!*field)
            return false;
        name = str_format(parser->arena, "%s: %s", name, field);
    }
    spell(parser, name, name);
    VEC_PUSH(parser->arena, &parser->dice->variables, name);
    add_step(parser, (Step){.kind = STEP_VARIABLE, .name = name});
    return true;
}

static bool parse_operand(Parser *parser) {
    skip_spaces(parser);
    if (*parser->at == '(')
        return parse_group(parser) && (!at_die(parser->at) || parse_throw(parser, -1));
    if (at_die(parser->at) && !at_name_like_die(parser->at)) {
        add_number(parser, 1);
        return parse_throw(parser, 1);
    }
    if (!is_digit(*parser->at))
        return parse_variable(parser);
    int64_t number = read_number(parser);
    add_number(parser, number);
    if (number != 1 || !at_die(parser->at))
        spell_number(parser, number);
    return !at_die(parser->at) || parse_throw(parser, number);
}

static bool take_minus(Parser *parser) {
    return take(parser, "-") || take(parser, "−") || take(parser, "–");
}

/* A minus sign binds before division, so -7/2 is -4. */
static bool parse_signed(Parser *parser) {
    skip_spaces(parser);
    bool negative = take_minus(parser);
    if (negative)
        spell(parser, "-", "−");
    else
        take(parser, "+");
    if (!parse_operand(parser))
        return false;
    if (negative) {
        add_number(parser, -1);
        add_step(parser, (Step){.kind = STEP_MULTIPLY});
    }
    skip_spaces(parser);
    return true;
}

static bool take_times(Parser *parser) {
    const char *at = parser->at;
    if (*at == 'x' && is_digit(at[1 + strspn(at + 1, " ")]))
        return take(parser, "x");
    return take(parser, "*") || take(parser, "×");
}

static bool parse_product(Parser *parser) {
    if (!parse_signed(parser))
        return false;
    for (bool times; (times = take_times(parser)) || take(parser, "/");) {
        spell(parser, times ? "*" : "/", times ? "×" : "/");
        if (!parse_signed(parser))
            return false;
        add_step(parser, (Step){.kind = times ? STEP_MULTIPLY : STEP_DIVIDE});
    }
    return true;
}

static bool parse_sum(Parser *parser) {
    if (!parse_product(parser))
        return false;
    for (bool plus; (plus = take(parser, "+")) || take_minus(parser);) {
        spell(parser, plus ? "+" : "-", plus ? "+" : "−");
        if (!parse_product(parser))
            return false;
        add_step(parser, (Step){.kind = plus ? STEP_ADD : STEP_SUBTRACT});
    }
    return true;
}

const Dice *dice_parse(Arena *arena, const char *text, const char **why) {
    Parser parser = {.arena = arena,
                     .at = text,
                     .dice = NEW(arena, Dice),
                     .normal = {.arena = arena},
                     .display = {.arena = arena}};
    bool well_formed = parse_sum(&parser) && !*parser.at;
    if (why)
        *why = well_formed || parser.depth > MAX_NESTING ? parser.why : NULL;
    if (!well_formed || parser.why)
        return NULL;
    parser.dice->normal = buf_text(&parser.normal);
    parser.dice->display = buf_text(&parser.display);
    return parser.dice;
}

const char *dice_normal(const Dice *dice) {
    return dice->normal;
}

const char *dice_display(const Dice *dice) {
    return dice->display;
}

bool dice_is_random(const Dice *dice) {
    return dice->is_random;
}

int64_t dice_plain_sides(const Dice *dice) {
    const Step *steps = dice->steps.items;
    bool plain = dice->steps.count == 3 && steps[2].kind == STEP_THROW && steps[2].digits == 1 &&
                 steps[0].number == 1 && steps[1].number <= MAX_SIDES;
    return plain ? steps[1].number : 0;
}

const Strings *dice_variables(const Dice *dice) {
    return &dice->variables;
}

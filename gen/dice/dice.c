/* Parses by recursive descent, writing the steps and both spellings as it goes:
 *
 *   sum     = product {("+" | "-") product}
 *   product = signed {("*" | "/") signed}
 *   signed  = ["-" | "+"] (throw | atom)
 *   throw   = [number | group] ("d" | "W" | "k") (number | "%" | "F" | group) modifiers
 *   atom    = number | variable | group
 */
#include "dice/steps.h"

#include "dice/thousands.h"

#include <ctype.h>
#include <stdint.h>
#include <strings.h>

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
    return str_take(&parser->at, text);
}

static void spell(Parser *parser, const char *normal, const char *display) {
    buf_add(&parser->normal, normal);
    buf_add(&parser->display, display);
}

static void spell_number(Parser *parser, int64_t number, const char *mark) {
    buf_format(&parser->normal, "%" PRId64, number);
    buf_add(&parser->display, thousands_text(parser->arena, number, mark));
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

/* Of "F", "Fate" or "Fudge". */
static size_t fate_length(const char *text) {
    if (*text != 'F' && *text != 'f')
        return 0;
    return !strncasecmp(text, "fudge", 5) ? 5 : !strncasecmp(text, "fate", 4) ? 4 : 1;
}

/* A Würfel and a kostka are dice too. */
static bool at_die(const char *text) {
    if (!*text || !strchr("dDwWkK", *text))
        return false;
    bool is_d = *text == 'd' || *text == 'D';
    return is_digit(text[1]) || text[1] == '%' ||
           (is_d && (text[1] == '(' || fate_length(text + 1)));
}

/* "d6,100" is a die and a number. */
static Thousands grouped_sides(const char *text) {
    Thousands sides = thousands_read(text);
    return sides.is_certain ? sides : (Thousands){0};
}

size_t dice_modifiers_length(const char *text) {
    if (!*text || !strchr("!xrRkKdD", *text))
        return 0;
    Arena *scratch = arena_new();
    size_t length = modifiers_read(scratch, text, 0).length;
    arena_free(scratch);
    return length;
}

size_t dice_throw_length(const char *text) {
    const char *at = text + strspn(text, ASCII_DIGITS);
    /* A lone "DF" is more likely short for something. */
    if (!at_die(at) || at[1] == '(' || (*text == 'D' && fate_length(at + 1)))
        return 0;
    at++;
    at += *at == '%'                 ? 1
          : !is_digit(*at)           ? fate_length(at)
          : grouped_sides(at).length ? grouped_sides(at).length
                                     : strspn(at, ASCII_DIGITS);
    return (size_t)(at - text) + dice_modifiers_length(at);
}

/* "d6s" and "d20_bonus" are names that merely start like a die. */
static bool at_name_like_die(const char *text) {
    if (text[1] == '(')
        return false;
    const char *after = text + dice_throw_length(text);
    bool multiplies = *after == 'x' && is_digit(after[1]);
    return !multiplies && (isalpha((unsigned char)*after) || *after == '_');
}

static int64_t parse_sides(Parser *parser, Step *step) {
    int64_t sides = 100;
    bool double_zero = str_starts(parser->at, "00") && !is_digit(parser->at[2]);
    Thousands grouped = grouped_sides(parser->at);
    step->is_fate = fate_length(parser->at);
    if (step->is_fate) {
        parser->at += fate_length(parser->at);
        spell(parser, "F", "F");
        sides = 3;
    } else if (take(parser, double_zero ? "00" : "%")) {
        spell(parser, "100", "%");
    } else {
        parser->at += grouped.length;
        sides = grouped.length ? grouped.value : read_number(parser);
        spell_number(parser, sides, grouped.mark);
    }
    if (sides == 66 || sides == 666) {
        step->digits = sides == 66 ? 2 : 3;
        sides = 6;
    }
    add_number(parser, sides);
    return sides;
}

/* `count` is -1, and `sides` is 0, where only a roll can tell. */
static void parse_modifiers(Parser *parser, Step *step, int64_t count, int64_t sides) {
    ModifierText read = modifiers_read(parser->arena, parser->at, sides);
    static const Modifiers none;
    const Modifiers *modifiers =
        read.length ? arena_copy(parser->arena, &read.modifiers, sizeof read.modifiers) : &none;
    step->modifiers = modifiers;
    parser->at += read.length;
    spell(parser, read.normal, read.normal);
    parser->dice->doubt = read.doubt ? read.doubt : parser->dice->doubt;
    break_rule(parser, read.why);
    if ((step->is_fate || step->digits > 1) &&
        (trigger_is_set(&modifiers->reroll) || trigger_is_set(&modifiers->explode)))
        break_rule(parser, "Fate dice and digit dice cannot be rerolled or explode");
    if (sides)
        break_rule(parser, modifiers_check(modifiers, sides));
    if (count >= 0 && modifiers->chosen && modifiers->chosen + modifiers->drops > count)
        break_rule(parser, modifiers->drops ? "it drops all the dice that it throws"
                                            : "it keeps more dice than it throws");
}

/* The count's steps are written already; `count` is -1 where only a roll can tell. */
static bool parse_throw(Parser *parser, int64_t count) {
    Step step = {.kind = STEP_THROW, .digits = 1};
    char letter = (char)tolower((unsigned char)*parser->at++);
    spell(parser, "d", letter == 'w' ? "W" : letter == 'k' ? "k" : "d");
    parser->dice->letter = letter == 'w' ? 'W' : letter;
    bool is_worked_out = *parser->at == '(';
    int64_t sides = is_worked_out ? 1 : parse_sides(parser, &step);
    if (is_worked_out && !parse_group(parser))
        return false;
    parse_modifiers(parser, &step, count, is_worked_out ? 0 : sides);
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
    size_t length = strspn(parser->at, ASCII_LOWER ASCII_DIGITS "_");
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
    Thousands grouped = thousands_read(parser->at);
    parser->at += grouped.length;
    parser->dice->mark = grouped.length ? grouped.mark : parser->dice->mark;
    int64_t number = grouped.length ? grouped.value : read_number(parser);
    add_number(parser, number);
    if (number != 1 || !at_die(parser->at))
        spell_number(parser, number, grouped.mark);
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

char dice_letter(const Dice *dice) {
    return dice->letter;
}

const char *dice_mark(const Dice *dice) {
    return dice->mark;
}

const char *dice_doubt(const Dice *dice) {
    return dice->doubt;
}

bool dice_is_random(const Dice *dice) {
    return dice->is_random;
}

int64_t dice_plain_sides(const Dice *dice) {
    const Step *steps = dice->steps.items;
    bool plain = dice->steps.count == 3 && steps[2].kind == STEP_THROW && steps[2].digits == 1 &&
                 !steps[2].is_fate && !trigger_is_set(&steps[2].modifiers->reroll) &&
                 !trigger_is_set(&steps[2].modifiers->explode) && steps[0].number == 1 &&
                 steps[1].number <= MAX_SIDES;
    return plain ? steps[1].number : 0;
}

const Strings *dice_variables(const Dice *dice) {
    return &dice->variables;
}

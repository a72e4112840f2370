#include "markdown/dialect/dice_roller.h"

#include "dice/dice.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    const char *text;
    bool shows_average, shows_nothing, formula_before, formula_after, is_signed, rounds_down;
} Flags;

const char *dice_roller_body(const char *text) {
    static const char *const openings[] = {"dice:", "dice-mod:", "dice+:", "dice-:"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (str_starts(text, openings[i]))
            return text + strlen(openings[i]) + strspn(text + strlen(openings[i]), " ");
    return NULL;
}

const char *dice_roller_header(Arena *arena, const char *body) {
    Buf shown = {.arena = arena};
    for (const char *c = body; *c && *c != '|'; c++)
        if (*c != '1' || tolower((unsigned char)c[1]) != 'd' ||
            (c > body && isalnum((unsigned char)c[-1])))
            buf_add_char(&shown, *c);
    return buf_text(&shown);
}

/* Returns the body without them. */
static const char *take_flags(Arena *arena, const char *body, Flags *flags) {
    static const char *const known[] = {"nodice",  "render", "norender", "form",     "noform",
                                        "paren",   "parens", "noparen",  "noparens", "avg",
                                        "none",    "signed", "floor",    "ceil",     "round",
                                        "noround", NULL};
    const char *text = strstr(body, "|text("), *close = strrchr(body, ')');
    if (text && close > text) {
        flags->text =
            str_copy_n(arena, text + strlen("|text("), (size_t)(close - text) - strlen("|text("));
        body = str_format(arena, "%.*s%s", (int)(text - body), body, close + 1);
    }
    Strings parts = str_split(arena, body, '|'), kept = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const char *flag = str_trim(arena, parts.items[i]);
        if (!i || !str_in_list(flag, known)) {
            VEC_PUSH(arena, &kept, parts.items[i]);
            continue;
        }
        flags->shows_average |= str_eq(flag, "avg");
        flags->shows_nothing |= str_eq(flag, "none");
        flags->formula_before |= str_eq(flag, "form");
        flags->formula_after |= str_starts(flag, "paren");
        flags->is_signed |= str_eq(flag, "signed");
        flags->rounds_down |= str_eq(flag, "floor");
    }
    return str_trim(arena, str_join(arena, &kept, "|"));
}

/* "[3,5]" or "[3-5]" after "2d". Returns what follows, or NULL. */
static const char *add_range_dice(Buf *out, int64_t count, const char *at) {
    char *end;
    int64_t low = strtoll(at + 1, &end, 10);
    end += strspn(end, " ");
    int64_t high = *end == ',' || *end == '-' ? strtoll(end + 1, &end, 10) : -1;
    if (*end != ']' || low < 0 || high < low || high > INT32_MAX || count > INT32_MAX)
        return NULL;
    buf_format(out, "(%" PRId64 "d(%" PRId64 ")%+" PRId64 ")", count, high - low + 1,
               count * (low - 1));
    return end + 1;
}

/* `at` follows the "d". There, d66 has 66 sides, d66% is two d6, and a bare d is a d100. */
static const char *add_dice(Buf *out, const char *count, const char *at) {
    size_t digits = strspn(at, ASCII_DIGITS);
    if (*at == '[')
        return add_range_dice(out, *count ? strtoll(count, NULL, 10) : 1, at);
    if (!digits) {
        buf_format(out, "%sd%s", count, *at == '%' || *at == 'F' ? "" : "100");
        return at;
    }
    if (at[digits] != '%') {
        bool reads_as_digits = digits > 1 && strspn(at, "6") == digits;
        buf_format(out, reads_as_digits ? "%sd(%.*s)" : "%sd%.*s", count, (int)digits, at);
        return at + digits;
    }
    if ((*count && !str_eq(count, "1")) || digits > 9)
        return NULL;
    for (size_t i = 0; i < digits; i++)
        buf_format(out, "%sd%c%s%.*s", i ? "+" : "(", at[i], i + 1 < digits ? "*1" : ")",
                   (int)(digits - i - 1), "00000000");
    return at + digits + 1;
}

/* There, ">4" leaves out the 4. */
static const char *add_condition(Buf *out, const char *at) {
    const char *digits = at + 1 + (at[1] == '=');
    char *end;
    int64_t number = strtoll(digits, &end, 10);
    if (!isdigit((unsigned char)*digits) || number > INT32_MAX)
        return NULL;
    if (*at != '=')
        buf_format(out, "%c=", *at);
    buf_format(out, "%" PRId64, number + (at[1] == '=' ? 0 : (*at == '>') - (*at == '<')));
    return end;
}

/* There, a die explodes or is rerolled once, unless "i" follows. NULL for another count. */
static const char *add_repeat(Buf *out, const char *at) {
    const char *after = at + (*at == '!' ? strspn(at, "!") : 1);
    bool is_endless = *after == 'i';
    if (isdigit((unsigned char)*after) && (*after != '1' || isdigit((unsigned char)after[1])))
        return NULL;
    buf_format(out, "%.*s%s", (int)(after - at), at, is_endless ? "" : "o");
    after += is_endless || *after == '1';
    if (*after && strchr("<=>", *after))
        return add_condition(out, after);
    buf_add(out, *at == 'r' ? "1" : "");
    return after;
}

/* The formula as a tag spells it; NULL if no tag can. */
static const char *as_tag(Arena *arena, const char *formula) {
    Buf out = {.arena = arena};
    const char *at = str_replace(arena, formula, " ", "");
    for (bool follows_die = false; at && *at;) {
        size_t digits = strspn(at, ASCII_DIGITS);
        if (!follows_die && tolower((unsigned char)at[digits]) == 'd') {
            at = add_dice(&out, str_copy_n(arena, at, digits), at + digits + 1);
            follows_die = true;
        } else if (follows_die && (*at == '!' || *at == 'r')) {
            at = add_repeat(&out, at);
        } else if (follows_die && *at == 's') { /* sorting changes no total */
            at += 1 + (at[1] == 'a' || at[1] == 'd');
        } else {
            follows_die &= !strchr("+-*/()", *at);
            buf_add_n(&out, at, digits ? digits : 1);
            at += digits ? digits : 1;
        }
    }
    const char *why;
    const Dice *dice = at && out.length ? dice_parse(arena, out.text, &why) : NULL;
    return dice && !dice_variables(dice)->count ? out.text : NULL;
}

/* Rounded down, as a stat block gives it; or NULL. */
static const char *average_of(Arena *arena, const char *tag) {
    const char *why;
    DiceOdds odds;
    if (!dice_odds(arena, dice_parse(arena, tag, &why), &odds))
        return NULL;
    return str_format(arena, "%.0f", floor(dice_mean(&odds) + 1e-9));
}

static DiceCode read_formula(Arena *arena, const char *formula, Flags flags) {
    const char *tag = as_tag(arena, formula), *shown = str_replace(arena, formula, "*", "×");
    if (flags.shows_nothing)
        return (DiceCode){.markdown = shown};
    if (!tag)
        return (DiceCode){.fault = "these dice are not understood"};
    if (strchr(tag, '/') && !flags.rounds_down)
        return (DiceCode){.fault = "only whole numbers can be rolled; add |floor to round down"};
    const char *average = flags.shows_average ? average_of(arena, tag) : NULL;
    const char *result = average ? average
                         : flags.shows_average
                             ? shown
                             : str_format(arena, "{{%s%s}}", flags.is_signed ? "signed " : "", tag);
    return (DiceCode){.markdown = flags.formula_before ? str_format(arena, "%s → %s", shown, result)
                                  : flags.formula_after
                                      ? str_format(arena, "%s (%s)", result, shown)
                                      : result};
}

DiceCode dice_roller_read(Arena *arena, const char *body) {
    Flags flags = {0};
    body = take_flags(arena, str_replace(arena, body, "\\|", "|"), &flags);
    if (flags.text)
        return (DiceCode){.markdown = flags.text};
    DiceCode code = {0};
    const char *open = strchr(body, '['), *after = open ? wiki_read(arena, open, &code.link) : NULL;
    if (!after && (strchr(body, '#') || strstr(body, "dv(")))
        return (DiceCode){.fault = "tags and queries are not read; link to a note or a table"};
    if (!after)
        return read_formula(arena, body, flags);
    /* "3d" before a link is three results. */
    char *count = str_trim_n(arena, body, (size_t)(open - body));
    if (*count && tolower((unsigned char)count[strlen(count) - 1]) == 'd')
        count[strlen(count) - 1] = '\0';
    if (*count && !str_eq(count, "1") && !(code.count = as_tag(arena, count)))
        return (DiceCode){.fault = "the number of results before its link is not understood"};
    code.option = str_trim(arena, after + strspn(after, " |"));
    return code;
}

/* Straight quotes become the language's own, or primes after a number: 10' and 6". cmark's own
 * smart punctuation cannot tell the two apart. */
#include "doc/read/reader.h"

#include <ctype.h>
#include <strings.h>

#define PRIME 0x2032
#define DOUBLE_PRIME 0x2033
#define LEFT_SINGLE 0x2018
#define RIGHT_SINGLE 0x2019
#define LEFT_DOUBLE 0x201C
#define RIGHT_DOUBLE 0x201D

#define LOW_DOUBLE 0x201E
#define NO_BREAK_SPACE "\u00A0"

typedef struct {
    const Language *language;
    int32_t previous; /* as English has it; 0 at the start */
    bool single_open, double_open;
    bool in_feet; /* only digits since a prime, as in 5'10" */
} Quoting;

static bool is_number_end(int32_t c) {
    return (c >= '0' && c <= '9') || (c >= 0xBC && c <= 0xBE);
}

static bool is_opening_place(int32_t previous) {
    return previous < 0x80 ? strchr(" ([{/-", (char)previous) != NULL
                           : previous == 0xA0 || previous == 0x2013 || previous == 0x2014 ||
                                 previous == LEFT_SINGLE || previous == LEFT_DOUBLE;
}

static bool starts_with_letter(const char *text) {
    return str_is_letter(str_next(&text));
}

/* As in 'tis, or the Dutch 's ochtends. */
static bool starts_with_elision(const Quoting *state, const char *rest) {
    static const char *const english[] = {"tis",   "twas",  "em",     "til", "n",
                                          "cause", "neath", "gainst", NULL};
    static const char *const others[] = {"s", "t", "n", "k", "ne", "nen", "ner", "nem", NULL};
    bool is_english = language_is_english(state->language);
    for (const char *const *word = is_english ? english : others; *word; word++)
        if (!strncasecmp(rest, *word, strlen(*word)) && !starts_with_letter(rest + strlen(*word)))
            return true;
    size_t digits = strspn(rest, ASCII_DIGITS);
    return is_english ? digits == 2 && rest[2] == 's'
                      : (digits == 2 || digits == 3) && !strchr(rest, '\'');
}

/* Whether the next such mark is plainly the one that closes the open quotation. */
static bool closes_later(const char *rest, char mark) {
    const char *next = strchr(rest, mark);
    return next && next > rest && !strchr(" ([", next[-1]) && !isalnum((unsigned char)next[1]);
}

static int32_t curl_double(Quoting *state, const char *rest) {
    if (is_number_end(state->previous) &&
        (!state->double_open || state->in_feet || closes_later(rest, '"')))
        return DOUBLE_PRIME;
    bool closes_after_dash = state->double_open && state->previous != ' ';
    bool opens = is_opening_place(state->previous) && *rest != ' ' && !closes_after_dash;
    /* French is typed as l'"auberge", and as " oui ". */
    if (!language_is_english(state->language) && !state->double_open)
        opens |= is_opening_place(state->previous) ||
                 (state->previous == RIGHT_SINGLE && starts_with_letter(rest));
    else if (!language_is_english(state->language))
        opens &= !strchr(".,;:!?)", *rest);
    state->double_open = opens;
    return state->double_open ? LEFT_DOUBLE : RIGHT_DOUBLE;
}

static int32_t curl_single(Quoting *state, const char *rest) {
    bool letter_follows =
        starts_with_letter(rest) && !(*rest == 'x' && !isalpha((unsigned char)rest[1]));
    if (is_number_end(state->previous) && !letter_follows &&
        (!state->single_open || closes_later(rest, '\'')))
        return PRIME;
    if (is_opening_place(state->previous) && *rest != ' ' && !starts_with_elision(state, rest)) {
        state->single_open = true;
        return LEFT_SINGLE;
    }
    state->single_open &= letter_follows;
    return RIGHT_SINGLE;
}

/* The language's mark for the English one. A space that comes with it replaces one that was typed.
 */
static void add_mark(Buf *text, const Language *language, int32_t mark, const char **rest) {
    bool is_double = mark == LEFT_DOUBLE || mark == RIGHT_DOUBLE;
    const char *pair = language_find(language, is_double ? "“{words}”" : "‘{words}’");
    const char *middle = pair ? strstr(pair, "{words}") : NULL;
    if (!middle) {
        buf_add_codepoint(text, mark);
    } else if (mark == LEFT_DOUBLE || mark == LEFT_SINGLE) {
        buf_add_n(text, pair, (size_t)(middle - pair));
        *rest += str_ends(buf_text(text), NO_BREAK_SPACE) ? strspn(*rest, " ") : 0;
    } else {
        const char *closing = middle + strlen("{words}");
        if (str_starts(closing, NO_BREAK_SPACE) && text->length &&
            text->text[text->length - 1] == ' ')
            buf_truncate(text, text->length - 1);
        buf_add(text, closing);
    }
}

static const char *curl(Arena *arena, Quoting *state, const char *text) {
    if (!strpbrk(text, "'\"") &&
        (language_is_english(state->language) || (!state->double_open && !strstr(text, "„")))) {
        size_t last = strlen(text);
        while (last && (text[--last] & 0xC0) == 0x80) {
        }
        const char *end = text + last;
        state->previous = *end ? str_next(&end) : state->previous;
        state->in_feet = false;
        return text;
    }
    Buf curled = {.arena = arena};
    for (int32_t typed; (typed = str_next(&text));) {
        bool was_single_open = state->single_open;
        int32_t c = typed == '"'    ? curl_double(state, text)
                    : typed == '\'' ? curl_single(state, text)
                                    : typed;
        bool is_apostrophe = c == RIGHT_SINGLE && was_single_open == state->single_open;
        if (c == typed || c == PRIME || c == DOUBLE_PRIME || is_apostrophe)
            buf_add_codepoint(&curled, c);
        else
            add_mark(&curled, state->language, c, &text);
        /* A low mark is often typed with a straight one to close it. */
        if (!language_is_english(state->language) &&
            (typed == LOW_DOUBLE || typed == LEFT_DOUBLE || typed == RIGHT_DOUBLE))
            state->double_open = typed == LOW_DOUBLE;
        state->in_feet = c == PRIME || (state->in_feet && is_number_end(c));
        state->previous = c;
    }
    return curled.text;
}

static void curl_children(Arena *arena, Quoting *state, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (node->kind == DOC_TEXT)
            node->text = curl(arena, state, node->text);
        else if (node->first)
            curl_children(arena, state, node);
        else
            state->previous = node->kind == DOC_BREAK || node->kind == DOC_RIGHT ? ' ' : '_';
    }
}

void quotes_curl_block(Arena *arena, const Language *language, DocNode *block) {
    curl_children(arena, &(Quoting){.language = language}, block);
}

const char *quotes_curl_text(Arena *arena, const Language *language, const char *text) {
    return curl(arena, &(Quoting){.language = language}, str_copy(arena, text));
}

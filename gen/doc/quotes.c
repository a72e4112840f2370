/* Straight quotes become curly ones, or primes after a number: 10' and 6". cmark's own smart
 * punctuation cannot tell the two apart. */
#include "doc/reader.h"

#include <ctype.h>
#include <strings.h>

#define PRIME 0x2032
#define DOUBLE_PRIME 0x2033
#define LEFT_SINGLE 0x2018
#define RIGHT_SINGLE 0x2019
#define LEFT_DOUBLE 0x201C
#define RIGHT_DOUBLE 0x201D

typedef struct {
    int32_t previous; /* 0 at the start */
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

static bool starts_with_elision(const char *rest) {
    static const char *const words[] = {"tis", "twas",  "em",    "til",
                                        "n",   "cause", "neath", "gainst"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t length = strlen(words[i]);
        if (!strncasecmp(rest, words[i], length) && !isalpha((unsigned char)rest[length]))
            return true;
    }
    return strspn(rest, "0123456789") == 2 && rest[2] == 's';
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
    state->double_open = is_opening_place(state->previous) && *rest != ' ' && !closes_after_dash;
    return state->double_open ? LEFT_DOUBLE : RIGHT_DOUBLE;
}

static int32_t curl_single(Quoting *state, const char *rest) {
    bool letter_follows =
        isalpha((unsigned char)*rest) && !(*rest == 'x' && !isalpha((unsigned char)rest[1]));
    if (is_number_end(state->previous) && !letter_follows &&
        (!state->single_open || closes_later(rest, '\'')))
        return PRIME;
    if (is_opening_place(state->previous) && *rest != ' ' && !starts_with_elision(rest)) {
        state->single_open = true;
        return LEFT_SINGLE;
    }
    state->single_open &= letter_follows;
    return RIGHT_SINGLE;
}

static const char *curl(Arena *arena, Quoting *state, const char *text) {
    if (!strpbrk(text, "'\"")) {
        size_t last = strlen(text);
        while (last && (text[--last] & 0xC0) == 0x80) {
        }
        const char *end = text + last;
        state->previous = *end ? str_next(&end) : state->previous;
        state->in_feet = false;
        return text;
    }
    Buf curled = {.arena = arena};
    for (int32_t c; (c = str_next(&text));) {
        c = c == '"' ? curl_double(state, text) : c == '\'' ? curl_single(state, text) : c;
        buf_add_codepoint(&curled, c);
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

void quotes_curl_block(Arena *arena, DocNode *block) {
    curl_children(arena, &(Quoting){0}, block);
}

const char *quotes_curl(Arena *arena, const char *text) {
    return curl(arena, &(Quoting){0}, str_copy(arena, text));
}

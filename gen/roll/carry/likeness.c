#include "roll/carry/likeness.h"

#include <ctype.h>

enum {
    SHORTEST_KEPT_WHOLE = 3,
    KEPT_WHOLE = 60 /* the likeness of a text to itself with words added in one place */
};

static bool is_same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Two letters swapped are one slip. */
static size_t count_slips(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][LIKENESS_BYTES + 1];
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3], *higher = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = MIN(above[j - 1] + (a[i - 1] != b[j - 1]), MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], higher[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

int likeness(const char *a, const char *b) {
    size_t a_length = strnlen(a, LIKENESS_BYTES), b_length = strnlen(b, LIKENESS_BYTES);
    size_t longer = MAX(a_length, b_length), shorter = MIN(a_length, b_length);
    if (!longer)
        return 100;
    for (; a_length && b_length && is_same(*a, *b); a_length--, b_length--)
        a++, b++;
    while (a_length && b_length && is_same(a[a_length - 1], b[b_length - 1]))
        a_length--, b_length--;
    int share = (int)(100 * (longer - count_slips(a, a_length, b, b_length)) / longer);
    bool is_whole = shorter >= SHORTEST_KEPT_WHOLE && !(a_length && b_length);
    return is_whole ? MAX(share, KEPT_WHOLE) : share;
}

static bool is_inside_character(char c) {
    return (c & 0xC0) == 0x80;
}

const char *likeness_head(Arena *arena, const char *text, size_t most) {
    size_t length = strnlen(text, most);
    while (length && is_inside_character(text[length]))
        length--;
    return str_copy_n(arena, text, length);
}

const char *likeness_tail(Arena *arena, const char *text, size_t most) {
    size_t length = strlen(text);
    text += length - MIN(length, most);
    while (is_inside_character(*text))
        text++;
    return str_copy(arena, text);
}

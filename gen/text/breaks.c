#include "text/breaks.h"

#include "base/str.h"

#include <ctype.h>
#include <unilbrk.h>

#define LONGEST_NOTATION 24 /* bytes: a longer word with digits in it is an address or a code */

/* An em dash parts words as a space does. */
static bool parts_words(const char *text) {
    return *text == ' ' || *text == '\n' ||
           ((unsigned char)*text >= 0xE2 && (str_starts(text, "—") || str_starts(text, "\u200B")));
}

/* Chinese and Japanese have no spaces, so a word is also ended by a character from U+3000 up. */
static bool is_ideographic(char c) {
    return (unsigned char)c >= 0xE3;
}

static void keep_notation_whole(const char *text, size_t length, char *after) {
    for (size_t start = 0, end; start < length; start = end + 1) {
        bool has_digit = false;
        for (end = start; end < length && !parts_words(text + end) && !is_ideographic(text[end]);
             end++)
            has_digit |= isdigit((unsigned char)text[end]) != 0;
        if (has_digit && end - start <= LONGEST_NOTATION)
            memset(after + start, BREAK_NEVER, end - start - 1);
        while (end + 1 < length && (text[end + 1] & 0xC0) == 0x80)
            end++;
    }
}

/* A dash or a dot between spaces ends a line rather than starting one. */
static bool is_separator(const char *text) {
    return (unsigned char)*text >= 0x80 &&
           (str_starts(text, "– ") || str_starts(text, "— ") || str_starts(text, "· "));
}

/* The space at `at` is that of "STR 12", "DC 15", "8 hp" or "50 ft". */
static bool joins_figure(const char *text, size_t at) {
    static const char *const units[] = {"hp", "HP", "HD", "XP", "gp", "sp", "cp", "ft", "lb"};
    const char *next = text + at + 1;
    if (isdigit((unsigned char)*next)) {
        size_t capitals = 0;
        while (capitals < at && capitals < 4 && isupper((unsigned char)text[at - 1 - capitals]))
            capitals++;
        return capitals == 2 || capitals == 3;
    }
    for (size_t i = 0; at && isdigit((unsigned char)text[at - 1]) && i < COUNT_OF(units); i++)
        if (str_starts(next, units[i]) && strchr(" .,;:)", next[2]))
            return true;
    return false;
}

/* The stop in "e.g." or "example.com": Unicode's rule LB29, which libunistring leaves out. */
static bool is_inner_stop(const char *text) {
    return strchr(".,:;", *text) && text[1] && !parts_words(text + 1) && !is_ideographic(text[1]);
}

/* libunistring marks the character after a possible break, but the one before a forced break. */
static void find_by_unicode(const char *text, size_t length, char *after) {
    u8_possible_linebreaks((const uint8_t *)text, length, "UTF-8", after);
    bool is_forced = false;
    for (size_t i = 0; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            is_forced = after[i] == UC_BREAK_MANDATORY;
        bool allowed = i + 1 == length || after[i + 1] == UC_BREAK_POSSIBLE ||
                       (is_forced && (text[i + 1] & 0xC0) != 0x80);
        after[i] = allowed ? BREAK_ALLOWED : BREAK_NEVER;
    }
}

static void find_by_rules(const char *text, size_t length, char *after) {
    find_by_unicode(text, length, after);
    for (size_t i = 0; i < length; i++) {
        bool allowed = after[i] == BREAK_ALLOWED;
        /* A hyphen that opens a word is a sign or an option's dash. */
        bool opens_word =
            text[i] == '-' && (i == 0 || text[i - 1] == ' ' ||
                               (text[i - 1] == '-' && (i == 1 || text[i - 2] == ' ')));
        allowed = allowed && !opens_word && !is_inner_stop(text + i) &&
                  !is_separator(text + i + 1) && !(text[i] == ' ' && joins_figure(text, i));
        after[i] = allowed ? BREAK_ALLOWED : BREAK_NEVER;
    }
    keep_notation_whole(text, length, after);
}

static bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* The length of the letters here, with any comma or full stop and the space after; or 0, unless
 * another letter follows. */
static size_t plain_word(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]))
        length++;
    if (!length)
        return 0;
    length += text[length] == ',' || text[length] == '.';
    return text[length] == ' ' && is_letter(text[length + 1]) ? length + 1 : 0;
}

/* No rule looks across a space between two letters, so the text is taken in such stretches, and
 * most of them need no rule at all. */
void breaks_find(const char *text, size_t length, char *after) {
    memset(after, BREAK_NEVER, length);
    for (size_t start = 0, end; start < length; start = end) {
        end = start + plain_word(text + start);
        if (end > start) {
            after[end - 1] = BREAK_ALLOWED;
            continue;
        }
        end = MIN(start + 2, length);
        while (end < length &&
               !(text[end - 1] == ' ' && is_letter(text[end - 2]) && is_letter(text[end])))
            end++;
        find_by_rules(text + start, end - start, after + start);
    }
}

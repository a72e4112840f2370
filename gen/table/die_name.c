#include "table/die_name.h"

#include <ctype.h>
#include <strings.h>

DieName die_name_of(Arena *arena, const char *expression) {
    const Dice *dice = dice_parse(arena, expression, NULL);
    if (!dice || !dice_is_random(dice))
        return (DieName){0};
    return (DieName){dice_normal(dice), dice_variables(dice)->count ? NULL : dice};
}

const char *die_name_flat(Arena *arena, int64_t sides) {
    return str_format(arena, sides == 66 || sides == 666 ? "d(%" PRId64 ")" : "d%" PRId64, sides);
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c);
}

static const char *find_die(const char *text) {
    for (const char *d = text; (d = strpbrk(d, "dD")); d++) {
        const char *start = d;
        while (start > text && isdigit((unsigned char)start[-1]))
            start--;
        if ((isdigit((unsigned char)d[1]) || d[1] == '%') &&
            (start == text || !is_letter(start[-1])))
            return start;
    }
    return NULL;
}

/* The longest expression without variables that starts at `start`; *end is set after it. */
static DieName read_die(Arena *arena, const char *start, const char **end) {
    enum {
        LONGEST_DIE = 40
    };
    size_t length = 0;
    while (length < LONGEST_DIE && start[length] &&
           strchr("0123456789dDkhlx%+-*/ ×−", start[length]))
        length++;
    /* "d6 / d8" names two dice. */
    const char *slash = memchr(start, '/', length);
    if (slash && strcspn(slash, "dD") < length - (size_t)(slash - start))
        length = (size_t)(slash - start);
    for (; length; length--) {
        char last = start[length - 1];
        if (last == ' ' || isalnum((unsigned char)start[length]))
            continue;
        DieName die = die_name_of(arena, str_copy_n(arena, start, length));
        if (die.dice) {
            *end = start + length;
            return die;
        }
    }
    return (DieName){0};
}

/* With a modifier where the text goes on "+ Terrain"; in "d6 - Weather" the dash is punctuation. */
static DieName read_modified_die(Arena *arena, const char *start, const char **end) {
    DieName die = read_die(arena, start, end);
    if (!die.text)
        return die;
    const char *sign = *end + strspn(*end, " ");
    if (*sign != '+' && !str_starts(sign, "±") &&
        !(*sign == '-' && sign == *end && is_letter(sign[1])))
        return die;
    *end = sign + strcspn(sign, ")],.:;");
    const char *after = sign;
    str_next(&after);
    const char *modifier = str_trim_n(arena, after, (size_t)(*end - after));
    return (DieName){str_format(arena, "%s%.*s%s", die.text, (int)(after - sign), sign, modifier),
                     NULL};
}

DieName die_name_find(Arena *arena, const char *text) {
    const char *start = find_die(text), *end;
    return start ? read_modified_die(arena, start, &end) : (DieName){0};
}

static const char *without_punctuation(Arena *arena, const char *text, size_t length) {
    static const char *const marks[] = {" ", ":", ",", "-", "–", "—"};
    char *rest = str_copy_n(arena, text, length);
    for (size_t i = 0; i < COUNT_OF(marks) && length;) {
        size_t size = strlen(marks[i]);
        bool leads = str_starts(rest, marks[i]);
        if (!leads && (length < size || !str_eq(rest + length - size, marks[i]))) {
            i++;
            continue;
        }
        rest += leads ? size : 0;
        length -= size;
        rest[length] = '\0';
        i = 0;
    }
    return rest;
}

/* The first die from `from` on, if it opens or closes the title. */
static DieName die_at_an_end(Arena *arena, const char *title, const char *from, const char **bare) {
    const char *start = find_die(from), *end;
    DieName die = start ? read_modified_die(arena, start, &end) : (DieName){0};
    if (!die.text)
        return die;
    if (start - title >= 5 && strncasecmp(start - 5, "roll ", 5) == 0)
        start -= 5;
    if (start > title && strchr("([", start[-1]) && *end && strchr(")]", *end)) {
        start--;
        end++;
    }
    if (start > title && *end)
        return (DieName){0};
    const char *rest = start > title ? without_punctuation(arena, title, (size_t)(start - title))
                                     : without_punctuation(arena, end, strlen(end));
    *bare = *rest ? rest : title;
    return die;
}

DieName die_name_in_title(Arena *arena, const char *title, const char **bare) {
    *bare = title;
    DieName die = die_at_an_end(arena, title, title, bare);
    /* As in "Loot of 2d6 goblins (d6)". */
    const char *bracket = strrchr(title, '(');
    return die.text || !bracket ? die : die_at_an_end(arena, title, bracket, bare);
}

bool die_name_stands_alone(Arena *arena, const char *text) {
    const char *bare;
    return die_name_in_title(arena, text, &bare).text && bare == text;
}

bool die_is_common(int64_t sides) {
    return sides == 4 || sides == 6 || sides == 8 || sides == 10 || sides == 12 || sides == 20 ||
           sides == 100;
}

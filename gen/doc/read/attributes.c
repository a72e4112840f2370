#include "doc/read/attributes.h"

#include <ctype.h>

#define LONGEST 400 /* bytes: text that is full of braces must stay quick to read */
#define ENDS_WORD " ,{}"

/* A word processor curls the quotes. */
static size_t quote_length(const char *at) {
    return *at == '"' || *at == '\'' ? 1 : str_starts(at, "“") || str_starts(at, "”") ? 3 : 0;
}

static const char *take_value(Arena *arena, const char **at) {
    size_t quote = quote_length(*at);
    const char *start = *at + quote, *end = start;
    if (!quote) {
        end += strcspn(start, ENDS_WORD);
        /* "2,5cm" and "30 mm" */
        if (end > start && isdigit((unsigned char)end[-1]) && *end == ',' &&
            isdigit((unsigned char)end[1]))
            end += 1 + strcspn(end + 1, ENDS_WORD);
        if (end > start && isdigit((unsigned char)end[-1]) && *end == ' ' &&
            strspn(end + 1, ASCII_LOWER) == 2 && strchr(ENDS_WORD, end[3]))
            end += 3;
    }
    while (quote && *end && (quote == 1 ? *end != **at : quote_length(end) != quote))
        end++;
    if (quote && !*end)
        return NULL;
    *at = end + quote;
    return str_copy_n(arena, start, (size_t)(end - start));
}

static bool take_attribute(Arena *arena, const char **at, Value *map) {
    const char *start = *at;
    if (*start == '#' || *start == '.') {
        *at += strcspn(start, ENDS_WORD);
        const char *word = str_copy_n(arena, start, (size_t)(*at - start));
        value_set_text(arena, map, *start == '#' ? "id" : word, word + 1);
        return word[1];
    }
    size_t length = strspn(start, ASCII_LOWER ASCII_UPPER "-");
    *at += length + strspn(start + length, " ");
    if (!length || (**at != '=' && **at != ':'))
        return false;
    *at += 1 + strspn(*at + 1, " ");
    const char *value = take_value(arena, at);
    if (value)
        value_set_text(arena, map, str_fold_case(arena, str_copy_n(arena, start, length)), value);
    return value;
}

Value *attributes_take(Arena *arena, const char **text) {
    if (**text != '{')
        return NULL;
    const char *copy = str_copy_n(arena, *text, strnlen(*text, LONGEST));
    const char *at = copy + 1 + (copy[1] == ':');
    Value *map = value_new(arena, VALUE_MAP);
    while (*(at += strspn(at, " ,")) != '}')
        if (!take_attribute(arena, &at, map))
            return NULL;
    if (!value_count(map))
        return NULL;
    *text += at + 1 - copy;
    return map;
}

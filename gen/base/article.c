#include "base/article.h"

#include <ctype.h>
#include <strings.h>
#include <utf8proc.h>

/* Whether `word` starts with one of the space-separated `starts`; "$" stands for its end. */
static bool starts_with_any(const char *word, const char *starts) {
    while (*starts) {
        size_t length = strcspn(starts, " $");
        if (strncasecmp(word, starts, length) == 0 &&
            (starts[length] != '$' || !isalpha((unsigned char)word[length])))
            return true;
        starts += length + strspn(starts + length, " $");
    }
    return false;
}

static bool number_takes_an(const char *word) {
    size_t digits = strspn(word, ASCII_DIGITS);
    return *word == '8' || (digits % 3 == 2 && (str_starts(word, "11") || str_starts(word, "18")));
}

bool article_is_an(const char *word) {
    if (isdigit((unsigned char)*word))
        return number_takes_an(word);
    size_t capitals = strspn(word, ASCII_UPPER);
    bool is_one_letter = isalpha((unsigned char)*word) && !isalpha((unsigned char)word[1]) &&
                         (unsigned char)word[1] < 0x80 && word[1] != '\'';
    bool is_initials = capitals > 1 && !isalpha((unsigned char)word[capitals]) &&
                       strcspn(word, "AEIOUY") >= capitals;
    if (is_one_letter || is_initials)
        return strchr("aefhilmnorsx", tolower((unsigned char)*word));
    if (starts_with_any(word, "hour honest honor honour heir unid unim unin unir unis$ yt"))
        return true;
    if (starts_with_any(word, "eu ewe one$ once$ oneself ouija ubi ufo uk unani uni ura ure uri "
                              "uro usa use usi usu ute uti uto uv"))
        return false;
    utf8proc_int32_t first, parts[8];
    if (utf8proc_iterate((const utf8proc_uint8_t *)word, -1, &first) < 1 || !first)
        return false;
    utf8proc_decompose_char(utf8proc_tolower(first), parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE,
                            NULL);
    return parts[0] < 0x80 ? strchr("aeiou", parts[0]) != NULL
                           : parts[0] == L'æ' || parts[0] == L'œ' || parts[0] == L'ø';
}

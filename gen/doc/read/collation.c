#include "doc/read/collation.h"

#include <strings.h>
#include <utf8proc.h>

#define NUMBER_DIGITS 12

typedef struct {
    const char *code;
    const char *articles; /* each with what parts it from the next word */
    const char *letters;  /* runs of letters: each sorts after the one before it */
} Alphabet;

static const Alphabet ALPHABETS[] = {
    {"en", "the |a |an ", ""},
    {"de", "der |die |das |ein |eine ", ""},
    {"fr", "le |la |les |l’|un |une ", ""},
    {"it", "il |lo |la |i |gli |le |l’", ""},
    {"pt", "o |a |os |as ", ""},
    {"nl", "de |het |een ", ""},
    {"es", "el |la |los |las ", "nñ"},
    {"sv", "", "zåäö"},
    {"fi", "", "zåäö"},
    {"da", "", "zæøå"},
    {"nb", "", "zæøå"},
    {"no", "", "zæøå"},
    {"pl", "", "aą cć eę lł nń oó sś zźż"},
    {"cs", "", "cč rř sš zž"},
    {"ru", "", "ий"},
};

static Alphabet alphabet_of(const char *language) {
    for (size_t i = 0; i < COUNT_OF(ALPHABETS); i++)
        if (strcspn(language, "-") == 2 && !strncasecmp(language, ALPHABETS[i].code, 2))
            return ALPHABETS[i];
    return (Alphabet){"", "", ""};
}

static const char *after_article(Arena *arena, Alphabet alphabet, const char *text) {
    Strings articles = str_split(arena, alphabet.articles, '|');
    for (size_t i = 0; i < articles.count; i++)
        if (str_starts(text, articles.items[i]) && text[strlen(articles.items[i])])
            return text + strlen(articles.items[i]);
    return text;
}

/* The plain letter that `c` is filed with, and in *steps how many places after it. */
static int32_t plain_letter(Alphabet alphabet, int32_t c, int *steps) {
    static const int32_t UNDECOMPOSED[][2] = {{U'ł', 'l'}, {U'ø', 'o'}, {U'đ', 'd'}, {U'ð', 'd'},
                                              {U'æ', 'a'}, {U'œ', 'o'}, {U'ı', 'i'}};
    int32_t first = 0, letter;
    *steps = 0;
    for (const char *at = alphabet.letters; (letter = str_next(&at));) {
        *steps = first ? *steps + 1 : 0;
        first = letter == ' ' ? 0 : first ? first : letter;
        if (letter == c)
            return first;
    }
    *steps = 0;
    for (size_t i = 0; i < COUNT_OF(UNDECOMPOSED); i++)
        if (UNDECOMPOSED[i][0] == c)
            return UNDECOMPOSED[i][1];
    int32_t parts[4];
    return utf8proc_decompose_char(c, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL) > 0
               ? parts[0]
               : c;
}

static void add_letter(Buf *key, Buf *letter, Alphabet alphabet, int32_t c) {
    int steps;
    int32_t plain = plain_letter(alphabet, c, &steps);
    if (!key->length)
        buf_add_codepoint(letter, utf8proc_toupper(steps ? c : plain));
    buf_add_codepoint(key, plain);
    buf_add_char(key, (char)('0' + steps));
    if (!steps && (c == U'æ' || c == U'œ'))
        buf_add(key, "e0");
}

Filing collation_file(Arena *arena, const char *language, const char *name) {
    Alphabet alphabet = alphabet_of(language);
    Buf key = {.arena = arena}, letter = {.arena = arena};
    const char *text = after_article(arena, alphabet, str_fold_case(arena, name));
    while (*text) {
        text += text[0] == '0' && text[1] >= '0' && text[1] <= '9';
        int digits = (int)strspn(text, ASCII_DIGITS);
        if (digits) {
            buf_format(&key, "#%*.*s", NUMBER_DIGITS, digits, text);
            text += digits;
            continue;
        }
        int32_t c = str_next(&text);
        if (str_is_letter(c))
            add_letter(&key, &letter, alphabet, c);
        else if (key.length && (c == ' ' || c == '-'))
            buf_add_char(&key, ' ');
    }
    return (Filing){buf_text(&key), letter.length ? letter.text : "#"};
}

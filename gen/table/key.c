/* Keys are first reduced to a bare spelling (lower case, one kind of dash, no emphasis), then
 * read as numbers or as cards. */
#include "table/key.h"

#include "dice/thousands.h"
#include "table/cell.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

enum {
    MINUS_SIGN = 0x2212,
    EM_DASH = 0x2014,
    DAGGER = 0x2020,
    DOUBLE_DAGGER = 0x2021,
    SECTION_SIGN = 0xA7,
    RIGHT_QUOTE = 0x2019,
    TEXT_STYLE = 0xFE0E, /* the variation selectors that may follow a suit */
    EMOJI_STYLE = 0xFE0F,
    FULL_WIDTH_ZERO = 0xFF10
};

enum {
    LONGEST_KEY = 120,
    LONGEST_NOTED_KEY = 400,
    LONGEST_NUMBER = 9, /* digits */
    LARGEST_NUMBER = 999999999
};

static bool is_dash(int32_t c) {
    return c == MINUS_SIGN || utf8proc_category(c) == UTF8PROC_CATEGORY_PD;
}

static bool is_space(int32_t c) {
    return c == '\t' || c == '\n' || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS;
}

static bool is_dressing(int32_t c) {
    return c == '*' || c == '_' || c == '`' || c == '\\' || c == TEXT_STYLE || c == EMOJI_STYLE ||
           utf8proc_category(c) == UTF8PROC_CATEGORY_CF;
}

static bool is_note_mark(int32_t c) {
    int form = c < 0x80 ? 0 : utf8proc_get_property(c)->decomp_type;
    return form == UTF8PROC_DECOMP_TYPE_SUPER || form == UTF8PROC_DECOMP_TYPE_SUB || c == DAGGER ||
           c == DOUBLE_DAGGER || c == SECTION_SIGN;
}

/* Of a footnote or raised text that opens here, or 0. */
static size_t note_length(const char *text) {
    static const char *const pairs[][2] = {
        {"<sup", "</sup>"}, {"<sub", "</sub>"}, {"[^", "]"}, {"^[", "]"}, {"^", "^"}};
    for (size_t i = 0; i < COUNT_OF(pairs) && strchr("<[^", *text); i++) {
        if (strncasecmp(text, pairs[i][0], strlen(pairs[i][0])) != 0)
            continue;
        for (const char *end = text + 1; *end; end++)
            if (!strncasecmp(end, pairs[i][1], strlen(pairs[i][1])))
                return (size_t)(end - text) + strlen(pairs[i][1]);
    }
    return 0;
}

const char *key_without_notes(Arena *arena, const char *text) {
    if (strnlen(text, LONGEST_NOTED_KEY) == LONGEST_NOTED_KEY ||
        (str_is_ascii(text) && !strpbrk(text, "<^")))
        return text;
    Buf bare = {.arena = arena};
    while (*text) {
        size_t note = note_length(text);
        int32_t c = note ? 0 : str_next(&text);
        text += note;
        if (c && !is_note_mark(c))
            buf_add_codepoint(&bare, c);
    }
    return buf_text(&bare);
}

/* False if the text is too long to be a key. `bare` holds LONGEST_KEY + 1 bytes. */
static bool undress(Arena *arena, const char *text, char *bare) {
    text = key_without_notes(arena, text);
    if (strnlen(text, LONGEST_KEY + 1) > LONGEST_KEY)
        return false;
    if (strpbrk(text, "<&") || strstr(text, "]("))
        text = cell_plain(arena, text);
    size_t length = 0;
    for (int32_t c; (c = str_next(&text));) {
        if (length + 4 > LONGEST_KEY)
            return false;
        if (is_dressing(c) || (is_space(c) && (!length || bare[length - 1] == ' ')))
            continue;
        if (c >= FULL_WIDTH_ZERO && c <= FULL_WIDTH_ZERO + 9)
            c += '0' - FULL_WIDTH_ZERO;
        c = is_space(c) ? ' ' : is_dash(c) ? '-' : c == RIGHT_QUOTE ? '\'' : utf8proc_tolower(c);
        length += (size_t)utf8proc_encode_char(c, (utf8proc_uint8_t *)bare + length);
    }
    while (length && strchr(" .:)]", bare[length - 1]))
        length--;
    bare[length] = '\0';
    size_t opening = strspn(bare, "([#");
    memmove(bare, bare + opening, length - opening + 1);
    return length > opening;
}

/* Takes the first of the `|`-separated words that fits, whole, and the spaces after it. */
static bool take(const char **at, const char *words) {
    for (const char *word = words; **at && (word = strchr(word, **at)); word++) {
        size_t length = word == words || word[-1] == '|' ? strcspn(word, "|") : 0;
        if (!length || strncmp(*at, word, length) != 0)
            continue;
        if (isalpha((unsigned char)word[length - 1]) && isalpha((unsigned char)(*at)[length]))
            continue;
        *at += length + strspn(*at + length, " ");
        return true;
    }
    return false;
}

#define RANGE_WORDS "--|-|to|through|...|..|~|…"
#define LIST_WORDS ", or|, and|,|or|and|&|/|;"

/* The same for other languages, whose short words need a space before them and a number after. */
#define FOREIGN_RANGE_WORDS "bis|à|au|a|al|hasta|até|tot en met|t/m|tot|do"
#define FOREIGN_LIST_WORDS "oder|und|ou|et|o|y|e|of|en|lub|albo|i"

#define OR_MORE                                                                                    \
    "+|or more|or higher|or above|or greater|or over|or better|and up|and above|"                  \
    "and over|and higher|oder mehr|oder höher|und mehr|und höher|ou plus|et plus|o más|y más|" \
    "o mayor|o superior|o più|e oltre|ou mais|ou maior|of meer|of hoger|en hoger|en meer|"        \
    "lub więcej|i więcej|lub wyżej"
#define OR_LESS                                                                                    \
    "or less|or lower|or below|or fewer|or under|or worse|and below|and under|"                    \
    "and lower|oder weniger|oder niedriger|und weniger|ou moins|et moins|o menos|o menor|"         \
    "o inferior|o meno|ou menos|ou menor|of minder|of lager|en lager|lub mniej|i mniej|lub niżej"

/* There is text before *at. */
static bool take_between_numbers(const char **at, const char *words) {
    const char *after = *at;
    if (after[-1] != ' ' || !take(&after, words) || !*after || !strchr("+-0123456789", *after))
        return false;
    *at = after;
    return true;
}

/* "1,500" is one number, though "99,100" is two keys. */
static Thousands grouped_number(const char *digits) {
    Thousands number = thousands_read(digits);
    const char *comma = digits + strspn(digits, ASCII_DIGITS);
    bool counts_on = *comma == ',' && strtoll(comma + 1, NULL, 10) - 1 == strtoll(digits, NULL, 10);
    return !number.length || number.value > LARGEST_NUMBER || (counts_on && !number.is_certain)
               ? (Thousands){0}
               : number;
}

/* *zeros is 1, 2 or 3 for a number written "0", "00" or "000". */
static bool take_number(const char **at, int64_t *number, size_t *zeros) {
    const char *digits = *at + (**at == '-' || **at == '+');
    size_t length = strspn(digits, ASCII_DIGITS);
    if (!length || length > LONGEST_NUMBER)
        return false;
    *number = strtoll(*at, NULL, 10);
    *zeros = *number == 0 && digits == *at && length <= 3 ? length : 0;
    Thousands grouped = grouped_number(digits);
    if (grouped.length)
        *number = **at == '-' ? -grouped.value : grouped.value;
    *at = digits + (grouped.length ? grouped.length : length);
    if (**at == '.' && (*at)[1] == '0') /* as spreadsheets write whole numbers */
        *at += 1 + strspn(*at + 1, "0");
    *at += strspn(*at, " ");
    return true;
}

/* Ten-sided dice show their highest face as zeros. */
static int64_t face_of_zeros(size_t zeros) {
    return zeros == 1 ? 10 : zeros == 2 ? 100 : 1000;
}

static bool take_comparison(const char **at, KeyRange *range) {
    if (isdigit((unsigned char)**at))
        return false;
    static const struct {
        const char *words;
        bool upwards;
        int offset;
    } comparisons[] = {{"<=|=<|≤|up to|at most|bis zu|bis|höchstens|jusqu'à|au plus|hasta|fino "
                        "a|até|tot en met|t/m|tot|hoogstens|do|najwyżej",
                        false, 0},
                       {">=|=>|≥|at least|ab|mindestens|à partir de|au moins|a partir de|al "
                        "menos|almeno|pelo menos|vanaf|minstens|co najmniej",
                        true, 0},
                       {"<|under|below|less than|unter|weniger als|moins de|menos de|meno "
                        "di|minder dan|onder|poniżej|mniej niż",
                        false, -1},
                       {">|over|above|more than|über|mehr als|plus de|más de|più di|oltre|mais "
                        "de|meer dan|boven|powyżej|więcej niż",
                        true, 1}};
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        int64_t number;
        size_t zeros;
        const char *after = *at;
        if (!take(&after, comparisons[i].words) || !take_number(&after, &number, &zeros))
            continue;
        number += comparisons[i].offset;
        *range = comparisons[i].upwards ? (KeyRange){number, KEY_NO_HIGH}
                                        : (KeyRange){KEY_NO_LOW, number};
        *at = after;
        return true;
    }
    return false;
}

static bool take_range(const char **at, KeyRange *range) {
    if (take_comparison(at, range))
        return true;
    size_t zeros;
    bool says_from = take(at, "from|von|de|del|desde|da|dal|van|od");
    bool says_between = take(at, "between|zwischen|entre|tra|tussen|między");
    if (!take_number(at, &range->low, &zeros))
        return false;
    range->high = range->low;
    /* In "-4--2" the second dash is a sign; in "4--6" it is half of a typed en dash. */
    if ((range->low < 0 && take(at, "-")) || take(at, RANGE_WORDS) ||
        take_between_numbers(at, says_between ? "and|und|et|y|e|en|a" : FOREIGN_RANGE_WORDS)) {
        if (!**at)
            range->low = KEY_NO_LOW;
        else if (!take_number(at, &range->high, &zeros))
            return false;
        else if (zeros && range->low > 0)
            range->high = face_of_zeros(zeros);
    } else if (says_from || says_between) {
        range->high = KEY_NO_HIGH;
        return !**at && !says_between;
    } else if (zeros > 1) {
        range->low = range->high = face_of_zeros(zeros);
    }
    if (take(at, OR_MORE))
        range->high = KEY_NO_HIGH;
    else if (take(at, OR_LESS))
        range->low = KEY_NO_LOW;
    return range->low <= range->high;
}

/* False unless the range lies above those before it. */
static bool add_range(Arena *arena, Key *key, KeyRange range) {
    if (key->ranges.count && range.low <= VEC_LAST(&key->ranges).high)
        return false;
    if (key->ranges.count && range.low - 1 == VEC_LAST(&key->ranges).high) {
        VEC_LAST(&key->ranges).high = range.high;
    } else {
        VEC_RESERVE(arena, &key->ranges, 1); /* most keys have just the one range */
        VEC_PUSH(arena, &key->ranges, range);
    }
    return true;
}

bool key_parse(Arena *arena, const char *text, Key *key) {
    char bare[LONGEST_KEY + 1];
    *key = (Key){0};
    size_t digits = strspn(text, ASCII_DIGITS);
    if (digits && digits <= LONGEST_NUMBER && !text[digits] && *text != '0') {
        int64_t number = strtoll(text, NULL, 10);
        return add_range(arena, key, (KeyRange){number, number});
    }
    /* Most cells have no digit, plain or full-width, and are turned away at once. */
    if (!strpbrk(text, "0123456789\xEF") || !undress(arena, text, bare))
        return false;
    const char *at = bare;
    do {
        KeyRange range;
        if (!take_range(&at, &range) || !add_range(arena, key, range))
            return false;
    } while (take(&at, LIST_WORDS) || take_between_numbers(&at, FOREIGN_LIST_WORDS));
    return !*at;
}

bool key_is_amount(const char *text) {
    text += strspn(text, "*_");
    size_t length = grouped_number(text).length;
    return length && !text[length + strspn(text + length, "*_")];
}

#define REDS (WHOLE_SUIT(SUIT_HEARTS) | WHOLE_SUIT(SUIT_DIAMONDS) | CARD_BIT(CARD_RED_JOKER))
#define BLACKS (WHOLE_SUIT(SUIT_SPADES) | WHOLE_SUIT(SUIT_CLUBS) | CARD_BIT(CARD_BLACK_JOKER))

static uint64_t cards_of_rank(int rank) {
    if (rank == JOKER_RANK)
        return JOKERS;
    uint64_t cards = 0;
    for (int suit = 0; suit < SUIT_COUNT; suit++)
        cards |= CARD_BIT(card_of(rank, (Suit)suit));
    return cards;
}

/* 0 if there is none. */
static int take_rank(const char **at) {
    static const char *const words[] = {"a|ace|aces",     "2|two|twos|deuce",   "3|three|threes",
                                        "4|four|fours",   "5|five|fives",       "6|six|sixes",
                                        "7|seven|sevens", "8|eight|eights",     "9|nine|nines",
                                        "10|t|ten|tens",  "j|jack|jacks|knave", "q|queen|queens",
                                        "k|king|kings",   "joker|jokers|jk|🃏"};
    for (int i = 0; i < JOKER_RANK; i++)
        if (take(at, words[i]))
            return i + 1;
    return 0;
}

static uint64_t take_suit(const char **at) {
    static const char *const words[] = {"♠|♤|spades|spade", "♥|♡|❤|hearts|heart",
                                        "♦|♢|diamonds|diamond", "♣|♧|clubs|club"};
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        if (take(at, words[suit])) {
            take(at, words[suit]); /* "♠ Spades" */
            return WHOLE_SUIT(suit);
        }
    }
    return take(at, "red") ? REDS : take(at, "black") ? BLACKS : 0;
}

/* "10-A" runs upwards with the ace high; "K-J" runs downwards. */
static uint64_t take_ranks(const char **at) {
    if (take(at, "face cards|faces|face|court cards|court"))
        return cards_of_rank(11) | cards_of_rank(12) | cards_of_rank(13);
    int from = take_rank(at), to = from;
    if (from && take(at, RANGE_WORDS))
        to = take_rank(at);
    if (!from || !to)
        return 0;
    uint64_t cards = cards_of_rank(from) | cards_of_rank(to);
    if (to == 1 && from > 1)
        to = RANK_COUNT;
    for (int rank = MIN(from, to); rank <= (from < to ? to : from); rank++)
        cards |= cards_of_rank(rank);
    return cards;
}

static uint64_t take_cards(const char **at) {
    uint64_t suits = take_suit(at), ranks = take_ranks(at);
    if (!ranks)
        return suits & ~JOKERS;
    take(at, "of");
    if (!suits)
        suits = take_suit(at);
    return suits ? ranks & suits : ranks;
}

bool key_parse_cards(Arena *arena, const char *text, Key *key) {
    char bare[LONGEST_KEY + 1];
    *key = (Key){0};
    if (!undress(arena, text, bare))
        return false;
    Card card;
    key->cards = card_from_text(bare, &card) ? CARD_BIT(card) : 0;
    for (const char *at = key->cards ? "" : bare; *at && *at != '(';) {
        uint64_t cards = take_cards(&at);
        if (!cards)
            return false;
        key->cards |= cards;
        take(&at, LIST_WORDS);
    }
    for (int rank = 1; rank <= JOKER_RANK; rank++)
        if (key->cards & cards_of_rank(rank))
            add_range(arena, key, (KeyRange){rank, rank});
    return key->cards != 0;
}

bool key_is_number_or_card(Arena *arena, const char *text) {
    Key key;
    return key_parse(arena, text, &key) || key_parse_cards(arena, text, &key);
}

/* The length of the mark that ends a key at `at`, with its emphasis, or 0. */
static size_t separator_at(const char *line, const char *at) {
    const char *after = at;
    int32_t c = str_next(&after);
    bool closes_bold = c == '*' && *line == '*' && at[-1] != '*';
    bool after_space = at[-1] == ' ' || (at - line > 1 && str_starts(at - 2, "\u00A0"));
    bool dash = is_dash(c) && (after_space || (c == EM_DASH && !isdigit((unsigned char)*after)));
    if (c != '.' && c != ':' && c != ')' && c != '\t' && !dash && !closes_bold)
        return 0;
    after += strspn(after, "*_.:)");
    bool needs_space = c != '\t' && c != EM_DASH && !(c == ':' && isalpha((unsigned char)*after));
    if (needs_space && *after != ' ' && *after != '\t' && !str_starts(after, "\u00A0"))
        return 0;
    return (size_t)(after - at);
}

static const char *skip_gap(const char *text) {
    for (const char *after = text;; text = after) {
        int32_t c = str_next(&after);
        if (!is_space(c) && !(is_dash(c) && *after == ' '))
            return text;
    }
}

bool key_split(Arena *arena, const char *line, const char **key, const char **rest) {
    enum {
        LONGEST_LEAD = 32
    };
    *key = NULL;
    const char *at = line;
    /* The longest key wins, so that "1 - 3: Rain" is not row 1, "3: Rain". */
    while (str_next(&at) && *at && at - line <= LONGEST_LEAD) {
        size_t length = separator_at(line, at);
        if (!length)
            continue;
        const char *lead = str_trim_n(arena, line, (size_t)(at - line));
        if (!key_is_number_or_card(arena, lead))
            continue;
        *key = lead + strspn(lead, "*_(");
        *rest = skip_gap(at + length);
        /* In "**1. Rain** falls", the emphasis runs on past the key. */
        size_t stars = strspn(line, "*");
        if (stars && !memchr(line + stars, '*', (size_t)(at + length - line) - stars))
            *rest = str_format(arena, "%.*s%s", (int)stars, line, *rest);
        if (strchr(".:)\t*", *at))
            break;
    }
    return *key != NULL;
}

static const char *range_text_in(Arena *arena, const Language *language, KeyRange range) {
    if (range.low == KEY_NO_LOW)
        return range.high == KEY_NO_HIGH ? language_markdown(arena, language, "any|roll")
                                         : language_markdown(arena, language, "{number} or less",
                                                             language_digits(arena, range.high));
    if (range.high == KEY_NO_HIGH)
        return str_format(arena, "%" PRId64 "+", range.low);
    if (range.low == range.high)
        return language_digits(arena, range.low);
    return range.low < 0 ? language_markdown(arena, language, "{low} to {high}",
                                             language_digits(arena, range.low),
                                             language_digits(arena, range.high))
                         : str_format(arena, "%" PRId64 "–%" PRId64, range.low, range.high);
}

const char *key_range_text(Arena *arena, KeyRange range) {
    return range_text_in(arena, NULL, range);
}

const char *key_text_in(Arena *arena, const Language *language, const Key *key) {
    Strings parts = {0};
    for (size_t i = 0; i < key->ranges.count; i++)
        VEC_PUSH(arena, &parts, range_text_in(arena, language, key->ranges.items[i]));
    return str_join(arena, &parts, ", ");
}

const char *key_text(Arena *arena, const Key *key) {
    return key_text_in(arena, NULL, key);
}

Key key_between(Arena *arena, int64_t low, int64_t high) {
    Key key = {0};
    add_range(arena, &key, (KeyRange){low, high});
    return key;
}

/* Tells the keys in a text from its other numbers: "rooms 4 and 7", "a door to 22", "0403". */
#include "doc/read/jumps.h"

#include "doc/entries.h"

#include <ctype.h>

#define LONGEST_KEY 8 /* bytes */

/* What may stand before "to 22". */
static const char *const WAYS[] = {
    "arch",    "archway", "corridor", "door",       "doors",  "doorway", "east",
    "exit",    "gate",    "grate",    "ladder",     "lead",   "leads",   "north",
    "opening", "passage", "path",     "portcullis", "road",   "shaft",   "south",
    "stair",   "stairs",  "steps",    "track",      "tunnel", "west",    NULL};
static const char *const CLIMBS[] = {"up", "down", "stair", "stairs", "ladder", "shaft", NULL};
/* "The room 3 doors along". */
static const char *const DETERMINERS[] = {"a",   "an",  "the",  "each", "every",
                                          "any", "per", "this", "that", NULL};
static const char *const UNITS[] = {
    "ft", "feet", "foot", "m",  "metres", "meters", "meter", "yards", "miles", "x",     "gp", "sp",
    "cp", "gold", "xp",   "hp", "hd",     "turns",  "hours", "days",  "years", "times", NULL};

typedef struct {
    const char *start, *end;
    const char *gap; /* where what parts it from the word before starts */
} Token;

enum {
    REMEMBERED = 3
};

typedef struct {
    JumpSearch *search;
    Token before[REMEMBERED]; /* the latest first */
} KeyScan;

static Token token_after(const char *at) {
    Token token = {at, .gap = at};
    while (*token.start && !phrases_word_bytes(token.start))
        str_next(&token.start);
    token.end = token.start + phrases_word_bytes(token.start);
    return token;
}

static const char *word_of(const KeyScan *scan, Token token) {
    Arena *scratch = scan->search->scratch;
    return token.start ? str_fold_case(scratch, str_copy_n(scratch, token.start,
                                                           (size_t)(token.end - token.start)))
                       : "";
}

/* The gap before it, without its spaces. */
static const char *marks_before(const KeyScan *scan, Token token) {
    Arena *scratch = scan->search->scratch;
    const char *gap = str_copy_n(scratch, token.gap, (size_t)(token.start - token.gap));
    return str_replace(scratch, str_replace(scratch, gap, "\u00A0", ""), " ", "");
}

static bool is_measure(const KeyScan *scan, Token token) {
    Token next = token_after(token.end);
    if (*token.end && strchr(".,:/", *token.end) && isdigit((unsigned char)token.end[1]))
        return true;
    if (str_starts(token.end, "’s"))
        return false;
    const char *marks = marks_before(scan, next);
    static const char *const signs[] = {"×", "′", "’", "%", "-"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (str_starts(token.end, signs[i]))
            return !isdigit((unsigned char)*next.start) || i == 0;
    return !*marks && str_in_list(word_of(scan, next), UNITS);
}

static bool follows_way(const KeyScan *scan) {
    const char *last = word_of(scan, scan->before[0]), *way = word_of(scan, scan->before[1]);
    if (str_eq(way, "up") || str_eq(way, "down") || str_eq(way, "out"))
        way = word_of(scan, scan->before[2]);
    return (str_eq(last, "in") && str_eq(way, "key")) ||
           ((str_eq(last, "to") || str_eq(last, "between")) && str_in_list(way, WAYS));
}

static bool is_joiner(const KeyScan *scan, Token token) {
    return hash_get(&scan->search->reader->key_joiners, word_of(scan, token));
}

/* As "7" does in "4, 7 and 9", but not in "4, 7 goblins". */
static bool ends_phrase(const KeyScan *scan, Token token) {
    Token next = token_after(token.end);
    return !*next.start || *marks_before(scan, next) || is_joiner(scan, next);
}

static bool is_introduced(const KeyScan *scan, Token token) {
    const char *marks = marks_before(scan, token);
    /* In "10♡→3" or "2→3" it points at a pile or a count. */
    if (str_ends(marks, "→"))
        return str_eq(marks, "→") ? !isdigit((unsigned char)*word_of(scan, scan->before[0]))
                                  : str_eq(marks + strspn(marks, ".,:;("), "→");
    if (str_starts(word_of(scan, scan->before[0]), "exit") && strspn(marks, ":.") == strlen(marks))
        return ends_phrase(scan, token);
    if (*marks && !str_eq(marks, "#"))
        return false;
    const Reader *reader = scan->search->reader;
    bool is_any_room = language_is_english(reader->doc->words) &&
                       str_in_list(word_of(scan, scan->before[1]), DETERMINERS);
    return (hash_get(&reader->key_nouns, word_of(scan, scan->before[0])) && !is_any_room) ||
           follows_way(scan);
}

/* "7" in "rooms 4, 7 and 9" or "rooms 4–7". `latest` ends the key before. */
static bool carries_on(const KeyScan *scan, Token token, const char *latest) {
    const char *marks = marks_before(scan, token);
    if (scan->before[1].end == latest && !*marks)
        return is_joiner(scan, scan->before[0]);
    return scan->before[0].end == latest && (str_eq(marks, "–") || str_eq(marks, "-") ||
                                             (str_eq(marks, ",") && ends_phrase(scan, token)));
}

/* No other number is written as "0403" or "B3" is, but "D6" may be a die. */
static bool is_unmistakable(const char *key) {
    return entries_is_hex_key(key) ||
           (isupper((unsigned char)*key) && *key != 'D' && isdigit((unsigned char)key[1]));
}

/* The heading that two words in a row name, as "level 2" does; or NULL. */
static const DocNode *level_named(const KeyScan *scan, Token word, Token number) {
    return hash_get(&scan->search->reader->levels,
                    str_format(scan->search->scratch, "%s %.*s", word_of(scan, word),
                               (int)(number.end - number.start), number.start ? number.start : ""));
}

static bool starts_clause(const KeyScan *scan, Token token) {
    return !*token.start || strpbrk(marks_before(scan, token), ".;·");
}

/* Where levels repeat their keys: "3 on level 2" and "level 2, room 3" are seen from that level,
 * and stairs to a level that is not named from nowhere. */
static const DocNode *viewpoint(const KeyScan *scan, Token token) {
    if (!scan->search->reader->doc->repeats_keys)
        return scan->search->block;
    const DocNode *level = NULL;
    Token word = token_after(token.end);
    for (int i = 0; i < REMEMBERED && !level && !starts_clause(scan, word);
         i++, word = token_after(word.end))
        level = level_named(scan, word, token_after(word.end));
    if (!level && scan->before[0].start && !starts_clause(scan, scan->before[0]))
        level = level_named(scan, scan->before[2], scan->before[1]);
    if (level)
        return level;
    for (int i = 0; i < REMEMBERED; i++)
        if (str_in_list(word_of(scan, scan->before[i]), CLIMBS))
            return NULL;
    return scan->search->block;
}

void jump_keys_search(JumpSearch *search, bool is_key_column) {
    const Doc *doc = search->reader->doc;
    KeyScan scan = {.search = search};
    const char *latest = NULL;
    for (Token token = token_after(search->words.text); *token.start;
         token = token_after(token.end)) {
        char key[LONGEST_KEY + 1] = "";
        if (token.end - token.start <= LONGEST_KEY)
            memcpy(key, token.start, (size_t)(token.end - token.start));
        bool is_key = hash_get(&doc->entries, key) && !is_measure(&scan, token) &&
                      (is_unmistakable(key) || (is_key_column && !scan.before[0].start) ||
                       is_introduced(&scan, token) || (latest && carries_on(&scan, token, latest)));
        if (is_key) {
            const DocNode *from = viewpoint(&scan, token);
            jumps_add(search, token.start, token.end, from ? entries_find(doc, key, from) : NULL);
            latest = token.end;
        }
        memmove(&scan.before[1], &scan.before[0], (REMEMBERED - 1) * sizeof token);
        scan.before[0] = token;
    }
}

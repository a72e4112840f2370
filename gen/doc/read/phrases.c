#include "doc/read/phrases.h"

#include <utf8proc.h>

#define MOST_KEYED_WORDS 8 /* longer phrases that start alike are compared one by one */

typedef VEC(Phrase) PhraseList;

static bool is_word_character(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

size_t phrases_word_bytes(const char *text) {
    const char *end = text;
    for (const char *next = text; is_word_character(str_next(&next));)
        end = next;
    return (size_t)(end - text);
}

const char *phrases_uncapitalised(Arena *arena, const char *text, size_t length) {
    Buf lower = {.arena = arena};
    const char *rest = text;
    buf_add_codepoint(&lower, utf8proc_tolower(str_next(&rest)));
    buf_add_n(&lower, rest, length - (size_t)(rest - text));
    return lower.text;
}

/* Adds the word at *at to a key, and steps to the next. Only the first letter's case is lost. */
static void take_word(Buf *key, const char **at) {
    const char *end = *at + phrases_word_bytes(*at);
    if (key->length)
        buf_add_char(key, ' ');
    else
        buf_add_codepoint(key, utf8proc_tolower(str_next(at)));
    buf_add_n(key, *at, (size_t)(end - *at));
    for (*at = end; **at && !phrases_word_bytes(*at);)
        str_next(at);
}

/* Every run of its first words has a list, and it goes in that of all its words. */
void phrases_add(Arena *arena, Phrases *phrases, Phrase phrase) {
    if (!phrases_word_bytes(phrase.words) || hash_get(&phrases->known, phrase.words))
        return;
    hash_put(arena, &phrases->known, phrase.words, phrase.meaning);
    Buf key = {.arena = arena};
    PhraseList *list = NULL;
    const char *at = phrase.words;
    for (int words = 0; !list || (*at && words < MOST_KEYED_WORDS); words++) {
        take_word(&key, &at);
        list = HASH_ENTRY(arena, &phrases->by_opening, key.text, PhraseList);
    }
    VEC_PUSH(arena, list, phrase);
}

static void gather(Arena *arena, DocNode *parent, Buf *text, BlockText *words) {
    for (DocNode *node = parent->first; node; node = node->next) {
        if (node->kind == DOC_TEXT) {
            VEC_PUSH(arena, &words->parts,
                     (TextPart){node, text->length, text->length + strlen(node->text)});
            buf_add(text, node->text);
        } else if (node->first) {
            gather(arena, node, text, words);
        } else if (node->kind != DOC_MENTION) {
            buf_add_char(text, node->kind == DOC_BREAK ? ' ' : '\n');
        }
    }
}

BlockText phrases_gather(Arena *arena, DocNode *block) {
    BlockText words = {0};
    Buf text = {.arena = arena};
    gather(arena, block, &text, &words);
    words.text = buf_text(&text);
    return words;
}

static int32_t next_character(const char **text) {
    int32_t c = str_next(text);
    return utf8proc_category(c) == UTF8PROC_CATEGORY_ZS ? ' ' : c;
}

static bool is_written_at(const char *text, const char *words) {
    int32_t written = str_next(&text), first = str_next(&words);
    bool is_same = written == first || utf8proc_tolower(written) == first;
    while (is_same && *words)
        is_same = next_character(&text) == next_character(&words);
    return is_same && !phrases_word_bytes(text);
}

static const Phrase *longest_at(Buf *key, const Phrases *phrases, const char *text) {
    const Phrase *best = NULL;
    buf_truncate(key, 0);
    for (const char *at = text; *at;) {
        take_word(key, &at);
        const PhraseList *list = hash_get(&phrases->by_opening, key->text);
        if (!list)
            break;
        for (size_t i = 0; i < list->count; i++)
            if (is_written_at(text, list->items[i].words) &&
                (!best || strlen(list->items[i].words) > strlen(best->words)))
                best = &list->items[i];
    }
    return best;
}

const Phrase *phrases_find_next(Arena *scratch, const Phrases *phrases, const char **at) {
    Buf key = {.arena = scratch};
    while (**at) {
        size_t word = phrases_word_bytes(*at);
        const Phrase *found = word ? longest_at(&key, phrases, *at) : NULL;
        if (found)
            return found;
        if (word)
            *at += word;
        else
            str_next(at);
    }
    return NULL;
}

const char *phrases_end(const char *at, const Phrase *found) {
    for (size_t left = str_length(found->words); left; left--)
        str_next(&at);
    return at;
}

/* phrases.h - finding whole words and names in a block's text. Private to doc/read/. */
#ifndef DOC_READ_PHRASES_H
#define DOC_READ_PHRASES_H

#include "doc/doc.h"

/* A stretch of a block's text, and the node that it is from. */
typedef struct {
    DocNode *node;
    size_t start, end;
} TextPart;

typedef struct {
    const char *text; /* with a line break for whatever is no text */
    VEC(TextPart) parts;
} BlockText;

BlockText phrases_gather(Arena *arena, DocNode *block);
/* Of the word that `text` starts with, or 0. */
size_t phrases_word_bytes(const char *text);
/* With its first letter small. */
const char *phrases_uncapitalised(Arena *arena, const char *text, size_t length);

typedef struct {
    const char *words;
    const void *meaning;
} Phrase;

/* Start zeroed. */
typedef struct {
    Hash by_opening;
    Hash known; /* meanings, by their words */
} Phrases;

/* Unless those words are known already, or start with no word. */
void phrases_add(Arena *arena, Phrases *phrases, Phrase phrase);
/* The longest of the first that are at or after *at, which is left at its start; or NULL. One in
 * small letters is also found at the start of a sentence, but Hope is not hope. */
const Phrase *phrases_find_next(Arena *scratch, const Phrases *phrases, const char **at);
/* What follows the phrase that was found at `at`. */
const char *phrases_end(const char *at, const Phrase *found);

#endif

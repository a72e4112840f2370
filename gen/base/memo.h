/* memo.h - what was costly to learn about a file, kept from one edition or build to the next.
 *
 * Notes go by a file's content, so none is ever stale. Threads may share a memo. NULL is a memo
 * that keeps nothing.
 */
#ifndef BASE_MEMO_H
#define BASE_MEMO_H

#include "base/hash.h"
#include "base/str.h"

/* A zeroed one is empty. */
typedef struct {
    Arena *arena;
    Hash notes;
    size_t bytes;
    size_t most_bytes; /* 0 for a front end's usual allowance */
} Memo;

/* A copy of the note of this kind; no data if there is none. */
Bytes memo_get(const Memo *memo, Arena *arena, const char *kind, Bytes file);
/* Copies the note. When the memo is full, it first forgets all the others. */
void memo_put(Memo *memo, const char *kind, Bytes file, Bytes note);
void memo_clear(Memo *memo);

#endif

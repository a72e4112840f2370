#include "base/memo.h"

#include "base/bounds.h"
#include "base/threads.h"

#include <xxhash.h>

#define USUAL_BYTES (64 * MEGABYTE)

static const char *key_of(Arena *arena, const char *kind, Bytes file) {
    XXH128_hash_t digest = XXH3_128bits(file.data, file.size);
    return str_format(arena, "%s %" PRIx64 " %" PRIx64, kind, (uint64_t)digest.high64,
                      (uint64_t)digest.low64);
}

Bytes memo_get(const Memo *memo, Arena *arena, const char *kind, Bytes file) {
    if (!memo)
        return (Bytes){0};
    const char *key = key_of(arena, kind, file);
    threads_lock(LOCK_MEMO);
    const Bytes *note = hash_get(&memo->notes, key);
    Bytes copy = note ? (Bytes){arena_copy(arena, note->data, note->size), note->size} : (Bytes){0};
    threads_unlock(LOCK_MEMO);
    return copy;
}

void memo_put(Memo *memo, const char *kind, Bytes file, Bytes note) {
    if (!memo)
        return;
    threads_lock(LOCK_MEMO);
    if (memo->bytes > (memo->most_bytes ? memo->most_bytes : USUAL_BYTES))
        memo_clear(memo);
    Arena *arena = memo->arena = memo->arena ? memo->arena : arena_new();
    note.data = arena_copy(arena, note.data, note.size);
    hash_put(arena, &memo->notes, key_of(arena, kind, file), arena_copy(arena, &note, sizeof note));
    memo->bytes += note.size;
    threads_unlock(LOCK_MEMO);
}

void memo_clear(Memo *memo) {
    arena_free(memo->arena);
    *memo = (Memo){.most_bytes = memo->most_bytes};
}

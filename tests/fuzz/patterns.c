/* The input is a word, and from its second line a file of hyphenation patterns in any encoding. */
#include "text/patterns.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    const char *input = str_copy_n(arena, (const char *)data, size);
    size_t length = strcspn(input, "\n"), start = MIN(length + 1, size);
    if (length <= MAX_DIVIDED_BYTES) {
        const Patterns *patterns = patterns_read(arena, (Bytes){input + start, size - start});
        uint64_t points = patterns_divide(patterns, str_copy_n(arena, input, length));
        assert(!(points & 3) && !(points >> length));
    }
    arena_free(arena);
    return 0;
}

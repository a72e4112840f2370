/* The sample is the lowest hashes of the text's pairs of words, in rising order. */
#include "build/sketch.h"

#include <ctype.h>
#include <xxhash.h>

enum {
    SAMPLES = 96,
    DIGITS = 8
};

typedef struct {
    uint32_t hashes[SAMPLES];
    size_t count;
} Sample;

static void offer(Sample *sample, uint32_t hash) {
    size_t at = sample->count;
    while (at && sample->hashes[at - 1] > hash)
        at--;
    if (at == SAMPLES || (at && sample->hashes[at - 1] == hash))
        return;
    sample->count += sample->count < SAMPLES;
    memmove(&sample->hashes[at + 1], &sample->hashes[at], (sample->count - at - 1) * sizeof hash);
    sample->hashes[at] = hash;
}

/* Numbers are passed over, since one new row changes all that follow it. */
static bool is_letter(char c) {
    return (unsigned char)c >= 0x80 || isalpha((unsigned char)c);
}

const char *sketch_of(Arena *arena, const char *text) {
    char *lower = str_copy(arena, text);
    for (char *c = lower; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    text = lower;
    Sample sample = {0};
    uint64_t before = 0;
    for (size_t length; *text; text += MAX(length, 1)) {
        for (length = 0; is_letter(text[length]);)
            length++;
        if (!length)
            continue;
        offer(&sample, (uint32_t)(XXH3_64bits_withSeed(text, length, before) >> 32));
        before = XXH3_64bits(text, length);
    }
    Buf sketch = {.arena = arena};
    for (size_t i = 0; i < sample.count; i++)
        buf_format(&sketch, "%08" PRIx32, sample.hashes[i]);
    return buf_text(&sketch);
}

int sketch_overlap(const char *a, const char *b) {
    size_t a_count = strlen(a) / DIGITS, b_count = strlen(b) / DIGITS, shared = 0;
    for (size_t i = 0, j = 0; i < a_count && j < b_count;) {
        int order = strncmp(a + i * DIGITS, b + j * DIGITS, DIGITS);
        shared += !order;
        i += order <= 0;
        j += order >= 0;
    }
    return shared ? (int)(100 * shared / MAX(a_count, b_count)) : 0;
}

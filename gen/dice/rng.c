#include "dice/rng.h"

#include <string.h>
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

static void hash_number(XXH3_state_t *hash, uint64_t number) {
    unsigned char little_endian[8];
    for (int i = 0; i < 8; i++)
        little_endian[i] = (unsigned char)(number >> (8 * i));
    XXH3_128bits_update(hash, little_endian, sizeof little_endian);
}

static void hash_text(XXH3_state_t *hash, const char *text) {
    hash_number(hash, strlen(text));
    XXH3_128bits_update(hash, text, strlen(text));
}

static uint64_t splitmix64(uint64_t *state) {
    uint64_t z = *state += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

Rng rng_stream(const char *seed, const char *id, uint64_t reroll) {
    XXH3_state_t hash;
    XXH3_INITSTATE(&hash);
    XXH3_128bits_reset(&hash);
    hash_text(&hash, seed);
    hash_text(&hash, id);
    hash_number(&hash, reroll);
    XXH128_hash_t key = XXH3_128bits_digest(&hash);
    /* Each half of the key fills half of the state, which SplitMix64 keeps from being all zero. */
    uint64_t halves[2] = {key.low64, key.high64};
    Rng rng;
    for (int i = 0; i < 4; i++)
        rng.state[i] = splitmix64(&halves[i / 2]);
    return rng;
}

static uint64_t rotate_left(uint64_t x, int bits) {
    return (x << bits) | (x >> (64 - bits));
}

uint64_t rng_next(Rng *rng) {
    uint64_t *s = rng->state;
    uint64_t result = rotate_left(s[1] * 5, 7) * 9, shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate_left(s[3], 45);
    return result;
}

uint64_t rng_below(Rng *rng, uint64_t bound) {
    /* Dropping the lowest 2^64 mod bound values leaves each remainder equally likely. */
    uint64_t dropped = -bound % bound, number;
    do
        number = rng_next(rng);
    while (number < dropped);
    return number % bound;
}

int rng_between(Rng *rng, int low, int high) {
    return (int)(low + (int64_t)rng_below(rng, (uint64_t)((int64_t)high - low) + 1));
}

void rng_shuffle(Rng *rng, void *items, size_t count, size_t size) {
    unsigned char *bytes = items;
    for (; count > 1; count--) {
        unsigned char *last = bytes + (count - 1) * size,
                      *other = bytes + rng_below(rng, count) * size;
        for (size_t i = 0; i < size; i++) {
            unsigned char kept = last[i];
            last[i] = other[i];
            other[i] = kept;
        }
    }
}

double rng_real(Rng *rng, double low, double high) {
    return low + (high - low) * (double)(rng_next(rng) >> 11) * 0x1p-53;
}

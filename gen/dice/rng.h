/* rng.h - seeded random streams, the same on every machine and in every release.
 *
 * xoshiro256** (Blackman and Vigna), keyed by a hash, in integer arithmetic throughout.
 */
#ifndef DICE_RNG_H
#define DICE_RNG_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state[4];
} Rng;

/* The stream of one roll. `seed` is in normal form C. */
Rng rng_stream(const char *seed, const char *id, uint64_t reroll);

uint64_t rng_next(Rng *rng);
/* Uniform from 0 to bound - 1; `bound` is at least 1. */
uint64_t rng_below(Rng *rng, uint64_t bound);
/* Uniform from `low` to `high`, both included. */
int rng_between(Rng *rng, int low, int high);
void rng_shuffle(Rng *rng, void *items, size_t count, size_t size);
/* Uniform from `low` up to `high`. For decoration only: rolls stay in integers. */
double rng_real(Rng *rng, double low, double high);

#endif

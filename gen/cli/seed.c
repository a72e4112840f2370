#include "cli/seed.h"

#include "build/naming.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

const char *seed_fresh(Arena *arena) {
    uint64_t random;
    if (getentropy(&random, sizeof random) != 0)
        random = (uint64_t)time(NULL) * (uint64_t)getpid();
    return naming_fresh_seed(arena, random);
}

const char *seed_or_fresh(Arena *arena, const char *given) {
    if (given)
        return given;
    const char *seed = seed_fresh(arena);
    fprintf(stderr, "seed: %s\n", seed);
    return seed;
}

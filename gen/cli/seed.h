/* seed.h - a seed for a command that was given none. */
#ifndef CLI_SEED_H
#define CLI_SEED_H

#include "base/arena.h"

const char *seed_fresh(Arena *arena);
/* `given`; or if that is NULL a fresh seed, which it prints on standard error. */
const char *seed_or_fresh(Arena *arena, const char *given);

#endif

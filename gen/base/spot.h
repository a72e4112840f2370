/* spot.h - which roll printed which part of a text. */
#ifndef BASE_SPOT_H
#define BASE_SPOT_H

#include "base/vec.h"

/* One printing of a roll's result. */
typedef struct Spot {
    size_t roll;              /* its index in the Instance */
    const struct Spot *outer; /* the result that it is printed inside, or NULL */
} Spot;

/* The text from this byte up to the next stretch. */
typedef struct {
    size_t from;
    const Spot *spot; /* the innermost; NULL for text that no roll printed */
} Stretch;

/* In order. Text before the first is in no spot. */
typedef VEC(Stretch) Stretches;

/* `from` is not less than the last stretch's. */
void stretches_add(Arena *arena, Stretches *stretches, size_t from, const Spot *spot);
/* The spot of the byte at `at`. *until is where the next stretch starts, or SIZE_MAX. */
const Spot *stretches_find(const Stretches *stretches, size_t at, size_t *until);

#endif

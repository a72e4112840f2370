/* vec.h - arrays that grow in an arena. A zeroed one is empty. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include "base/arena.h"

#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be parenthesised
#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)

/* Evaluates `vec` more than once; the value must not itself push to `vec`. */
#define VEC_PUSH(arena, vec, ...)                                                                  \
    do {                                                                                           \
        (vec)->items = vec_make_room(arena, (vec)->items, (vec)->count, &(vec)->capacity,          \
                                     sizeof *(vec)->items);                                        \
        (vec)->items[(vec)->count] = (__VA_ARGS__);                                                \
        (vec)->count++;                                                                            \
    } while (0)

/* Room for `more` items at once, where growing by steps would leave large copies behind. */
#define VEC_RESERVE(arena, vec, more)                                                              \
    ((vec)->items = vec_reserve(arena, (vec)->items, (vec)->count, &(vec)->capacity, more,         \
                                sizeof *(vec)->items))

#define VEC_LAST(vec) ((vec)->items[(vec)->count - 1])

typedef VEC(const char *) Strings;

__attribute__((returns_nonnull)) static inline void *
vec_reserve(Arena *arena, void *items, size_t count, size_t *capacity, size_t more, size_t size) {
    if (items && count + more <= *capacity)
        return items;
    *capacity = count + (more > count ? more : count);
    void *larger = arena_alloc(arena, *capacity, size);
    return items ? memcpy(larger, items, count * size) : larger;
}

__attribute__((returns_nonnull)) static inline void *
vec_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    return vec_reserve(arena, items, count, capacity, items ? 1 : 2, size);
}

#endif

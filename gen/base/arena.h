/* arena.h - memory that is released all at once.
 *
 * A function that takes an Arena allocates its result there. Running out of memory ends the
 * program, so no caller checks for it. An arena belongs to one thread at a time.
 */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Zeroed, and aligned for any type. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *bytes, size_t size);

/* Calls `release(object)` when the arena is freed, latest first: for libraries' objects. */
void arena_defer(Arena *arena, void (*release)(void *), void *object);

/* Frees `other` when the arena is freed. */
void arena_adopt(Arena *arena, Arena *other);

#define NEW(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* These evaluate an argument more than once. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) ((value) > (high) ? (high) : MAX(value, low))

/* Ends the program, as an arena does, if a library's allocation gave NULL. */
void *or_out_of_memory(void *memory);

#endif

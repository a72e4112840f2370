#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
#include <sanitizer/asan_interface.h>
/* A poisoned gap after each allocation lets AddressSanitizer see overruns inside a block. */
#define GAP 16
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define GAP 0
#endif

#define FIRST_BLOCK ((size_t)4 << 10)
#define LARGEST_BLOCK ((size_t)256 << 10)

typedef struct Block {
    struct Block *next;
    max_align_t bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *);
    void *object;
} Deferred;

struct Arena {
    Block *blocks;
    Deferred *deferred;
    char *free;
    size_t left, block_size;
};

void *or_out_of_memory(void *memory) {
    if (!memory) {
        fputs("rollpress: error: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

Arena *arena_new(void) {
    Arena *arena = or_out_of_memory(calloc(1, sizeof(Arena)));
    arena->block_size = FIRST_BLOCK;
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena)
        return;
    for (Deferred *deferred = arena->deferred; deferred; deferred = deferred->next)
        deferred->release(deferred->object);
    while (arena->blocks) {
        Block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    free(arena);
}

static char *add_block(Arena *arena, size_t size) {
    Block *block = or_out_of_memory(calloc(1, sizeof(Block) + size));
    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        or_out_of_memory(NULL);
    size_t padded = (bytes + GAP + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (padded > arena->left || !arena->free) {
        if (padded > arena->block_size / 4)
            return add_block(arena, bytes);
        if (arena->block_size < LARGEST_BLOCK)
            arena->block_size *= 2;
        arena->free = add_block(arena, arena->block_size);
        arena->left = arena->block_size;
        ASAN_POISON_MEMORY_REGION(arena->free, arena->left);
    }
    char *memory = arena->free;
    arena->free += padded;
    arena->left -= padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    return memory;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, 1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

void arena_defer(Arena *arena, void (*release)(void *), void *object) {
    Deferred *deferred = NEW(arena, Deferred);
    *deferred = (Deferred){arena->deferred, release, object};
    arena->deferred = deferred;
}

static void release_adopted(void *arena) {
    arena_free(arena);
}

void arena_adopt(Arena *arena, Arena *other) {
    arena_defer(arena, release_adopted, other);
}

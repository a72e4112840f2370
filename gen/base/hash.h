/* hash.h - a hash table from byte strings to pointers. A zeroed one is empty. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/arena.h"

typedef struct {
    struct HashSlot *slots;
    size_t count, capacity;
} Hash;

/* NULL if the key is absent. */
void *hash_get(const Hash *hash, const char *key);
void *hash_get_n(const Hash *hash, const void *key, size_t length);

/* Copies the key, and replaces any earlier value. */
void hash_put(Arena *arena, Hash *hash, const char *key, const void *value);
void hash_put_n(Arena *arena, Hash *hash, const void *key, size_t length, const void *value);

/* The value under `key`, which is first given a zeroed one if it has none. */
#define HASH_ENTRY(arena, hash, key, Type) ((Type *)hash_entry(arena, hash, key, sizeof(Type)))
__attribute__((returns_nonnull)) void *hash_entry(Arena *arena, Hash *hash, const char *key,
                                                  size_t size);

#endif

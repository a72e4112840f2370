#include "base/hash.h"

#include <stdint.h>
#include <string.h>
#include <xxhash.h>

typedef struct HashSlot {
    const void *key, *value;
    uint32_t length, code;
} HashSlot;

static HashSlot *find(const Hash *hash, const void *key, size_t length, uint32_t code) {
    for (size_t i = code;; i++) {
        HashSlot *slot = &hash->slots[i & (hash->capacity - 1)];
        if (!slot->key ||
            (slot->code == code && slot->length == length && !memcmp(slot->key, key, length)))
            return slot;
    }
}

static void grow(Arena *arena, Hash *hash) {
    Hash old = *hash;
    hash->capacity = old.capacity ? old.capacity * 2 : 8;
    hash->slots = NEW_ARRAY(arena, HashSlot, hash->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *find(hash, old.slots[i].key, old.slots[i].length, old.slots[i].code) = old.slots[i];
}

void *hash_get_n(const Hash *hash, const void *key, size_t length) {
    if (!hash->count)
        return NULL;
    return (void *)find(hash, key, length, (uint32_t)XXH3_64bits(key, length))->value;
}

void hash_put_n(Arena *arena, Hash *hash, const void *key, size_t length, const void *value) {
    if (3 * hash->count >= 2 * hash->capacity)
        grow(arena, hash);
    uint32_t code = (uint32_t)XXH3_64bits(key, length);
    HashSlot *slot = find(hash, key, length, code);
    if (!slot->key) {
        *slot = (HashSlot){arena_copy(arena, key, length), NULL, (uint32_t)length, code};
        hash->count++;
    }
    slot->value = value;
}

void *hash_get(const Hash *hash, const char *key) {
    return hash_get_n(hash, key, strlen(key));
}

void hash_put(Arena *arena, Hash *hash, const char *key, const void *value) {
    hash_put_n(arena, hash, key, strlen(key), value);
}

void *hash_entry(Arena *arena, Hash *hash, const char *key, size_t size) {
    void *value = hash_get(hash, key);
    if (!value)
        hash_put(arena, hash, key, value = arena_alloc(arena, 1, size));
    return value;
}

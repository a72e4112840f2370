#include "base/value.h"

#include <strings.h>

Value *value_new(Arena *arena, ValueKind kind) {
    Value *value = NEW(arena, Value);
    value->kind = kind;
    return value;
}

Value *value_from_text(Arena *arena, const char *text) {
    Value *value = value_new(arena, VALUE_TEXT);
    value->text = text;
    return value;
}

void value_push(Arena *arena, Value *list, Value *item) {
    VEC_PUSH(arena, &list->entries, (ValueEntry){NULL, item});
}

static ValueEntry *find(const Value *map, const char *key) {
    for (size_t i = 0; i < value_count(map); i++)
        if (str_eq(map->entries.items[i].key, key))
            return &map->entries.items[i];
    return NULL;
}

void value_set(Arena *arena, Value *map, const char *key, Value *value) {
    ValueEntry *entry = find(map, key);
    if (entry)
        entry->value = value;
    else
        VEC_PUSH(arena, &map->entries, (ValueEntry){key, value});
}

void value_set_text(Arena *arena, Value *map, const char *key, const char *text) {
    value_set(arena, map, key, value_from_text(arena, text));
}

void value_set_integer(Arena *arena, Value *map, const char *key, int64_t number) {
    value_set_text(arena, map, key, str_format(arena, "%" PRId64, number));
}

size_t value_count(const Value *value) {
    return value ? value->entries.count : 0;
}

Value *value_at(const Value *value, size_t index) {
    return index < value_count(value) ? value->entries.items[index].value : NULL;
}

Value *value_get(const Value *map, const char *key) {
    const ValueEntry *entry = find(map, key);
    return entry ? entry->value : NULL;
}

const char *value_text(const Value *map, const char *key, const char *fallback) {
    const Value *value = value_get(map, key);
    return value && value->text && *value->text ? value->text : fallback;
}

int64_t value_integer(const Value *map, const char *key, int64_t fallback) {
    int64_t number;
    return str_to_integer(value_text(map, key, ""), &number) ? number : fallback;
}

bool value_flag(const Value *map, const char *key, bool fallback) {
    const char *text = value_text(map, key, NULL);
    if (!text)
        return fallback;
    return !strcasecmp(text, "yes") || !strcasecmp(text, "true") || !strcasecmp(text, "on") ||
           str_eq(text, "1");
}

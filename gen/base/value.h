/* value.h - plain nested data: front matter, a figure's settings, a generator's rows.
 *
 * Every scalar is text. The readers accept NULL, so look-ups can be chained.
 */
#ifndef BASE_VALUE_H
#define BASE_VALUE_H

#include "base/diag.h"
#include "base/spot.h"

typedef enum {
    VALUE_TEXT,
    VALUE_LIST,
    VALUE_MAP
} ValueKind;

typedef struct Value Value;

typedef struct {
    const char *key; /* NULL in a list */
    Value *value;
} ValueEntry;

struct Value {
    ValueKind kind;
    bool wants_quotes; /* in YAML, even where it needs none */
    bool is_unwritten; /* its key had no colon, as b has in {a: 1, b} */
    SrcLoc loc;
    const char *text;        /* VALUE_TEXT only */
    const Spot *spot;        /* in a traced figure: of the roll that gave it, or NULL */
    VEC(ValueEntry) entries; /* in the order written */
};

/* These borrow their strings. */
Value *value_new(Arena *arena, ValueKind kind);
Value *value_from_text(Arena *arena, const char *text);
void value_push(Arena *arena, Value *list, Value *item);
void value_set(Arena *arena, Value *map, const char *key, Value *value);
void value_set_text(Arena *arena, Value *map, const char *key, const char *text);
void value_set_integer(Arena *arena, Value *map, const char *key, int64_t number);

size_t value_count(const Value *value);
Value *value_at(const Value *value, size_t index);
Value *value_get(const Value *map, const char *key);
/* `fallback` if the key is absent, empty or not text. */
const char *value_text(const Value *map, const char *key, const char *fallback);
/* `fallback` if the key is absent or not a whole number. */
int64_t value_integer(const Value *map, const char *key, int64_t fallback);
/* True for yes, true, on and 1; `fallback` if the key is absent. */
bool value_flag(const Value *map, const char *key, bool fallback);

/* Parses YAML whose first line is at `start`. An empty document is an empty map. On bad input,
 * adds an error and returns NULL. */
Value *value_from_yaml(Arena *arena, Diag *diag, SrcLoc start, const char *yaml);
/* A list of the JSON values that follow one another in the text: most often one. Null is empty
 * text. On bad input, adds an error and returns NULL. */
Value *values_from_json(Arena *arena, Diag *diag, SrcLoc start, const char *json);

#endif

/* saved.h - writing and reading the JSON of a record. Private to roll/record/. */
#ifndef ROLL_RECORD_SAVED_H
#define ROLL_RECORD_SAVED_H

#include "roll/eval/instance.h"

#include <jansson.h>

void saved_add_string(Buf *json, const char *text, size_t length);
/* `before` is JSON already. A NULL `text` is null. */
void saved_add_text(Buf *json, const char *before, const char *text);

typedef struct {
    Arena *arena;
    const json_t *root;
    SrcLoc loc;        /* given to every value, since files are found from it */
    const char *fault; /* the first key that is missing or wrong */
} Reader;

const json_t *saved_need(Reader *reader, const json_t *object, const char *key, json_type type);
/* NULL unless it is a string. */
const char *saved_text(Reader *reader, const json_t *json);
const char *saved_need_text(Reader *reader, const json_t *object, const char *key);

/* state.c */
/* Adds the key "state", unless the instance is from a record that had none. */
void state_write(Buf *json, const Instance *instance);
/* Gives the instance its memory, and its rolls all that "rolls" does not say. */
void state_read(Reader *reader, Instance *instance);

#endif

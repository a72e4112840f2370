/* field.h - the parts of a result that can be written. Private to roll/eval/. */
#ifndef ROLL_EVAL_FIELD_H
#define ROLL_EVAL_FIELD_H

#include "roll/eval/eval.h"

typedef struct {
    const char *name; /* NULL for the whole result */
    int64_t column;   /* as in OwnText */
    bool is_for_players;
    bool is_split;      /* the editions read it differently */
    const char *rolled; /* as it stands */
} Writable;

typedef VEC(Writable) Writables;

Writables field_list(Eval *eval, const Choice *choice);
/* Puts the change's words into the choice's Prep, or fails. */
void field_write(Eval *eval, Choice *choice, Change change);

#endif

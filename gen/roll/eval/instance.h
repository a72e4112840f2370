/* instance.h - a source, rolled once for every edition and form. */
#ifndef ROLL_EVAL_INSTANCE_H
#define ROLL_EVAL_INSTANCE_H

#include "base/manuscript.h"
#include "roll/source/source.h"

typedef struct {
    const char *id;
    const char *key; /* the row to pin; NULL to roll again */
} Reroll;

typedef VEC(Reroll) Rerolls;

typedef struct {
    const char *seed;    /* in normal form C */
    const Value *params; /* a map from --set, or NULL */
    Rerolls rerolls;
} RollRequest;

typedef struct {
    const char *id;
    const char *table; /* NULL for bare dice */
    const char *key, *text;
} Roll;

/* What the players' files may say of the parameters that were set. */
typedef struct {
    const Value *params; /* those that they may name */
    const char *digest;  /* of the players' text, if those alone would not roll it; or NULL */
} Disclosure;

typedef struct {
    const char *name; /* the file's stem, or the folder's name for zine.md */
    const char *path, *source_hash;
    RollRequest request;          /* as asked: `params` holds only what was set */
    const Value *params;          /* every parameter, with the value used */
    const Disclosure *disclosure; /* NULL, which names none, until a build decides */
    const Value *front_matter;    /* its tags rolled */
    VEC(Roll) rolls;              /* in the order made */
    bool has_editions, uses_seed;
    int64_t steps; /* that rolling took */
    Credits credits;
    const Value *extras; /* a map of generators' keys for the record, such as "deals" */
    const char *text;    /* see rolled.h */
    Strings files;       /* that `text` was written in */
} Instance;

/* Leaves `source` unchanged. On bad input, adds errors and returns NULL. */
const Instance *instance_roll(Arena *arena, Diag *diag, const Source *source,
                              const RollRequest *request);

const Manuscript *instance_manuscript(Arena *arena, const Instance *instance, Edition edition,
                                      Form form);

/* Rolls `what`, a table's name or the inside of a tag, `count` times, and gives each result to
 * `use` as plain text. False after an error, or once `use` returns false. */
bool instance_sample(Diag *diag, const Source *source, const RollRequest *request, const char *what,
                     int64_t count, bool (*use)(const char *text));

#endif

/* instance.h - a source, rolled once for every edition and form. */
#ifndef ROLL_EVAL_INSTANCE_H
#define ROLL_EVAL_INSTANCE_H

#include "base/manuscript.h"
#include "roll/source/source.h"

typedef enum {
    CHANGE_REROLL,
    CHANGE_CHOOSE,
    CHANGE_WRITE,
    CHANGE_KEEP,
    CHANGE_RELEASE /* forgets that it was kept, chosen or written */
} ChangeKind;

typedef struct {
    ChangeKind kind;
    const char *id;
    const char *text;  /* the key to choose, or the words to write */
    const char *field; /* to write; NULL for the whole result */
} Change;

typedef VEC(Change) Changes;

typedef struct Instance Instance;

typedef struct {
    const char *seed;        /* in normal form C; with `earlier`, NULL for its own */
    const Value *params;     /* a map from --set, or NULL */
    Changes changes;         /* applied in order */
    const Instance *earlier; /* to go on from, though the source may have been edited; or NULL */
    VEC(const Instance *) avoid; /* whose rows are to come up last */
    /* Its number in a print run, and the run's size; 0 for those of `earlier`, or else 1. An
     * instance keeps each only if its source uses it. */
    int64_t copy, copies;
    struct SolvedDeals *solved_deals; /* to add to, on this thread alone; or NULL */
} RollRequest;

typedef enum {
    ROLL_DICE,
    ROLL_ROW,
    ROLL_CARD,
    ROLL_PICK, /* of a pick's options or a list's items */
    ROLL_LOOKUP,
    ROLL_GENERATOR
} RollKind;

typedef struct {
    const char *id;
    const char *table; /* NULL for bare dice */
    const char *key, *text;
    const char *label; /* a few words for a referee, such as the table's title */
    RollKind kind;
    size_t parent;   /* the roll whose row holds this one's tag, counted from 1; or 0 */
    SrcLoc tag, row; /* without a file if there is no row, or the record was not rolled again */
    bool is_kept, is_chosen, is_written, is_rerolled;
} Roll;

/* What the players' files may say of the parameters that were set. */
typedef struct {
    const Value *params; /* those that they may name */
    const char *digest;  /* of the players' text, if those alone would not roll it; or NULL */
} Disclosure;

struct Instance {
    const char *name; /* the file's stem, or the folder's name for zine.md */
    const char *path, *source_hash;
    RollRequest request; /* the seed, the parameters set, and the rerolls and choices */
    bool is_edited;      /* so that no such request would give it; `request` then has no changes */
    const Value *params; /* every parameter, with the value used */
    const Disclosure *disclosure; /* NULL, which names none, until a build decides */
    const Value *front_matter;    /* its tags rolled */
    VEC(Roll) rolls;              /* in the order made */
    bool has_editions, uses_seed;
    int64_t steps; /* that rolling took */
    Credits credits;
    const Value *extras;         /* a map of generators' keys for the record, such as "deals" */
    const char *text;            /* see rolled.h */
    const char *nested;          /* see nested.h */
    Strings files;               /* that `text` was written in */
    const struct Memory *memory; /* read it with instance_memory */
    const struct Eval *pass;     /* that rolled it; NULL if it was read from a record */
};

/* Leaves `source` unchanged. Warns of each result of `earlier` that is lost. On bad input, adds
 * errors and returns NULL. */
const Instance *instance_roll(Arena *arena, Diag *diag, const Source *source,
                              const RollRequest *request);

/* Whether the source, seed and parameters alone would give other results. */
bool instance_is_adjusted(const Instance *instance);
/* NULL for a record of release 1.0.0. */
const struct Memory *instance_memory(Arena *arena, const Instance *instance);

const Manuscript *instance_manuscript(Arena *arena, const Instance *instance, Edition edition,
                                      Form form);
/* The same, with `is_traced`. */
const Manuscript *instance_traced_manuscript(Arena *arena, const Instance *instance,
                                             Edition edition, Form form);
/* The same, with `is_for_screen`. */
const Manuscript *instance_screen_manuscript(Arena *arena, const Instance *instance,
                                             Edition edition, Form form);

typedef struct {
    const char *key;       /* for CHANGE_CHOOSE */
    const char *shown_key; /* as printed, such as "1-3" */
    const char *text;      /* plain */
    bool is_current;
} RollRow;

typedef struct {
    const char *name; /* for CHANGE_WRITE; NULL for the whole result */
    const char *text; /* its present inline Markdown */
} RollField;

typedef struct {
    VEC(RollRow) rows; /* none if there is nothing to choose, or too much to list */
    VEC(RollField) fields;
} RollOptions;

/* What can be done with `instance->rolls.items[roll]`. Empty for a record that was not rolled
 * again. The result may point into the instance. */
RollOptions instance_options(Arena *arena, const Instance *instance, size_t roll);

/* Rolls `what`, a table's name or the inside of a tag, `count` times, and gives each result to
 * `use` as plain text. False after an error, or once `use` returns false. */
bool instance_sample(Diag *diag, const Source *source, const RollRequest *request, const char *what,
                     int64_t count, bool (*use)(const char *text));

#endif

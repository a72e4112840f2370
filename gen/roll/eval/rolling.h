/* rolling.h - the passes that lead from a source, or an earlier instance, to a new instance.
 * Private to roll/eval/. Each function that gives a bool gives false after an error. */
#ifndef ROLL_EVAL_ROLLING_H
#define ROLL_EVAL_ROLLING_H

#include "roll/eval/eval.h"

typedef struct {
    Arena *arena; /* outlasts the passes, which each have their own */
    Diag *diag;
    const Source *source;
    RollRequest request; /* the seed and parameters in force, and the rerolls and choices so far */
    const Value *given;  /* the parameters that were set just now, and so must be sound */
    Avoidance avoidance;
    VEC(History *) histories;
    Hash renamed; /* from the ids of an edited source's record; "" for one that is gone */
    bool is_edited, traces_needs;
    int64_t steps;

    Eval *last; /* NULL before the first pass */
    Instance *instance;
    const Change *later; /* those still to come after the change in hand */
    size_t later_count;
} Rolling;

/* pass.c */
/* Rolls the source, and frees the pass before. `steering` may be NULL. */
bool pass_roll(Rolling *rolling, const Steering *steering);
/* The same, after pins; then reports those that are lost, and takes over the rest's histories. */
bool pass_carry(Rolling *rolling, Arena *scratch, SteerMode mode, const Pins *pins,
                const bool *left_out);
void pass_move_histories(Rolling *rolling, const Pins *pins, const Choice **found);
/* Whether the seed and parameters alone give what the last pass did. */
bool pass_is_natural(const Rolling *rolling);
/* Hands the last pass over to the lasting arena; NULL after an error. */
Instance *pass_finish(Rolling *rolling);

/* change.c */
bool change_apply(Rolling *rolling, Change change);

/* reroll.c */
/* Each gives the choice another result, or fails `last`. */
void reroll_afresh(Rolling *rolling, Choice *choice);
void reroll_choose(Eval *last, Choice *choice, const char *key);

/* hold.c */
/* Rolls with another seed, but for what is kept, chosen or written. The last pass traced needs. */
bool hold_and_reseed(Rolling *rolling, const char *seed, const Value *params);
/* Rolls again each result that `rows` object to, but for those same. */
bool hold_and_avoid(Rolling *rolling, const Avoidance *rows);

/* lost.c */
typedef enum {
    LOST_OWN,  /* kept or written */
    LOST_HELD, /* chosen too */
    LOST_ALL
} LostScope;

/* Warns of each pin that has not stayed in the last pass. `found` is from pins_found. */
void lost_report(const Rolling *rolling, const Pins *pins, const Choice **found, LostScope scope);

/* legacy.c */
/* For a record without a memory, in `source` as it is now. Each pin's place is its new id. */
Pins legacy_pins(Arena *arena, const Instance *instance, const Source *source);

/* avoid.c */
Avoidance avoid_new(Arena *arena, const Source *source);
/* False if it was there already, or is no row of the source. */
bool avoid_add(Arena *arena, Avoidance *avoidance, RowRef row);
RowRefs avoid_rows(Arena *arena, const Avoidance *avoidance);
/* The rows of `source` that an instance used, though it may be of another source. */
RowRefs avoid_rows_used(Arena *arena, const Instance *instance, const Source *source);

#endif

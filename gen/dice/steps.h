/* steps.h - a parsed dice expression, in postfix order. Private to dice/. */
#ifndef DICE_STEPS_H
#define DICE_STEPS_H

#include "base/bounds.h"
#include "dice/dice.h"

/* Each level of brackets can leave a sum, a product and a count of dice waiting. */
#define STACK_DEPTH (3 * (MAX_NESTING + 2))

typedef enum {
    STEP_NUMBER,
    STEP_VARIABLE,
    STEP_ADD,
    STEP_SUBTRACT,
    STEP_MULTIPLY,
    STEP_DIVIDE,
    STEP_THROW /* of the two values below it: how many, and their sides */
} StepKind;

typedef struct {
    StepKind kind;
    int64_t number;   /* STEP_NUMBER */
    const char *name; /* STEP_VARIABLE */
    int digits;       /* STEP_THROW: 2 for d66 and 3 for d666, whose sides are then 6; else 1 */
    int64_t keep;     /* STEP_THROW: 0 keeps them all */
    bool keep_lowest;
} Step;

struct Dice {
    VEC(Step) steps;
    const char *normal, *display;
    Strings variables;
    bool is_random;
};

/* These return the cause of a failure, or NULL. */
const char *step_apply(StepKind operation, int64_t left, int64_t right, int64_t *result);
const char *step_check_throw(int64_t count, int64_t sides, int64_t thrown_before);

#endif

#include "dice/steps.h"

#include <stdint.h>
#include <stdlib.h>

const char *step_apply(StepKind operation, int64_t left, int64_t right, int64_t *result) {
    bool overflow;
    if (operation == STEP_ADD) {
        overflow = __builtin_add_overflow(left, right, result);
    } else if (operation == STEP_SUBTRACT) {
        overflow = __builtin_sub_overflow(left, right, result);
    } else if (operation == STEP_MULTIPLY) {
        overflow = __builtin_mul_overflow(left, right, result);
    } else {
        if (right == 0)
            return "it divides by zero";
        overflow = left == INT64_MIN && right == -1;
        if (!overflow)
            *result = left / right - (left % right != 0 && (left < 0) != (right < 0));
    }
    return overflow ? "the result is too large" : NULL;
}

const char *step_check_throw(int64_t count, int64_t sides, int64_t thrown_before) {
    if (count < 0)
        return "the number of dice is negative";
    if (count > MAX_DICE - thrown_before)
        return "it is over the limit of " TEXT_OF(MAX_DICE) " dice in an expression";
    if (sides < 1)
        return "a die needs at least one side";
    if (sides > MAX_SIDES)
        return "a die is over the limit of " TEXT_OF(MAX_SIDES) " sides";
    return NULL;
}

static int throw_one(Rng *rng, const Step *step, int64_t sides) {
    int face = 0;
    for (int i = 0; i < step->digits; i++)
        face = face * 10 + rng_between(rng, 1, (int)sides);
    return face;
}

static int compare_faces(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int64_t throw_and_keep(Rng *rng, const Step *step, int64_t count, int64_t sides) {
    int faces[MAX_DICE];
    for (int64_t i = 0; i < count; i++)
        faces[i] = throw_one(rng, step, sides);
    qsort(faces, (size_t)count, sizeof *faces, compare_faces);
    int64_t total = 0;
    for (int64_t i = 0; i < step->keep; i++)
        total += faces[step->keep_lowest ? i : count - 1 - i];
    return total;
}

static int64_t throw_all(Rng *rng, const Step *step, int64_t count, int64_t sides) {
    if (step->keep && step->keep < count)
        return throw_and_keep(rng, step, count, sides);
    int64_t total = 0;
    for (int64_t i = 0; i < count; i++)
        total += throw_one(rng, step, sides);
    return total;
}

static const char *read_variable(DiceRoller *roller, const char *name, int64_t *value) {
    const char *why = NULL;
    if (roller->variable && roller->variable(roller->context, name, value, &why))
        return NULL;
    return why ? why : "a name in it has no number";
}

bool dice_roll(const Dice *dice, DiceRoller *roller, int64_t *total) {
    int64_t stack[STACK_DEPTH] = {0}, thrown = 0;
    size_t depth = 0;
    roller->why = NULL;
    for (size_t i = 0; i < dice->steps.count && !roller->why; i++) {
        const Step *step = &dice->steps.items[i];
        if (step->kind == STEP_NUMBER) {
            stack[depth++] = step->number;
            continue;
        }
        if (step->kind == STEP_VARIABLE) {
            roller->why = read_variable(roller, step->name, &stack[depth++]);
            continue;
        }
        int64_t right = stack[--depth], *left = &stack[depth - 1];
        if (step->kind != STEP_THROW) {
            roller->why = step_apply(step->kind, *left, right, left);
            continue;
        }
        roller->why = step_check_throw(*left, right, thrown);
        if (!roller->why) {
            thrown += *left;
            *left = throw_all(roller->rng, step, *left, right);
        }
    }
    roller->thrown += thrown;
    *total = stack[0];
    return !roller->why;
}

/* Runs an expression's steps on whole distributions instead of numbers. */
#include "dice/counter.h"

#include <math.h>
#include <stdlib.h>

static DiceOdds certainly(Arena *arena, int64_t value) {
    DiceOdds odds = {0};
    add_outcome(arena, &odds, value, 1);
    return odds;
}

static DiceOdds from_totals(Arena *arena, const double *ways, int64_t highest) {
    DiceOdds odds = {0};
    for (int64_t total = 0; total <= highest; total++)
        if (ways[total] > 0)
            add_outcome(arena, &odds, total, ways[total]);
    return odds;
}

/* Ties are ordered too, so that sums round alike whatever qsort does. */
static int compare_outcomes(const void *left, const void *right) {
    const DiceOutcome *a = left, *b = right;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (a->ways > b->ways) - (a->ways < b->ways);
}

static bool combine(Counter *counter, StepKind operation, DiceOdds *left, const DiceOdds *right) {
    size_t across = right->outcomes.count, count = left->outcomes.count * across;
    if (!afford(counter, STORING_COST * (double)count))
        return false;
    DiceOutcome *pairs = NEW_ARRAY(counter->arena, DiceOutcome, count);
    for (size_t i = 0; i < count; i++) {
        DiceOutcome a = left->outcomes.items[i / across], b = right->outcomes.items[i % across];
        pairs[i].ways = a.ways * b.ways;
        if (step_apply(operation, a.value, b.value, &pairs[i].value))
            return false;
    }
    qsort(pairs, count, sizeof *pairs, compare_outcomes);
    *left = (DiceOdds){0};
    for (size_t i = 0; i < count; i++)
        add_outcome(counter->arena, left, pairs[i].value, pairs[i].ways);
    return true;
}

static DiceOdds faces_of(Arena *arena, int64_t sides, int digits) {
    DiceOdds faces = {0};
    DiceOdds leading = digits > 1 ? faces_of(arena, sides, digits - 1) : certainly(arena, 0);
    for (size_t i = 0; i < leading.outcomes.count; i++)
        for (int64_t face = 1; face <= sides; face++)
            add_outcome(arena, &faces, leading.outcomes.items[i].value * 10 + face, 1);
    return faces;
}

/* A die that is rerolled once stands for every second throw, needed or not. */
static DiceOdds after_rerolls(Arena *arena, const Trigger *reroll, int64_t sides) {
    double rerolled = 0;
    for (int64_t face = 1; face <= sides; face++)
        rerolled += trigger_has(reroll, face, sides);
    DiceOdds faces = {0};
    for (int64_t face = 1; face <= sides; face++) {
        bool stands = !trigger_has(reroll, face, sides);
        if (stands || reroll->is_once)
            add_outcome(arena, &faces, face,
                        reroll->is_once ? rerolled + (stands ? (double)sides : 0) : 1);
    }
    return faces;
}

static bool sum_all(Counter *counter, const DiceOdds *faces, int64_t count, DiceOdds *odds) {
    int64_t top = VEC_LAST(&faces->outcomes).value;
    if (!afford(counter, (double)count * ((double)((count - 1) * top) / 2 + 1) *
                             (double)faces->outcomes.count))
        return false;
    double *ways = NEW_ARRAY(counter->arena, double, (size_t)(count * top + 1));
    ways[0] = 1;
    /* Downwards, so that each total is passed on before anything is added to it. */
    for (int64_t thrown = 0; thrown < count; thrown++) {
        for (int64_t total = thrown * top; total >= 0; total--) {
            for (size_t i = 0; i < faces->outcomes.count; i++)
                ways[total + faces->outcomes.items[i].value] +=
                    ways[total] * faces->outcomes.items[i].ways;
            ways[total] = 0;
        }
    }
    *odds = from_totals(counter->arena, ways, count * top);
    return true;
}

/* Deals the faces out from the best down. ways[placed][total] counts the throws in which `placed`
 * dice show the faces dealt so far, and those of them that are kept add up to `total`. */
static bool sum_kept(Counter *counter, const DiceOdds *faces, int64_t count, int64_t keep,
                     bool keeps_lowest, DiceOdds *odds) {
    int64_t width = keep * VEC_LAST(&faces->outcomes).value + 1;
    if (!afford(counter,
                (double)faces->outcomes.count * (double)count * (double)count * (double)width))
        return false;
    double *ways = NEW_ARRAY(counter->arena, double, (size_t)((count + 1) * width));
    ways[0] = 1;
    for (size_t i = 0, last = faces->outcomes.count - 1; i <= last; i++) {
        DiceOutcome face = faces->outcomes.items[keeps_lowest ? i : last - i];
        for (int64_t placed = count - 1; placed >= 0; placed--) {
            int64_t wanted = placed < keep ? keep - placed : 0;
            double choices = 1;
            for (int64_t more = 1; placed + more <= count; more++) {
                choices = choices * (double)(count - placed - more + 1) / (double)more * face.ways;
                int64_t gain = face.value * (more < wanted ? more : wanted);
                double *after = ways + (placed + more) * width + gain;
                for (int64_t total = 0; total + gain < width; total++)
                    after[total] += ways[placed * width + total] * choices;
            }
        }
    }
    *odds = from_totals(counter->arena, ways + count * width, width - 1);
    return true;
}

/* Of `count` dice that each show one of `faces`. */
static bool sum_dice(Counter *counter, const Step *step, const DiceOdds *faces, int64_t count,
                     DiceOdds *odds) {
    const Modifiers *modifiers = step->modifiers;
    int64_t chosen = MIN(modifiers->chosen, count);
    int64_t keep = modifiers->drops ? count - chosen : chosen ? chosen : count;
    bool counted = keep < count ? sum_kept(counter, faces, count, keep,
                                           modifiers->chooses_lowest != modifiers->drops, odds)
                                : sum_all(counter, faces, count, odds);
    for (size_t i = 0; counted && step->is_fate && i < odds->outcomes.count; i++)
        odds->outcomes.items[i].value -= FATE_SHIFT * keep;
    return counted;
}

static void drop_rarest(DiceOdds *odds) {
    while (odds->outcomes.count > 1 && VEC_LAST(&odds->outcomes).ways < NEGLIGIBLE * odds->ways)
        odds->outcomes.count--;
}

/* *base is multiplied by the ways to throw one die. */
static bool throw_dice(Counter *counter, const Step *step, DiceOdds *left, const DiceOdds *right,
                       double *base) {
    if (left->outcomes.count != 1 || right->outcomes.count != 1)
        return false;
    int64_t count = left->outcomes.items[0].value, sides = right->outcomes.items[0].value;
    const Modifiers *modifiers = step->modifiers;
    if (step_check_throw(count, sides, 0) || modifiers_check(modifiers, sides) ||
        !afford(counter, STORING_COST * pow((double)sides, step->digits)))
        return false;
    DiceOdds faces = trigger_is_set(&modifiers->reroll)
                         ? after_rerolls(counter->arena, &modifiers->reroll, sides)
                         : faces_of(counter->arena, sides, step->digits);
    *base *= fmod(*base, faces.ways) == 0 ? 1 : faces.ways;
    if (!trigger_is_set(&modifiers->explode))
        return sum_dice(counter, step, &faces, count, left);
    Modifiers single = *modifiers;
    single.chosen = 0;
    DiceOdds whole;
    bool counted = modifiers->chosen && !modifiers->compounds
                       ? count_explosions(counter, modifiers, &faces, sides, count, left)
                       : count_explosions(counter, &single, &faces, sides, 1, &whole) &&
                             sum_dice(counter, step, &whole, count, left);
    if (counted && !modifiers->explode.is_once)
        drop_rarest(left);
    return counted;
}

static bool count_ways(Counter *counter, const Dice *dice, DiceOdds *stack, double *base) {
    size_t depth = 0;
    for (size_t i = 0; i < dice->steps.count; i++) {
        const Step *step = &dice->steps.items[i];
        if (step->kind == STEP_NUMBER) {
            stack[depth++] = certainly(counter->arena, step->number);
            continue;
        }
        DiceOdds *right = &stack[--depth], *left = right - 1;
        bool counted = step->kind == STEP_THROW ? throw_dice(counter, step, left, right, base)
                                                : combine(counter, step->kind, left, right);
        if (!counted || !isfinite(left->ways) || !left->outcomes.count)
            return false;
    }
    return true;
}

bool dice_odds(Arena *arena, const Dice *dice, DiceOdds *odds) {
    *odds = (DiceOdds){0};
    if (dice->variables.count)
        return false;
    bool explodes = false, is_endless = false;
    for (size_t i = 0; i < dice->steps.count; i++) {
        const Modifiers *modifiers = dice->steps.items[i].modifiers;
        if (modifiers && trigger_is_set(&modifiers->explode)) {
            explodes = true;
            is_endless |= !modifiers->explode.is_once;
        }
    }
    Counter counter = {arena_new(), explodes ? EXPLODING_BUDGETS * BUDGET : BUDGET};
    double base = 1;
    DiceOdds stack[STACK_DEPTH] = {0};
    bool counted = count_ways(&counter, dice, stack, &base);
    odds->endless_base = is_endless ? base : 0;
    for (size_t i = 0; counted && i < stack->outcomes.count; i++)
        add_outcome(arena, odds, stack->outcomes.items[i].value, stack->outcomes.items[i].ways);
    arena_free(counter.arena);
    return counted;
}

double dice_mean(const DiceOdds *odds) {
    double sum = 0;
    for (size_t i = 0; i < odds->outcomes.count; i++)
        sum += (double)odds->outcomes.items[i].value * odds->outcomes.items[i].ways;
    return sum / odds->ways;
}

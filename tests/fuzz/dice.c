#include "dice/dice.h"

#include "fuzz/fuzz.h"

#include <assert.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    (void)diag;
    const Dice *dice = dice_parse(arena, text, NULL);
    if (!dice)
        return;
    Rng rng = rng_stream("fuzz", text, 0);
    DiceRoller roller = {.rng = &rng};
    DiceOdds odds;
    int64_t total;
    if (dice_roll(dice, &roller, &total) && dice_odds(arena, dice, &odds))
        assert(total >= odds.outcomes.items[0].value && total <= VEC_LAST(&odds.outcomes).value);
}

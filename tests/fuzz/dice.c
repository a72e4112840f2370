/* The input is read as a dice expression, as a row's key, and as a row's words with dice in them.
 */
#include "dice/dice.h"

#include "fuzz/fuzz.h"
#include "table/dice_text.h"
#include "table/key.h"

#include <assert.h>

static void read_as_dice(Arena *arena, const char *text) {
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

static void read_as_key(Arena *arena, const char *text) {
    Key key;
    const char *lead, *rest;
    if (key_parse(arena, text, &key))
        assert(key_low(&key) <= key_high(&key));
    if (key_parse_cards(arena, text, &key))
        assert(key.ranges.count);
    if (key_split(arena, text, &lead, &rest))
        assert(key_parse(arena, lead, &key) || key_parse_cards(arena, lead, &key));
}

static void read_as_words(Arena *arena, const char *text) {
    DiceInTexts found = dice_text_find(arena, text, "WK");
    for (size_t i = 0, end = 0; i < found.count; end = found.items[i++].to) {
        DiceInText dice = found.items[i];
        assert(dice.dice && end <= dice.from && dice.from < dice.to && dice.to <= strlen(text));
        assert(str_normalise(arena, str_copy_n(arena, text + dice.from, dice.to - dice.from)));
    }
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    (void)diag;
    read_as_dice(arena, text);
    read_as_key(arena, text);
    read_as_words(arena, text);
}

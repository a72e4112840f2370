/* A row's key, and the dice among its words. */
#include "fuzz/fuzz.h"
#include "table/dice_text.h"
#include "table/key.h"

#include <assert.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    (void)diag;
    Key key;
    const char *lead, *rest;
    if (key_parse(arena, text, &key))
        assert(key_low(&key) <= key_high(&key));
    if (key_parse_cards(arena, text, &key))
        assert(key.ranges.count);
    if (key_split(arena, text, &lead, &rest))
        assert(key_parse(arena, lead, &key) || key_parse_cards(arena, lead, &key));
    DiceInTexts found = dice_text_find(arena, text, "WK");
    for (size_t i = 0, end = 0; i < found.count; end = found.items[i++].to) {
        DiceInText dice = found.items[i];
        assert(dice.dice && end <= dice.from && dice.from < dice.to && dice.to <= strlen(text));
        assert(str_normalise(arena, str_copy_n(arena, text + dice.from, dice.to - dice.from)));
    }
}

#include "fuzz/fuzz.h"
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
}

#include "patience/stacking.h"

#define EN_SPACE "\u2002"

enum {
    DIGITS_IN_A_GROUP = 4
};

/* Each card is known by the place, from the top, where it must end. Dealing reverses a heap, so
 * the first round sorts by the low digit backwards for the second to turn it round. */
static int heap_for(int place, int round) {
    return round == 0 ? STACKING_HEAPS - 1 - place % STACKING_HEAPS : place / STACKING_HEAPS;
}

static void deal_and_gather(int places[PACK_SIZE], int round) {
    int gathered[PACK_SIZE], count = 0;
    for (int heap = 0; heap < STACKING_HEAPS; heap++)
        for (int i = PACK_SIZE - 1; i >= 0; i--)
            if (heap_for(places[i], round) == heap)
                gathered[count++] = places[i];
    memcpy(places, gathered, sizeof gathered);
}

Strings stacking_rounds(Arena *arena, const Deal *deal) {
    Card pack[PACK_SIZE];
    int places[PACK_SIZE] = {0}, size = deal_pack(deal, pack);
    for (int place = 0; place < size; place++)
        places[pack[place]] = place;
    Strings rounds = {0};
    for (int round = 0; round < STACKING_ROUNDS; round++) {
        Buf digits = {.arena = arena};
        for (int i = 0; i < PACK_SIZE; i++)
            buf_format(&digits, "%s%d", i && i % DIGITS_IN_A_GROUP == 0 ? EN_SPACE : "",
                       heap_for(places[i], round) + 1);
        VEC_PUSH(arena, &rounds, buf_text(&digits));
        deal_and_gather(places, round);
    }
    return rounds;
}

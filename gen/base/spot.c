#include "base/spot.h"

#include <stdint.h>

void stretches_add(Arena *arena, Stretches *stretches, size_t from, const Spot *spot) {
    if (stretches->count && VEC_LAST(stretches).from == from)
        stretches->count--;
    if (spot != (stretches->count ? VEC_LAST(stretches).spot : NULL))
        VEC_PUSH(arena, stretches, (Stretch){from, spot});
}

const Spot *stretches_find(const Stretches *stretches, size_t at, size_t *until) {
    size_t low = 0, high = stretches->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (stretches->items[middle].from <= at)
            low = middle + 1;
        else
            high = middle;
    }
    *until = low < stretches->count ? stretches->items[low].from : SIZE_MAX;
    return low ? stretches->items[low - 1].spot : NULL;
}

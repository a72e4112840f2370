#include "layout/galley/galley.h"

void galley_space(Galley *galley, double space) {
    if (!galley->flush && space > galley->space)
        galley->space = space;
}

void galley_start(Galley *galley, Start start) {
    if (start > galley->start)
        galley->start = start;
}

static Item *push(Arena *arena, Galley *galley, Item item) {
    if (galley->aside.depth > 0) {
        Item *last = &VEC_LAST(&galley->items);
        galley->aside.depth -= galley_between(last, &item) + item.height;
        last->bond = BOND_FUSED;
    }
    galley->length += item.height / (float)item.columns;
    galley->page_starts += item.start == START_PAGE;
    VEC_PUSH(arena, &galley->items, item);
    return &VEC_LAST(&galley->items);
}

void galley_clear(Arena *arena, Galley *galley) {
    if (galley->aside.depth <= 0)
        return;
    const Item *picture = &galley->items.items[galley->aside.item],
               *last = &VEC_LAST(&galley->items);
    Item rest = {
        .frame = picture->frame, .columns = picture->columns, .bond = last->bond, .is_aside = true};
    double height = galley->aside.depth - galley_between(last, &rest);
    rest.height = height > 0 ? (float)height : 0;
    push(arena, galley, rest);
    galley->aside.depth = 0;
    galley->flush = false;
}

Item *galley_add(Arena *arena, Galley *galley, Item item) {
    if (galley->aside.depth > 0 &&
        (galley->start || item.columns != galley->items.items[galley->aside.item].columns))
        galley_clear(arena, galley);
    item.before = galley->space;
    item.start = MIN(galley->start, START_PAGE);
    item.side = galley->start > START_PAGE ? galley->start : 0;
    item.plates_end = MAX(item.plates_end, galley->plates_due);
    galley->space = galley->plates_due = 0;
    galley->start = START_NOTHING;
    galley->flush = false;
    return push(arena, galley, item);
}

void galley_bind(Galley *galley, size_t from, Bond bond) {
    for (size_t i = from; i + 1 < galley->items.count; i++)
        if (galley->items.items[i].bond < bond)
            galley->items.items[i].bond = bond;
}

static double top_padding(const Border *frame) {
    return frame ? frame->top : 0;
}

static double bottom_padding(const Border *frame) {
    return frame ? frame->bottom : 0;
}

static const Border *shared_frame(const Border *a, const Border *b) {
    while (a && b && a != b) {
        if (a->depth > b->depth)
            a = a->parent;
        else
            b = b->parent;
    }
    return a == b ? a : NULL;
}

double galley_above(const Item *item) {
    return top_padding(item->frame) + (item->head ? item->head->height : 0);
}

double galley_between(const Item *item, const Item *next) {
    if (item->frame == next->frame)
        return next->before;
    const Border *shared = shared_frame(item->frame, next->frame);
    return bottom_padding(item->frame) - bottom_padding(shared) + next->before +
           top_padding(next->frame) - top_padding(shared);
}

double galley_below(const Item *item) {
    return bottom_padding(item->frame);
}

Stack galley_stack(const Galley *galley, size_t from, size_t to) {
    const Item *items = galley->items.items;
    Stack stack = {.from = from, .to = to, .scale = 1};
    for (size_t i = from; i < to; i++)
        stack.height += items[i].height + (i == from ? galley_above(&items[i])
                                                     : galley_between(&items[i - 1], &items[i]));
    if (to > from)
        stack.height += galley_below(&items[to - 1]);
    return stack;
}

Stack galley_stack_all(const Galley *galley) {
    return galley_stack(galley, 0, galley->items.count);
}

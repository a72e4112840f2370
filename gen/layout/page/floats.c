/* A picture that does not fit the rest of its column lets later text go first. */
#include "layout/page/pager.h"

#include <math.h>

#define FLOAT_GAP_WORTH_FILLING 0.13 /* of the text block */
#define FLOAT_REACH 400              /* items */

/* Moves the `count` items at `from` so that they begin at `to`. */
static void move_items(Galley *galley, size_t from, size_t count, size_t to) {
    Item moved[UINT8_MAX], *items = galley->items.items;
    memcpy(moved, &items[from], count * sizeof *items);
    if (to > from)
        memmove(&items[from], &items[from + count], (to - from) * sizeof *items);
    else
        memmove(&items[to + count], &items[to], (from - to) * sizeof *items);
    memcpy(&items[to], moved, count * sizeof *items);
}

/* The end of what may go ahead of the picture at `at`: the rest of its section, as far as the next
 * picture or break. */
static size_t float_limit(const Galley *galley, size_t at) {
    const Item *items = galley->items.items;
    size_t end = at + items[at].floats;
    for (; end < galley->items.count && end < at + FLOAT_REACH; end++) {
        const Item *item = &items[end];
        if (item->start || item->picture || item->floats || item->feet_end || item->plates_end ||
            (item->level && item->level <= items[at].level))
            break;
    }
    return end;
}

static bool may_interrupt(const Item *item) {
    return item[-1].bond <= BOND_LINES && !item->head &&
           (!item->frame || item->frame != item[-1].frame);
}

/* The first item that the plan leaves out of the column that holds `at`, or out of the page. */
static size_t end_of_gap(const Pager *pager, const Body *body, size_t at, bool spans) {
    for (size_t i = 0; !spans && i < pager->rows.count; i++) {
        const Row *row = &pager->rows.items[i].row;
        for (int j = 0; j < row->count; j++)
            if (row->stacks[j].to >= at)
                return row->stacks[j].to;
    }
    return body->to;
}

/* Lets the text after the picture at `at` fill the gap that the picture does not fit. */
static void float_picture(Pager *pager, size_t at, double room) {
    Galley *galley = &pager->flow->body;
    Item *items = galley->items.items;
    size_t count = items[at].floats, limit = float_limit(galley, at), last = limit - count;
    items[at].floats = items[at].level = 0;
    if (last == at || items[at].start || items[at - 1].bond >= BOND_BOX ||
        items[at + count - 1].feet_end)
        return;
    float after = items[at + count].before;
    bool spans = items[at].columns == 1;
    move_items(galley, at, count, last);
    Body body = plan_body(pager, room);
    size_t to = end_of_gap(pager, &body, at, spans);
    to = CLAMP(to, at, last);
    while (to > at && !may_interrupt(&items[to]))
        to--;
    move_items(galley, last, count, to);
    if (to + count < galley->items.count)
        items[to + count].before = fmaxf(items[to + count].before, after);
}

/* The first picture that leaves a large gap behind it in the body last planned; or 0. */
static size_t find_float(const Pager *pager, const Body *body) {
    const Flow *flow = pager->flow;
    for (size_t i = 0; i < pager->rows.count; i++) {
        const PlacedRow *placed = &pager->rows.items[i];
        for (int j = 0; j < placed->row.count; j++) {
            const Stack *stack = &placed->row.stacks[j];
            bool left_behind = stack->to == body->to || !placed->row.ends_run;
            if (left_behind && stack->to < flow->body.items.count &&
                flow->body.items.items[stack->to].floats &&
                body->room - placed->y - stack->height >
                    FLOAT_GAP_WORTH_FILLING * flow->geometry.height)
                return stack->to;
        }
    }
    return 0;
}

void floats_settle(Pager *pager, double room) {
    for (;;) {
        Body body = plan_body(pager, room);
        size_t at = find_float(pager, &body);
        if (!at)
            return;
        float_picture(pager, at, body.room);
    }
}

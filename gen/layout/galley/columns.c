/* A cut costs the share of a column that it leaves empty, plus a penalty for the bond it breaks
 * and for any shrinking of a picture. The cheapest wins. */
#include "layout/galley/columns.h"

#include <math.h>

#define SLACK 0.01 /* points, against rounding */
#define BALANCE_STEPS 11
#define ENTRY_PENALTY 0.1
#define BOX_PENALTY 0.18
#define FACING_PENALTY 0.2 /* more, for starting an entry that must end on the facing page */
#define SHRINK_FEE 0.04    /* for shrinking a picture at all */
#define SHRINK_COST 0.5    /* of the height that it loses */

static double penalty(Bond bond, Room room) {
    static const double penalties[] = {
        [BOND_LINES] = 0.012,     [BOND_ENTRY] = ENTRY_PENALTY,
        [BOND_BOX] = BOX_PENALTY, [BOND_STAT] = ENTRY_PENALTY + BOX_PENALTY,
        [BOND_GROUP] = 2,         [BOND_KEEP] = 4,
        [BOND_FUSED] = INFINITY};
    return room.crammed && bond < BOND_GROUP ? 0 : penalties[bond];
}

static bool ends_run(const Galley *galley, size_t to) {
    const Item *items = galley->items.items;
    return to == galley->items.count || items[to].start >= START_RUN ||
           items[to].columns != items[to - 1].columns;
}

static bool ends_column(const Galley *galley, size_t to) {
    return ends_run(galley, to) || galley->items.items[to].start == START_COLUMN;
}

/* The least height of what is bound to the last item of a run; 0 if no page could hold it. */
static double bound_height(const Galley *galley, size_t to, Room room) {
    const Item *items = galley->items.items;
    double height = 0;
    for (size_t i = to; i < galley->items.count && items[i - 1].bond >= BOND_GROUP; i++) {
        if (items[i].start == START_PAGE || items[i].start == START_COLUMN)
            break;
        height += galley_between(&items[i - 1], &items[i]) + items[i].height - items[i].give;
        if (height > room.full_height)
            return 0;
        if (items[i].bond < BOND_GROUP)
            height += galley_below(&items[i]);
    }
    return height;
}

/* The first item alone, with any that are fused to it, made as much smaller as it takes. */
static Stack squeeze(const Galley *galley, size_t from, Room room) {
    size_t to = from + 1;
    while (to < galley->items.count && galley->items.items[to - 1].bond == BOND_FUSED)
        to++;
    Stack stack = galley_stack(galley, from, to);
    stack.scale = fmin(1, room.height / stack.height);
    stack.height *= stack.scale;
    return stack;
}

Stack columns_fill_one(const Galley *galley, size_t from, Room room) {
    const Item *items = galley->items.items;
    Stack best = {.from = from, .to = from, .scale = 1};
    double best_cost = room.must_take ? INFINITY : room.height / room.full_height;
    double height = 0, give = 0;
    bool opens_entry = !from || !items[from - 1].has_entry_after;
    for (size_t i = from; i < galley->items.count; i++) {
        const Item *item = &items[i];
        height += item->height + (i == from ? galley_above(item) : galley_between(item - 1, item));
        give = item->picture ? item->give : give;
        double total = height + galley_below(item), over = total - room.height;
        if (height - give > room.height + SLACK)
            break;
        bool last = ends_column(galley, i + 1);
        double cost = penalty(item->bond, room) + fmax(-over, 0) / room.full_height;
        opens_entry |= !item->has_entry_after;
        if (room.is_last && item->has_entry_after && opens_entry)
            cost += FACING_PENALTY;
        if (last) {
            double bound = ends_run(galley, i + 1) ? bound_height(galley, i + 1, room) : 0;
            /* Finishing beats any earlier cut, unless it strands the item from what follows. */
            if (bound == 0 || over + bound <= SLACK)
                cost = -1;
        }
        double shrink = over > SLACK ? over : 0;
        if (shrink > 0)
            cost += SHRINK_FEE + SHRINK_COST * shrink / room.full_height;
        if (shrink <= give && cost <= best_cost && isfinite(cost)) {
            best = (Stack){from, i + 1, total - shrink, shrink, 1};
            best_cost = cost;
        }
        if (last)
            break;
    }
    return best.to == from && room.must_take ? squeeze(galley, from, room) : best;
}

/* As much as fits in `room` without breaking a bond firmer than `firmest`, or a spread's entry. */
static Stack fill_greedily(const Galley *galley, size_t from, double room, Bond firmest) {
    const Item *items = galley->items.items;
    Stack best = {.from = from, .to = from, .scale = 1};
    double height = 0;
    for (size_t i = from; height <= room; i++) {
        const Item *item = &items[i];
        height += item->height + (i == from ? galley_above(item) : galley_between(item - 1, item));
        bool last = ends_column(galley, i + 1);
        if (height + galley_below(item) <= room + SLACK &&
            (last || (item->bond <= firmest && !item->has_entry_after)))
            best = (Stack){from, i + 1, height + galley_below(item), 0, 1};
        if (last)
            break;
    }
    return best;
}

/* False if the row can take no more. */
static bool extend(Row *row, const Galley *galley, Stack stack) {
    if (stack.to == stack.from)
        return false;
    row->stacks[row->count++] = stack;
    row->to = stack.to;
    row->height = fmax(row->height, stack.height);
    row->ends_run = ends_run(galley, stack.to);
    return !row->ends_run && row->count < galley->items.items[stack.from].columns;
}

/* The shortest row that holds the same as `best`, found by bisection. */
static Row balance(const Galley *galley, Row best, Bond firmest) {
    size_t from = best.stacks[0].from;
    double low = 0, high = best.height;
    for (int step = 0; step < BALANCE_STEPS && high - low > 1; step++) {
        double height = (low + high) / 2;
        Row row = {.to = from};
        while (extend(&row, galley, fill_greedily(galley, row.to, height, firmest)))
            continue;
        if (row.ends_run) {
            best = row;
            high = row.height;
        } else {
            low = height;
        }
    }
    return best;
}

Row columns_fill_row(const Galley *galley, size_t from, Room room) {
    Row row = {.to = from};
    do
        room.is_last = row.count + 1 == galley->items.items[from].columns;
    while (extend(&row, galley, columns_fill_one(galley, row.to, room)));
    if (!row.ends_run || galley->items.items[from].columns == 1)
        return row;
    row = balance(galley, row, BOND_LINES);
    /* A firmer bond is broken only if that evens the columns by enough. */
    for (Bond bond = BOND_ENTRY; bond < BOND_GROUP; bond++) {
        Row cut = balance(galley, row, bond);
        if ((row.height - cut.height) / room.full_height > penalty(bond, room) / 2)
            row = cut;
    }
    return row;
}

/* spreads.h - a run of keyed entries, set so that no page turn splits one.
 *
 * The pictures and pinned parts before the first entry are repeated on each spread. Figures are
 * drawn last, once it is known which entries fell beside them. */
#ifndef LAYOUT_BLOCK_SPREADS_H
#define LAYOUT_BLOCK_SPREADS_H

#include "layout/block/flow.h"

typedef struct {
    size_t item; /* in the body: its first */
    const DocNode *heading;
} SpreadEntry;

/* An empty canvas, for a figure or, with no picture, for the line that says what is where. */
typedef struct {
    Picture *picture;
    Canvas *canvas;
    size_t item, page;
} SpreadSlot;

struct SpreadRun {
    const DocNode *group;
    size_t first, end; /* in the body, with any heading that leads it */
    VEC(SpreadEntry) entries;
    size_t head_at; /* where `head` stands in the body, for the first spread */
    size_t last_page;
    VEC(Item) head;         /* its last item is for the line that says what is where */
    VEC(Picture *) figures; /* by item of `head`; NULL for what is the same on every spread */
    VEC(Item) panels;
    VEC(SpreadSlot) slots;
};

/* A heading of this level or above, directly in the node, starts an entry: the highest at which one
 * has a key, or else that of the first. 0 unless the node is such a group, and has a heading. */
int spreads_entry_level(const DocNode *node);
void spreads_add(const Place *place, const DocNode *group);

/* Whether this item of the head differs from spread to spread. */
bool spreads_is_slot(const SpreadRun *run, size_t index);
/* Gives those items empty canvases, in the copy of the head that is at `at` in the body. */
void spreads_open_slots(Flow *flow, SpreadRun *run, size_t at);

#endif

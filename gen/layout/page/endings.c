/* How a part, or the whole text, ends: not with a few lines or the credits alone on a page. */
#include "layout/page/pager.h"

#define PART_STUB 0.25         /* of a page */
#define LONGEST_CLOSED_PART 24 /* pages */
#define CLOSING_STEPS 4
#define CLOSING_STEP 0.1f /* of each space */
/* Of a page: the text that goes overleaf with the credits. */
#define LEAST_COMPANY 0.08
#define MOST_COMPANY 0.3

/* What the body would come to as far as the next page break, with nothing else on its pages. */
typedef struct {
    int pages;
    size_t to;
    double last_height;
} Part;

static Part plan_part(Pager *pager) {
    const Galley *galley = &pager->flow->body;
    size_t from = pager->at;
    Part part = {0};
    do {
        Body body = plan_body(pager, pager->flow->geometry.height);
        part = (Part){part.pages + 1, body.to, body.height};
        pager->at = body.to;
    } while (part.pages <= LONGEST_CLOSED_PART && part.to < galley->items.count &&
             galley->items.items[part.to].start != START_PAGE);
    pager->at = from;
    return part;
}

/* The text's end is left to fitting, which counts footnotes and pinned parts as a Part does not;
 * but credits are more than fitting draws back, and look lost on a page of their own. */
static bool may_close_up(const Pager *pager, Part part) {
    const Flow *flow = pager->flow;
    return part.to < flow->body.items.count ||
           (part.to == flow->credits_end && pager->notes_at == flow->notes.items.count &&
            pager->feet_at == flow->feet.items.count);
}

void endings_close_up(Pager *pager) {
    Flow *flow = pager->flow;
    Part part = plan_part(pager);
    if (part.pages < 2 || part.pages > LONGEST_CLOSED_PART || !may_close_up(pager, part) ||
        part.last_height > PART_STUB * flow->geometry.height)
        return;
    Item *items = flow->body.items.items + pager->at;
    size_t count = part.to - pager->at;
    const Item *loose = arena_copy(flow->scratch, items, count * sizeof *items);
    for (int step = 1; step <= CLOSING_STEPS; step++) {
        for (size_t i = 0; i < count; i++)
            if (!i || items[i - 1].bond != BOND_FUSED) /* or text would rise into a picture */
                items[i].before = loose[i].before * (1 - CLOSING_STEP * (float)step);
        if (plan_part(pager).pages < part.pages)
            return;
    }
    memcpy(items, loose, count * sizeof *items);
}

/* Where the text before the credits ends, if it does so on this page and they do not; or 0. */
static size_t end_before_lone_credits(const Pager *pager) {
    const Flow *flow = pager->flow;
    size_t count = flow->body.items.count;
    bool are_pinned = flow->credits_foot && flow->credits_foot == flow->feet.items.count &&
                      pager->feet_at < flow->credits_foot;
    if (!are_pinned && (!flow->credits_from || flow->credits_end != count))
        return 0;
    Pager ahead = *pager;
    PagePlan plan = plan_page(&ahead);
    plan_turn_page(&ahead, &plan);
    if (ahead.notes_at < flow->notes.items.count || ahead.plates_at < flow->plates.count)
        return 0;
    if (are_pinned)
        return ahead.at == count && ahead.feet_at + 1 == flow->credits_foot ? count : 0;
    /* With any heading over them. */
    size_t from = flow->credits_from;
    while (from > pager->at && flow->body.items.items[from - 1].bond == BOND_KEEP)
        from--;
    return ahead.at >= from && ahead.at < count && flow->body.items.items[from].start != START_PAGE
               ? from
               : 0;
}

bool endings_accompany_credits(Pager *pager) {
    Flow *flow = pager->flow;
    Item *items = flow->body.items.items;
    size_t end = end_before_lone_credits(pager), best = 0;
    double height = 0;
    int best_rank = 0;
    for (size_t i = end; i-- > pager->at + 1 && !(best && height > MOST_COMPANY);) {
        height += (items[i].height + items[i].before) / items[i].columns / flow->geometry.height;
        Bond bond = items[i - 1].bond;
        /* A whole section is best, and then whole paragraphs. */
        int rank = bond > BOND_LINES || height < LEAST_COMPANY ? 0
                   : items[i].level                            ? 3
                   : bond == BOND_NONE                         ? 2
                                                               : 1;
        if (rank > best_rank && !(best && height > MOST_COMPANY)) {
            best = i;
            best_rank = rank;
        }
    }
    if (best && !spread_pages_are_open(pager))
        items[best].start = START_PAGE;
    return end;
}

/* What a page takes of the body, the footnotes and the pinned parts. */
#include "layout/page/pager.h"

#include <math.h>

#define NOTE_STEPS 8                /* of bisection */
#define NOTE_GAP_WORTH_FILLING 0.08 /* of the text block: then a footnote runs on overleaf */

static Room room_of(const Flow *flow, double height, bool must_take) {
    return (Room){height, flow->geometry.height, must_take, .crammed = flow->crammed};
}

/* Whether the page must not go on to the item at `at`. */
static bool stops_at(const Pager *pager, size_t at) {
    const Galley *galley = &pager->flow->body;
    if (at == galley->items.count || pager->is_resting)
        return true;
    /* A part left over from before a page break has the next page to itself. */
    return galley->items.items[at].start == START_PAGE &&
           (at > pager->at || pager->feet_at < pager->feet_owed);
}

Body plan_body(Pager *pager, double room) {
    Flow *flow = pager->flow;
    const Item *items = flow->body.items.items;
    Body body = {pager->at, room, 0, pager->notes_owed, pager->feet_owed, pager->plates_owed};
    pager->rows.count = 0;
    while (!stops_at(pager, body.to)) {
        bool first = body.to == pager->at;
        double y = first ? 0 : body.height + items[body.to].before;
        Row row = columns_fill_row(&flow->body, body.to,
                                   room_of(flow, room - y, first && room >= flow->geometry.height));
        if (!row.count)
            break;
        VEC_PUSH(flow->scratch, &pager->rows, (PlacedRow){row, y});
        body.to = row.to;
        body.height = y + row.height;
        if (!row.ends_run)
            break;
    }
    for (size_t i = pager->at; i < body.to; i++) {
        body.notes_end = MAX(body.notes_end, items[i].notes_end);
        body.feet_end = MAX(body.feet_end, items[i].feet_end);
        body.plates_end = MAX(body.plates_end, items[i].plates_end);
    }
    return body;
}

static double insert_gap(const Flow *flow) {
    return NOTE_RULE_GAP * flow->setter.body_size + flow_space(flow, 0.6);
}

/* Of the items of `galley` from `from` up to `to`, with the space that parts them from the body. */
static double insert_height(const Flow *flow, const Galley *galley, size_t from, size_t to) {
    if (to <= from)
        return 0;
    /* Items beyond a page's worth, at a point each, need not be counted. */
    size_t most = from + (size_t)flow->geometry.height;
    return galley_stack(galley, from, MIN(to, most)).height + insert_gap(flow);
}

/* Takes each pinned part whose place in the text stays on this page with it; gives their end. */
static size_t plan_feet(Pager *pager, double height) {
    Flow *flow = pager->flow;
    size_t end = pager->feet_at;
    for (; end < flow->feet.items.count; end++) {
        double room = height - insert_height(flow, &flow->feet, pager->feet_at, end + 1);
        /* One that is overdue is taken even if it is too tall, or no page would ever take it. */
        bool must_take =
            end == pager->feet_at && end < pager->feet_owed && height >= flow->geometry.height;
        if (room < 0 ? !must_take : plan_body(pager, room).feet_end <= end)
            break;
    }
    return end;
}

static double notes_height(const Pager *pager, const Body *body) {
    return insert_height(pager->flow, &pager->flow->notes, pager->notes_at, body->notes_end);
}

/* As many of the footnotes' items before `end` as fit `room`. */
static Stack fill_notes(const Pager *pager, size_t end, double room, bool must_take) {
    const Flow *flow = pager->flow;
    Galley owed = flow->notes;
    owed.items.count = end;
    return columns_fill_one(&owed, pager->notes_at,
                            room_of(flow, room - insert_gap(flow) + 0.1, must_take));
}

/* The most body that fits `room` together with its footnotes; or, if that leaves a gap, the least
 * that does not, whose last footnote will be cut. */
static Body plan_with_notes(Pager *pager, double room) {
    Body over = plan_body(pager, room);
    if (over.height + notes_height(pager, &over) <= room)
        return over;
    Body fits = plan_body(pager, fmax(0, room - notes_height(pager, &over)));
    for (int step = 0; step < NOTE_STEPS && fits.notes_end < over.notes_end; step++) {
        Body body = plan_body(pager, (fits.room + over.room) / 2);
        if (body.height + notes_height(pager, &body) <= room)
            fits = body;
        else
            over = body;
    }
    double gap = room - fits.height - notes_height(pager, &fits);
    bool is_empty = fits.to == pager->at && pager->notes_at == pager->notes_owed;
    bool fill_gap =
        fits.notes_end < over.notes_end &&
        gap > NOTE_GAP_WORTH_FILLING * pager->flow->geometry.height &&
        fill_notes(pager, over.notes_end, room - over.height, false).to > fits.notes_end;
    return plan_body(pager, is_empty || fill_gap ? over.room : fits.room);
}

/* Whether the body must leave this page to other things, or blank. */
static bool must_rest(const Pager *pager) {
    const Galley *galley = &pager->flow->body;
    if (pager->at == galley->items.count)
        return false;
    uint8_t side = galley->items.items[pager->at].side;
    /* Nothing is gained by opening a book with a blank. */
    return (pager->at == pager->held_item && pager->number < pager->held_until) ||
           (side && side != (pager->number % 2 ? START_RIGHT_PAGE : START_LEFT_PAGE) && pager->at);
}

static void plan_text(Pager *pager, PagePlan *plan) {
    Flow *flow = pager->flow;
    floats_settle(pager, plan->height);
    Stack feet = galley_stack(&flow->feet, pager->feet_at, plan_feet(pager, plan->height));
    double room = fmax(0, plan->height - insert_height(flow, &flow->feet, feet.from, feet.to));
    plan->body = plan_with_notes(pager, room);
    /* Footnotes may have pushed the place of a pinned part overleaf. */
    plan->feet =
        galley_stack(&flow->feet, feet.from, CLAMP(plan->body.feet_end, feet.from, feet.to));
    plan->notes_floor = room;
    bool is_bare = plan->body.to == pager->at && plan->feet.to == plan->feet.from &&
                   plan->height >= flow->geometry.height;
    if (pager->notes_at < plan->body.notes_end)
        plan->notes = fill_notes(pager, plan->body.notes_end, room - plan->body.height, is_bare);
}

PagePlan plan_page(Pager *pager) {
    const Galley *galley = &pager->flow->body;
    const Item *item = pager->at < galley->items.count ? &galley->items.items[pager->at] : NULL;
    PagePlan plan = {.feet = {pager->feet_at, .to = pager->feet_at},
                     .notes = {pager->notes_at, .to = pager->notes_at}};
    pager->is_resting = must_rest(pager);
    plan_plates(pager, &plan);
    bool has_band = plan.plates[SLOT_TOP] || plan.plates[SLOT_BOTTOM];
    pager->is_resting |= plan.plates[SLOT_WHOLE] || plan_has_plate_waiting(pager, &plan) ||
                         (item && item->is_whole_page && has_band);
    if (plan.plates[SLOT_WHOLE]) {
        plan.body = plan_body(pager, 0);
    } else if (item && item->is_whole_page && !pager->is_resting) {
        pager->rows.count = 0;
        plan.body = (Body){pager->at + 1, .notes_end = MAX(pager->notes_owed, item->notes_end),
                           .feet_end = MAX(pager->feet_owed, item->feet_end),
                           .plates_end = MAX(pager->plates_owed, item->plates_end)};
    } else {
        plan_text(pager, &plan);
    }
    pager->is_resting = false;
    return plan;
}

void plan_turn_page(Pager *pager, const PagePlan *plan) {
    const Flow *flow = pager->flow;
    pager->number++;
    pager->at = plan->body.to;
    pager->notes_at = plan->notes.to;
    pager->feet_at = plan->feet.to;
    pager->plates_at = plan->plates_to;
    /* Footnotes that nothing printed mentions come last. */
    pager->notes_owed =
        pager->at == flow->body.items.count ? flow->notes.items.count : plan->body.notes_end;
    pager->feet_owed = plan->body.feet_end;
    pager->plates_owed = plan->body.plates_end;
    memcpy((void *)pager->running, (const void *)plan->plates, sizeof pager->running);
}

bool plan_is_finished(const Pager *pager) {
    const Flow *flow = pager->flow;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (pager->running[slot] && pager->running[slot]->pages.last >= pager->number)
            return false;
    return pager->at == flow->body.items.count && pager->feet_at == flow->feet.items.count &&
           pager->notes_at == flow->notes.items.count && pager->plates_at == flow->plates.count;
}

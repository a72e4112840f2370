/* Ends each spread of a run at an entry's end, and starts the next with the run's head again. */
#include "layout/page/pager.h"

#include "layout/block/spreads.h"

#include <math.h>

/* Of a spread's room for entries. */
#define SHARE_SLACK 0.08
#define SURE_TO_FIT 0.85

static SpreadRun *current_run(const Pager *pager) {
    const Flow *flow = pager->flow;
    for (size_t i = pager->spread_at; i < flow->spreads.count; i++)
        if (pager->at < flow->spreads.items[i]->end)
            return pager->at >= flow->spreads.items[i]->first ? flow->spreads.items[i] : NULL;
    return NULL;
}

bool spread_pages_are_open(const Pager *pager) {
    return current_run(pager);
}

/* How far the body gets by the end of page `last`. */
static size_t run_ahead(const Pager *pager, size_t last) {
    Pager ahead = *pager;
    while (ahead.number <= last) {
        PagePlan plan = plan_page(&ahead);
        plan_turn_page(&ahead, &plan);
    }
    return ahead.at;
}

/* The items before the pager's place are spent, so the copies go there. */
static void repeat(Pager *pager, const SpreadRun *run) {
    Flow *flow = pager->flow;
    Item *next = &flow->body.items.items[pager->at], *head = next - run->head.count;
    for (size_t i = 0; i < run->head.count; i++) {
        head[i] = run->head.items[i];
        head[i].is_repeat = !spreads_is_slot(run, i);
        head[i].start = i ? START_NOTHING : START_PAGE;
        head[i].side = head[i].page_kind = 0;
        head[i].plates_end = 0;
    }
    if (run->head.count && !next->is_whole_page) {
        next->start = START_RUN;
        next->before = (float)flow_space(flow, flow_style(flow, STYLE_CAPTION)->after);
    }
    pager->at -= run->head.count;
    if (!run->panels.count || pager->feet_at < run->panels.count)
        return;
    head->feet_end = MAX(head->feet_end, (unsigned)pager->feet_at);
    pager->feet_owed = pager->feet_at -= run->panels.count;
    memcpy(&flow->feet.items.items[pager->feet_at], run->panels.items,
           run->panels.count * sizeof *run->panels.items);
}

/* The last entry that starts after `after` and no later than `limit`, or NULL. */
static const SpreadEntry *last_entry(const SpreadRun *run, size_t after, size_t limit) {
    for (size_t i = run->entries.count; i-- > 0 && run->entries.items[i].item > after;)
        if (run->entries.items[i].item <= limit)
            return &run->entries.items[i];
    return NULL;
}

static void hold(Pager *pager, size_t item, View view) {
    pager->flow->body.items.items[item].start = START_PAGE;
    pager->held_item = item;
    pager->held_until = view.last + 1;
}

static double length_of(const Galley *galley, size_t from, size_t to) {
    double length = 0;
    for (const Item *item = &galley->items.items[from]; item < &galley->items.items[to]; item++)
        length += (item->height + item->before) / item->columns;
    return length;
}

/* If no text follows to fill the last spread, the entries are shared out: gives how far this one
 * should go, when it could go as far as `reached`. */
static size_t fair_share(const Pager *pager, const SpreadRun *run, size_t from, size_t reached) {
    const Galley *body = &pager->flow->body;
    if (run->end < body->items.count && body->items.items[run->end].start != START_PAGE)
        return reached;
    double room = length_of(body, from, reached), all = length_of(body, from, run->end);
    if (room <= 0)
        return reached;
    double spreads = ceil(all / room);
    double least =
        fmax(all / spreads - room * SHARE_SLACK, all - (spreads - 1) * room * SURE_TO_FIT);
    for (size_t i = 0; i < run->entries.count && run->entries.items[i].item <= reached; i++)
        if (run->entries.items[i].item > from &&
            length_of(body, from, run->entries.items[i].item) >= least)
            return run->entries.items[i].item;
    return reached;
}

/* False if no entry that starts after `after` can be the next spread's first. */
static bool end_at_entry(Pager *pager, const SpreadRun *run, size_t after, View view) {
    Item *items = pager->flow->body.items.items;
    size_t reached = run_ahead(pager, view.last);
    if (reached >= run->end)
        return true;
    if (reached > after)
        reached = fair_share(pager, run, after, reached);
    /* Its columns are balanced once it has an end, and may then hold less. */
    for (const SpreadEntry *entry; (entry = last_entry(run, after, reached));) {
        Item before = items[entry->item];
        hold(pager, entry->item, view);
        reached = run_ahead(pager, view.last);
        if (reached >= entry->item)
            return true;
        items[entry->item] = before;
        pager->held_until = 0;
    }
    return false;
}

static bool has_more_room_overleaf(const Pager *pager, View view) {
    View next = geometry_view(&pager->flow->geometry, view.last + 1);
    return next.last - next.first > view.last - pager->number;
}

static void warn_if_split(const Pager *pager, const SpreadRun *run, size_t from, View view) {
    const SpreadEntry *entry = last_entry(run, 0, from);
    entry = entry ? entry : run->entries.items;
    if (run_ahead(pager, view.last) > entry->item)
        diag_warning(pager->flow->setter.diag, entry->heading->loc,
                     "'%s' is longer than its spread has room for, so a page turn splits it; "
                     "shorten it, or make the spread's figure or panel smaller",
                     doc_heading_name(pager->flow->scratch, entry->heading));
}

static void open_first(Pager *pager, SpreadRun *run, View view) {
    size_t entries = run->entries.items[0].item;
    /* A book should not open with a blank, if there is a map to show. */
    bool has_preface = entries > run->head_at + run->head.count + 1 ||
                       (entries && !pager->flow->title_end && pager->number == 1);
    if (end_at_entry(pager, run, entries, view))
        return;
    if (has_preface && end_at_entry(pager, run, entries - 1, view))
        return;
    if (!has_more_room_overleaf(pager, view)) {
        warn_if_split(pager, run, entries, view);
        return;
    }
    /* A title stays on its page, and so does a chapter's heading that must be on this side. */
    const Flow *flow = pager->flow;
    run->first =
        flow->body.items.items[pager->at].side ? run->head_at : MAX(pager->at, flow->title_end);
    flow->body.items.items[run->first].side = 0;
    hold(pager, run->first, view);
}

static void open_later(Pager *pager, SpreadRun *run, View view) {
    Item *next = &pager->flow->body.items.items[pager->at], before = *next;
    Pager plain = *pager;
    size_t from = pager->at;
    repeat(pager, run);
    if (end_at_entry(pager, run, from, view)) {
        spreads_open_slots(pager->flow, run, pager->at);
        return;
    }
    /* An entry that needs the whole spread has it. */
    *next = before;
    plain.rows = pager->rows;
    *pager = plain;
    if (end_at_entry(pager, run, from, view))
        return;
    if (has_more_room_overleaf(pager, view) && !next->side)
        hold(pager, from, view);
    else
        warn_if_split(pager, run, from, view);
}

void spread_pages_open(Pager *pager) {
    const Flow *flow = pager->flow;
    while (pager->spread_at < flow->spreads.count &&
           flow->spreads.items[pager->spread_at]->end <= pager->at) {
        pager->spread_at++;
        pager->spread_until = 0;
    }
    SpreadRun *run = current_run(pager);
    if (!run || pager->number <= pager->spread_until || pager->feet_at < pager->feet_owed ||
        flow->geometry.max_pages == 1 || run_ahead(pager, pager->number) == pager->at)
        return;
    View view = geometry_view(&flow->geometry, pager->number);
    pager->spread_until = view.last;
    pager->spread_from = pager->at;
    if (pager->at < run->head_at + run->head.count || pager->at == run->first)
        open_first(pager, run, view);
    else
        open_later(pager, run, view);
}

void spread_pages_note(const Pager *pager, size_t to) {
    const Flow *flow = pager->flow;
    for (size_t i = pager->spread_at; i < flow->spreads.count; i++) {
        SpreadRun *run = flow->spreads.items[i];
        if (to <= run->first)
            return;
        run->last_page = pager->number;
        for (size_t j = run->slots.count; j-- > 0;) {
            SpreadSlot *slot = &run->slots.items[j];
            if (!slot->page && slot->item >= pager->at && slot->item < to)
                slot->page = pager->number;
        }
    }
}

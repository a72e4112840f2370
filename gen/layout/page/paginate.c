/* A page is planned, as often as it takes, and only then drawn. From the bottom up it holds the
 * parts pinned to its foot, its footnotes, and rows of columns cut from the body. */
#include "layout/page/paginate.h"

#include "layout/block/stack.h"
#include "layout/galley/frames.h"

#include <math.h>

#define NOTE_STEPS 8                 /* of bisection */
#define NOTE_RULE_GAP 0.4            /* ems */
#define NOTE_GAP_WORTH_FILLING 0.08  /* of the text block: then a footnote runs on overleaf */
#define FLOAT_GAP_WORTH_FILLING 0.13 /* then text goes ahead of a picture */
#define FLOAT_REACH 400              /* items */
#define PART_STUB 0.25               /* of a page */
#define LONGEST_CLOSED_PART 24       /* pages */
#define CLOSING_STEPS 4
#define CLOSING_STEP 0.1f /* of each space */

typedef struct {
    Row row;
    double y;
} PlacedRow;

/* What a page takes of the body galley, given `room`. */
typedef struct {
    size_t to;
    double room, height;
    size_t notes_end, feet_end;
} Body;

typedef struct {
    Flow *flow;
    size_t at, notes_at, feet_at; /* the first of each not yet on a page */
    size_t notes_owed, feet_owed; /* how far the earlier pages asked for */
    VEC(PlacedRow) rows;          /* of the body last planned */
} Pager;

static Room room_of(const Flow *flow, double height, bool must_take) {
    return (Room){height, flow->geometry.height, must_take, flow->crammed};
}

/* Whether the page must not go on to the item at `at`. */
static bool stops_at(const Pager *pager, size_t at) {
    const Galley *galley = &pager->flow->body;
    if (at == galley->items.count)
        return true;
    /* A part left over from before a page break has the next page to itself. */
    return galley->items.items[at].start == START_PAGE &&
           (at > pager->at || pager->feet_at < pager->feet_owed);
}

static Body plan_body(Pager *pager, double room) {
    Flow *flow = pager->flow;
    const Item *items = flow->body.items.items;
    Body body = {pager->at, room, 0, pager->notes_owed, pager->feet_owed};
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
static size_t plan_feet(Pager *pager) {
    Flow *flow = pager->flow;
    size_t end = pager->feet_at;
    for (; end < flow->feet.items.count; end++) {
        double room =
            flow->geometry.height - insert_height(flow, &flow->feet, pager->feet_at, end + 1);
        /* One that is overdue is taken even if it is too tall, or no page would ever take it. */
        bool must_take = end == pager->feet_at && end < pager->feet_owed;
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
        if (item->start || item->picture || item->floats || item->feet_end ||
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

static void float_pictures(Pager *pager) {
    for (;;) {
        Body body = plan_body(pager, pager->flow->geometry.height);
        size_t at = find_float(pager, &body);
        if (!at)
            return;
        float_picture(pager, at, body.room);
    }
}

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

/* Closes up a part's spacing if that saves its last page, of only a few lines. */
static void close_up_part(Pager *pager) {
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
            items[i].before = loose[i].before * (1 - CLOSING_STEP * (float)step);
        if (plan_part(pager).pages < part.pages)
            return;
    }
    memcpy(items, loose, count * sizeof *items);
}

static void draw_body(const Pager *pager, Canvas *canvas, const Body *body, Point at,
                      bool is_full) {
    Flow *flow = pager->flow;
    for (size_t i = 0; i < pager->rows.count; i++) {
        const PlacedRow *placed = &pager->rows.items[i];
        double flush =
            is_full && !placed->row.ends_run ? body->room - placed->y : placed->row.height;
        stack_draw_row(flow, canvas, &flow->body, &placed->row, (Point){at.x, at.y + placed->y},
                       flow->geometry.width, flush);
    }
}

/* As many of the footnotes owed as fit `room`, above `bottom`; gives the height taken. */
static double draw_notes(Pager *pager, Canvas *canvas, Point bottom, double room, bool must_take) {
    Flow *flow = pager->flow;
    if (pager->notes_at >= pager->notes_owed)
        return 0;
    double gap = NOTE_RULE_GAP * flow->setter.body_size;
    Stack stack = fill_notes(pager, pager->notes_owed, room, must_take);
    if (stack.to == stack.from)
        return 0;
    double top = bottom.y - stack.height;
    canvas_line(canvas, (Point){bottom.x, top - gap},
                (Point){bottom.x + flow->geometry.width / 4, top - gap},
                STROKE(flow->setter.theme->rule, HAIRLINE));
    stack_draw(flow, canvas, &flow->notes, stack, (Point){bottom.x, top}, 0);
    pager->notes_at = stack.to;
    return stack.height + gap;
}

static CutPage cut_page(Pager *pager, size_t number) {
    Flow *flow = pager->flow;
    const Geometry *geometry = &flow->geometry;
    float_pictures(pager);
    Stack feet = galley_stack(&flow->feet, pager->feet_at, plan_feet(pager));
    double room = fmax(0, geometry->height - insert_height(flow, &flow->feet, feet.from, feet.to));
    Body body = plan_with_notes(pager, room);
    /* Footnotes may have pushed the place of a pinned part overleaf. */
    feet = galley_stack(&flow->feet, feet.from, CLAMP(body.feet_end, feet.from, feet.to));
    bool has_body = body.to > pager->at;
    CutPage page = {.canvas = canvas_new(flow->setter.arena),
                    .kind = has_body ? flow->body.items.items[pager->at].page_kind : PAGE_PLAIN};
    bool ends_text = body.to == flow->body.items.count;
    page.ends_part = !ends_text && flow->body.items.items[body.to].start == START_PAGE;
    Point corner = {geometry_left(geometry, number), geometry->margins.top};
    pager->notes_owed = body.notes_end;
    pager->feet_owed = body.feet_end;
    draw_body(pager, page.canvas, &body, corner,
              !ends_text && !page.ends_part && pager->notes_at >= pager->notes_owed);
    double notes = draw_notes(pager, page.canvas, (Point){corner.x, corner.y + room},
                              room - body.height, !has_body && feet.to == feet.from);
    stack_draw(flow, page.canvas, &flow->feet, feet,
               (Point){corner.x, corner.y + geometry->height - feet.height}, 0);
    page.filled = (body.height + notes + feet.height) / geometry->height;
    pager->at = body.to;
    pager->feet_at = feet.to;
    return page;
}

CutPages paginate(Flow *flow) {
    Pager pager = {.flow = flow};
    CutPages pages = {0};
    do {
        /* Footnotes that nothing printed mentions come last. */
        if (pager.at == flow->body.items.count)
            pager.notes_owed = flow->notes.items.count;
        else if (!flow->geometry.max_pages && (!pages.count || VEC_LAST(&pages).ends_part))
            close_up_part(&pager);
        CutPage page = cut_page(&pager, pages.count + 1);
        VEC_PUSH(flow->scratch, &pages, page);
    } while (pages.count <= MAX_PAGES &&
             (pager.at < flow->body.items.count || pager.feet_at < flow->feet.items.count ||
              pager.notes_at < flow->notes.items.count));
    return pages;
}

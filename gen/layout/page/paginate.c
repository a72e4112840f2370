/* Draws each page as it was planned. */
#include "base/art_limit.h"
#include "layout/block/stack.h"
#include "layout/page/backdrop.h"
#include "layout/page/pager.h"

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

static double draw_notes(Flow *flow, Canvas *canvas, Stack stack, Point bottom) {
    if (stack.to == stack.from)
        return 0;
    double gap = NOTE_RULE_GAP * flow->setter.body_size, top = bottom.y - stack.height;
    canvas_line(canvas, (Point){bottom.x, top - gap},
                (Point){bottom.x + flow->geometry.width / 4, top - gap},
                STROKE(flow->setter.theme->rule, HAIRLINE));
    stack_draw(flow, canvas, &flow->notes, stack, (Point){bottom.x, top}, 0);
    return stack.height + gap;
}

static void draw_backdrop(Flow *flow, const CutPage *page, size_t number) {
    PageRole role = page->kind == PAGE_TITLE     ? ROLE_TITLE
                    : page->kind == PAGE_OPENING ? ROLE_OPENER
                                                 : ROLE_PLAIN;
    if (flow->art_bytes > MAX_ART_BYTES)
        return;
    backdrop_draw(&flow->setter, &flow->geometry, page->canvas, number, role);
    art_limit_spend(&flow->art_bytes, canvas_art_bytes(page->canvas), flow->setter.diag,
                    flow->setter.doc->manuscript->loc);
}

static void draw_text(const Pager *pager, const PagePlan *plan, CutPage *page) {
    Flow *flow = pager->flow;
    const Geometry *geometry = &flow->geometry;
    Rect block = {geometry_left(geometry, pager->number), geometry->margins.top, geometry->width,
                  geometry->height};
    Point corner = {block.x, block.y + plan->top};
    flow->page = (OpenPage){page->canvas, geometry_sheet(geometry, pager->number), block,
                            .top_is_free = !plan->plates[SLOT_TOP] &&
                                           (!flow->has_heads || page->kind != PAGE_PLAIN),
                            .foot_is_free = !plan->plates[SLOT_BOTTOM]};
    draw_body(pager, page->canvas, &plan->body, corner,
              plan->body.to < flow->body.items.count && !page->ends_part &&
                  pager->notes_at >= plan->body.notes_end);
    double notes = draw_notes(flow, page->canvas, plan->notes,
                              (Point){corner.x, corner.y + plan->notes_floor});
    stack_draw(flow, page->canvas, &flow->feet, plan->feet,
               (Point){corner.x, corner.y + plan->height - plan->feet.height}, 0);
    page->filled =
        1 - (plan->height - plan->body.height - notes - plan->feet.height) / block.height;
    page->top_is_covered |= flow->page.top_is_covered;
    page->foot_style = flow->page.foot_style;
}

static CutPage draw_page(const Pager *pager, const PagePlan *plan) {
    Flow *flow = pager->flow;
    const Item *items = flow->body.items.items;
    const Item *first = items && plan->body.to > pager->at ? &items[pager->at] : NULL;
    Plate *const *plates = plan->plates;
    CutPage page = {.canvas = canvas_new(flow->setter.arena),
                    .kind = first ? first->page_kind : PAGE_PLAIN,
                    .filled = 1,
                    .ends_part = items && plan->body.to < flow->body.items.count &&
                                 items[plan->body.to].start == START_PAGE,
                    .top_is_covered = plates[SLOT_TOP] && plate_bleeds(plates[SLOT_TOP]),
                    .foot_is_pictured = plates[SLOT_BOTTOM] && plate_bleeds(plates[SLOT_BOTTOM])};
    if (first && first->is_whole_page) {
        if (first->canvas)
            canvas_place(page.canvas, first->canvas, 0, 0);
        return page;
    }
    if (plates[SLOT_WHOLE] && plate_bleeds(plates[SLOT_WHOLE]))
        page.kind = PAGE_BARE;
    draw_backdrop(flow, &page, pager->number);
    const Plate *above = plates[SLOT_WHOLE] ? plates[SLOT_WHOLE] : plates[SLOT_TOP];
    if (above)
        plate_draw(flow, above, page.canvas, pager->number);
    draw_text(pager, plan, &page);
    if (plates[SLOT_BOTTOM])
        plate_draw(flow, plates[SLOT_BOTTOM], page.canvas, pager->number);
    return page;
}

static void isolate_whole_pages(Galley *body) {
    for (size_t i = 0; i < body->items.count; i++) {
        Item *item = &body->items.items[i];
        if (item->is_whole_page || (i && item[-1].is_whole_page))
            item->start = START_PAGE;
        if (item->is_whole_page)
            item->page_kind = PAGE_WHOLE;
    }
}

CutPages paginate(Flow *flow) {
    Pager pager = {.flow = flow, .number = 1};
    CutPages pages = {0};
    int *uses = NEW_ARRAY(flow->scratch, int, flow->fillers.count + 1);
    isolate_whole_pages(&flow->body);
    if (!flow->body.items.count)
        pager.notes_owed = flow->notes.items.count;
    do {
        spread_pages_open(&pager);
        if (pager.at < flow->body.items.count && !flow->geometry.max_pages &&
            (!pages.count || VEC_LAST(&pages).ends_part) && !spread_pages_are_open(&pager))
            endings_close_up(&pager);
        flow->credits_spilled |= endings_accompany_credits(&pager);
        PagePlan plan = plan_page(&pager);
        CutPage page = draw_page(&pager, &plan);
        VEC_PUSH(flow->scratch, &pages, page);
        fillers_draw(&pager, &plan, &pages, uses);
        spread_pages_note(&pager, plan.body.to);
        plan_turn_page(&pager, &plan);
    } while (pages.count <= MAX_PAGES && !plan_is_finished(&pager));
    return pages;
}

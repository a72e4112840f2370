/* Which plates a page takes. The text flows on round them. */
#include "layout/page/pager.h"

#define LEAST_BETWEEN_BANDS 0.15 /* of the text block */

static size_t size_of(View view) {
    return view.last - view.first + 1;
}

/* The pages that it would take from this one; none, if a later view would suit it better. */
static View pages_for(const Pager *pager, const Fitting *fitting) {
    const Geometry *geometry = &pager->flow->geometry;
    View view = geometry_view(geometry, pager->number), left = {pager->number, view.last};
    size_t next = geometry->max_pages == 1 ? 1 : size_of(geometry_view(geometry, view.last + 1));
    if (fitting->place == PLACE_SPREAD)
        return next > 1 && (view.first < pager->number || size_of(view) == 1) ? (View){0} : left;
    size_t wanted = fitting->pages ? (size_t)fitting->pages : 1;
    if (wanted <= size_of(left))
        return (View){pager->number, pager->number + wanted - 1};
    return next > size_of(left) ? (View){0} : left;
}

static const Item *next_item(const Pager *pager) {
    const Galley *body = &pager->flow->body;
    return pager->at < body->items.count ? &body->items.items[pager->at] : NULL;
}

static bool is_owed(const Pager *pager, size_t index) {
    return index < pager->plates_owed || !next_item(pager);
}

/* A chapter that must start on the right has its picture facing it, and any blank before both. */
static bool would_part_from_chapter(const Pager *pager, View pages) {
    const Item *item = next_item(pager);
    return item && item->side == START_RIGHT_PAGE && size_of(pages) == 1 && pager->number % 2 &&
           pager->number > 1;
}

static bool is_whole_due(const Pager *pager, size_t index, View pages) {
    const Item *item = next_item(pager);
    return (is_owed(pager, index) || (item->plates_end > index && !item->plates_follow)) &&
           !would_part_from_chapter(pager, pages);
}

/* Whether the text beside the band, if each of its pages has `room`, comes to where it is written.
 * One across several pages starts early only if it could not start later. */
static bool reaches(Pager *pager, size_t index, View pages, double room) {
    Pager ahead = *pager;
    bool is_last_chance = pages.last == geometry_view(&pager->flow->geometry, pages.first).last;
    for (size_t page = pages.first; page <= (is_last_chance ? pages.last : pages.first); page++) {
        Body body = plan_body(&ahead, room);
        if (body.plates_end > index)
            return true;
        ahead.at = body.to;
    }
    return false;
}

static void take(PagePlan *plan, PlateSlot slot, Plate *plate) {
    plan->plates[slot] = plate;
    plan->top += slot == SLOT_TOP ? plate->depth : 0;
    plan->height -= slot == SLOT_WHOLE ? plan->height : plate->depth;
}

/* False if the page cannot take it. */
static bool take_next(Pager *pager, PagePlan *plan) {
    Flow *flow = pager->flow;
    size_t index = plan->plates_to;
    const Picture *picture = flow->plates.items[index];
    Placing place = picture->node->fitting->place;
    PlateSlot slot = place == PLACE_TOP      ? SLOT_TOP
                     : place == PLACE_BOTTOM ? SLOT_BOTTOM
                                             : SLOT_WHOLE;
    View pages = pages_for(pager, picture->node->fitting);
    bool has_band = plan->plates[SLOT_TOP] || plan->plates[SLOT_BOTTOM],
         owed = is_owed(pager, index);
    const Item *item = next_item(pager);
    if (!pages.first || plan->plates[slot] || plan->plates[SLOT_WHOLE])
        return false;
    if (slot == SLOT_WHOLE ? has_band || !is_whole_due(pager, index, pages)
                           : (item && item->is_whole_page) ||
                                 (!owed && !reaches(pager, index, pages, plan->height)))
        return false;
    Plate *plate = plate_set(flow, picture, pages);
    double left = plan->height - plate->depth;
    bool opens_page = item && item->plates_end > index;
    if (slot != SLOT_WHOLE && ((has_band && left < LEAST_BETWEEN_BANDS * flow->geometry.height) ||
                               (!owed && !opens_page && !reaches(pager, index, pages, left))))
        return false;
    take(plan, slot, plate);
    return true;
}

static bool is_band(const Picture *picture) {
    return picture->node->fitting->place >= PLACE_TOP;
}

/* A band belongs with its text, so it goes ahead of plates that are waiting for a page. */
static bool bring_band_forward(Pager *pager, const PagePlan *plan) {
    Flow *flow = pager->flow;
    Picture **plates = flow->plates.items;
    size_t first = plan->plates_to, band = first;
    while (band < flow->plates.count && !is_band(plates[band]))
        band++;
    if (band == first || band == flow->plates.count || plan->plates[SLOT_WHOLE] ||
        plan_body(pager, plan->height).plates_end <= band || band < pager->plates_owed)
        return false;
    Picture *picture = plates[band];
    memmove((void *)&plates[first + 1], (const void *)&plates[first],
            (band - first) * sizeof *plates);
    plates[first] = picture;
    return true;
}

void plan_plates(Pager *pager, PagePlan *plan) {
    plan->height = pager->flow->geometry.height;
    plan->plates_to = pager->plates_at;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (pager->running[slot] && pager->running[slot]->pages.last >= pager->number)
            take(plan, slot, pager->running[slot]);
    while (plan->plates_to < pager->flow->plates.count &&
           (take_next(pager, plan) || (bring_band_forward(pager, plan) && take_next(pager, plan))))
        plan->plates_to++;
}

bool plan_has_plate_waiting(const Pager *pager, const PagePlan *plan) {
    const Item *item = next_item(pager);
    size_t index = plan->plates_to;
    if (!item || index == pager->flow->plates.count)
        return false;
    const Fitting *fitting = pager->flow->plates.items[index]->node->fitting;
    if (fitting->place == PLACE_SPREAD)
        return index < pager->plates_owed && item->start == START_PAGE;
    return fitting->place == PLACE_PAGE && item->plates_end > index && !item->plates_follow &&
           would_part_from_chapter(pager, pages_for(pager, fitting));
}

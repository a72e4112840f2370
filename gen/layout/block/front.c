#include "layout/block/front.h"

#include "layout/block/blocks.h"
#include "layout/block/contents.h"
#include "layout/block/groups.h"
#include "layout/block/plates.h"
#include "layout/block/title.h"

#include <math.h>

#define CREDITS_MEASURE 34.0 /* ems */

/* Among blocks only: a table, and every kind after it, holds none. */
static bool holds(const DocNode *node, DocKind kind) {
    if (node->kind == kind)
        return true;
    if (doc_is_container(node)) {
        DOC_EACH_CHILD (child, node)
            if (holds(child, kind))
                return true;
    }
    return false;
}

void front_add_credits(const Place *place) {
    Flow *flow = place->flow;
    if (flow->has_credits || !flow->setter.doc->credits)
        return;
    flow->has_credits = true;
    Place small = *place;
    const Doc *doc = flow->setter.doc;
    const DocNode *ours = doc->credits->first;
    for (size_t i = 0; i < doc->own_credits; i++)
        ours = ours->next;
    small.style = flow_style(flow, STYLE_FOOTNOTE);
    small.outermost = false;
    size_t first = place_count(place);
    if (first && place_last_bond(place) != BOND_KEEP)
        place_space(place, 1.3);
    blocks_add_range(place, doc->credits->first, ours);
    place_space(place, doc->own_credits && ours ? 1 : 0);
    blocks_add_range(&small, ours, NULL);
    galley_bind(place->galley, first, BOND_BOX);
    if (place->galley == &flow->body) {
        flow->credits_from = first;
        flow->credits_end = place_count(place);
    }
}

static void pin_credits(Flow *flow) {
    Place body = flow_place(flow, &flow->body, 1);
    double measure =
        flow->setter.doc->own_credits ? INFINITY : CREDITS_MEASURE * flow->setter.body_size;
    Place apart = place_apart(&body, fmin(body.width, measure));
    size_t pinned = flow->feet.items.count;
    front_add_credits(&apart);
    groups_pin(flow, &apart);
    if (flow->feet.items.count > pinned)
        flow->credits_foot = flow->feet.items.count;
}

static bool wants_credits(const Flow *flow) {
    const Doc *doc = flow->setter.doc;
    return doc->credits && doc->credits->first &&
           (flow->job->template->credits || flow->job->credits || holds(doc->root, DOC_CREDITS));
}

/* Cards of a set size, or a prop: a title before them would have a page to itself. */
static bool takes_page(const DocNode *node) {
    return node && ((node->kind == DOC_SHEET && node->box->cut.width > 0) ||
                    (node->kind == DOC_CALLOUT && node->box->fills_page));
}

void front_open(Flow *flow) {
    const Template *template = flow->job->template;
    const Doc *doc = flow->setter.doc;
    Place place = flow_place(flow, &flow->body, 1);
    if (doc->titled && template->title == TITLE_PAGE) {
        title_add_page(&place);
        /* The back of the title page holds the credits, wherever the source puts them. */
        place_add(&place, NULL, 0)->page_kind = PAGE_BARE;
        if (wants_credits(flow))
            pin_credits(flow);
        galley_start(place.galley, START_PAGE);
    } else if (template->title == TITLE_COVER) {
        place_add(&place, NULL, 0)->is_whole_page = true;
        galley_start(place.galley, START_PAGE);
    } else if (doc->titled && !takes_page(doc->root->first)) {
        title_add_above_text(&place);
        flow->body.items.items[0].page_kind = PAGE_OPENING;
        flow->title_end = place_count(&place);
    }
    if (template->contents && contents_count(flow) > 1 && !holds(doc->root, DOC_CONTENTS))
        contents_add_with_heading(&place);
}

void front_close(Flow *flow) {
    plates_close(flow);
    flow->body.start = START_NOTHING;
    if (wants_credits(flow))
        pin_credits(flow);
}

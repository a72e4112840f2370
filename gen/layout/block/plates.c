#include "layout/block/plates.h"

#include "layout/block/drawing.h"

static bool follows_text_on_its_page(const Flow *flow) {
    return flow->body.items.count && flow->body.start < START_PAGE;
}

static void anchor_to_last(Flow *flow) {
    VEC_LAST(&flow->body.items).plates_end = flow->body.plates_due;
    VEC_LAST(&flow->body.items).plates_follow = true;
    flow->body.plates_due = 0;
}

bool plates_add(const Place *place, Picture *picture) {
    Flow *flow = place->flow;
    if (place->galley != &flow->body) {
        diag_warning(flow->setter.diag, picture->node->loc,
                     "a picture in a footnote, cut-out or pinned part stays there; move it out to "
                     "give it a page or a band");
        return false;
    }
    picture->ground = flow->setter.theme->paper;
    VEC_PUSH(flow->scratch, &flow->plates, picture);
    flow->body.plates_due = flow->plates.count;
    if (picture->node->fitting->place == PLACE_BOTTOM && follows_text_on_its_page(flow))
        anchor_to_last(flow);
    return true;
}

void plates_close(Flow *flow) {
    if (!flow->body.plates_due)
        return;
    Place body = flow_place(flow, &flow->body, 1);
    if (follows_text_on_its_page(flow))
        anchor_to_last(flow);
    else if (VEC_LAST(&flow->plates)->node->fitting->place >= PLACE_TOP)
        place_add(&body, NULL, 0);
}

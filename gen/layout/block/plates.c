#include "layout/block/plates.h"

#include "layout/block/drawing.h"
#include "layout/block/pictures.h"

#define TALLEST_CAPTION 0.2 /* of the text block */

static bool follows_text_on_its_page(const Flow *flow) {
    return flow->body.items.count && flow->body.start < START_PAGE;
}

static void anchor_to_last(Flow *flow) {
    VEC_LAST(&flow->body.items).plates_end = flow->body.plates_due;
    VEC_LAST(&flow->body.items).plates_follow = true;
    flow->body.plates_due = 0;
}

Place plates_set_caption(Flow *flow, const DocNode *node) {
    Place body = flow_place(flow, &flow->body, 1), apart = place_apart(&body, body.width);
    if (node->caption)
        picture_add_caption(&apart, node, node->caption, true);
    return apart;
}

static const char *find_obstacle(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    if (place->galley != &flow->body)
        return "it is in a footnote, a cut-out or a pinned part";
    Place caption = plates_set_caption(flow, node);
    return galley_stack_all(caption.galley).height > TALLEST_CAPTION * flow->geometry.height
               ? "its caption is too long"
               : NULL;
}

bool plates_add(const Place *place, Picture *picture) {
    Flow *flow = place->flow;
    const char *obstacle = find_obstacle(place, picture->node);
    if (obstacle) {
        diag_warning(flow->setter.diag, picture->node->loc,
                     "this picture stays in the text and gets no page or band, since %s", obstacle);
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

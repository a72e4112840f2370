#include "layout/block/props.h"

#include "layout/block/framed.h"

#include <math.h>

#define MARGIN 0.06        /* of the page's shorter side */
#define SHORTEST_LINE 13.0 /* ems */

void props_add(const Place *place, const DocNode *callout) {
    Flow *flow = place->flow;
    if (!framed_may_take_page(place, callout, "a box that fills a page"))
        return;
    Size paper = flow->geometry.paper;
    Margins edge = flow->geometry.edge;
    double side = fmin(paper.width, paper.height),
           margin =
               fmax(MARGIN * side, fmax(fmax(edge.top, edge.bottom), fmax(edge.inner, edge.outer)) +
                                       MOST_OVERHANG);
    Framing framing = {paper, margin, (side - 2 * margin) / SHORTEST_LINE, .height = 0.97,
                       .sink = 0.42};
    Framed framed = framed_set(flow, callout, &framing, "box");
    /* Which side it falls on is not known yet, so its ground runs as far both ways. */
    Margins bleed = flow->geometry.bleed;
    double beyond = fmax(bleed.inner, bleed.outer) +
                    (flow->geometry.panels ? flow->geometry.panels[1].right : 0);
    Canvas *canvas = canvas_new(flow->setter.arena);
    framed_paint_ground(flow, canvas, &framed,
                        (Rect){-beyond, -bleed.top, paper.width + 2 * beyond,
                               bleed.top + paper.height + bleed.bottom});
    canvas_place(canvas, framed.canvas, 0, 0);
    framed_add_page(flow, canvas, START_PAGE, framed.notes_end);
}

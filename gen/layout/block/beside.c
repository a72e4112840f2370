#include "layout/block/beside.h"

#include "layout/block/pictures.h"
#include "layout/table/table.h"

#include <math.h>

/* In ems. */
#define GAP 0.8
#define GAP_UNDER 0.3
#define TOP_OF_LETTERS 0.2 /* under the top of their line */
#define LEAST_TEXT 7.0
#define LEAST_BLOCK 10.0
#define DEPTH_FOR_BLOCK 3.5 /* less is not worth narrowing a whole box or table for */

bool beside_has_room(const Place *place, double picture_width) {
    return !place->is_beside &&
           place->width - picture_width >= (LEAST_TEXT + GAP) * place->flow->setter.body_size;
}

void beside_add(const Place *place, const Canvas *picture, Size size, bool at_right) {
    Flow *flow = place->flow;
    double em = flow->setter.body_size, x = at_right ? place->width - size.width : 0;
    Canvas *canvas = canvas_new(flow->setter.arena);
    canvas_place(canvas, picture, x, TOP_OF_LETTERS * em);
    place_add(place, canvas, 0)->is_aside = true;
    place->galley->flush = true;
    place->galley->aside =
        (Aside){.item = place_count(place) - 1,
                .depth = size.height + (TOP_OF_LETTERS + GAP_UNDER) * em,
                .x = place->x,
                .edge = place->x + (at_right ? x - GAP * em : size.width + GAP * em),
                .at_right = at_right};
}

/* How far the picture still reaches under the top of the next item. */
static double depth_left(const Place *place) {
    const Galley *galley = place->galley;
    if (place->is_beside || galley->aside.depth <= 0)
        return 0;
    if (galley->start || galley->items.items[galley->aside.item].columns != place->columns)
        galley_clear(place->flow->scratch, place->galley);
    return galley->aside.depth - galley->space;
}

static Notch notch_of(const Place *place) {
    const Aside *aside = &place->galley->aside;
    /* A list's indent is kept, from the picture's edge. */
    if (!aside->at_right)
        return (Notch){.left = aside->edge - fmin(aside->x, place->x)};
    return (Notch){.right = fmax(0, place->x + place->width - aside->edge)};
}

Notch beside_notch(const Place *place, const Style *style) {
    const Setter *setter = &place->flow->setter;
    double depth = depth_left(place);
    if (depth <= 0)
        return (Notch){0};
    Notch notch = notch_of(place);
    if (place->width - notch.left - notch.right < LEAST_TEXT / 2 * setter->body_size) {
        galley_clear(place->flow->scratch, place->galley);
        return (Notch){0};
    }
    notch.lines = (int)ceil(depth / setter_leading(setter, style));
    return notch;
}

static bool may_narrow(const Place *narrowed, const DocNode *block, double depth) {
    Setter *setter = &narrowed->flow->setter;
    double em = setter->body_size;
    switch (block->kind) {
    case DOC_HEADING:
        return block->number > 1 && depth > DEPTH_FOR_BLOCK * em;
    case DOC_RULE:
    case DOC_LINES:
        return depth > DEPTH_FOR_BLOCK * em;
    case DOC_TABLE:
    case DOC_QUOTE:
    case DOC_CALLOUT:
        return depth > DEPTH_FOR_BLOCK * em && narrowed->width >= LEAST_BLOCK * em &&
               !(block->kind == DOC_CALLOUT && block->box->fills_page) &&
               !(block->kind == DOC_TABLE && table_wants_span(setter, block, narrowed->width));
    default:
        return false;
    }
}

static bool runs_round(const DocNode *block) {
    return block->kind == DOC_PARAGRAPH || block->kind == DOC_LIST ||
           picture_is_out_of_flow(block) ||
           (block->kind == DOC_GROUP && (block->group == GROUP_KEEP || block->group == GROUP_FOOT));
}

Place beside_place(const Place *place, const DocNode *block) {
    double depth = depth_left(place);
    if (place->is_beside || place->galley->aside.depth <= 0 || runs_round(block))
        return *place;
    Notch notch = notch_of(place);
    Place narrowed = *place;
    narrowed.x += notch.left;
    narrowed.width -= notch.left + notch.right;
    narrowed.is_beside = true;
    narrowed.outermost = false;
    if (may_narrow(&narrowed, block, depth))
        return narrowed;
    galley_clear(place->flow->scratch, place->galley);
    return *place;
}

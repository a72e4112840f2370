#include "layout/block/blocks.h"

#include "layout/block/beside.h"
#include "layout/block/boxes.h"
#include "layout/block/contents.h"
#include "layout/block/front.h"
#include "layout/block/groups.h"
#include "layout/block/headings.h"
#include "layout/block/index_list.h"
#include "layout/block/leads.h"
#include "layout/block/lists.h"
#include "layout/block/pictures.h"
#include "layout/block/plates.h"
#include "layout/block/props.h"
#include "layout/block/sheets.h"
#include "layout/block/spreads.h"
#include "layout/block/tables.h"
#include "layout/galley/frames.h"
#include "layout/table/table.h"

#include <math.h>

#define LEAST_JUSTIFIED 19.0 /* ems: a narrower measure would have gaping spaces */
#define PENCIL_LINE (5.5 * MM)

#define HEADING_CHAIN 4 /* how far a heading looks ahead for a block that spans */

/* The heading or title that gives the paragraph a drop capital, or NULL. */
static const Style *initial_style(const Place *place, const DocNode *node,
                                  const DocNode *previous) {
    const Doc *doc = place->flow->setter.doc;
    const Style *style = previous && previous->kind == DOC_HEADING
                             ? flow_style(place->flow, STYLE_H1 + previous->number - 1)
                         : !previous && node->parent == doc->root && doc->titled
                             ? flow_style(place->flow, STYLE_TITLE)
                             : NULL;
    return style && style->initial > 1 && place->outermost && !leads_as_heading(node) ? style
                                                                                      : NULL;
}

static void add_paragraph(const Place *place, const DocNode *node, const DocNode *previous) {
    Flow *flow = place->flow;
    double em = flow->setter.body_size;
    Style style = *place->style;
    Measure measure = {.width = place->width, .initial = initial_style(place, node, previous)};
    /* A task's turnovers hang clear of its tick box. */
    if (place->verse || (!previous && doc_is_task(node->parent)))
        measure.indent = fmin((place->verse ? 1.6 : 1.34) * em, place->width / 4);
    else if (previous && previous->kind == DOC_PARAGRAPH)
        measure.first_indent = fmin(style.indent * em, place->width / 4);
    bool is_heading = place->outermost && leads_as_heading(node);
    if (is_heading && previous && previous->kind != DOC_HEADING)
        place_space(place, flow_style(flow, STYLE_H5)->before);
    measure.notch = beside_notch(place, &style);
    style.justify &= place->width - measure.notch.left - measure.notch.right >=
                     LEAST_JUSTIFIED * em * style.size;
    size_t first = place_count(place);
    place_add_lines(place, paragraph_set(&flow->setter, node, &style, measure));
    if (place->verse)
        galley_bind(place->galley, first, BOND_BOX);
    if (is_heading || leads_in(node, previous))
        VEC_LAST(&place->galley->items).bond = is_heading ? BOND_KEEP : BOND_BOX;
    double after = flow_style(flow, STYLE_BODY)->after;
    if (place->verse)
        place_space(place, 0.8);
    else if (is_heading)
        place_space(place, after / 3);
    else if (!place->tight)
        place_space(place,
                    place->style == flow_style(flow, STYLE_BODY) ? after : fmax(0.25, 0.7 * after));
}

static void add_code(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    const Style *style = flow_style(flow, STYLE_CODE);
    const Element *element = setter_element(&flow->setter, node);
    Strings lines = str_split(flow->scratch, node->text, '\n');
    if (lines.count && !*VEC_LAST(&lines))
        lines.count--;
    size_t first = place_count(place);
    place_space(place, style->before);
    Place inside = place_open_frame(place, style);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (line[strspn(line, " \t")])
            place_add_text(&inside, line, node->loc, style, element);
        else
            place_add(&inside, NULL, setter_leading(&flow->setter, style));
        if (i + 1 < lines.count && (i == 0 || i + 2 == lines.count))
            place_keep(place);
    }
    place_close_frame(&inside, first);
    place_bind_if_small(place, first);
    place_space(place, style->after);
}

static const Canvas *ruled(const Place *place, double y) {
    const Setter *setter = &place->flow->setter;
    Canvas *canvas = canvas_new(setter->arena);
    canvas_line(canvas, (Point){0, y}, (Point){place->width, y},
                STROKE(setter->theme->rule, HAIRLINE));
    return canvas;
}

static void add_rule(const Place *place) {
    double space = place->outermost ? 0.9 : 0.35;
    place_space(place, space);
    if (!place->outermost || !picture_add_ornament(place, ORNAMENT_RULE, ALIGN_CENTRE))
        place_add(place, ruled(place, HAIRLINE), 2 * HAIRLINE);
    place_space(place, space);
}

static void add_writing_lines(const Place *place, const DocNode *node) {
    double pitch = fmax(PENCIL_LINE, flow_space(place->flow, 1.9));
    const Canvas *line = ruled(place, pitch - HAIRLINE);
    size_t first = place_count(place);
    place->galley->space = fmin(place->galley->space, flow_space(place->flow, 0.1));
    for (int i = 0; i < node->number; i++)
        place_add(place, line, pitch);
    place_bind_if_small(place, first);
    place_space(place, 0.8);
}

static void add_block(const Place *place, const DocNode *node, const DocNode *previous) {
    const Style *style;
    switch (node->kind) {
    case DOC_PARAGRAPH:
        add_paragraph(place, node, previous);
        break;
    case DOC_HEADING:
        headings_add(place, node);
        break;
    case DOC_TITLE:
        boxes_add_title(place, node);
        break;
    case DOC_QUOTE:
    case DOC_CALLOUT:
        style = flow_style(place->flow, node->kind == DOC_QUOTE ? STYLE_QUOTE : node->box->style);
        if (node->kind == DOC_CALLOUT && node->box->fills_page)
            props_add(place, node);
        else
            boxes_add(place, node, style, style->frame);
        break;
    case DOC_SHEET:
        sheets_add(place, node);
        break;
    case DOC_GROUP:
        groups_add(place, node);
        break;
    case DOC_LIST:
        lists_add(place, node);
        break;
    case DOC_TABLE:
        tables_add(place, node);
        break;
    case DOC_CODE_BLOCK:
        add_code(place, node);
        break;
    case DOC_RULE:
        add_rule(place);
        break;
    case DOC_FIGURE:
    case DOC_IMAGE:
        picture_add(place, node);
        break;
    case DOC_LINES:
        add_writing_lines(place, node);
        break;
    case DOC_PAGE_BREAK:
        if (place->galley != &place->flow->body)
            break;
        plates_close(place->flow);
        galley_start(place->galley, START_PAGE);
        break;
    case DOC_COLUMN_BREAK:
        galley_start(place->galley, place->columns > 1 ? START_COLUMN : START_NOTHING);
        break;
    case DOC_CONTENTS:
        contents_add(place, node->loc);
        break;
    case DOC_INDEX:
        index_list_add(place, node);
        break;
    case DOC_CREDITS:
        front_add_credits(place);
        break;
    default: /* the rest are set by their parents */
        break;
    }
}

static bool spans(const Place *place, const DocNode *node, const DocNode *previous, int lookahead) {
    switch (node->kind) {
    case DOC_PARAGRAPH:
        return lookahead && (leads_as_heading(node) || leads_section(node, previous)) &&
               node->next->kind != DOC_HEADING && spans(place, node->next, node, 0);
    case DOC_HEADING:
        return node->number == 1 ||
               (lookahead && node->next &&
                !(node->next->kind == DOC_HEADING && node->next->number <= node->number) &&
                spans(place, node->next, node, lookahead - 1));
    case DOC_FIGURE:
    case DOC_IMAGE:
        return picture_wants_span(place, node);
    case DOC_TABLE:
        return table_wants_span(&place->flow->setter, node, place->width);
    case DOC_INDEX:
        return true;
    case DOC_SHEET:
        return sheets_want_span(node);
    case DOC_GROUP:
        if (node->group == GROUP_WIDE || node->group == GROUP_COLUMNS || spreads_entry_level(node))
            return true;
        if (node->group == GROUP_KEEP) {
            DOC_EACH_CHILD (child, node)
                if (spans(place, child, NULL, 0))
                    return true;
        }
        return false;
    default:
        return false;
    }
}

/* The author's own {{columns}} hold whatever is put in them. */
static bool may_span(const Place *place, const DocNode *node) {
    const DocNode *parent = node->parent;
    if (parent->kind == DOC_GROUP && parent->group == GROUP_SPREADS)
        parent = parent->parent;
    return place->outermost && place->columns > 1 && parent->kind == DOC_ROOT;
}

void blocks_add_range(const Place *place, const DocNode *first, const DocNode *end) {
    Flow *flow = place->flow;
    const Style *outer_box = flow->setter.box;
    const DocNode *previous = NULL;
    size_t first_item = place_count(place);
    if (place->style->fill.visible)
        flow->setter.box = place->style;
    for (const DocNode *node = first; node != end && !flow_is_over_limit(flow); node = node->next) {
        bool is_wide = may_span(place, node) && spans(place, node, previous, HEADING_CHAIN);
        Place own = is_wide ? flow_place(flow, place->galley, 1) : *place;
        own = beside_place(&own, node);
        add_block(&own, node, previous);
        previous = picture_is_out_of_flow(node) ? previous : node;
    }
    /* Text runs on beside a picture from one item of a list to the next, but not out of a box. */
    if (first && first->parent->kind != DOC_ITEM && place->galley->aside.item >= first_item)
        galley_clear(flow->scratch, place->galley);
    flow->setter.box = outer_box;
}

void blocks_add_children(const Place *place, const DocNode *parent) {
    blocks_add_range(place, parent->first, NULL);
}

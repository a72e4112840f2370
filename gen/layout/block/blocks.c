#include "layout/block/blocks.h"

#include "layout/block/contents.h"
#include "layout/block/front.h"
#include "layout/block/groups.h"
#include "layout/block/headings.h"
#include "layout/block/leads.h"
#include "layout/block/lists.h"
#include "layout/block/pictures.h"
#include "layout/block/sheets.h"
#include "layout/galley/frames.h"
#include "layout/table/table.h"

#include <math.h>

#define LEAST_JUSTIFIED 19.0 /* ems: a narrower measure would have gaping spaces */
#define PENCIL_LINE (5.5 * MM)

#define SMALL_BLOCK 0.4 /* of a column: a table or code this short is better uncut */
#define HEADING_CHAIN 4 /* how far a heading looks ahead for a block that spans */

static void add_paragraph(const Place *place, const DocNode *node, const DocNode *previous) {
    Flow *flow = place->flow;
    double em = flow->setter.body_size;
    Style style = *place->style;
    style.justify &= place->width >= LEAST_JUSTIFIED * em * style.size;
    Measure measure = {.width = place->width};
    /* A task's turnovers hang clear of its tick box. */
    if (place->verse || (!previous && doc_is_task(node->parent)))
        measure.indent = fmin((place->verse ? 1.6 : 1.34) * em, place->width / 4);
    else if (previous && previous->kind == DOC_PARAGRAPH)
        measure.first_indent = fmin(style.indent * em, place->width / 4);
    bool is_heading = place->outermost && leads_as_heading(node);
    if (is_heading && previous && previous->kind != DOC_HEADING)
        place_space(place, flow_style(flow, STYLE_H5)->before);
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

static void add_callout_title(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    Style style = *flow_style(flow, STYLE_CALLOUT_TITLE);
    CalloutKind kind = node->parent->box->kind;
    /* A stat block is dense, and its title is a name in the same face. */
    if (kind == CALLOUT_STAT) {
        style = *place->style;
        style.bold = true;
        style.after = 0;
    }
    style.align = kind == CALLOUT_CARD ? ALIGN_CENTRE : place->style->align;
    if (flow_style(flow, STYLE_NOTE + kind)->frame == FRAME_BAND)
        style.colour = place->style->colour;
    size_t first = place_count(place);
    place_add_lines(place,
                    paragraph_set(&flow->setter, node, &style, (Measure){.width = place->width}));
    galley_bind(place->galley, first, BOND_KEEP);
    if (node->next)
        place_keep(place);
    place_space(place, style.after);
}

static void bind_if_small(const Place *place, size_t first) {
    double height = galley_stack(place->galley, first, place_count(place)).height;
    galley_bind(place->galley, first,
                height < SMALL_BLOCK * place->flow->geometry.height ? BOND_BOX : BOND_LINES);
}

void blocks_add_box(const Place *place, const DocNode *node, const Style *style, FrameKind frame) {
    double em = place->flow->setter.body_size;
    bool bare = frame == FRAME_NONE && !style->fill.visible;
    Style framed = *style;
    framed.frame = frame;
    size_t first = place_count(place);
    bool is_stat = node->kind == DOC_CALLOUT && node->box->kind == CALLOUT_STAT;
    if (is_stat && first && node != node->parent->first && place_last_bond(place) < BOND_ENTRY)
        VEC_LAST(&place->galley->items).bond = BOND_ENTRY;
    place_space(place, style->before);
    Place inside = bare ? place_inset(place, 1.3 * em, 0.6 * em) : place_open_frame(place, &framed);
    inside.style = style;
    inside.tight = false;
    inside.verse = node->kind == DOC_CALLOUT && node->box->kind == CALLOUT_VERSE;
    blocks_add_children(&inside, node);
    place_close_frame(&inside, first);
    if (node->kind == DOC_QUOTE || inside.verse)
        bind_if_small(place, first);
    else
        galley_bind(place->galley, first, is_stat ? BOND_STAT : BOND_BOX);
    place_space(place, style->after);
}

static TableHead *repeated_head(Flow *flow, const SetTable *table) {
    TableHead *head = NEW(flow->scratch, TableHead);
    Canvas *canvas = canvas_new(flow->setter.arena);
    head->canvas = canvas;
    for (size_t i = 0; i < table->header_count; i++) {
        const Slice *slice = &table->slices.items[i];
        if (slice->canvas)
            canvas_place(canvas, slice->canvas, 0, head->height);
        head->height += slice->height;
    }
    return head->height > 0 && head->height < flow->geometry.height / 4 ? head : NULL;
}

static void add_table(const Place *place, const DocNode *node) {
    Flow *flow = place->flow;
    const Style *style = flow_style(flow, STYLE_TABLE);
    double padding = place->frame ? place->frame->top + place->frame->bottom : 0;
    SetTable table = table_set(&flow->setter, node, place->width,
                               fmax(flow->geometry.height - padding, flow->geometry.height / 2));
    const TableHead *head = repeated_head(flow, &table);
    size_t first = place_count(place);
    bool follows_heading = place_last_bond(place) == BOND_KEEP;
    place_space(place, style->before * (follows_heading ? 0.5 : 1));
    for (size_t i = 0; i < table.slices.count; i++)
        place_add_slice(place, &table.slices.items[i])->head =
            i >= table.header_count ? head : NULL;
    bind_if_small(place, first);
    place_space(place, style->after);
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
    bind_if_small(place, first);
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
    bind_if_small(place, first);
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
        add_callout_title(place, node);
        break;
    case DOC_QUOTE:
    case DOC_CALLOUT:
        style = flow_style(place->flow, node->kind == DOC_QUOTE ? STYLE_QUOTE : node->box->style);
        blocks_add_box(place, node, style, style->frame);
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
        add_table(place, node);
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
        if (place->galley == &place->flow->body)
            galley_start(place->galley, START_PAGE);
        break;
    case DOC_COLUMN_BREAK:
        galley_start(place->galley, place->columns > 1 ? START_COLUMN : START_NOTHING);
        break;
    case DOC_CONTENTS:
        contents_add(place, node->loc);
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
        return picture_wants_span(place->flow, node);
    case DOC_TABLE:
        return table_wants_span(&place->flow->setter, node, place->width);
    case DOC_SHEET:
        return sheets_want_span(node);
    case DOC_GROUP:
        if (node->group == GROUP_WIDE || node->group == GROUP_COLUMNS)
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

void blocks_add_range(const Place *place, const DocNode *first, const DocNode *end) {
    const DocNode *previous = NULL;
    for (const DocNode *node = first; node != end && !flow_is_over_limit(place->flow);
         previous = node, node = node->next) {
        /* The author's own {{columns}} hold whatever is put in them. */
        bool may_span = place->outermost && place->columns > 1 && node->parent->kind == DOC_ROOT;
        if (may_span && spans(place, node, previous, HEADING_CHAIN)) {
            Place wide = flow_place(place->flow, place->galley, 1);
            add_block(&wide, node, previous);
        } else {
            add_block(place, node, previous);
        }
    }
}

void blocks_add_children(const Place *place, const DocNode *parent) {
    blocks_add_range(place, parent->first, NULL);
}

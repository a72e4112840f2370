#include "layout/block/boxes.h"

#include "layout/block/blocks.h"
#include "layout/block/stack.h"

#include <math.h>

/* In ems. */
#define BAR_PADDING 0.2
#define BARE_BAR_PADDING 0.5 /* at the sides */
#define UNDER_BAR 0.35

static Style title_style(const Place *place, const Box *box) {
    const Theme *theme = place->flow->setter.theme;
    const Style *own = &theme->styles[box->style];
    Style style = theme->styles[own->title ? own->title : STYLE_CALLOUT_TITLE];
    Align align = own->title ? style.align : ALIGN_AUTO;
    /* A stat block is dense, and its title is a name in the same face. */
    if (box->kind == CALLOUT_STAT && !own->title) {
        style = *place->style;
        style.bold = true;
        style.after = 0;
    }
    style.align = align ? align : box->kind == CALLOUT_CARD ? ALIGN_CENTRE : place->style->align;
    if (own->frame == FRAME_BAND && !own->title)
        style.colour = place->style->colour;
    if (!own->title) {
        style.frame = FRAME_NONE;
        style.fill = NO_COLOUR;
    }
    return style;
}

static Padding surround_of(const Place *place) {
    const Border *frame = place->frame;
    if (!frame)
        return place->surround;
    return (Padding){.top = frame->top - (frame->parent ? frame->parent->top : 0),
                     .right = frame->x + frame->width - place->x - place->width,
                     .left = place->x - frame->x};
}

static void add_bar(const Place *place, const DocNode *title, const Style *style) {
    Flow *flow = place->flow;
    Setter *setter = &flow->setter;
    double em = setter->body_size, padding = BAR_PADDING * em * style->padding;
    Padding round = surround_of(place);
    double inset = round.left > 0 ? 0 : fmin(BARE_BAR_PADDING * em, place->width / 4);
    Place apart = place_apart(place, place->width - 2 * inset);
    place_add_lines(&apart, paragraph_set(setter, title, style, (Measure){.width = apart.width}));
    Stack stack = galley_stack_all(apart.galley);
    Rect bar = {-round.left, -round.top, round.left + place->width + round.right,
                fmax(round.top, stack.height + 2 * padding)};
    Canvas *ground = canvas_new(setter->arena), *canvas = canvas_new(setter->arena);
    frame_draw(setter, ground, style, bar);
    Path corners = {.arena = setter->arena};
    path_rounded_rect(&corners, (Rect){bar.x, bar.y, bar.width, bar.height + 2 * em},
                      place->style->frame == FRAME_ROUNDED ? CORNER_RADIUS * em : 0);
    canvas_group(canvas, ground, matrix_translate(0, 0),
                 place->style->frame == FRAME_ROUNDED ? &corners : NULL)
        ->element = &ARTIFACT;
    stack_draw(flow, canvas, apart.galley, stack,
               (Point){inset, bar.y + (bar.height - stack.height) / 2}, 0);
    place_add(place, canvas, bar.y + bar.height)->notes_end =
        stack_notes_end(apart.galley, 0, stack.to);
    place_space(place, UNDER_BAR);
}

void boxes_add_title(const Place *place, const DocNode *title) {
    Style style = title_style(place, title->parent->box);
    size_t first = place_count(place);
    if (style.fill.visible) {
        add_bar(place, title, &style);
    } else {
        Place inside = place_open_frame(place, &style);
        place_add_lines(&inside, paragraph_set(&place->flow->setter, title, &style,
                                               (Measure){.width = inside.width}));
    }
    galley_bind(place->galley, first, BOND_KEEP);
    if (title->next)
        place_keep(place);
    place_space(place, style.after);
}

void boxes_add(const Place *place, const DocNode *node, const Style *style, FrameKind frame) {
    double em = place->flow->setter.body_size * style->padding;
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
        place_bind_if_small(place, first);
    else
        galley_bind(place->galley, first, is_stat ? BOND_STAT : BOND_BOX);
    place_space(place, style->after);
}

#include "layout/block/flow.h"

#include "base/colour.h"
#include "layout/block/footnotes.h"
#include "layout/galley/frames.h"

#include <math.h>

#define LEAST_WIDTH 6.0 /* ems: deeper nesting stops indenting */
#define MAX_FRAME_DEPTH 4
#define SMALL_PAGE 36.0 /* ems of text, down it */
#define SMALL_BLOCK 0.4 /* of a column: a table or code this short is better uncut */

Place flow_place(Flow *flow, Galley *galley, int columns) {
    return (Place){.flow = flow,
                   .galley = galley,
                   .width = geometry_column_width(&flow->geometry, flow->geometry.width, columns),
                   .style = flow_style(flow, STYLE_BODY),
                   .columns = columns,
                   .outermost = galley == &flow->body};
}

Place place_apart(const Place *place, double width) {
    return (Place){.flow = place->flow,
                   .galley = NEW(place->flow->scratch, Galley),
                   .width = width,
                   .style = place->style,
                   .columns = 1,
                   .verse = place->verse};
}

Place place_inset(const Place *place, double left, double right) {
    Place inner = *place;
    inner.outermost = false;
    if (place->width - left - right >= LEAST_WIDTH * place->flow->setter.body_size) {
        inner.x += left;
        inner.width -= left + right;
    }
    return inner;
}

bool flow_is_over_limit(const Flow *flow) {
    return flow->body.page_starts > MAX_PAGES ||
           flow->body.length > (MAX_PAGES + 1) * flow->geometry.height;
}

bool flow_has_small_pages(const Flow *flow) {
    return flow->geometry.height < SMALL_PAGE * flow->geometry.type_size;
}

const Style *flow_style(const Flow *flow, StyleName name) {
    return &flow->setter.theme->styles[name];
}

double flow_space(const Flow *flow, double ems) {
    return ems * flow->setter.body_size * flow->setter.spacing;
}

void place_space(const Place *place, double ems) {
    galley_space(place->galley, flow_space(place->flow, ems));
}

size_t place_count(const Place *place) {
    return place->galley->items.count;
}

Item *place_add(const Place *place, const Canvas *canvas, double height) {
    return galley_add(place->flow->scratch, place->galley,
                      (Item){.canvas = canvas,
                             .frame = place->frame,
                             .x = place->x,
                             .height = height,
                             .columns = place->columns});
}

Item *place_add_slice(const Place *place, const Slice *slice) {
    unsigned notes_end = footnotes_mention(place->flow, &slice->notes);
    Item *item = place_add(place, slice->canvas, slice->height);
    item->baseline = slice->baseline;
    item->bond = slice->is_fused ? BOND_FUSED : slice->keep_with_next ? BOND_KEEP : BOND_NONE;
    item->notes_end = notes_end;
    return item;
}

void place_add_lines(const Place *place, Slices lines) {
    size_t first = place_count(place);
    for (size_t i = 0; i < lines.count; i++)
        place_add_slice(place, &lines.items[i]);
    galley_bind(place->galley, first, BOND_LINES);
}

void place_add_text(const Place *place, const char *text, SrcLoc loc, const Style *style,
                    const Element *element) {
    Setter *setter = &place->flow->setter;
    Slices lines = paragraph_set_text(setter, text, loc, style, (Measure){.width = place->width});
    for (size_t i = 0; i < lines.count; i++) {
        if (!lines.items[i].canvas)
            continue;
        Canvas *tagged = canvas_new(setter->arena);
        canvas_place(tagged, lines.items[i].canvas, 0, 0)->element = element;
        lines.items[i].canvas = tagged;
    }
    place_add_lines(place, lines);
}

Bond place_last_bond(const Place *place) {
    return place_count(place) ? VEC_LAST(&place->galley->items).bond : BOND_NONE;
}

void place_bind_if_small(const Place *place, size_t first) {
    double height = galley_stack(place->galley, first, place_count(place)).height;
    galley_bind(place->galley, first,
                height < SMALL_BLOCK * place->flow->geometry.height ? BOND_BOX : BOND_LINES);
}

void place_keep(const Place *place) {
    if (place_count(place))
        VEC_LAST(&place->galley->items).bond = BOND_KEEP;
}

Place place_open_frame(const Place *place, const Style *style) {
    const Border *outer = place->frame;
    Padding padding = frame_padding(&place->flow->setter, style);
    bool bleeds = style->bleeds && !outer && place->width >= place->flow->geometry.width;
    if (bleeds)
        padding.left = padding.right = 0;
    Place inside = place_inset(place, padding.left, padding.right);
    bool padded = padding.left + padding.top + padding.bottom > 0;
    bool has_room = padding.left == 0 || inside.width < place->width;
    /* A dark fill is never left out: its text may be white. */
    bool is_needed =
        style->frame == FRAME_BAND ||
        (style->fill.visible && !colour_eq(style->fill, place->flow->setter.theme->tint));
    if (!is_needed && (!padded || !has_room || (outer && outer->depth >= MAX_FRAME_DEPTH)))
        return inside;
    Border *frame = NEW(place->flow->scratch, Border);
    *frame = (Border){.parent = outer,
                      .depth = outer ? outer->depth + 1 : 1,
                      .style = *style,
                      .x = place->x,
                      .width = place->width,
                      .top = padding.top + (outer ? outer->top : 0),
                      .bottom = padding.bottom + (outer ? outer->bottom : 0)};
    frame->style.bleeds = bleeds;
    inside.frame = frame;
    place->galley->flush = true;
    return inside;
}

void place_close_frame(const Place *inside, size_t first) {
    if (place_count(inside) == first)
        place_add(inside, NULL, setter_leading(&inside->flow->setter, inside->style));
    inside->galley->space = 0;
}

Element *flow_element(const Flow *flow, const char *role, const Element *parent) {
    Element *element = NEW(flow->setter.arena, Element);
    *element = (Element){.role = role, .parent = parent};
    return element;
}

Slice flow_line(Flow *flow, const char *text, SrcLoc loc, const Style *style) {
    Setter *setter = &flow->setter;
    Style plain = *style;
    plain.align = ALIGN_LEFT;
    plain.justify = plain.hyphenate = false;
    double endless = (strlen(text) + 1) * 4 * setter_text_style(setter, style).size;
    text = str_one_line(setter->arena, text);
    Slices lines = paragraph_set_text(setter, text, loc, &plain, (Measure){.width = endless});
    if (lines.count && lines.items[0].canvas)
        return lines.items[0];
    return (Slice){.canvas = canvas_new(setter->arena)};
}

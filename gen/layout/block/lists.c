#include "layout/block/lists.h"

#include "layout/block/beside.h"
#include "layout/block/blocks.h"

#include <math.h>

/* In ems. */
#define LABEL_GAP 0.45
#define LEAST_SPACE 0.4 /* after a list, even where paragraphs are only indented */

/* The label is painted first, since painting order is reading order. */
static void attach_label(const Place *place, Item *item, const Slice *label, const Element *element,
                         double x) {
    Canvas *canvas = canvas_new(place->flow->setter.arena);
    double y = fmax(0, item->baseline - label->baseline);
    canvas_place(canvas, label->canvas, x - item->x, y)->element = element;
    if (item->canvas)
        canvas_place(canvas, item->canvas, 0, 0);
    item->canvas = canvas;
    item->height = fmax(item->height, label->height);
    item->picture = NULL;
    item->give = 0;
}

void lists_add_labelled(const Place *place, const DocNode *node, const Slice *label,
                        const Element *element, double indent) {
    Place inner = place_inset(place, indent, 0);
    /* The label moves with its text, past a picture that stands outside the list. */
    double shift = beside_notch(&inner, place->style).left;
    shift = place->galley->aside.x <= place->x ? shift : 0;
    size_t first = place_count(place);
    bool beside = inner.width < place->width;
    if (!beside)
        place_add(place, NULL, 0)->bond = BOND_KEEP;
    blocks_add_children(&inner, node);
    if (place_count(place) == first)
        place_add(place, NULL, 0);
    Item *items = place->galley->items.items;
    for (; items[first].is_aside && first + 1 < place_count(place); first++)
        shift = 0;
    double x = beside ? inner.x - LABEL_GAP * place->flow->setter.body_size - label->width : 0;
    attach_label(place, &items[first], label, element, fmax(x, place->x) + shift);
}

static bool is_nested(const DocNode *list) {
    return list->parent && list->parent->kind == DOC_ITEM;
}

static Slice set_label(const Place *place, const DocNode *list, int number) {
    Flow *flow = place->flow;
    Style style = *place->style;
    style.italic = false;
    style.bold = list->ordered;
    style.colour = style.marker.visible ? style.marker : style.colour;
    if (!list->ordered)
        style.family = flow_style(flow, STYLE_BODY)->family;
    const char *bullet = is_nested(list) ? "–" : flow->setter.theme->bullet;
    return flow_line(flow, list->ordered ? str_format(flow->setter.arena, "%d.", number) : bullet,
                     list->loc, &style);
}

static double indent_for(const Place *place, const DocNode *list) {
    int largest = 0;
    DOC_EACH_CHILD (item, list)
        largest = MAX(item->number, largest);
    /* Figures differ in width, so wide ones stand in for the number: 0, 80, 800 and so on. */
    int widest = 0;
    for (int64_t power = 10; power <= largest && power < 1000000000; power *= 10)
        widest = (int)(8 * power);
    double em = place->flow->setter.body_size;
    return fmax(1.1 * em, set_label(place, list, widest).width + LABEL_GAP * em);
}

void lists_add(const Place *place, const DocNode *list) {
    Flow *flow = place->flow;
    Style style = *place->style;
    style.align = ALIGN_LEFT;
    Place items = *place;
    items.style = &style;
    items.tight = list->tight;
    items.outermost = false;
    double indent = indent_for(&items, list);
    /* Beside a picture from an earlier list, this one starts from the picture's edge. */
    place->galley->aside.x = fmin(place->galley->aside.x, place->x);
    double between = list->tight ? 0.14 : flow_style(flow, STYLE_BODY)->after;
    size_t first = place_count(place);
    DOC_EACH_CHILD (item, list) {
        size_t start = place_count(place);
        if (!list->ordered && doc_is_task(item)) {
            blocks_add_children(&items, item);
        } else {
            Slice label = set_label(&items, list, item->number);
            const Element *entry = setter_element(&flow->setter, item);
            lists_add_labelled(&items, item, &label, flow_element(flow, "Lbl", entry), indent);
        }
        /* A single line at either end of a list is as lonely as a widow. */
        if (place_count(place) == start + 1 && item->next && start == first)
            place_keep(place);
        if (place_count(place) == start + 1 && !item->next && start > first)
            galley_bind(place->galley, start - 1, BOND_BOX);
        place_space(place, between);
    }
    if (!is_nested(list))
        place_space(place, fmax(flow_style(flow, STYLE_BODY)->after, LEAST_SPACE));
}

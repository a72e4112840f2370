#include "layout/block/cells.h"

#include "layout/block/stack.h"

#include <math.h>

/* In ems. */
#define LEAST_GAP 0.9
#define WIDEST_GAP 2.2
#define LABEL_SIZE 0.8 /* of the box's type */

typedef struct {
    const DocNode *label, *value;
    double width;
} Cell;

typedef struct {
    const Place *place;
    Style label, value;
    VEC(Cell) cells;
} Cells;

static Style label_style(const Place *place) {
    const Theme *theme = place->flow->setter.theme;
    if (place->style->label)
        return theme->styles[place->style->label];
    Style style = *place->style;
    style.size *= LABEL_SIZE;
    style.bold = style.capitals = true;
    style.italic = false;
    style.tracking += 0.04;
    style.colour = style.marker.visible ? style.marker : theme->accent;
    style.fill = NO_COLOUR;
    return style;
}

/* Adds the labels, or the values, of some cells as one item. */
static void add_line(const Cells *cells, size_t from, size_t to, double gap, bool is_labels) {
    Flow *flow = cells->place->flow;
    Canvas *canvas = canvas_new(flow->setter.arena);
    double x = 0, height = 0;
    unsigned notes_end = 0;
    for (const Cell *cell = &cells->cells.items[from]; cell < &cells->cells.items[to]; cell++) {
        const DocNode *node = is_labels ? cell->label : cell->value;
        Place apart = place_apart(cells->place, cell->width);
        place_add_lines(&apart, paragraph_set(&flow->setter, node,
                                              is_labels ? &cells->label : &cells->value,
                                              (Measure){.width = cell->width + 0.01}));
        Stack stack = galley_stack_all(apart.galley);
        /* An empty cell keeps its place, or the cells after it would be misread. */
        canvas_anchor(canvas, NULL, (Point){x, 0})->element = setter_element(&flow->setter, node);
        stack_draw(flow, canvas, apart.galley, stack, (Point){x, 0}, 0);
        notes_end = MAX(notes_end, stack_notes_end(apart.galley, 0, stack.to));
        height = fmax(height, stack.height);
        x += cell->width + gap;
    }
    place_add(cells->place, canvas, height)->notes_end = notes_end;
}

static void measure(Cells *cells, const DocNode *table) {
    Flow *flow = cells->place->flow;
    const DocNode *value = table->last->first;
    DOC_EACH_CHILD (label, table->first) {
        double width = fmax(paragraph_widths(&flow->setter, label, &cells->label).max,
                            paragraph_widths(&flow->setter, value, &cells->value).max);
        VEC_PUSH(flow->scratch, &cells->cells,
                 (Cell){label, value, fmin(width, cells->place->width)});
        value = value->next;
    }
}

bool cells_add(const Place *place, const DocNode *table) {
    if (table->parent->kind != DOC_CALLOUT || !table->parent->box->has_cells ||
        !table->first->header || table->first->next != table->last || table->last->header)
        return false;
    double em = place->flow->setter.body_size;
    Cells cells = {place, label_style(place), .value = *place->style};
    cells.value.justify = cells.label.justify = false;
    cells.value.align = cells.label.align;
    measure(&cells, table);
    for (size_t from = 0, to; from < cells.cells.count; from = to) {
        double spare = place->width - cells.cells.items[from].width;
        for (to = from + 1; to < cells.cells.count && spare - cells.cells.items[to].width >=
                                                          (double)(to - from) * LEAST_GAP * em;
             to++)
            spare -= cells.cells.items[to].width;
        double gap = to > from + 1 ? fmin(spare / (double)(to - from - 1), WIDEST_GAP * em) : 0;
        /* Centred cells share the whole width. */
        for (size_t i = from; cells.label.align == ALIGN_CENTRE && i < to; i++)
            cells.cells.items[i].width += spare / (double)(to - from);
        gap = cells.label.align == ALIGN_CENTRE ? 0 : gap;
        place_space(place, 0.2);
        add_line(&cells, from, to, gap, true);
        place_keep(place);
        add_line(&cells, from, to, gap, false);
    }
    place_space(place, 0.3);
    return true;
}

#include "layout/block/groups.h"

#include "layout/block/blocks.h"
#include "layout/block/spreads.h"
#include "layout/block/stack.h"

#define TALLEST_FOOT 0.85 /* of the text block */
#define LEAST_COLUMN 6.5  /* ems */

static void join_body(Flow *flow, const Galley *galley) {
    galley_clear(flow->scratch, &flow->body);
    galley_space(&flow->body, flow_space(flow, 1));
    for (size_t i = 0; i < galley->items.count; i++) {
        galley_space(&flow->body, galley->items.items[i].before);
        galley_add(flow->scratch, &flow->body, galley->items.items[i]);
    }
    galley_space(&flow->body, flow_space(flow, 1));
}

void groups_pin(Flow *flow, const Place *apart) {
    Stack stack = galley_stack_all(apart->galley);
    if (!stack.to)
        return;
    if (stack.height > TALLEST_FOOT * flow->geometry.height) {
        join_body(flow, apart->galley);
        return;
    }
    Place feet = flow_place(flow, &flow->feet, 1), body = flow_place(flow, &flow->body, 1);
    place_space(&feet, 1);
    place_add(&feet, NULL, stack.height)->inner = apart->galley;
    if (!place_count(&body) || flow->body.start >= START_PAGE)
        place_add(&body, NULL, 0);
    Item *anchor = &VEC_LAST(&flow->body.items);
    unsigned notes_end = stack_notes_end(apart->galley, 0, stack.to);
    anchor->feet_end = place_count(&feet);
    anchor->notes_end = MAX(notes_end, anchor->notes_end);
}

static void add_kept(const Place *place, const DocNode *group) {
    Place inside = *place;
    inside.outermost = false;
    size_t first = place_count(place);
    blocks_add_children(&inside, group);
    bool fits = galley_stack(place->galley, first, place_count(place)).height <=
                place->flow->geometry.height;
    galley_bind(place->galley, first, fits ? BOND_GROUP : BOND_LINES);
}

/* Inside a box or a list, each row of columns becomes a single item. */
static void add_nested_columns(const Place *place, const DocNode *group, int count) {
    Flow *flow = place->flow;
    Place apart = place_apart(place, geometry_column_width(&flow->geometry, place->width, count));
    apart.columns = count;
    blocks_add_children(&apart, group);
    double tallest = TALLEST_FOOT * flow->geometry.height;
    Room room = {.height = tallest, .full_height = tallest, .must_take = true};
    for (size_t from = 0; from < place_count(&apart);) {
        Row row = columns_fill_row(apart.galley, from, room);
        Canvas *canvas = canvas_new(flow->setter.arena);
        stack_draw_row(flow, canvas, apart.galley, &row, (Point){0, 0}, place->width, row.height);
        place_space(place, 0.5);
        place_add(place, canvas, row.height)->notes_end =
            stack_notes_end(apart.galley, from, row.to);
        from = row.to;
    }
    place_space(place, 0.5);
}

static void add_columns(const Place *place, const DocNode *group) {
    Flow *flow = place->flow;
    double width = place->outermost ? flow->geometry.width : place->width;
    int count = geometry_columns_within(&flow->geometry, width,
                                        CLAMP(group->number, 1, MAX_COLUMNS), LEAST_COLUMN);
    if (place->outermost) {
        Place run = flow_place(flow, place->galley, count);
        galley_start(place->galley, count > 1 ? START_RUN : START_NOTHING);
        blocks_add_children(&run, group);
        galley_start(place->galley, count > 1 ? START_RUN : START_NOTHING);
        place_space(place, 0.7);
    } else if (count > 1) {
        add_nested_columns(place, group, count);
    } else {
        blocks_add_children(place, group);
    }
}

void groups_add(const Place *place, const DocNode *group) {
    Flow *flow = place->flow;
    if (group->group == GROUP_KEEP) {
        add_kept(place, group);
    } else if (group->group == GROUP_COLUMNS) {
        add_columns(place, group);
    } else if (group->group == GROUP_SPREADS) {
        spreads_add(place, group);
    } else if (group->group == GROUP_FOOT && place->outermost) {
        Place apart = place_apart(place, flow->geometry.width);
        blocks_add_children(&apart, group);
        groups_pin(flow, &apart);
    } else {
        blocks_add_children(place, group);
    }
}

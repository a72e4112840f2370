#include "layout/block/index_list.h"

#define MOST_COLUMNS 3
#define LEAST_COLUMN 13.0  /* ems */
#define FEWEST_LETTERED 25 /* entries: a shorter index is taken in at a glance */

static void add_entry(const Place *place, const DocNode *entry, const Style *style) {
    Setter *setter = &place->flow->setter;
    Slices lines = paragraph_set(setter, entry, style,
                                 (Measure){.width = place->width, .indent = setter->body_size});
    int *room =
        setter->citations && setter->citations->room ? &setter->citations->room[entry->id] : NULL;
    size_t first = place_count(place);
    for (size_t i = 0; i < lines.count; i++)
        place_add(place, lines.items[i].canvas, lines.items[i].height);
    if (room) {
        *room = MAX(*room, (int)lines.count);
        for (int i = (int)lines.count; i < *room; i++)
            place_add(place, NULL, setter_leading(setter, style));
    }
    galley_bind(place->galley, first, BOND_BOX);
}

void index_list_add(const Place *place, const DocNode *index) {
    Flow *flow = place->flow;
    Place list = *place;
    bool has_own_run = place->outermost && place->columns == 1;
    if (has_own_run)
        list = flow_place(flow, place->galley,
                          geometry_columns_within(&flow->geometry, flow->geometry.width,
                                                  MOST_COLUMNS, LEAST_COLUMN));
    Style style = *flow_style(flow, STYLE_TABLE), letter = *flow_style(flow, STYLE_CALLOUT_TITLE);
    style.align = letter.align = ALIGN_LEFT;
    style.justify = style.hyphenate = false;
    size_t count = 0;
    DOC_EACH_CHILD (entry, index)
        count++;
    galley_start(place->galley, has_own_run ? START_RUN : START_NOTHING);
    DOC_EACH_CHILD (entry, index) {
        if (entry->text && count >= FEWEST_LETTERED) {
            place_space(&list, 0.6);
            place_add_text(&list, entry->text, index->loc, &letter,
                           flow_element(flow, "P", setter_element(&flow->setter, index)));
            place_keep(&list);
        }
        place_space(&list, 0.08);
        add_entry(&list, entry, &style);
    }
    galley_start(place->galley, has_own_run ? START_RUN : START_NOTHING);
    place_space(place, 1);
}

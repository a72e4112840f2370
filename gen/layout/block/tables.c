#include "layout/block/tables.h"

#include "layout/block/cells.h"
#include "layout/table/table.h"

#include <math.h>

/* A table is never split if it takes this share of a column, or the larger and has few rows. */
#define SHORT_TABLE 0.3
#define TABLE_OF_FEW_ROWS 0.42
#define FEW_ROWS 10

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

void tables_add(const Place *place, const DocNode *table) {
    Flow *flow = place->flow;
    if (cells_add(place, table))
        return;
    const Style *style = flow_style(flow, STYLE_TABLE);
    double padding = place->frame ? place->frame->top + place->frame->bottom : 0;
    SetTable set = table_set(&flow->setter, table, place->width,
                             fmax(flow->geometry.height - padding, flow->geometry.height / 2));
    const TableHead *head = repeated_head(flow, &set);
    size_t first = place_count(place);
    bool follows_heading = place_last_bond(place) == BOND_KEEP;
    place_space(place, style->before * (follows_heading ? 0.5 : 1));
    for (size_t i = 0; i < set.slices.count; i++)
        place_add_slice(place, &set.slices.items[i])->head = i >= set.header_count ? head : NULL;
    place_bind_if_small(place, first);
    double height = galley_stack(place->galley, first, place_count(place)).height;
    double share =
        set.slices.count - set.header_count <= FEW_ROWS ? TABLE_OF_FEW_ROWS : SHORT_TABLE;
    if (height <= share * flow->geometry.height && !flow->crammed)
        galley_bind(place->galley, first, BOND_GROUP);
    place_space(place, style->after);
}

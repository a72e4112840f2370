#include "layout/table/parts.h"

/* As parts of a column's height. */
#define TALLEST_REPEATED_HEADER 0.3
#define SMALL_ENOUGH_TO_KEEP 0.19

/* A small table stays whole, and a large one leaves no lone row, unless that would leave a great
 * hole. */
static void keep_rows_together(Slice *rows, size_t count, double column_height) {
    double small = SMALL_ENOUGH_TO_KEEP * column_height;
    bool whole = slices_height(rows, count) <= small;
    for (size_t i = 0; i + 1 < count; i++)
        rows[i].keep_with_next |=
            whole || ((i == 0 || i + 2 == count) && slices_height(rows + i, 2) <= small);
}

/* Returns how many of the slices that it added are a header to repeat. */
static size_t add_rows(const Grid *grid, double column_height, Slices *slices) {
    size_t start = slices->count, body_rows = 0;
    const DocNode *node = grid->table->first;
    for (; node && node->header; node = node->next) {
        GridRow row = table_row_set(grid, node);
        Ground ground = {.opens = node == grid->table->first,
                         .closes = !node->next || !node->next->header};
        table_row_add(&row, ground, column_height / 2, slices);
    }
    size_t body = slices->count;
    double header_height = body > start ? slices_height(slices->items + start, body - start) : 0;
    bool repeats = node && header_height <= TALLEST_REPEATED_HEADER * column_height;
    for (size_t i = start; i < body; i++)
        slices->items[i].keep_with_next |= repeats || (node && i + 1 == body);
    for (; node; node = node->next, body_rows++) {
        GridRow row = table_row_set(grid, node);
        Ground ground = {
            .banded = body_rows % 2, .opens = node == grid->table->first, .closes = !node->next};
        table_row_add(&row, ground, column_height - (repeats ? header_height : 0), slices);
    }
    if (slices->count > body)
        keep_rows_together(slices->items + body, slices->count - body, column_height);
    return repeats ? body - start : 0;
}

SetTable table_set(Setter *setter, const DocNode *table, double width, double column_height) {
    SetTable set = {0};
    Grid grid = table_measure_for(setter, table, width);
    if (!grid.count || table_fold(&grid, width, column_height, &set))
        return set;
    /* Columns that cannot all have even a syllable's width go into further tables below. */
    int most = table_columns_within(&grid, width);
    for (int first = 0; first < grid.count; first += most) {
        Grid part = grid;
        part.columns += first;
        part.first = first;
        part.count = grid.count - first < most ? grid.count - first : most;
        table_share_width(&part, width);
        if (first)
            VEC_PUSH(setter->arena, &set.slices, (Slice){.height = grid.em});
        size_t header_count = add_rows(&part, column_height, &set.slices);
        set.header_count = most == grid.count ? header_count : 0;
    }
    return set;
}

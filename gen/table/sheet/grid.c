#include "table/sheet/grid.h"

/* How many times larger a grid may grow by having its short rows filled out. */
enum {
    MOST_PADDING = 32
};

void grid_add_row(Arena *arena, Grid *grid, int line, Strings cells) {
    bool gains_header = !grid->has_header && grid->format != TABLE_HTML;
    int printed = (int)grid->rows.count + gains_header;
    VEC_PUSH(arena, &grid->rows, (GridRow){line, printed, .cells = cells});
    if (cells.count > grid->width)
        grid->width = cells.count;
}

const char *grid_cell(const GridRow *row, size_t column) {
    return column < row->cells.count ? row->cells.items[column] : "";
}

size_t grid_filled_cells(const GridRow *row) {
    size_t filled = 0;
    for (size_t i = 0; i < row->cells.count; i++)
        filled += *row->cells.items[i] != '\0';
    return filled;
}

bool grid_is_too_ragged(const Grid *grid) {
    size_t written = 0;
    for (size_t i = 0; i < grid->rows.count; i++)
        written += grid->rows.items[i].cells.count + 1;
    return (uint64_t)grid->rows.count * grid->width > (uint64_t)MOST_PADDING * written;
}

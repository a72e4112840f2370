/* Measures a table's columns and shares a width between them. */
#include "layout/table/parts.h"

#include <math.h>

/* In ems. */
#define PADDING 0.45
#define TIGHT_PADDING 0.25
#define EASY_COLUMN 9.0 /* narrower prose wraps every other word */
#define NARROW_PROSE 13.0
#define SNUG_COLUMN 5.5  /* smaller type is better than narrower prose */
#define BLANK_COLUMN 3.5 /* room to write a number */
#define WIDEST_SYLLABLE 2.6

#define SMALLEST_SCALE 0.8
#define TALL_ROW 2.8     /* lines */
#define SHARING_STEPS 30 /* of bisection */

Style table_cell_style(const Grid *grid, const DocNode *cell, const GridColumn *column) {
    Style style =
        grid->setter->theme->styles[cell->parent->header ? STYLE_TABLE_HEAD : STYLE_TABLE];
    style.size *= grid->scale;
    style.align = cell->align ? cell->align : column->align;
    style.bold |= column->is_key;
    return style;
}

static void measure_row(Grid *grid, const DocNode *row) {
    const DocNode *cell = row->first;
    for (GridColumn *column = grid->columns; cell && column < grid->columns + grid->count;
         column++, cell = cell->next) {
        Style style = table_cell_style(grid, cell, column);
        Widths widths = paragraph_widths(grid->setter, cell, &style);
        if (column->is_blank && !row->header)
            widths.max = fmax(widths.max, BLANK_COLUMN * grid->em);
        column->widths =
            (Widths){fmax(column->widths.min, widths.min), fmax(column->widths.max, widths.max)};
        if (!row->header) {
            column->body_max = fmax(column->body_max, widths.max);
            column->body_mean += widths.max / grid->body_rows;
        }
    }
}

static Grid measure(Setter *setter, const DocNode *table, double scale) {
    if (!setter->tables)
        setter->tables = NEW(setter->arena, TableMemory);
    double key[] = {table->id, scale};
    Grid *grid = hash_get_n(&setter->tables->grids, key, sizeof key);
    if (!grid) {
        Style style = setter->theme->styles[STYLE_TABLE];
        style.size *= scale;
        double em = setter_text_style(setter, &style).size;
        grid = NEW(setter->arena, Grid);
        *grid = (Grid){.setter = setter,
                       .table = table,
                       .count = table->number,
                       .scale = scale,
                       .em = em,
                       .padding = em * (scale < 1 ? TIGHT_PADDING : PADDING)};
        grid->columns = NEW_ARRAY(setter->arena, GridColumn, grid->count);
        table_align(grid);
        DOC_EACH_CHILD (row, table)
            grid->body_rows += !row->header;
        DOC_EACH_CHILD (row, table)
            measure_row(grid, row);
        hash_put_n(setter->arena, &setter->tables->grids, key, sizeof key, grid);
    }
    grid->rule = setter_legible(setter, setter->theme->rule);
    return *grid;
}

/* Ever more generous widths for a column. A header may wrap at all but the last. */
typedef enum {
    ROOM_FOR_SYLLABLE,
    ROOM_FOR_WORD,
    ROOM_SNUG,
    ROOM_EASY,
    ROOM_FOR_ALL
} Allowance;

static double width_for(const Grid *grid, const GridColumn *column, Allowance allowance) {
    switch (allowance) {
    case ROOM_FOR_SYLLABLE:
        return fmin(column->widths.min, WIDEST_SYLLABLE * grid->em);
    case ROOM_FOR_WORD:
        return column->widths.min;
    case ROOM_SNUG:
        return fmax(column->widths.min, fmin(column->body_max, SNUG_COLUMN * grid->em));
    case ROOM_EASY:
        return fmax(column->widths.min, fmin(column->body_max, EASY_COLUMN * grid->em));
    default:
        return column->widths.max;
    }
}

static double total_for(const Grid *grid, Allowance allowance) {
    double total = 0;
    for (int i = 0; i < grid->count; i++)
        total += width_for(grid, &grid->columns[i], allowance) + 2 * grid->padding;
    return total;
}

double table_natural_width(const Grid *grid) {
    return total_for(grid, ROOM_FOR_ALL);
}

bool table_wants_span(Setter *setter, const DocNode *table, double width) {
    Grid grid = measure(setter, table, 1);
    grid.padding = TIGHT_PADDING * grid.em;
    if (total_for(&grid, ROOM_SNUG) > width)
        return true;
    table_share_width(&grid, width);
    for (const GridColumn *column = grid.columns;
         grid.count > 2 && column < grid.columns + grid.count; column++)
        if (column->width < NARROW_PROSE * grid.em && column->body_mean > TALL_ROW * column->width)
            return true;
    return false;
}

Grid table_measure_for(Setter *setter, const DocNode *table, double width) {
    Grid grid = measure(setter, table, 1);
    if (total_for(&grid, ROOM_EASY) <= width)
        return grid;
    /* The padding gives way before the type does. */
    double spare = (width - total_for(&grid, ROOM_SNUG)) / (2 * grid.count);
    grid.padding = fmax(grid.padding + fmin(spare, 0), TIGHT_PADDING * grid.em);
    double smallest = fmax(SMALLEST_SCALE, fmax(SMALLEST_TYPE, setter->min_size) / grid.em);
    double scale = fmax(width / total_for(&grid, ROOM_SNUG), smallest);
    return scale < 0.999 ? measure(setter, table, scale) : grid;
}

int table_columns_within(const Grid *grid, double width) {
    if (total_for(grid, ROOM_FOR_SYLLABLE) <= width)
        return grid->count;
    /* A table that must be cut up anyway may as well have readable parts. */
    return (int)fmax(width / (BLANK_COLUMN * grid->em + 2 * grid->padding), 1);
}

/* Long text gets more, but less than its share, so that short cells wrap last. When words must be
 * broken all weigh alike, so that the longest are. */
static double weight_of(const Grid *grid, const GridColumn *column, Allowance least) {
    double length = column->body_mean + grid->em, root = sqrt(length);
    return least == ROOM_FOR_SYLLABLE ? 1 : root * sqrt(root);
}

/* Each column takes its weight times `level`, kept between `least` and the next allowance. */
static double fill_to(Grid *grid, Allowance least, double level) {
    double total = 0;
    for (GridColumn *column = grid->columns; column < grid->columns + grid->count; column++) {
        double wanted = level * weight_of(grid, column, least);
        column->width =
            fmin(fmax(wanted, width_for(grid, column, least)), width_for(grid, column, least + 1));
        total += column->width + 2 * grid->padding;
    }
    return total;
}

static void share_shortage(Grid *grid) {
    Allowance least = ROOM_EASY;
    while (least > ROOM_FOR_SYLLABLE && total_for(grid, least) > grid->width + 0.001)
        least--;
    double low = 0, high = grid->width;
    for (int step = 0; step < SHARING_STEPS; step++) {
        double middle = (low + high) / 2;
        if (fill_to(grid, least, middle) > grid->width)
            high = middle;
        else
            low = middle;
    }
    fill_to(grid, least, low);
}

static double claim_on_surplus(const Grid *grid, const GridColumn *column) {
    if (column->is_blank)
        return 3 * EASY_COLUMN * grid->em;
    return column->align == ALIGN_LEFT && !column->is_key ? column->widths.max : 0;
}

/* Every column gets some air; the rest goes to text and to room for writing. */
static void share_surplus(Grid *grid, double surplus) {
    double claims = 0;
    for (int i = 0; i < grid->count; i++)
        claims += claim_on_surplus(grid, &grid->columns[i]);
    double air = claims > 0 ? fmin(surplus / grid->count / 2, grid->em / 2) : surplus / grid->count;
    for (GridColumn *column = grid->columns; column < grid->columns + grid->count; column++) {
        double share = claims > 0 ? claim_on_surplus(grid, column) / claims : 0;
        column->width = column->widths.max + air + share * (surplus - air * grid->count);
    }
}

void table_share_width(Grid *grid, double width) {
    grid->columns =
        arena_copy(grid->setter->arena, grid->columns, grid->count * sizeof *grid->columns);
    grid->width = width;
    double surplus = width - table_natural_width(grid);
    if (surplus >= 0)
        share_surplus(grid, surplus);
    else
        share_shortage(grid);
}

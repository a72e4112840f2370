/* parts.h - the stages of setting a table. Private to this folder. */
#ifndef LAYOUT_TABLE_PARTS_H
#define LAYOUT_TABLE_PARTS_H

#include "layout/table/table.h"

typedef struct {
    Align align;
    bool is_key;                /* the numbers that are rolled */
    bool opens_run;             /* of a table that its author folded */
    bool is_blank;              /* left to be written in */
    Widths widths;              /* of all its cells */
    double body_max, body_mean; /* of its body cells, each on one line */
    double width;               /* as chosen, without padding */
} GridColumn;

/* A table's columns, or a run of them, measured at one size of type. */
typedef struct {
    Setter *setter;
    const DocNode *table;
    GridColumn *columns;
    int first, count;
    size_t body_rows;
    double scale;   /* of the theme's sizes */
    double em;      /* the size of the body's type */
    double padding; /* on each side of a cell */
    double width;   /* as chosen */
    Colour rule;
} Grid;

typedef struct TableMemory {
    Hash grids; /* by table and scale: the flow sets a table more than once */
    Hash slots; /* of folded tables, by canvas */
} TableMemory;

/* align.c: sets each column's `align` and flags. */
void table_align(Grid *grid);

/* columns.c */
/* Measured at the largest type that suits the width, down to a floor. */
Grid table_measure_for(Setter *setter, const DocNode *table, double width);
Style table_cell_style(const Grid *grid, const DocNode *cell, const GridColumn *column);
/* With no cell wrapped. */
double table_natural_width(const Grid *grid);
/* How many columns can share the width and each still hold a syllable. */
int table_columns_within(const Grid *grid, double width);
/* Gives the grid its own copy of its columns, with their widths chosen. */
void table_share_width(Grid *grid, double width);

/* row.c */
typedef struct {
    const Grid *grid;
    const DocNode *node;
    Slices *cells;     /* the lines of each */
    size_t line_count; /* of the longest cell */
    double height;
} GridRow;

typedef struct {
    bool banded, opens, closes; /* opens and closes the table, or its header */
} Ground;

GridRow table_row_set(const Grid *grid, const DocNode *node);
/* Draws the cells, whole, at the top left of the canvas. */
Slice table_row_draw(const GridRow *row, Canvas *canvas);
/* Adds one slice, or a slice a line if the row is taller than `room`. */
void table_row_add(const GridRow *row, Ground ground, double room, Slices *slices);
/* The band and rules behind a body row. */
void table_draw_ground(const Grid *grid, Canvas *canvas, Rect box, Ground ground);

/* fold.c: false, with nothing added, if the table is not one to fold. */
bool table_fold(const Grid *grid, double width, double column_height, SetTable *set);

#endif

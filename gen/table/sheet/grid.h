/* grid.h - rows of cells as a reader found them, before any meaning. Private to table/. */
#ifndef TABLE_SHEET_GRID_H
#define TABLE_SHEET_GRID_H

#include "table/sheet/draft.h"

typedef struct {
    int line;
    int printed;    /* its row when typeset, the header being 0 */
    Strings cells;  /* trimmed Markdown */
    bool after_gap; /* in a spreadsheet, an empty row stands above it */
    bool is_padded; /* there, it was saved with empty cells at its end */
} GridRow;

typedef struct {
    TableFormat format;
    SrcLoc loc;
    int last_line;
    bool has_header;     /* the markup says that the first row is one, though it may be wrong */
    bool interrupted;    /* by a line of block tags */
    const char *caption; /* may be NULL */
    const char *doubt;   /* what `check` should warn of; may be NULL */
    VEC(GridRow) rows;
    size_t width; /* of the longest row */
} Grid;

typedef VEC(Grid) Grids;

void grid_add_row(Arena *arena, Grid *grid, int line, Strings cells);
/* "" beyond the end of a row. */
const char *grid_cell(const GridRow *row, size_t column);
size_t grid_filled_cells(const GridRow *row);
/* Whether filling out the short rows would take memory out of all proportion. */
bool grid_is_too_ragged(const Grid *grid);

/* grid_print.c */
/* The grid as a pipe table, with an empty header if it has none. */
const char *grid_pipe_text(Arena *arena, const Grid *grid);
/* A finished table as a pipe table of keys and cells, with any words that it adds in `language`.
 * Sets each row's pick to match. */
const char *grid_print_table(Arena *arena, const Language *language, Table *table);
/* Adds " CELL |", on one line and with its bars escaped. */
void grid_print_cell(Buf *text, const char *cell);

/* interpret.c */
/* Works out where the keys are, and appends a draft for each table in the grid, most often one.
 * A draft has a title only if it is one of several. */
void grid_interpret(Arena *arena, Diag *diag, const Grid *grid, Drafts *drafts);

/* read/scan_html.c */
/* The tables in a piece of HTML that starts at `start`. */
void grids_from_html(Arena *arena, SrcLoc start, const char *html, Grids *grids);

#endif

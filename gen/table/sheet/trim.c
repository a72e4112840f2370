/* Where rows have no keys, only a column of amounts shows which of them are not results. */
#include "table/cell.h"
#include "table/sheet/sheet.h"

static bool has_digit(const char *cell) {
    return strpbrk(cell, ASCII_DIGITS);
}

/* Whether the first row has words in a column where each of the others has an amount. */
static bool labels_amounts(const Sheet *sheet) {
    for (size_t column = 0; column < sheet->width; column++) {
        const char *label = grid_cell(sheet->rows, column);
        size_t row = 1;
        while (row < sheet->count && has_digit(grid_cell(&sheet->rows[row], column)))
            row++;
        if (*label && !has_digit(label) && row == sheet->count)
            return true;
    }
    return false;
}

/* As a spreadsheet saves a cell that is merged over several columns. */
static bool header_has_gap(const Sheet *sheet) {
    for (size_t column = 1; column < sheet->width; column++)
        if (!*grid_cell(&sheet->header, column))
            return true;
    return false;
}

static bool is_units(const Sheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++)
        if ((*grid_cell(&sheet->rows[i], 0) != '\0') != (i > 0))
            return false;
    return labels_amounts(sheet);
}

static bool is_total(const Sheet *sheet, const GridRow *row) {
    size_t labels = 0, amounts = 0;
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *slug = str_slug(sheet->arena, row->cells.items[i]);
        labels += cell_is_one_of(
            sheet->arena, slug,
            "total totals grand-total sum summe gesamt somme suma totale totaal razem");
        amounts += has_digit(slug);
    }
    return labels == 1 && amounts && labels + amounts == grid_filled_cells(row);
}

static void note(Sheet *sheet, const GridRow *row, const char *what, const char *mend) {
    if (!sheet->doubt)
        sheet->doubt = str_format(sheet->arena, "takes line %d for %s, not a result; %s", row->line,
                                  what, mend);
}

void sheet_trim_total_weight(Sheet *sheet) {
    bool has_weights = false;
    for (size_t column = 0; column < sheet->width && !has_weights; column++)
        has_weights = sheet_has_weights_in(sheet, column);
    sheet->count -=
        has_weights && sheet->count > 2 && is_total(sheet, &sheet->rows[sheet->count - 1]);
}

void sheet_trim(Sheet *sheet) {
    if (sheet->count < 3 || !sheet->header.cells.count)
        return;
    if (is_total(sheet, &sheet->rows[sheet->count - 1]))
        note(sheet, &sheet->rows[--sheet->count], "a total", "delete it, or number the rows");
    if (is_units(sheet)) {
        note(sheet, sheet->rows++, "units", "delete it, or fill its first cell");
        sheet->count--;
    } else if (header_has_gap(sheet) && grid_filled_cells(sheet->rows) == sheet->width) {
        if (labels_amounts(sheet)) {
            note(sheet, sheet->rows, "the header",
                 "delete the line above it, or name every column there");
            sheet_take_header(sheet);
        } else if (!sheet->doubt) {
            sheet->doubt = str_format(sheet->arena,
                                      "has a column with no name, and takes line %d for a row; "
                                      "give the table one header line that names every column",
                                      sheet->rows->line);
        }
    }
}

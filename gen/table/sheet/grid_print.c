/* Grids and finished tables, written out as pipe tables. */
#include "table/sheet/grid.h"

#include "base/files.h"
#include "table/cell.h"

void grid_print_cell(Buf *text, const char *cell) {
    buf_add_char(text, ' ');
    for (const char *c = cell; *c; c++) {
        if (str_starts(c, "\\\n")) {
            buf_add(text, "<br>");
            c++;
        } else if (*c == '\\' && c[1] == '\\') {
            buf_add_n(text, c++, 2);
        } else if (*c == '|' && (c == cell || c[-1] != '\\')) {
            buf_add(text, "\\|");
        } else {
            buf_add_char(text, *c == '\n' ? ' ' : *c);
        }
    }
    buf_add(text, " |");
}

static void add_line(Buf *text, const GridRow *row, size_t width) {
    buf_add_char(text, '|');
    for (size_t column = 0; column < width; column++)
        grid_print_cell(text, grid_cell(row, column));
    buf_add_char(text, '\n');
}

const char *grid_pipe_text(Arena *arena, const Grid *grid) {
    Buf text = {.arena = arena};
    add_line(&text, grid->has_header ? grid->rows.items : &(GridRow){0}, grid->width);
    for (size_t column = 0; column < grid->width; column++)
        buf_add(&text, "|---");
    buf_add(&text, "|\n");
    for (size_t i = grid->has_header; i < grid->rows.count; i++)
        add_line(&text, &grid->rows.items[i], grid->width);
    return text.text;
}

/* A field that only names pictures is for figures, not for readers. */
static bool is_printed(const Table *table, size_t column) {
    bool filled = false;
    for (size_t i = 0; i < table->rows.count && !filled; i++) {
        const char *cell = table->rows.items[i].cells.items[column];
        filled = *cell && !(table->format == TABLE_XML && path_has_extension(cell, ".svg"));
    }
    return filled;
}

static const char *printed_key(Arena *arena, const Language *language, const TableRow *row) {
    if (row->key.cards || (*row->key_text && !strpbrk(row->key_text, ASCII_DIGITS)))
        return cell_escape(arena, row->key_text);
    return key_text_in(arena, language, &row->key);
}

static const char *printed_name(Arena *arena, const Language *language, const Table *table,
                                size_t column) {
    const char *name = table->columns.items[column];
    name = table->format == TABLE_XML ? cell_from_id(arena, name) : name;
    /* A sheet's header is its author's, but the other formats name their own columns. */
    return cell_escape(
        arena, table->format == TABLE_CSV ? name : language_term(arena, language, name, "column"));
}

const char *grid_print_table(Arena *arena, const Language *language, Table *table) {
    Grid grid = {.has_header = true};
    Strings header = {0};
    VEC(size_t) shown = {0};
    const char *label = table_key_header(table);
    label = table->keys == KEYS_CARDS ? "Card" : label ? label : "Roll";
    VEC_PUSH(arena, &header, cell_escape(arena, language_term(arena, language, label, "column")));
    for (size_t column = 0; column < table->columns.count; column++) {
        if (is_printed(table, column)) {
            VEC_PUSH(arena, &shown, column);
            VEC_PUSH(arena, &header, printed_name(arena, language, table, column));
        }
    }
    if (!shown.count)
        VEC_PUSH(arena, &header, "");
    grid_add_row(arena, &grid, 0, header);
    for (size_t i = 0; i < table->rows.count; i++) {
        TableRow *row = &table->rows.items[i];
        GridRow printed = {0};
        VEC_PUSH(arena, &printed.cells, printed_key(arena, language, row));
        for (size_t j = 0; j < shown.count; j++)
            VEC_PUSH(arena, &printed.cells, row->cells.items[shown.items[j]]);
        if (row->combine && grid_filled_cells(&printed) == 1) {
            printed.cells.count = 1;
            const char *advice =
                language_markdown(arena, language,
                                  row->key.cards ? "Draw {count} more and combine them."
                                                 : "Roll {count} more and combine them.",
                                  language_digits(arena, row->combine));
            VEC_PUSH(arena, &printed.cells, str_format(arena, "*%s*", advice));
        }
        grid_add_row(arena, &grid, 0, printed.cells);
        row->pick = (Pick){(int)i + 1, 1, 0, (int)header.count, .chance = row->pick.chance};
    }
    return grid_pipe_text(arena, &grid);
}

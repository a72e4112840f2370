/* Spreadsheets: finds the separator, cuts away titles and empty columns, and reads the rest as
 * any other grid. */
#include "base/files.h"
#include "table/cell.h"
#include "table/label.h"
#include "table/read/read.h"
#include "table/read/stack.h"
#include "table/sheet/share.h"

#include <csv.h>
#include <regex.h>

enum {
    MOST_TITLES = 10
};

typedef struct {
    Arena *arena;
    Grid grid;
    Strings cells;
    int line, row_line;
    bool failed;
    bool after_gap;
    bool runs_on; /* a cell holds a line break */
} Parser;

static void on_cell(void *bytes, size_t length, void *context) {
    Parser *parser = context;
    char *cell = str_copy_n(parser->arena, bytes ? bytes : "", length);
    parser->runs_on |= strchr(cell, '\n') != NULL;
    cell_break_spaces(cell);
    /* ="1-2" and '1-2 are how a spreadsheet is kept from turning a range into a date. */
    size_t guard = str_starts(cell, "=\"") && str_ends(cell + 2, "\"") ? 2 : *cell == '\'';
    const char *inner =
        str_copy_n(parser->arena, cell + guard, guard ? length - guard - (guard == 2) : 0);
    Key key;
    VEC_PUSH(parser->arena, &parser->cells,
             cell_escape(parser->arena, key_parse(parser->arena, inner, &key) ? inner : cell));
}

static void on_row(int terminator, void *context) {
    (void)terminator;
    Parser *parser = context;
    size_t written = parser->cells.count;
    while (parser->cells.count && !*VEC_LAST(&parser->cells))
        parser->cells.count--;
    if (parser->cells.count) {
        grid_add_row(parser->arena, &parser->grid, parser->row_line, parser->cells);
        VEC_LAST(&parser->grid.rows).after_gap = parser->after_gap;
        VEC_LAST(&parser->grid.rows).is_padded = written > parser->cells.count;
    }
    parser->after_gap = !parser->cells.count;
    parser->cells = (Strings){0};
    parser->row_line = parser->line + 1;
}

/* A line at a time, so that rows know their lines. */
static Parser parse(Arena *arena, const char *path, const char *text, int line, char separator,
                    bool is_strict) {
    Parser parser = {.arena = arena,
                     .grid = {.format = TABLE_CSV, .loc = {path, 1}},
                     .line = line,
                     .row_line = line};
    struct csv_parser csv;
    csv_init(&csv, CSV_REPALL_NL | (is_strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&csv, (unsigned char)separator);
    csv_set_blk_size(&csv, strlen(text) + 1);
    for (size_t length; *text && !parser.failed; text += length, parser.line++) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        parser.failed = csv_parse(&csv, text, length, on_cell, on_row, &parser) != length;
    }
    parser.failed = parser.failed || csv_fini(&csv, on_cell, on_row, &parser) != 0;
    parser.grid.last_line = parser.line - 1;
    csv_free(&csv);
    return parser;
}

/* The separator that splits most of the opening lines; NUL if none splits more than a stray few. */
static char find_separator(const char *path, const char *text) {
    enum {
        LINES_TRIED = 100,
        SEPARATOR_COUNT = 3
    };
    static const char separators[] = "\t;,";
    if (path_has_extension(path, ".tsv") && strchr(text, '\t'))
        return '\t';
    size_t split[SEPARATOR_COUNT] = {0}, lines = 0;
    for (bool quoted = false; *text && lines < LINES_TRIED; text += *text == '\n') {
        bool seen[SEPARATOR_COUNT] = {false};
        lines += *text != '\n';
        for (const char *start = text; *text && (quoted || *text != '\n'); text++) {
            if (*text == '"' && (quoted || text == start || strchr("\t;, \"", text[-1])))
                quoted = !quoted;
            for (int i = 0; i < SEPARATOR_COUNT; i++)
                seen[i] |= !quoted && *text == separators[i];
        }
        for (int i = 0; i < SEPARATOR_COUNT; i++)
            split[i] += seen[i];
    }
    int best = 0;
    for (int i = 1; i < SEPARATOR_COUNT; i++)
        best = split[i] > split[best] ? i : best;
    return 2 * split[best] >= lines || split[best] > 1 ? separators[best] : '\0';
}

static void drop_empty_columns(Arena *arena, Grid *grid) {
    bool *used = NEW_ARRAY(arena, bool, grid->width);
    for (size_t i = 0; i < grid->rows.count; i++)
        for (size_t j = 0; j < grid->rows.items[i].cells.count; j++)
            used[j] |= *grid->rows.items[i].cells.items[j] != '\0';
    grid->width = 0;
    for (size_t i = 0; i < grid->rows.count; i++) {
        Strings *cells = &grid->rows.items[i].cells;
        size_t kept = 0;
        for (size_t j = 0; j < cells->count; j++)
            if (used[j])
                cells->items[kept++] = cells->items[j];
        cells->count = kept;
        grid->width = MAX(kept, grid->width);
    }
}

static bool is_keyed(Arena *arena, const GridRow *row) {
    return key_is_number_or_card(arena, grid_cell(row, 0));
}

/* Lists of different lengths have many lone cells, but none above their header. A single list with
 * stray commas has neither padded rows nor a gap. */
static size_t titles_over_lists(Arena *arena, const Grid *grid) {
    const GridRow *rows = grid->rows.items;
    size_t titles = 0;
    bool are_marked = true;
    for (; titles < MOST_TITLES && titles + 2 < grid->rows.count &&
           grid_filled_cells(&rows[titles]) == 1 && !is_keyed(arena, &rows[titles]);
         titles++)
        are_marked &= rows[titles].is_padded || str_starts(grid_cell(&rows[titles], 0), "\\#");
    return titles && grid_filled_cells(&rows[titles]) > 1 &&
                   grid_filled_cells(&rows[titles + 1]) > 1 && !is_keyed(arena, &rows[titles]) &&
                   (are_marked || rows[titles].after_gap)
               ? titles
               : 0;
}

static bool heads_weights(Arena *arena, const GridRow *row) {
    for (size_t i = 0; i < row->cells.count; i++)
        if (label_names_odds(label_kind(arena, row->cells.items[i])) &&
            share_read(arena, grid_cell(row + 1, i), 0).under)
            return true;
    return false;
}

/* Title rows are those above the header. Returns their text, which may name the die. */
static const char *drop_titles(Arena *arena, Grid *grid) {
    const GridRow *rows = grid->rows.items;
    size_t count = grid->rows.count, titles = 0, keyed = 0, wide = 0;
    for (size_t i = 0; i < count; i++)
        wide += grid_filled_cells(&rows[i]) > 1;
    while (2 * wide >= count - titles && titles + 1 < count &&
           grid_filled_cells(&rows[titles]) == 1 && !is_keyed(arena, &rows[titles]) &&
           !(!*grid_cell(&rows[titles], 0) && is_keyed(arena, &rows[titles + 1])))
        titles++;
    while (keyed < count && keyed < MOST_TITLES && !is_keyed(arena, &rows[keyed]))
        keyed++;
    if (keyed > titles + 1 && keyed < count && is_keyed(arena, &rows[keyed]) &&
        die_name_find(arena, grid_cell(&rows[keyed - 1], 0)).text)
        titles = keyed - 1;
    titles = titles ? titles : titles_over_lists(arena, grid);
    titles += titles + 2 < count && !is_keyed(arena, &rows[titles]) &&
              !is_keyed(arena, &rows[titles + 1]) && heads_weights(arena, &rows[titles + 1]);
    Buf text = {.arena = arena};
    for (size_t i = 0; i < titles; i++)
        buf_format(&text, "%s ", str_join(arena, &rows[i].cells, " "));
    grid->rows.items += titles;
    grid->rows.count -= titles;
    return str_trim(arena, buf_text(&text));
}

#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"

static void refuse_dates(Diag *diag, const Grid *grid) {
    size_t keys = 0;
    for (size_t i = 0; i < grid->rows.count; i++)
        keys += is_keyed(diag->arena, &grid->rows.items[i]);
    if (!keys && !die_name_find(diag->arena, grid_cell(grid->rows.items, 0)).text)
        return;
    /* 02/06/2024 or 2024-06-02, with any time; 2-Jan; Jan-02. */
    regex_t date;
    regcomp(&date,
            "^([0-9]{1,4}(-[0-9]{1,2}-|/[0-9]{1,2}/|\\.[0-9]{1,2}\\.)([0-9]{2}){1,2}( .*)?|"
            "[0-9]{1,2}[-. ]+" MONTH "|" MONTH "[-. ]+[0-9]+)$",
            REG_EXTENDED | REG_ICASE | REG_NOSUB);
    for (size_t i = 0; i < grid->rows.count; i++) {
        const char *cell = grid_cell(&grid->rows.items[i], 0);
        if (regexec(&date, cell, 0, NULL, 0) == 0)
            diag_error(diag, (SrcLoc){grid->loc.file, grid->rows.items[i].line},
                       "the key '%s' is a date, which a spreadsheet makes of a range such as 1-2; "
                       "format the column as text and type the range again",
                       cell);
    }
    regfree(&date);
}

/* A row longer than the header has a separator in its text. */
static void refuse_long_rows(Diag *diag, const Grid *grid, char separator) {
    const GridRow *header = grid->rows.items;
    size_t longer = 0;
    for (size_t i = 1; i < grid->rows.count; i++)
        longer += grid->rows.items[i].cells.count > header->cells.count;
    bool is_header = !is_keyed(diag->arena, header);
    for (size_t i = 1; i < grid->rows.count && is_header && longer; i++)
        if (grid->rows.items[i].cells.count > header->cells.count && 2 * longer < grid->rows.count)
            diag_error(diag, (SrcLoc){grid->loc.file, grid->rows.items[i].line},
                       "this row has %zu cells, but line %d has %zu; put text that holds a %s in "
                       "double quotes, or name the column",
                       grid->rows.items[i].cells.count, header->line, header->cells.count,
                       separator == ','   ? "comma"
                       : separator == ';' ? "semicolon"
                                          : "tab");
}

/* Text copied from a chat or a web page may keep its code fence. */
static const char *without_fence(Arena *arena, const char *text) {
    const char *opening = text + strspn(text, "\n"), *body = strchr(opening, '\n');
    const char *closing = NULL;
    if (str_starts(opening, "```"))
        for (const char *line = body; line; line = strchr(line + 1, '\n'))
            closing = str_starts(line, "\n```") ? line : closing;
    if (!closing || closing[strspn(closing, "` \n")])
        return text;
    return str_format(arena, "%.*s%.*s", (int)(opening - text), text, (int)(closing - body), body);
}

static bool read_grid(Arena *arena, Diag *diag, const char *path, const char *text, Grid *grid,
                      char *separator) {
    bool names_separator = str_starts(text, "sep=") && text[4] && text[5] == '\n';
    *separator = names_separator ? text[4] : find_separator(path, text);
    text += names_separator ? strlen("sep=,\n") : 0;
    /* A quote inside an unquoted cell, as in 6" pole, fails only the strict reading. */
    Parser parser = parse(arena, path, text, 1 + names_separator, *separator, true);
    int fault = parser.row_line;
    if (parser.failed) {
        parser = parse(arena, path, text, 1 + names_separator, *separator, false);
        parser.failed |= parser.runs_on;
    }
    if (parser.failed)
        diag_error(diag, (SrcLoc){path, fault},
                   "a double quote opens a cell and does not close it; "
                   "put the whole cell in quotes, and write each quote inside it twice");
    *grid = parser.grid;
    return !parser.failed;
}

typedef struct {
    Arena *arena;
    Diag *diag;
    const char *stem; /* of the file's name */
    char separator;
    bool is_stacked;
    Strings header; /* the latest; a stacked table that has none shares it */
} Book;

/* Returns the title, or "". In a stack of single columns, that is each one's first line. */
static const char *prepare(Book *book, Grid *grid) {
    Arena *arena = book->arena;
    const char *heading = drop_titles(arena, grid);
    drop_empty_columns(arena, grid);
    if (book->is_stacked && grid->width == 1 && !*heading) {
        heading = grid_cell(grid->rows.items, 0);
        grid->has_header = true;
    }
    if (!is_keyed(arena, grid->rows.items)) {
        book->header = grid->rows.items[0].cells;
    } else if (book->header.count == grid->width) {
        Grid headed = {.format = TABLE_CSV, .loc = grid->loc, .last_line = grid->last_line};
        grid_add_row(arena, &headed, grid->loc.line, book->header);
        for (size_t i = 0; i < grid->rows.count; i++)
            grid_add_row(arena, &headed, grid->rows.items[i].line, grid->rows.items[i].cells);
        *grid = headed;
    }
    return heading;
}

/* A file's only table is named after the file, and each of a stack after its title or column. */
static void name_table(const Book *book, const char *heading, Draft *draft) {
    Arena *arena = book->arena;
    Table *table = draft->table;
    const char *file, *title;
    DieName in_file = die_name_in_title(arena, book->stem, &file);
    heading = cell_plain(arena, heading);
    DieName in_heading = die_name_in_title(arena, heading, &title);
    title = str_copy_n(arena, title, strlen(title) - str_ends(title, ":"));
    for (size_t i = 0; i < table->columns.count && !*title; i++)
        if (!label_names_odds(label_kind(arena, table->columns.items[i])))
            title = table->columns.items[i];
    if (!table->title && book->is_stacked && *title)
        table->title = title;
    if (table->title) {
        VEC_PUSH(arena, &table->parents, file);
    } else {
        table->title = file;
        table->id = die_name_id(arena, book->stem);
    }
    VEC_PUSH(arena, &table->aliases, book->stem);
    draft->titled = in_heading.text ? in_heading : in_file;
    draft->lead = draft->heading = heading;
}

static void read_part(Book *book, Grid *grid, Tables *tables) {
    Arena *arena = book->arena;
    size_t errors = book->diag->errors;
    const char *heading = prepare(book, grid);
    Drafts drafts = {0};
    refuse_long_rows(book->diag, grid, book->separator);
    refuse_dates(book->diag, grid);
    grid_interpret(arena, book->diag, grid, &drafts);
    if (!drafts.count && book->is_stacked)
        diag_warning(book->diag, grid->loc, "this table has no rows, so it is left out");
    for (size_t i = 0; i < drafts.count && book->diag->errors == errors; i++) {
        name_table(book, heading, &drafts.items[i]);
        draft_finish(arena, &drafts.items[i], tables);
    }
}

void table_read_csv(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables) {
    size_t errors = diag->errors, before = tables->count;
    Book book = {arena, diag, .stem = path_stem(arena, path)};
    Grid grid;
    if (!read_grid(arena, diag, path, without_fence(arena, text), &grid, &book.separator))
        return;
    Grids parts = grid.rows.count ? stack_split(arena, &grid) : (Grids){0};
    book.is_stacked = parts.count > 1;
    for (size_t i = 0; i < parts.count; i++)
        read_part(&book, &parts.items[i], tables);
    if (tables->count == before && diag->errors == errors)
        diag_error(diag, (SrcLoc){path, 1},
                   "the file has no rows; write one result a line, under any header");
}

/* Finds the tables in a sheet: which columns hold keys, and which cells each key stands for. */
#include "table/cell.h"
#include "table/label.h"
#include "table/sheet/sheet.h"

/* A column of keys, with the columns from `from` up to `to` that it serves. */
typedef struct {
    size_t key, from, to;
    TableKeys keys;
    bool has_ends; /* the keys' column is "Min", and the next is "Max" */
} Band;

typedef VEC(Band) Bands;

static bool is_result_in(Band band, size_t column) {
    return column != band.key && !(band.has_ends && column == band.key + 1);
}

static bool parse_key(const Sheet *sheet, Band band, const GridRow *row, Key *key) {
    const char *cell = grid_cell(row, band.key), *high = grid_cell(row, band.key + 1);
    if (band.has_ends && !sheet_cell_is_blank(high))
        cell = str_format(sheet->arena, "%s to %s", cell, high);
    return band.keys == KEYS_CARDS ? key_parse_cards(sheet->arena, cell, key)
                                   : key_parse(sheet->arena, cell, key);
}

static Strings cells_of(Arena *arena, Band band, const GridRow *row) {
    Strings cells = {0};
    VEC_RESERVE(arena, &cells, band.to - band.from);
    for (size_t column = band.from; column < band.to; column++)
        if (is_result_in(band, column))
            VEC_PUSH(arena, &cells, grid_cell(row, column));
    return cells;
}

static Draft start_draft(const Sheet *sheet, Band band) {
    Draft draft = sheet_draft(sheet, band.keys);
    draft.table->columns = cells_of(sheet->arena, band, &sheet->header);
    draft.key_label = band.has_ends ? "Roll" : grid_cell(&sheet->header, band.key);
    if (band.keys != KEYS_CARDS)
        draft.stated = sheet_die_over(sheet, band.key);
    draft.paired = two_keys_die_over(sheet, band.key);
    return draft;
}

/* Rows without a key carry on the text of the row above. Returns how many there are. */
static size_t run_on(const Sheet *sheet, Band band, size_t at, TableRow *row) {
    size_t end = at + 1;
    while (end < sheet->count && !*grid_cell(&sheet->rows[end], band.key))
        end++;
    for (size_t column = band.from, cell = 0; column < band.to && end > at + 1; column++) {
        if (!is_result_in(band, column))
            continue;
        Strings parts = {0};
        for (size_t i = at; i < end; i++)
            if (*grid_cell(&sheet->rows[i], column))
                VEC_PUSH(sheet->arena, &parts, grid_cell(&sheet->rows[i], column));
        row->cells.items[cell++] = str_join(sheet->arena, &parts, " ");
    }
    return end - at - 1;
}

/* Subheadings, notes and repeats of the header are no cause for doubt, where they still print. */
static void skip_row(const Sheet *sheet, Band band, const GridRow *row, Draft *draft) {
    Arena *arena = sheet->arena;
    const char *cell = cell_plain(arena, grid_cell(row, band.key));
    size_t results = 0;
    for (size_t column = band.from; column < band.to; column++)
        results += is_result_in(band, column) && !sheet_cell_is_blank(grid_cell(row, column));
    bool is_lost = sheet->grid->format == TABLE_CSV && row != sheet->rows;
    bool is_result = *cell ? results > 0 : results && grid_filled_cells(row) == sheet->width - 1;
    if ((*cell && (sheet_cell_is_blank(cell) || str_eq(cell, draft->key_label))) ||
        !(is_result || (is_lost && *cell)))
        return;
    const char *doubt =
        str_format(arena,
                   "leaves out the row at line %d, as '%s' is not a key; write a number "
                   "or a rising range, such as 3, 2-5 or 10+",
                   row->line, cell);
    if (is_lost || draft->stated.text || label_suits_a_roll(arena, draft->key_label))
        draft_doubt(arena, draft->table, row->line, "%s", doubt);
    else if (!draft->table->guess)
        draft->table->guess = doubt;
}

static void add_rows(const Sheet *sheet, Band band, Draft *draft) {
    VEC_RESERVE(sheet->arena, &draft->table->rows, sheet->count);
    for (size_t i = 0; i < sheet->count; i++) {
        const GridRow *from = &sheet->rows[i];
        TableRow row = sheet_row(sheet, from, band.from, band.to);
        if (!parse_key(sheet, band, from, &row.key)) {
            skip_row(sheet, band, from, draft);
            continue;
        }
        row.key_text = band.has_ends
                           ? key_text(sheet->arena, &row.key)
                           : cell_plain(sheet->arena,
                                        key_without_notes(sheet->arena, grid_cell(from, band.key)));
        row.cells = cells_of(sheet->arena, band, from);
        i += run_on(sheet, band, i, &row);
        VEC_PUSH(sheet->arena, &draft->table->rows, row);
    }
}

/* The row at which the keys, having risen at least twice, start again; or the row count. */
static size_t find_restart(const Sheet *sheet, Band band) {
    int64_t first = 0, last = 0;
    size_t seen = 0;
    for (size_t i = 0; i < sheet->count && band.keys == KEYS_NUMBERS; i++) {
        Key key;
        if (!parse_key(sheet, band, &sheet->rows[i], &key))
            continue;
        bool is_labelled =
            band.key && *grid_cell(&sheet->rows[i], 0) && !*grid_cell(&sheet->rows[i - (i > 0)], 0);
        bool under_subheading = i && grid_filled_cells(&sheet->rows[i - 1]) == 1 &&
                                !parse_key(sheet, band, &sheet->rows[i - 1], &(Key){0});
        if (seen && key_low(&key) == first && last > first && (is_labelled || under_subheading))
            return i - (under_subheading && !is_labelled);
        first = seen++ ? first : key_low(&key);
        last = key_high(&key);
    }
    return sheet->count;
}

/* Whether ranges rise through the column to the table's last key, as under "Night" beside "Day". */
static bool holds_other_keys(const Sheet *sheet, size_t column, const Table *table) {
    int64_t last = KEY_NO_LOW;
    bool has_range = false;
    for (size_t i = 0; i < sheet->count; i++) {
        Key key;
        if (sheet_cell_is_blank(grid_cell(&sheet->rows[i], column)))
            continue;
        if (!key_parse(sheet->arena, grid_cell(&sheet->rows[i], column), &key) ||
            (last != KEY_NO_LOW && (last == KEY_NO_HIGH || key_low(&key) != last + 1)))
            return false;
        has_range |= key_high(&key) > key_low(&key);
        last = key_high(&key);
    }
    return has_range &&
           (sheet_die_over(sheet, column).text || last == key_high(&VEC_LAST(&table->rows).key));
}

static void doubt_other_keys(const Sheet *sheet, Band band, const Draft *draft) {
    for (size_t column = band.from; column < band.to && !draft->table->guess; column++)
        if (is_result_in(band, column) && holds_other_keys(sheet, column, draft->table))
            draft->table->guess =
                str_format(sheet->arena,
                           "is rolled by the keys under '%s', and not by those under '%s'; for "
                           "both, make a table of each",
                           draft->key_label, grid_cell(&sheet->header, column));
}

/* One table, or one for each labelled run of keys. `name` tells it from the bands beside it. */
static void add_band(const Sheet *sheet, Band band, const char *name, Drafts *drafts) {
    Arena *arena = sheet->arena;
    for (Sheet rest = *sheet; rest.count;) {
        Sheet run = rest;
        run.count = find_restart(&rest, band);
        bool is_part = run.count < sheet->count;
        Band own = band;
        own.from = is_part ? band.key : band.from;
        Draft draft = start_draft(&run, own);
        const char *label = is_part ? cell_plain(arena, grid_cell(run.rows, 0)) : "";
        if (is_part || *name)
            draft.table->title = str_trim(arena, str_format(arena, "%s %s", label, name));
        add_rows(&run, own, &draft);
        if (draft.table->rows.count && draft.table->columns.count) {
            doubt_other_keys(&run, own, &draft);
            nested_split(arena, draft, drafts);
        }
        rest.rows += run.count;
        rest.count -= run.count;
    }
}

/* Columns of keys under the same header as the first, or under dice, each with results after it. */
static Bands find_bands(const Sheet *sheet, size_t first, TableKeys keys) {
    Bands bands = {0};
    VEC_PUSH(sheet->arena, &bands, (Band){first, 0, sheet->width, .keys = keys});
    bool under_die = sheet_die_over(sheet, first).text;
    for (size_t column = first + 2; column + 1 < sheet->width; column++) {
        const char *label = grid_cell(&sheet->header, column);
        bool alike = str_eq(label, grid_cell(&sheet->header, first)) ||
                     (under_die && die_name_stands_alone(sheet->arena, label));
        if (column < VEC_LAST(&bands).key + 2 || !alike || sheet_keys_in(sheet, column) != keys)
            continue;
        VEC_LAST(&bands).to = column;
        VEC_PUSH(sheet->arena, &bands, (Band){column, column, sheet->width, .keys = keys});
    }
    return bands;
}

static Key first_key(const Sheet *sheet, Band band) {
    Key key = {0};
    for (size_t i = 0; i < sheet->count && !parse_key(sheet, band, &sheet->rows[i], &key);)
        i++;
    return key;
}

/* Whether the bands are one table folded to save space: as wide, and with different keys. */
static bool is_folded(const Sheet *sheet, const Bands *bands) {
    for (size_t i = 1; i < bands->count; i++) {
        Band left = bands->items[i - 1], right = bands->items[i];
        Key a = first_key(sheet, left), b = first_key(sheet, right);
        bool differ = a.cards ? !(a.cards & b.cards) : key_low(&b) > key_high(&a);
        if (left.to - left.from != right.to - right.from || !differ)
            return false;
    }
    return true;
}

/* Web pages leave out empty cells, so that the end of a long band slides left, under one that is
 * complete. A key that overlaps its own band and exactly continues an empty one goes back there. */
static void mend_slid_cells(const Sheet *sheet, const Bands *bands) {
    int64_t *last = NEW_ARRAY(sheet->arena, int64_t, bands->count);
    for (size_t i = 0; i < sheet->count; i++) {
        GridRow *row = &sheet->rows[i];
        while (row->cells.count < sheet->width)
            VEC_PUSH(sheet->arena, &row->cells, "");
        size_t vacant = bands->count;
        while (vacant && !*grid_cell(row, bands->items[vacant - 1].key))
            vacant--;
        for (size_t at = 0; at < vacant; at++) {
            Key key;
            if (!parse_key(sheet, bands->items[at], row, &key))
                continue;
            size_t home = at;
            if (at + 1 == vacant && key_low(&key) > 1 && key_low(&key) <= last[at])
                for (home = bands->count - 1; home > at && last[home] != key_low(&key) - 1;)
                    home--;
            last[home] = key_high(&key);
            size_t from = bands->items[at].key, to = bands->items[home].key;
            for (; home != at && from < bands->items[at].to && to < bands->items[home].to;
                 from++, to++) {
                row->cells.items[to] = row->cells.items[from];
                row->cells.items[from] = "";
            }
        }
    }
}

static void add_keyed(const Sheet *sheet, size_t column, TableKeys keys, Drafts *drafts) {
    Bands bands = find_bands(sheet, column, keys);
    if (bands.count > 1 && is_folded(sheet, &bands)) {
        Draft draft = start_draft(sheet, bands.items[0]);
        for (size_t i = 0; i < bands.count; i++)
            add_rows(sheet, bands.items[i], &draft);
        VEC_PUSH(sheet->arena, drafts, draft);
    } else if (bands.count > 1 && *grid_cell(&sheet->header, column + 1)) {
        mend_slid_cells(sheet, &bands);
        for (size_t i = 0; i < bands.count; i++)
            add_band(sheet, bands.items[i], grid_cell(&sheet->header, bands.items[i].key + 1),
                     drafts);
    } else {
        add_band(sheet, (Band){column, 0, sheet->width, .keys = keys}, "", drafts);
    }
}

/* Every cell holds its own key: "1. Athletic | 6. Hulking". */
static bool add_keyed_cells(const Sheet *sheet, Drafts *drafts) {
    Arena *arena = sheet->arena;
    Draft draft = sheet_draft(sheet, KEYS_NUMBERS);
    for (size_t i = 0; i < sheet->count; i++) {
        for (size_t column = 0; column < sheet->width; column++) {
            const char *cell = grid_cell(&sheet->rows[i], column), *rest;
            TableRow row = sheet_row(sheet, &sheet->rows[i], column, column + 1);
            if (!*cell)
                continue;
            if (!key_split(arena, cell, &row.key_text, &rest) ||
                !key_parse(arena, row.key_text, &row.key))
                return false;
            VEC_PUSH(arena, &row.cells, rest);
            VEC_PUSH(arena, &draft.table->rows, row);
        }
    }
    VEC_PUSH(arena, &draft.table->columns, grid_cell(&sheet->header, 0));
    draft.stated = sheet_die_over(sheet, 0);
    VEC_PUSH(arena, drafts, draft);
    return true;
}

/* Whether most cells of the first column open with a die's face or, under a roll, with a figure. */
static bool seems_keyed(const Sheet *sheet) {
    size_t figures = 0, faces = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        const char *cell = grid_cell(&sheet->rows[i], 0);
        cell += strspn(cell, "*_-+<>=");
        figures += strspn(cell, ASCII_DIGITS) && !dice_throw_length(cell) && !strchr(cell, '%');
        faces += strncmp(cell, "⚀", 3) >= 0 && strncmp(cell, "⚅", 3) <= 0;
    }
    if (2 * faces > sheet->count)
        return true;
    DieName die = sheet_die_over(sheet, 0);
    return 2 * figures > sheet->count &&
           (die.text || die.doubt ||
            label_kind(sheet->arena, grid_cell(&sheet->header, 0)) == LABEL_ROLL);
}

static void add_unkeyed(const Sheet *sheet, Drafts *drafts) {
    Arena *arena = sheet->arena;
    const char *label = grid_cell(&sheet->header, 0), *bare;
    DieName die = die_name_in_title(arena, label, &bare);
    bool is_empty = true;
    for (size_t i = 0; i < sheet->count; i++)
        is_empty &= !*grid_cell(&sheet->rows[i], 0);
    Band band = {is_empty ? 0 : sheet->width, 0, sheet->width, .keys = KEYS_NONE};
    Draft draft = sheet_draft(sheet, KEYS_NONE);
    draft.table->columns = cells_of(arena, band, &sheet->header);
    if (is_empty || sheet->width == 1) {
        draft.stated = die;
        draft.table->columns.items[0] = is_empty ? draft.table->columns.items[0] : bare;
    } else if (die.text && bare == label) {
        draft.is_unreadable = true;
        draft.doubt = str_format(
            arena, "has no keys under '%s'; write numbers or ranges there, such as 3 or 2-5",
            label);
    } else if (seems_keyed(sheet)) {
        draft_doubt(arena, draft.table, draft.table->loc.line,
                    "cannot read the keys under '%s', so each row is given equal odds; write "
                    "numbers or ranges there, such as 3 or 2-5",
                    label);
    }
    VEC_RESERVE(arena, &draft.table->rows, sheet->count);
    for (size_t i = 0; i < sheet->count; i++) {
        TableRow row = sheet_row(sheet, &sheet->rows[i], 0, sheet->width);
        row.cells = cells_of(arena, band, &sheet->rows[i]);
        VEC_PUSH(arena, &draft.table->rows, row);
    }
    VEC_PUSH(arena, drafts, draft);
}

/* Under a header such as "Level", a number that two rows share is data: as a key, it would leave
 * one of them out of every roll. */
static bool starts_with_data(const Sheet *sheet) {
    if (label_suits_a_roll(sheet->arena, grid_cell(&sheet->header, 0)) ||
        find_restart(sheet, (Band){0, 0, sheet->width, .keys = KEYS_NUMBERS}) < sheet->count)
        return false;
    Arena *scratch = arena_new();
    Hash seen = {0};
    bool is_shared = false;
    for (size_t i = 0; i < sheet->count && !is_shared; i++) {
        Key key;
        if (!key_parse(scratch, grid_cell(&sheet->rows[i], 0), &key))
            continue;
        is_shared = hash_get_n(&seen, key.ranges.items, sizeof(KeyRange));
        hash_put_n(scratch, &seen, key.ranges.items, sizeof(KeyRange), sheet);
    }
    arena_free(scratch);
    return is_shared;
}

/* Whether each key in the band lies above the one before. */
static bool keys_rise(const Sheet *sheet, Band band) {
    int64_t last = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Key key;
        if (!parse_key(sheet, band, &sheet->rows[i], &key) || (i && key_low(&key) <= last))
            return false;
        last = key_high(&key);
    }
    return true;
}

/* "Wurf" over rising keys, or "Chance" over ranges such as 01-70. */
static bool heads_keys(const Sheet *sheet, size_t column) {
    const char *label = grid_cell(&sheet->header, column);
    LabelKind kind = label_kind(sheet->arena, label);
    if (kind != LABEL_ROLL)
        return (kind == LABEL_CHANCE || kind == LABEL_PERCENT) &&
               !sheet_has_weights_in(sheet, column);
    return !strchr(label, ' ') && sheet->count > 2 &&
           keys_rise(sheet, (Band){column, .keys = KEYS_NUMBERS});
}

/* The first column, if it holds keys; else the first with keys under a header that is a die. */
static TableKeys find_keys(const Sheet *sheet, size_t *found) {
    TableKeys first =
        sheet->width > 1 && !sheet_has_weights_in(sheet, 0) ? sheet_keys_in(sheet, 0) : KEYS_NONE;
    *found = 0;
    if (first != KEYS_NONE && (first == KEYS_CARDS || sheet_die_over(sheet, 0).text))
        return first;
    for (size_t column = 1; column < sheet->width; column++) {
        const char *label = grid_cell(&sheet->header, column);
        bool is_die = die_name_stands_alone(sheet->arena, label) ||
                      str_eq(str_slug(sheet->arena, label), "roll") ||
                      (first == KEYS_NONE && heads_keys(sheet, column));
        if (is_die && sheet_keys_in(sheet, column) == KEYS_NUMBERS) {
            *found = column;
            return KEYS_NUMBERS;
        }
    }
    return first;
}

/* In Markdown, "From" and "To" over ranges that overlap are just columns. */
static bool starts_with_ends(const Sheet *sheet) {
    return sheet->width > 2 &&
           label_kind(sheet->arena, grid_cell(&sheet->header, 0)) == LABEL_LOW &&
           label_kind(sheet->arena, grid_cell(&sheet->header, 1)) == LABEL_HIGH &&
           (sheet->grid->format == TABLE_CSV ||
            keys_rise(sheet, (Band){.keys = KEYS_NUMBERS, .has_ends = true}));
}

void grid_interpret(Arena *arena, Diag *diag, const Grid *grid, Drafts *drafts) {
    /* The first row may be a header, and the rows may run across. */
    size_t longest = MAX(grid->rows.count, grid->width);
    if (!grid->rows.count || !draft_has_room(diag, grid->loc, longest - 1))
        return;
    if (grid_is_too_ragged(grid)) {
        diag_warning(diag, grid->loc,
                     "this table cannot be rolled, as most of its rows are far shorter "
                     "than its %zu columns; remove the spare columns",
                     grid->width);
        return;
    }
    Sheet sheet = sheet_make(arena, grid);
    if (!sheet.count || two_keys_paired(&sheet, drafts))
        return;
    size_t column;
    TableKeys keys = find_keys(&sheet, &column);
    if (keys == KEYS_NONE && grid->format == TABLE_CSV)
        sheet_trim(&sheet);
    else if (keys == KEYS_NONE)
        sheet_trim_total_weight(&sheet);
    if (keys == KEYS_NUMBERS && !column && starts_with_ends(&sheet)) {
        add_band(&sheet, (Band){0, 0, sheet.width, keys, true}, "", drafts);
        return;
    }
    if (keys == KEYS_NUMBERS && (two_keys_across(&sheet, drafts) || two_keys_down(&sheet, drafts)))
        return;
    bool numbers_are_data = keys == KEYS_NUMBERS && !column && !sheet_die_over(&sheet, 0).text &&
                            starts_with_data(&sheet);
    if (keys != KEYS_NONE && !numbers_are_data)
        add_keyed(&sheet, column, keys, drafts);
    else if (numbers_are_data || !add_keyed_cells(&sheet, drafts))
        add_unkeyed(&sheet, drafts);
}

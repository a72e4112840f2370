/* Aligns the columns that their author did not, by what they hold. */
#include "layout/table_parts.h"

#define LONGEST_UNIT 4 /* letters: gp, lb., days */

/* Bits, for a cell can be several: "7" is a mark, a key and an amount. */
enum {
    IS_MARK = 1,
    IS_KEY = 2,
    IS_AMOUNT = 4,
    IS_ANYTHING = 7
};

typedef struct {
    int kinds;  /* that all its cells are */
    int filled; /* cells that are not empty */
} Tally;

static bool is_one_of(int32_t character, const char *choices) {
    for (int32_t choice; (choice = str_next(&choices));)
        if (choice == character)
            return true;
    return false;
}

static const char *skip(const char *text, const char *choices) {
    for (const char *next = text; is_one_of(str_next(&next), choices);)
        text = next;
    return text;
}

static size_t letter_count(const char *text) {
    size_t count = 0;
    while (str_next(&text))
        count++;
    return count;
}

/* 12, 1,500 gp, +2, 25%, £3 or ½ lb.; but not 2d6 or 10 silver spoons. */
static bool is_amount(const char *text) {
    const char *number = skip(text, "+-−×£$€"), *rest = skip(number, "0123456789,./½¼¾");
    const char *unit = skip(rest, " \u00A0\u202F");
    return rest > number && letter_count(unit) <= LONGEST_UNIT && !strpbrk(unit, "0123456789 ");
}

static int kinds_of_text(const char *text) {
    if (!*skip(text, "-–— "))
        return IS_ANYTHING;
    bool is_key = !*skip(text, "0123456789-–—−+,<>≤≥ ") && letter_count(text) <= 9;
    return (letter_count(text) <= 2 ? IS_MARK : 0) | (is_key ? IS_KEY : 0) |
           (is_amount(text) ? IS_AMOUNT : 0);
}

static void tally_cell(Tally *tally, const DocNode *cell, Arena *scratch) {
    const DocNode *only = cell->first == cell->last ? cell->first : NULL;
    if (!cell->first || (only && only->kind == DOC_BLANK))
        return;
    tally->filled++;
    if (only && (only->kind == DOC_BOXES || only->kind == DOC_BADGE))
        tally->kinds &= only->kind == DOC_BADGE || only->number == 1 ? IS_MARK : 0;
    else if (tally->kinds)
        tally->kinds &= kinds_of_text(
            only && only->kind == DOC_TEXT ? only->text : doc_plain_text(scratch, cell));
}

static Align align_of(Tally tally, bool is_first) {
    if (!tally.filled || !tally.kinds)
        return ALIGN_LEFT;
    if (tally.kinds & IS_MARK || (is_first && tally.kinds & IS_KEY))
        return ALIGN_CENTRE;
    return tally.kinds & IS_AMOUNT ? ALIGN_RIGHT : ALIGN_CENTRE;
}

static bool headers_repeat(const Grid *grid, int period, Arena *scratch) {
    const DocNode *row = grid->table->first, *cell = row->first, *later = cell;
    for (int i = 0; later && i < period; i++)
        later = later->next;
    for (; row->header && later; cell = cell->next, later = later->next)
        if (!str_eq(doc_plain_text(scratch, cell), doc_plain_text(scratch, later)))
            return false;
    return true;
}

/* The columns in each run of a table that its author folded, as in d20, Name, d20, Name; or all. */
static int find_period(const Grid *grid, const Tally *tallies, Arena *scratch) {
    for (int period = 2; 2 * period <= grid->count; period++) {
        bool repeats = grid->count % period == 0, has_text = false, has_figures = false;
        for (int i = 0; i < grid->count; i++) {
            repeats &= tallies[i].filled && !tallies[i].kinds == !tallies[i % period].kinds;
            *(tallies[i].kinds ? &has_figures : &has_text) = true;
        }
        bool is_evident = grid->table->first->header || (has_text && has_figures);
        if (repeats && is_evident && headers_repeat(grid, period, scratch))
            return period;
    }
    return grid->count;
}

void table_align(Grid *grid) {
    Arena *scratch = arena_new();
    Tally *tallies = NEW_ARRAY(scratch, Tally, grid->count);
    for (int i = 0; i < grid->count; i++)
        tallies[i].kinds = IS_ANYTHING;
    DOC_EACH_CHILD (row, grid->table) {
        const DocNode *cell = row->first;
        for (int i = 0; cell && i < grid->count; i++, cell = cell->next) {
            if (!grid->columns[i].align)
                grid->columns[i].align = cell->align;
            if (!row->header)
                tally_cell(&tallies[i], cell, scratch);
        }
    }
    int period = find_period(grid, tallies, scratch);
    for (int i = 0; i < grid->count; i++) {
        GridColumn *column = &grid->columns[i];
        bool is_first = i % period == 0;
        column->opens_run = is_first && i > 0;
        column->is_blank = !tallies[i].filled;
        column->is_key =
            is_first && grid->count > 1 && !column->is_blank && tallies[i].kinds & IS_KEY;
        if (column->align == ALIGN_AUTO)
            column->align = align_of(tallies[i], is_first);
    }
    arena_free(scratch);
}

/* Aligns the columns that their author did not, by what they hold. */
#include "layout/table/parts.h"

/* In characters. */
#define LONGEST_MARK 2
#define LONGEST_UNIT 4 /* gp, lb., days */
#define LONGEST_KEY 9  /* 1001–1020 */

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

static const char *skip(const char *text, const char *choices) {
    for (const char *next = text; str_next(&next); text = next) {
        char character[5] = {0};
        if (!strstr(choices, memcpy(character, text, (size_t)(next - text))))
            break;
    }
    return text;
}

/* 12, 1,500 gp, +2, 25%, £3 or ½ lb.; but not 2d6 or 10 silver spoons. */
static bool is_amount(const char *text) {
    const char *number = skip(text, "+-−×£$€"), *rest = skip(number, "0123456789,./½¼¾");
    const char *unit = skip(rest, " \u00A0\u202F");
    return rest > number && str_length(unit) <= LONGEST_UNIT && !strpbrk(unit, "0123456789 ");
}

static int kinds_of_text(const char *text) {
    if (!*skip(text, "-–— "))
        return IS_ANYTHING;
    size_t length = str_length(text);
    bool is_key = !*skip(text, "0123456789-–—−+,<>≤≥ ") && length <= LONGEST_KEY;
    return (length <= LONGEST_MARK ? IS_MARK : 0) | (is_key ? IS_KEY : 0) |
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
            has_figures |= tallies[i].kinds != 0;
            has_text |= tallies[i].kinds == 0;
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

/* Tables rolled with two dice read apart. Keys a and b become the one number 10a + b, as on d66,
 * or 100a + b where b can reach 10. */
#include "table/label.h"
#include "table/sheet/sheet.h"

enum {
    MOST_SIDES = 100
};

typedef struct {
    DieName die;  /* if a header names it */
    int64_t high; /* of the keys */
} Axis;

/* One closed range that a small die could roll. */
static bool parse_small(Arena *arena, const char *cell, KeyRange *range) {
    Key key;
    if (!key_parse(arena, cell, &key) || key.ranges.count > 1)
        return false;
    *range = key.ranges.items[0];
    return range->low >= 1 && range->high <= MOST_SIDES;
}

static int64_t top_of(Arena *arena, Axis axis) {
    DiceOdds odds;
    bool known = axis.die.dice && dice_odds(arena, axis.die.dice, &odds);
    int64_t top = known ? VEC_LAST(&odds.outcomes).value : 0;
    return top > axis.high && top <= MOST_SIDES ? top : axis.high;
}

static int64_t base_for(int64_t top) {
    return top < 10 ? 10 : 100;
}

static void set_key(Arena *arena, TableRow *row, KeyRange first, KeyRange second, int64_t base) {
    for (int64_t a = first.low; a <= first.high; a++)
        VEC_PUSH(arena, &row->key.ranges,
                 (KeyRange){a * base + second.low, a * base + second.high});
    row->key_text = key_text(arena, &row->key);
}

static const char *axis_die(Arena *arena, Axis axis) {
    return axis.die.dice ? axis.die.text : die_name_flat(arena, axis.high);
}

static DieName both_dice(Arena *arena, Axis first, Axis second, int64_t base) {
    const char *a = axis_die(arena, first), *b = axis_die(arena, second);
    return die_name_of(
        arena,
        str_eq(a, "d6") && str_eq(b, "d6")
            ? "d66"
            : str_format(arena, strpbrk(a, "+-") ? "(%s)*%" PRId64 "+%s" : "%s*%" PRId64 "+%s", a,
                         base, b));
}

static void set_die(Arena *arena, Draft *draft, Axis first, Axis second, int64_t base) {
    *(first.die.dice ? &draft->stated : &draft->implied) = both_dice(arena, first, second, base);
    draft->key_label = "two keys"; /* so that a heading's one die is not taken for both */
}

/* The first die ends where the second begins, so "d6 × d8" is not read as their product. */
static void name_axes(const Sheet *sheet, size_t column, Axis *first, Axis *second) {
    Arena *arena = sheet->arena;
    const char *header = grid_cell(&sheet->header, column);
    *first = (Axis){sheet_die_over(sheet, column), 0};
    *second = (Axis){die_name_second(arena, header), 0};
    if (!first->die.text && second->die.text) /* "d6xd6" */
        first->die = die_name_find(arena, str_replace(arena, header, "x", " "));
    const char *times = first->die.dice && second->die.dice ? strchr(first->die.text, '*') : NULL;
    if (times && str_eq(times + 1, second->die.text))
        first->die = die_name_of(
            arena, str_copy_n(arena, first->die.text, (size_t)(times - first->die.text)));
}

DieName two_keys_die_over(const Sheet *sheet, size_t column) {
    Axis first, second;
    name_axes(sheet, column, &first, &second);
    if (!first.die.dice || !second.die.dice)
        return (DieName){0};
    return both_dice(sheet->arena, first, second, base_for(top_of(sheet->arena, second)));
}

bool two_keys_across(const Sheet *sheet, Drafts *drafts) {
    Arena *arena = sheet->arena;
    const char *corner = grid_cell(&sheet->header, 0);
    if (sheet->width < 3 || sheet->width > MOST_SIDES + 1 || sheet->count > MOST_SIDES ||
        sheet->is_sideways)
        return false;
    Axis down, across;
    name_axes(sheet, 0, &down, &across);
    KeyRange tops[MOST_SIDES + 1], sides[MOST_SIDES];
    for (size_t i = 1; i < sheet->width; i++) {
        if (!parse_small(arena, grid_cell(&sheet->header, i), &tops[i]) ||
            tops[i].low != across.high + 1)
            return false;
        across.high = tops[i].high;
    }
    for (size_t i = 0; i < sheet->count; i++) {
        if (!parse_small(arena, grid_cell(&sheet->rows[i], 0), &sides[i]))
            return false;
        down.high = MAX(sides[i].high, down.high);
    }
    /* Columns 1 to 3 or 1 to 5 are more likely levels than faces. */
    if (!(down.die.text || label_suits_a_roll(arena, corner)) ||
        (!across.die.text && !die_is_common(across.high)))
        return false;
    int64_t base = base_for(top_of(arena, across));
    Draft draft = sheet_draft(sheet, KEYS_NUMBERS);
    VEC_PUSH(arena, &draft.table->columns, "");
    for (size_t i = 0; i < sheet->count; i++) {
        for (size_t column = 1; column < sheet->width; column++) {
            TableRow row = sheet_row(sheet, &sheet->rows[i], column, column + 1);
            set_key(arena, &row, sides[i], tops[column], base);
            VEC_PUSH(arena, &row.cells, grid_cell(&sheet->rows[i], column));
            VEC_PUSH(arena, &draft.table->rows, row);
        }
    }
    set_die(arena, &draft, down, across, base);
    VEC_PUSH(arena, drafts, draft);
    return true;
}

typedef struct {
    KeyRange first, second; /* second.low is 0 where the row takes any second roll */
    bool opens;             /* it is the first row under its first key */
} Pair;

/* NULL unless the keys in `column` rise under each first key, from the same start each time. */
static Pair *find_pairs(const Sheet *sheet, size_t column, Axis *first, Axis *second) {
    Pair *pairs = NEW_ARRAY(sheet->arena, Pair, sheet->count);
    size_t groups = 0;
    int64_t start = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        const char *a = grid_cell(&sheet->rows[i], 0), *b = grid_cell(&sheet->rows[i], column);
        Pair *pair = &pairs[i];
        if (i && !*a)
            pair->first = pair[-1].first;
        else if (!parse_small(sheet->arena, a, &pair->first))
            return NULL;
        pair->opens = !i || pair->first.low != pair[-1].first.low;
        if (!sheet_cell_is_blank(b) && !parse_small(sheet->arena, b, &pair->second))
            return NULL;
        if (!pair->opens && (!pair[-1].second.low || pair->second.low <= pair[-1].second.low))
            return NULL;
        if (pair->opens && pair->second.low && start && pair->second.low != start)
            return NULL;
        start = start ? start : pair->second.low;
        groups += pair->opens;
        first->high = MAX(pair->first.high, first->high);
        second->high = MAX(pair->second.high, second->high);
    }
    bool is_rolled = start == 1 || second->die.dice;
    return is_rolled && groups > 1 && groups < sheet->count ? pairs : NULL;
}

bool two_keys_down(const Sheet *sheet, Drafts *drafts) {
    Arena *arena = sheet->arena;
    size_t inner = 1;
    while (inner + 1 < sheet->width && sheet_keys_in(sheet, inner) != KEYS_NUMBERS)
        inner++;
    Axis first = {sheet_die_over(sheet, 0), 0}, second = {sheet_die_over(sheet, inner), 0};
    const Pair *pairs = inner + 1 < sheet->width ? find_pairs(sheet, inner, &first, &second) : NULL;
    if (!pairs)
        return false;
    int64_t top = top_of(arena, second), base = base_for(top);
    Draft draft = sheet_draft(sheet, KEYS_NUMBERS);
    Table *table = draft.table;
    for (size_t column = 1; column < sheet->width; column++)
        if (column != inner)
            VEC_PUSH(arena, &table->columns, grid_cell(&sheet->header, column));
    for (size_t i = 0; i < sheet->count; i++) {
        TableRow row = sheet_row(sheet, &sheet->rows[i], 0, sheet->width);
        set_key(arena, &row, pairs[i].first,
                pairs[i].second.low ? pairs[i].second : (KeyRange){1, top}, base);
        for (size_t column = 1; column < sheet->width; column++) {
            const char *cell = grid_cell(&sheet->rows[i], column);
            if (column < inner && !*cell && !pairs[i].opens)
                cell = VEC_LAST(&table->rows).cells.items[column - 1];
            if (column != inner)
                VEC_PUSH(arena, &row.cells, cell);
        }
        VEC_PUSH(arena, &table->rows, row);
    }
    set_die(arena, &draft, first, second, base);
    VEC_PUSH(arena, drafts, draft);
    return true;
}

static bool split_pair(Arena *arena, const char *cell, const char *mark, Pair *pair) {
    const char *at = strstr(cell, mark);
    return at && parse_small(arena, str_copy_n(arena, cell, (size_t)(at - cell)), &pair->first) &&
           parse_small(arena, at + strlen(mark), &pair->second);
}

/* Fills `pairs`, with zeros for a cell that is none, and returns how many rolls they account for.
 */
static int64_t split_pairs(const Sheet *sheet, const char *mark, Pair *pairs, Axis *first,
                           Axis *second) {
    int64_t covered = 0;
    size_t found = 0;
    first->high = second->high = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Pair *pair = &pairs[i];
        if (!split_pair(sheet->arena, grid_cell(&sheet->rows[i], 0), mark, pair)) {
            *pair = (Pair){0};
            continue;
        }
        found++;
        first->high = MAX(first->high, pair->first.high);
        second->high = MAX(second->high, pair->second.high);
        covered +=
            (pair->first.high - pair->first.low + 1) * (pair->second.high - pair->second.low + 1);
    }
    return 2 * found > sheet->count ? covered : 0;
}

/* Most marks also make one die's lists and ranges, so the pairs must account for most rolls; and
 * where the header does not name two dice, for every one. */
static bool find_paired(const Sheet *sheet, Pair *pairs, Axis *first, Axis *second) {
    static const char *const marks[] = {";", "/", ",", "&", "×", "x", ":", ".", " ", "-", "–"};
    bool names_both = second->die.dice;
    for (size_t i = 0; i < (names_both ? COUNT_OF(marks) : 1); i++) {
        int64_t covered = split_pairs(sheet, marks[i], pairs, first, second);
        int64_t rolls = covered ? top_of(sheet->arena, *first) * top_of(sheet->arena, *second) : 0;
        if (covered &&
            (names_both ? !i || 4 * covered > 3 * rolls : covered == rolls && sheet->count > 2))
            return true;
    }
    return false;
}

bool two_keys_paired(const Sheet *sheet, Drafts *drafts) {
    Arena *arena = sheet->arena;
    const char *label = grid_cell(&sheet->header, 0);
    Axis first, second;
    name_axes(sheet, 0, &first, &second);
    if (str_eq(first.die.text, "d66"))
        first.die = second.die = die_name_of(arena, "d6");
    bool may_be_paired =
        first.die.text ? first.die.dice && second.die.dice : label_kind(arena, label) == LABEL_ROLL;
    if (sheet->width < 2 || sheet->count > (size_t)MOST_SIDES * MOST_SIDES || !may_be_paired)
        return false;
    Pair *pairs = NEW_ARRAY(arena, Pair, sheet->count);
    if (!find_paired(sheet, pairs, &first, &second))
        return false;
    int64_t base = base_for(top_of(arena, second));
    Draft draft = sheet_draft(sheet, KEYS_NUMBERS);
    for (size_t column = 1; column < sheet->width; column++)
        VEC_PUSH(arena, &draft.table->columns, grid_cell(&sheet->header, column));
    for (size_t i = 0; i < sheet->count; i++) {
        const GridRow *from = &sheet->rows[i];
        if (!pairs[i].first.low) {
            draft_doubt(
                arena, draft.table, from->line,
                "leaves out this row, as '%s' is not a key for two dice; write one such as 1-3;4",
                grid_cell(from, 0));
            continue;
        }
        TableRow row = sheet_row(sheet, from, 0, sheet->width);
        set_key(arena, &row, pairs[i].first, pairs[i].second, base);
        for (size_t column = 1; column < sheet->width; column++)
            VEC_PUSH(arena, &row.cells, grid_cell(from, column));
        VEC_PUSH(arena, &draft.table->rows, row);
    }
    set_die(arena, &draft, first, second, base);
    VEC_PUSH(arena, drafts, draft);
    return true;
}

/* Tables rolled with two dice read apart. Keys a and b become the one number 10a + b, as on d66,
 * or 100a + b where b can reach 10. */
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

static void set_die(Arena *arena, Draft *draft, Axis first, Axis second, int64_t base) {
    const char *a = axis_die(arena, first), *b = axis_die(arena, second);
    const char *both =
        str_eq(a, "d6") && str_eq(b, "d6")
            ? "d66"
            : str_format(arena, strpbrk(a, "+-") ? "(%s)*%" PRId64 "+%s" : "%s*%" PRId64 "+%s", a,
                         base, b);
    if (first.die.dice)
        draft->stated = die_name_of(arena, both);
    else
        draft->implied = die_name_of(arena, both);
    draft->key_label = "two keys"; /* so that a heading's one die is not taken for both */
}

/* The second die of "d6 / d4". */
static DieName die_after_first(Arena *arena, const char *corner) {
    const char *first = strpbrk(corner, "123456789%");
    return die_name_find(arena, first ? first + strspn(first, "0123456789dD%") : "");
}

bool two_keys_across(const Sheet *sheet, Drafts *drafts) {
    Arena *arena = sheet->arena;
    const char *corner = grid_cell(&sheet->header, 0);
    if (sheet->width < 3 || sheet->width > MOST_SIDES + 1 || sheet->count > MOST_SIDES ||
        sheet->is_sideways)
        return false;
    Axis down = {sheet_die_over(sheet, 0), 0}, across = {die_after_first(arena, corner), 0};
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
        down.high = sides[i].high > down.high ? sides[i].high : down.high;
    }
    /* Columns 1 to 3 or 1 to 5 are more likely levels than faces. */
    if (!(down.die.text || draft_label_suits_a_roll(arena, corner)) ||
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
        first->high = pair->first.high > first->high ? pair->first.high : first->high;
        second->high = pair->second.high > second->high ? pair->second.high : second->high;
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
